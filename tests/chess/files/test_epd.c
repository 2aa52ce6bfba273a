#include "reading.h"

#define PLACEMENT "r3k3/8/8/8/8/8/8/4K2R"

START_TEST(positions_as_people_copy_them)
{
    static const struct reading_case cases[] = {
        {PLACEMENT " b Kq - 3 17", PLACEMENT " b Kq - 3 17"},
        {"  " PLACEMENT "\tb  Kq -\r\n", PLACEMENT " b Kq - 0 1"},
        {"“" PLACEMENT " b Kq — 3 17”", PLACEMENT " b Kq - 3 17"},
        {"[fen]" PLACEMENT " b Kq - 3 17[/fen]", PLACEMENT " b Kq - 3 17"},
        {PLACEMENT " b Kq - 3", PLACEMENT " b Kq - 3 1"},
        {PLACEMENT " w", PLACEMENT " w - - 0 1"},
        {"FEN: \"" PLACEMENT " b Kq – 3 17\"", PLACEMENT " b Kq - 3 17"},
        {PLACEMENT "_b_Kq_-_3_17", PLACEMENT " b Kq - 3 17"},
        {PLACEMENT " w KQkq e6 0 0", PLACEMENT " w Kq - 0 1"},
        {PLACEMENT " w K - hmvc 4; fmvn 30;", PLACEMENT " w K - 4 30"},
        {PLACEMENT " w K - 0 1 ;D1 15 ;D2 66", PLACEMENT " w K - 0 1"},
        {"Puzzles of 1/2/2020\n# 8/8/8/8\n\n" PLACEMENT " w K -\x1A", PLACEMENT " w K - 0 1"},
    };
    expect_starts(CHESS_FORMAT_FEN, cases, COUNT_OF(cases));
    expect_starts(CHESS_FORMAT_BY_CONTENT, cases, COUNT_OF(cases));
}
END_TEST

START_TEST(operations_give_title_and_comment)
{
    const char *text =
        "8/8/8/8 w - -\n\n" PLACEMENT " w K - bm Rh8+; id \"a; b\"; c0 \"Skewer\"; ce 5\n";
    const struct chess_game *game = read_nth(CHESS_FORMAT_FEN, text, 2);
    ck_assert_str_eq(chess_game_title(game, 0), "a; b");
    ck_assert_str_eq(chess_game_comment(game, 0), "Best move: Rh8+. Skewer");
    ck_assert_uint_eq(game->plies[0].line, 3);
    ck_assert(!game->has_next);
}
END_TEST

START_TEST(a_bad_position_names_its_line)
{
    static const struct reading_case cases[] = {
        {"\n8/8/8/8/8 w - -", "t:2: not a valid position: board is not 8x8"},
        {"r3k3/8", "t:1: not a valid position: board is not 8x8"},
        {PLACEMENT, "t:1: the position does not say who is to move: add w or b"},
        {PLACEMENT " w K - -1 1", "t:1: not a valid position: bad halfmove clock"},
        {PLACEMENT " w K - hmvc x;", "t:1: hmvc takes a number up to 9999, not 'x'"},
        {PLACEMENT " w K - 0 1 moves e1g1",
         "t:1: moves cannot follow a FEN; put them in a PGN with a FEN tag"},
        {PLACEMENT " w K - 0 1 1. O-O",
         "t:1: moves cannot follow a FEN; put them in a PGN with a FEN tag"},
        {"nothing here\n", "t: there is no chess position in it"},
    };
    expect_refusals(CHESS_FORMAT_FEN, cases, COUNT_OF(cases));
}
END_TEST

TEST_MAIN(positions_as_people_copy_them, operations_give_title_and_comment,
          a_bad_position_names_its_line)
