foreach(name test_analysis test_reasons test_review test_worker)
    add_check_test(${name} SOURCES asking.c USES analysis engine)
endforeach()
add_python_test(test_analyse_command)
