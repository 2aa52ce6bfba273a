add_executable(self-play self_play.c)
target_link_libraries(self-play PRIVATE all_headers book engine played_game base)

add_executable(tune-weights tune_weights.c adam.c network_model.c samples.c training.c
    weight_tables.c)
target_link_libraries(tune-weights PRIVATE all_headers engine base)
# Lets the compiler use vectors. The engine has no floating point, so only the fit is affected.
target_compile_options(tune-weights PRIVATE -ffast-math)
