add_check_test(test_model USES model)
add_check_test(test_no_game_is_lost USES driver)
add_check_test(test_desktop_events USES window PkgConfig::SDL2)
set_property(TEST test_desktop_events PROPERTY ENVIRONMENT
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/library_leaks.txt)

foreach(test test_front_panel test_companion test_window_files test_window_bench test_keeping)
    add_python_test(${test})
endforeach()
foreach(test test_playing test_studying test_game_list test_remembering test_window_outputs)
    add_python_test(${test})
endforeach()
add_script_test(test_window_crash)

if(TARGET image)
    add_python_test(test_window_image)
endif()
