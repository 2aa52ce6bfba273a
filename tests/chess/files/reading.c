#include "reading.h"

#include "fen.h"
#include "san.h"

#include <string.h>

const struct chess_game *read_nth(enum chess_format format, const char *text, size_t number)
{
    static struct chess_game game;
    struct chess_text named = {"t", text, strlen(text), format};
    struct problem problem = {0};
    chess_game_free(&game);
    ck_assert_msg(chess_text_read(&named, number, &game, &problem), "%s in: %.200s", problem.text,
                  text);
    return &game;
}

const struct chess_game *read_first(enum chess_format format, const char *text)
{
    return read_nth(format, text, 1);
}

const char *refusal_of(const struct chess_text *text, size_t number)
{
    static struct problem problem;
    struct chess_game game = {.ply_count = 77};
    ck_assert_msg(!chess_text_read(text, number, &game, &problem), "read: %.200s", text->bytes);
    ck_assert(game.plies == NULL && game.ply_count == 77);
    return problem.text;
}

const char *moves_of(const struct chess_game *game)
{
    static struct text_buffer text;
    static chess_move moves[CHESS_PLY_LIMIT];
    for (size_t ply = 1; ply <= game->ply_count; ply++) {
        moves[ply - 1] = game->plies[ply].move;
    }
    text_truncate(&text, 0);
    san_append_line(&text, &game->plies[0].position, moves, game->ply_count);
    return text_string(&text);
}

const char *fen_of(const struct position *position)
{
    static char fen[FEN_SIZE];
    fen_write(position, fen);
    return fen;
}

void expect_moves(enum chess_format format, const struct reading_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *moves = moves_of(read_first(format, cases[i].text));
        ck_assert_msg(strcmp(moves, cases[i].expected) == 0, "%s from: %s", moves, cases[i].text);
    }
}

void expect_starts(enum chess_format format, const struct reading_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *fen = fen_of(&read_first(format, cases[i].text)->plies[0].position);
        ck_assert_msg(strcmp(fen, cases[i].expected) == 0, "%s from: %s", fen, cases[i].text);
    }
}

void expect_refusals(enum chess_format format, const struct reading_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct chess_text text = {"t", cases[i].text, strlen(cases[i].text), format};
        const char *refusal = refusal_of(&text, 1);
        ck_assert_str_eq(refusal, cases[i].expected);
    }
}
