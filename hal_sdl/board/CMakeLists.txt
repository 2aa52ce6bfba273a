add_layer(board)
