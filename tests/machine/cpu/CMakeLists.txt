add_library(test_machine STATIC machine.c)
target_link_libraries(test_machine PUBLIC all_headers cpu base)
add_check_test(test_exceptions USES test_machine)
add_check_test(test_fpu_context USES test_machine)

pkg_check_modules(UNICORN REQUIRED IMPORTED_TARGET GLOBAL unicorn)
add_check_test(test_instructions SOURCES random_code.c reference.c
    USES test_machine board PkgConfig::UNICORN)

add_check_test(test_translator SOURCES random_code.c random_program.c USES test_machine board)
target_compile_definitions(test_translator PRIVATE HAS_TRANSLATOR=$<BOOL:${CT800_TRANSLATOR}>)
target_link_options(test_translator PRIVATE LINKER:--wrap=executable_memory_allow_running)
