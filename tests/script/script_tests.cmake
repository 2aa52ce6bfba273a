# add_script_test(NAME) is add_python_test for tests that import scripting.py.
function(add_script_test name)
    add_python_test(${name})
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support:${PROJECT_SOURCE_DIR}/tests/script
        CT800_PLANTED=$<TARGET_FILE:ct800-planted>)
endfunction()
