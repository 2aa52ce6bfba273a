// rewrite_pgn FILE N reads that game and prints it as PGN, and its last position to standard error.

#include "chess_file.h"
#include "exit_status.h"
#include "fen.h"
#include "pgn_write.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    struct chess_game game;
    struct problem problem = {"usage: rewrite_pgn FILE N"};
    if (argc != 3 || !chess_file_read(argv[1], strtoul(argv[2], NULL, 10), &game, &problem)) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    struct text_buffer text = {0};
    char fen[FEN_SIZE];
    pgn_write(&game, &text);
    fen_write(chess_game_last_position(&game), fen);
    fputs(text.bytes, stdout);
    fprintf(stderr, "%s\n", fen);
    text_free(&text);
    chess_game_free(&game);
    return STATUS_PASSED;
}
