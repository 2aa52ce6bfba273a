add_check_test(test_operator USES profiles)
add_check_test(test_serial_reader USES profiles)
add_check_test(test_clocks_and_mates USES profiles)
add_check_test(test_lcd_follower USES profiles)
add_check_test(test_transcripts USES profiles)

if(TARGET image)
    add_script_test(test_any_firmware)
    add_check_test(test_backup_choice USES profiles)
    target_compile_definitions(test_backup_choice PRIVATE IMAGES="${PROJECT_BINARY_DIR}/arm")
endif()

# These need the original firmware, and show as skipped without it.
add_check_test(test_original USES profiles)
add_script_test(test_original_image)
set_tests_properties(test_original test_original_image PROPERTIES SKIP_RETURN_CODE 77)
