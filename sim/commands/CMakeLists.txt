# main() is in the layer too, so that tests can link variants of the whole program.
add_layer(commands
    USES analysis backup base board chess chess_files chip cpu device engine eval flash_image gdb
        host image_outputs image_symbols json monkey profiles recording replay report runner script
        search sweep symbols tidy uci window PkgConfig::CJSON)

add_executable(ct800-sim)
target_sources(ct800-sim PRIVATE $<TARGET_OBJECTS:commands>)
target_link_libraries(ct800-sim PRIVATE commands)

add_executable(ct800-uci uci_program/main.c)
target_link_libraries(ct800-uci PRIVATE commands)

if(WIN32)
    add_executable(ct800-terminal windows/terminal_program.c)
    target_link_libraries(ct800-terminal PRIVATE base host)
    set_target_properties(ct800-terminal PROPERTIES
        OUTPUT_NAME ct800-sim SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

set_target_properties(ct800-sim ct800-uci PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
