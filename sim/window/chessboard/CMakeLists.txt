add_layer(chessboard SOURCES chessboard.c chessboard_input.c USES chess panel widgets)
