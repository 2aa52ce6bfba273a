add_layer(uci USES analysis base book chess chess_files engine host mate Threads::Threads)
