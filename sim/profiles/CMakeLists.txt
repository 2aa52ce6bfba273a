embed_file(original_profile ${PROJECT_SOURCE_DIR}/assets/profiles/original.json)
engine_name_source()

# Each firmware's profile has a folder, whose headers no other layer sees.
add_layer(profiles FOLDERS built_in lcd GENERATED engine_name_text.c original_profile.c
    USES backup base board chess chess_files device flash_image game host image_symbols json symbols
        PkgConfig::CJSON)
