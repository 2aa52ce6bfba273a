include(../script/script_tests.cmake)

add_check_test(test_backup_format USES backup)
add_check_test(test_data_folder USES backup)
add_script_test(test_backup_file)
