add_test_library(suite SOURCES suite.c USES PkgConfig::CHECK)
target_compile_definitions(suite PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Check's macros end in an empty variadic argument, which C11 does not allow.
target_compile_options(suite PUBLIC
    $<$<C_COMPILER_ID:Clang>:-Wno-gnu-zero-variadic-macro-arguments>)
