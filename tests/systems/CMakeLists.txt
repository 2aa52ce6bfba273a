# Tests of a build for another system. scripts/test-windows.sh and scripts/test-arm64.sh run them.
set(CT800_REFERENCE "" CACHE PATH "A build for this machine, to compare with")
if(NOT CT800_REFERENCE)
    return()
endif()

# add_system_test(FILE) runs a Python test, from any folder, on the other system's program.
function(add_system_test file)
    get_filename_component(name ${file} NAME_WE)
    set(programs ${PROJECT_BINARY_DIR})
    if(WIN32)
        string(APPEND programs /trial)
    endif()
    set(tests ${PROJECT_SOURCE_DIR}/tests)
    add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${file}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        CT800_SIM=${programs}/ct800-sim CT800_PLANTED=${programs}/ct800-planted
        CT800_REFERENCE=${CT800_REFERENCE}/ct800-sim
        PYTHONPATH=${tests}/support:${tests}/script:${tests}/window:${tests}/debug)
endfunction()

add_system_test(test_same_results.py)

if(WIN32)
    add_planted_program()
    add_executable(double-click windows/double_click.c)
    add_system_test(test_windows.py)
    add_system_test(test_windows_window.py)
    set_property(TEST test_windows_window PROPERTY RUN_SERIAL ON) # it restarts Wine
    # These hold as they are.
    foreach(test chess/uci/test_uci commands/test_command_line compatibility/test_version_1
            debug/test_diagnosis debug/test_gdb testing/runner/test_update)
        add_system_test(../${test}.py)
    endforeach()
endif()
