foreach(name test_evaluation test_network test_endings)
    add_check_test(${name} USES engine_fixtures)
endforeach()
