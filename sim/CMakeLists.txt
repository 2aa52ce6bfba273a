add_subfolders()

# An object library, so that tests can link variants of the whole program.
add_library(program OBJECT main.c)
target_link_libraries(program PUBLIC support analysis backup monkey run speed uci window)

add_executable(ct800-sim)
target_link_libraries(ct800-sim PRIVATE program)
set_target_properties(ct800-sim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
