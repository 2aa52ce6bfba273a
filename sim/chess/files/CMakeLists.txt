add_layer(chess_files USES base chess host)
