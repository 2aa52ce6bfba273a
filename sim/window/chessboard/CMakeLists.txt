add_layer(chessboard USES base canvas chess host panel widgets math)
