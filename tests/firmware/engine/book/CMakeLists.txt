add_check_test(test_book USES book)

add_python_test(test_book_compiler)
set_property(TEST test_book_compiler APPEND PROPERTY ENVIRONMENT
    COMPILE_BOOK=${PROJECT_BINARY_DIR}/firmware/engine/book/compile_book)
