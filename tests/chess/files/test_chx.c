#include "reading.h"

#define CHX CHESS_FORMAT_CHX
#define SET_UP "$\nBKa8\nWKc1\nWNd4\nWPh2\n$\n"

START_TEST(every_kind_of_record)
{
    const struct chess_game *game = read_first(
        CHESS_FORMAT_BY_CONTENT,
        ">K\x94nig\r\n* A study\r\n$ start\r\nBKa8 the black king\r\nWKc1\r\nWNd4\r\nWPh2\r\n"
        "$ stop\r\n1  Nb5  Kb7  free comment\r\n>The pawn runs\r\n2  h4   K    first\r\n"
        "2  K    Kb6\r\n* second\r\n\x1A"
        "3 Kc2");
    ck_assert_str_eq(fen_of(&game->plies[0].position), "k7/8/8/8/3N4/8/7P/2K5 w - - 0 1");
    ck_assert_str_eq(moves_of(game), "1. Nb5 Kb7 2. h4 Kb6");
    ck_assert_str_eq(chess_game_title(game, 2), "König");
    ck_assert_str_eq(chess_game_title(game, 3), "The pawn runs");
    ck_assert_str_eq(chess_game_title(game, 4), "The pawn runs");
    static const char *const comments[] = {"A study", "", "free comment", "first", "second"};
    for (size_t ply = 0; ply < COUNT_OF(comments); ply++) {
        ck_assert_str_eq(chess_game_comment(game, ply), comments[ply]);
    }
    ck_assert_uint_eq(game->plies[4].line, 12);
}
END_TEST

START_TEST(moves_are_loose)
{
    static const struct reading_case cases[] = {
        {SET_UP "1 Nd4 b5 Ka8 b7 two origins", "1. Nb5 Kb7"},
        {SET_UP "1 K Kb7\n2 h3", "1... Kb7 2. h3"},
        {"1 K e5", "1... e5"},
        {"00 K e5", "1... e5"},
        {"$\nWKa1\nWPa7\nBKe7\n$\n1 a8 R Kd7", "1. a8=R Kd7"},
        {"$\nWKa1\nWPa7\nBKe7\n$\n1 a7 a8 N Kd7", "1. a8=N Kd7"},
        {"1 Nf3 d5\n2 Nd4 b5", "1. Nf3 d5 2. Nd4 b5"},
        {"1 e2 - e4 d7 d5\n2 e4 x d5 Qd5", "1. e4 d5 2. exd5 Qxd5"},
        {"1 e4 a6\n2 e5 d5\n3 ed e.p. cd", "1. e4 a6 2. e5 d5 3. exd6 cxd6"},
        {"7. E4 E5\n7.NF3 NC6\nBC4 BC5\n0-0", "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O"},
        {"1 e4 best by test", "1. e4"},
        {"1 e4 a fine start", "1. e4"},
        {"1 e4 e5\n2 1-0", "1. e4 e5"},
        {"$\nWKe1\nWRh1\nBKe8\n$\n1 0-0 Ke7", "1. O-O Ke7"},
    };
    expect_moves(CHX, cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_further_set_up_is_a_further_game)
{
    const char *text = ">One\n1 e4 e5\n>Two\n" SET_UP "1 K K\n";
    ck_assert(read_first(CHX, text)->has_next);
    ck_assert_str_eq(chess_game_title(read_first(CHX, text), 2), "One");
    const struct chess_game *second = read_nth(CHX, text, 2);
    ck_assert_str_eq(chess_game_title(second, 0), "Two");
    ck_assert_str_eq(fen_of(&second->plies[0].position), "k7/8/8/8/3N4/8/7P/2K5 b - - 0 1");
}
END_TEST

START_TEST(a_mistake_names_its_line)
{
    static const struct reading_case cases[] = {
        {SET_UP "1 Nb5 Ka7", "t:7: move 1... Ka7: it would leave the black king in check"},
        {SET_UP "1 Nd4 b6 Kb7", "t:7: move 1. Nd4 b6: no white knight on d4 can move to b6"},
        {"1 e4 e9", "t:1: move 1... e9: this is not a move in English algebraic notation"},
        {"1 e4 Nf", "t:1: move 1... Nf: this is not a move in English algebraic notation"},
        {"1 e4 K\n2 d4 d5", "t:2: move 1: 'd4' stands in White's column, but Black is to move"},
        {"1 e4 e5\n2", "t:2: move 2: the line breaks off after its counter"},
        {"\n$\nWKa1\n", "t:2: the set-up that opens here is never closed by a line with $"},
        {"$\nWKa1\nBKa1\n$", "t:3: the set-up already has a piece on a1"},
        {"$\nWKa9\n$", "t:2: 'WKa9' is not a piece such as WKe1, and no $ has closed the set-up"},
        {"\n$\nWKa1\nBKa2\n$\n1 Kb1",
         "t:2: the set-up is not a valid position with White to move: kings are adjacent"},
        {"1 e4\x1B[0m", "t:1: move 1. e4?[0m: this is not a move in English algebraic notation"},
        {">Only a title\n", "t: there is no chess game in it"},
    };
    expect_refusals(CHX, cases, COUNT_OF(cases));
}
END_TEST

TEST_MAIN(every_kind_of_record, moves_are_loose, a_further_set_up_is_a_further_game,
          a_mistake_names_its_line)
