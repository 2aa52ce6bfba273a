// The PGN writer, and seeded random games through writer and reader.

#include "fen.h"
#include "notation.h"
#include "pgn_write.h"
#include "reading.h"
#include "rules.h"
#include "san.h"

#include <stdlib.h>
#include <string.h>

static void play_at_random(struct chess_game *game, unsigned seed, size_t plies)
{
    static const char *const comments[] = {"100 % sure", "[Event \"x\"] ; (1-0", "naïve \\ \"♞\""};
    chess_game_start(game, NULL);
    while (game->ply_count < plies && rules_has_legal_move(chess_game_last_position(game))) {
        struct move_list legal;
        rules_legal_moves(chess_game_last_position(game), &legal);
        chess_game_play(game, legal.moves[rand_r(&seed) % legal.count]);
        size_t choice = rand_r(&seed) % (4 * COUNT_OF(comments));
        if (choice < COUNT_OF(comments)) {
            chess_game_add_comment(game, span_of(comments[choice]));
        }
    }
    game->result = CHESS_DRAWN;
}

static bool each_move_reads_back(const struct position *position)
{
    struct move_list legal;
    struct problem problem;
    rules_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        char coordinates[NOTATION_MOVE_SIZE];
        struct san san = san_write(position, legal.moves[i]);
        notation_write_move(legal.moves[i], coordinates);
        if (san_read(position, span_of(san.text), &problem) != legal.moves[i] ||
            san_read(position, span_of(coordinates), &problem) != legal.moves[i]) {
            return false;
        }
    }
    return true;
}

START_TEST(every_legal_move_reads_back)
{
    for (unsigned seed = 1; seed <= 10; seed++) {
        struct chess_game game;
        play_at_random(&game, seed, 300);
        for (size_t ply = 0; ply <= game.ply_count; ply++) {
            const struct position *position = &game.plies[ply].position;
            ck_assert_msg(each_move_reads_back(position), "%s", fen_of(position));
        }
        chess_game_free(&game);
    }
}
END_TEST

START_TEST(random_games_read_back_from_short_lines)
{
    for (unsigned seed = 1; seed <= 40; seed++) {
        struct chess_game game;
        struct text_buffer text = {0};
        play_at_random(&game, seed, 200);
        pgn_write(&game, &text);
        const struct chess_game *again = read_first(CHESS_FORMAT_BY_CONTENT, text.bytes);
        ck_assert(again->ply_count == game.ply_count && again->result == game.result);
        for (size_t ply = 1; ply <= game.ply_count; ply++) {
            ck_assert(again->plies[ply].move == game.plies[ply].move &&
                      strcmp(chess_game_comment(again, ply), chess_game_comment(&game, ply)) == 0);
        }
        for (struct span rest = span_of(text.bytes); !span_is_empty(rest);) {
            struct span line = span_take_line(&rest);
            ck_assert(span_length(line) < 80 && !span_starts_with(line, "%"));
        }
        text_free(&text);
        chess_game_free(&game);
    }
}
END_TEST

// Wherever it is cut, a game with a PlyCount tag is refused or has all its moves.
START_TEST(no_cut_passes_for_a_shorter_game)
{
    const char *text = "[PlyCount \"4\"]\n\n1. e4 {a} d5 (1... e5) 2. exd5 $1 Qxd5 1/2-1/2";
    size_t refused = 0;
    for (size_t length = 0; length <= strlen(text); length++) {
        struct chess_text cut = {"t", text, length, CHESS_FORMAT_PGN};
        struct chess_game game = {0};
        struct problem problem;
        bool read = chess_text_read(&cut, 1, &game, &problem);
        ck_assert_uint_eq(game.ply_count, read ? 4 : 0);
        refused += !read;
        chess_game_free(&game);
    }
    ck_assert_uint_gt(refused, strlen(text) / 2);
}
END_TEST

START_TEST(the_export_format_is_kept)
{
    static const chess_move moves[] = {A8 | B7 << 6, H2 | H4 << 6, B7 | B6 << 6};
    struct position start;
    struct chess_game game;
    struct text_buffer text = {0};
    ck_assert_ptr_null(fen_parse(&start, "k7/8/8/8/8/8/7P/K7 b - - 2 40"));
    chess_game_from_moves(&game, &start, moves, 2, CHESS_WHITE_WINS);
    chess_game_add_comment(&game, span_of("a {brace}\nand \xFF"));
    chess_game_play(&game, moves[2]);
    chess_game_set_tag(&game, "Opening", "none");
    chess_game_set_tag(&game, "White", "\"Q\" \\\n{x}");
    pgn_write(&game, &text);
    ck_assert_str_eq(text.bytes,
                     "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                     "[White \"\\\"Q\\\" \\\\ {x}\"]\n[Black \"?\"]\n[Result \"1-0\"]\n"
                     "[FEN \"k7/8/8/8/8/8/7P/K7 b - - 2 40\"]\n[Opening \"none\"]\n"
                     "[SetUp \"1\"]\n\n"
                     "40... Kb7 41. h4 {a (brace) and ?} 41... Kb6 1-0\n\n");
    text_free(&text);
    chess_game_free(&game);
}
END_TEST

TEST_MAIN(every_legal_move_reads_back, random_games_read_back_from_short_lines,
          no_cut_passes_for_a_shorter_game, the_export_format_is_kept)
