// What a game's export keeps of the marks, comments and variations that it was read with.

#include "pgn_write.h"
#include "reading.h"

#include <string.h>

#define PGN CHESS_FORMAT_PGN

static const char *exported(const struct chess_game *game)
{
    static struct text_buffer words;
    text_truncate(&words, 0);
    pgn_append_moves(game, &words);
    text_truncate(&words, words.length - 1);
    return words.bytes;
}

// An export is read back as itself.
static void expect_exports(const struct reading_case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ck_assert_str_eq(exported(read_first(PGN, cases[i].text)), cases[i].expected);
        ck_assert_str_eq(exported(read_first(PGN, cases[i].expected)), cases[i].expected);
    }
}

START_TEST(marks_become_glyphs)
{
    static const struct reading_case cases[] = {
        {"1. e4! e5?! 2. Qh5?? $32 Nc6 !? +=", "1. e4 $1 e5 $6 2. Qh5 $4 $32 Nc6 $5 $14"},
        {"1. e4N e5 N 2. Nf3TN Nc6!N 3. Bc4 (!)",
         "1. e4 $146 e5 $146 2. Nf3 $146 Nc6 $1 $146 3. Bc4 $1"},
        {"1. e4= f6 +− 2. Qh5+± g6□ ∞", "1. e4 $10 f6 $18 2. Qh5+ $16 g6 $7 $13"},
        {"1. f3 e5 2. g4 Qh4 mate", "1. f3 e5 2. g4 Qh4#"},
        {"1. e4 $ $999 (⌓ 1. d4) $2", "1. e4 $2 (1. d4 $142)"},
    };
    expect_exports(cases, COUNT_OF(cases));
    ck_assert_str_eq(exported(read_first(CHESS_FORMAT_CHX, "1 e4! e5 ?! mate soon\n")),
                     "1. e4 $1 e5 $6 {mate soon}");
}
END_TEST

START_TEST(variations_are_kept_in_order_and_in_english)
{
    static const struct reading_case cases[] = {
        {"1. e4 {a} ({or} 1. d4! d5 (1... Nf6 {b}) 2. c4) {c} (1. c4) e5",
         "1. e4 {a} ({or} 1. d4 $1 d5 (1... Nf6 {b}) 2. c4) {c} (1. c4) 1... e5"},
        {"1. Sf3 (1. e2-e4 e5 2. Lc4) d5", "1. Nf3 (1. e4 e5 2. Bc4) 1... d5"},
        {"1. e4 e5 (1... -- 2. d4 Z0 3. d5)", "1. e4 e5 (1... -- 2. d4 2... -- 3. d5)"},
        {"1. e4 {[%clk 0:05:00]}", "1. e4 {[%clk 0:05:00]}"},
    };
    expect_exports(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(what_cannot_be_played_is_kept_as_a_comment)
{
    static const struct reading_case cases[] = {
        {"1. e4 (1. d4 d5 2. Ke3 {oh} e6) e5", "1. e4 (1. d4 d5 {2. Ke3 (oh) e6}) 1... e5"},
        {"1. e4 (as ever) e5 (1... f6 1-0)", "1. e4 {as ever} 1... e5 (1... f6 {1-0})"},
    };
    expect_exports(cases, COUNT_OF(cases));

    struct text_buffer nested = {0};
    for (int i = 0; i < 2 * 100; i++) {
        text_append(&nested, i < 100 ? "1. e4 (" : ")");
    }
    ck_assert_uint_eq(span_count(span_of(exported(read_first(PGN, nested.bytes))), 'e'), 100);
    text_free(&nested);
}
END_TEST

START_TEST(a_game_stops_at_a_null_move)
{
    static const char *const texts[] = {
        "[Result \"1-0\"] 1. d4 d5 2. -- e6 1-0",
        "1. d4 d5 2. Z0 e6",
        "d2d4 d7d5 0000 e7e6",
        "1. d4 d5 2. — e6",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const struct chess_game *game = read_first(PGN, texts[i]);
        ck_assert_str_eq(moves_of(game), "1. d4 d5");
        ck_assert_int_eq(game->result, CHESS_UNFINISHED);
        ck_assert_ptr_nonnull(strstr(game->warning.text, "null move"));
        ck_assert_ptr_nonnull(strstr(exported(game), "e6"));
    }
    ck_assert_str_eq(moves_of(read_first(PGN, "[FEN \"k7/8/8/8/8/8/8/K7 b - -\"] 1. -- Kb8")),
                     "1... Kb8");
}
END_TEST

START_TEST(a_ply_takes_over_the_annotations_of_another_game)
{
    const struct chess_game *file = read_first(PGN, "1. e4! {best} (1. d4) e5?");
    struct chess_game played;
    chess_game_from_moves(&played, NULL, &file->plies[1].move, 1, CHESS_UNFINISHED);
    chess_game_copy_annotations(&played, file);
    ck_assert_str_eq(exported(&played), "1. e4 $1 {best} (1. d4)");
    ck_assert_str_eq(chess_game_comment(&played, 1), "best");
    chess_game_free(&played);
}
END_TEST

TEST_MAIN(marks_become_glyphs, variations_are_kept_in_order_and_in_english,
          what_cannot_be_played_is_kept_as_a_comment, a_game_stops_at_a_null_move,
          a_ply_takes_over_the_annotations_of_another_game)
