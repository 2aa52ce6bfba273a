// What the fuzzers of the chess file formats share. They check that all text is valid UTF-8, and
// that a game which was read can be written as PGN and read again as the same game, which is
// then written as the same text.
#pragma once

#include "chess_file.h"
#include "encoding.h"
#include "fuzz_target.h"
#include "pgn_write.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

static inline void demand(bool promise)
{
    if (!promise) {
        abort();
    }
}

static inline void demand_utf_8(const char *text)
{
    demand(encoding_valid_length(text, strlen(text)) == strlen(text));
}

static inline void demand_round_trip(const struct chess_game *game)
{
    struct text_buffer pgn = {0};
    struct chess_game again;
    struct problem problem;
    pgn_write(game, &pgn);
    demand_utf_8(pgn.bytes);
    struct chess_text text = {"export", pgn.bytes, pgn.length, CHESS_FORMAT_BY_CONTENT};
    demand(chess_text_read(&text, 1, &again, &problem));
    demand(again.ply_count == game->ply_count && again.result == game->result && !again.has_next);
    for (size_t ply = 0; ply <= game->ply_count; ply++) {
        demand(again.plies[ply].position.key == game->plies[ply].position.key);
        demand(rules_validate(&game->plies[ply].position) == NULL);
        demand_utf_8(chess_game_title(game, ply));
    }
    struct text_buffer second = {0};
    pgn_write(&again, &second);
    demand(strcmp(second.bytes, pgn.bytes) == 0);
    text_free(&second);
    chess_game_free(&again);
    text_free(&pgn);
}

// The first game is read in the given format, and the second in the one that the content shows.
static inline int fuzz_chess_file(const uint8_t *data, size_t size, enum chess_format format)
{
    for (size_t number = 1; number <= 2; number++) {
        struct chess_text text = {"input", (const char *)data, size,
                                  number == 1 ? format : CHESS_FORMAT_BY_CONTENT};
        struct chess_game game = {0};
        struct problem problem;
        if (chess_text_read(&text, number, &game, &problem)) {
            demand_round_trip(&game);
            chess_game_free(&game);
        } else {
            demand(game.plies == NULL && strncmp(problem.text, "input:", strlen("input:")) == 0);
            demand_utf_8(problem.text);
        }
    }
    return 0;
}
