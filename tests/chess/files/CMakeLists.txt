foreach(name test_chx test_collections test_epd test_languages test_pgn_annotations test_pgn_read
        test_round_trip test_san test_sources)
    add_check_test(${name} SOURCES reading.c USES chess_files ZLIB::ZLIB)
endforeach()

foreach(name measure_index rewrite_pgn)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE all_headers chess_files)
endforeach()
add_python_test(test_referee)
set_property(TEST test_referee APPEND PROPERTY ENVIRONMENT REWRITE_PGN=$<TARGET_FILE:rewrite_pgn>)
