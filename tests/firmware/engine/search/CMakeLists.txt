foreach(name test_search test_search_time test_levels test_rating test_move_picker test_threats
        test_corrections)
    add_check_test(${name} USES engine_fixtures)
endforeach()
