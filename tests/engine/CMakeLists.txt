# The development tools are built with the tests.
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/tuner ${PROJECT_BINARY_DIR}/scripts/tuner)
add_subdirectory(${PROJECT_SOURCE_DIR}/scripts/match ${PROJECT_BINARY_DIR}/scripts/match)
