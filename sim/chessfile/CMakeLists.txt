add_layer(chessfile
    SOURCES chess_file.c chess_game.c chess_source.c chess_words.c chx_read.c epd_read.c game_tags.c
        loose_fen.c pgn_read.c pgn_split.c pgn_token.c pgn_write.c san_read.c san_write.c span.c
        written_move.c
    USES chess support)
