# Each firmware's profile has a folder, whose headers no other layer sees.
add_layer(profiles FOLDERS built_in
    USES backup base board chess chess_files device flash_image game host)
