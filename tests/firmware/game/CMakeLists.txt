find_package(ZLIB REQUIRED)
add_check_test(test_save USES game board ZLIB::ZLIB)
