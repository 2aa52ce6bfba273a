add_executable(self-play self_play.c)
target_link_libraries(self-play PRIVATE book engine played_game support)

add_executable(tune-weights tune_weights.c samples.c weight_tables.c)
target_link_libraries(tune-weights PRIVATE engine support m)
