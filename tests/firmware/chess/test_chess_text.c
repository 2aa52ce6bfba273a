// FEN and coordinate notation.

#include "chess_fixtures.h"
#include "suite.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

START_TEST(fen_is_written_in_one_form)
{
    static const char *const cases[][2] = {
        {INITIAL_FEN, INITIAL_FEN},
        {" \t4k3/8/8/8/8/8/8/4K3  b\t- - \r\n", "4k3/8/8/8/8/8/8/4K3 b - - 0 1"},
        {"4k3/8/8/8/4P3/8/8/4K2R b qkQK e3 0 0", "4k3/8/8/8/4P3/8/8/4K2R b K - 0 1"},
        {"4k3/8/8/8/3pP3/8/8/4K3 b - e3 12 9999", "4k3/8/8/8/3pP3/8/8/4K3 b - e3 12 9999"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct position position = position_from(cases[i][0]);
        char text[FEN_SIZE];
        fen_write(&position, text);
        ck_assert_str_eq(text, cases[i][1]);
    }
}
END_TEST

START_TEST(bad_fen_gives_a_reason_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"", "need 4 or 6 fields"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0", "need 4 or 6 fields"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 x", "need 4 or 6 fields"},
        {"4k3/8/8/8/8/8/4K3 w - -", "board is not 8x8"},
        {"4k3/8/8/8/8/8/8/8/4K3 w - -", "board is not 8x8"},
        {"4k3p/8/8/8/8/8/8/4K3 w - -", "board is not 8x8"},
        {"4k4/8/8/8/8/8/8/4K3 w - -", "board is not 8x8"},
        {"4x3/8/8/8/8/8/8/4K3 w - -", "bad piece letter"},
        {"4k3/8/8/8/8/8/8/4K3 white - -", "bad side to move"},
        {"4k3/8/8/8/8/8/8/4K3 w KK -", "bad castling field"},
        {"4k3/8/8/8/8/8/8/4K3 w - e3", "bad en passant"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "bad halfmove clock"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "bad move number"},
    };
    struct position position;
    position_set_initial(&position);
    for (size_t i = 0; i < COUNT(cases); i++) {
        ck_assert_pstr_eq(fen_parse(&position, cases[i][0]), cases[i][1]);
        ck_assert_uint_eq(position.key, position_from(INITIAL_FEN).key);
    }
}
END_TEST

START_TEST(only_whole_legal_moves_are_read)
{
    struct position position = position_from("4k3/P7/8/2pP4/8/8/8/4K2R w K c6");
    ck_assert(move_is_castling(move_in(&position, "e1g1")));
    ck_assert(move_is_en_passant(move_in(&position, "d5c6")));
    ck_assert_int_eq(move_promotion(move_in(&position, "a7a8N")), KNIGHT);
    static const char *const bad[] = {"",      "e",     "e1",     "e1e",   "e1e3",  "e1c1", "a7a8",
                                      "a7a8k", "a7a8p", "a7a8qq", "e1e2q", "e1e2 ", "i1e2", "0000"};
    for (size_t i = 0; i < COUNT(bad); i++) {
        ck_assert_msg(notation_parse_move(&position, bad[i]) == NO_MOVE, "%s", bad[i]);
    }
}
END_TEST

TEST_MAIN(fen_is_written_in_one_form, bad_fen_gives_a_reason_and_changes_nothing,
          only_whole_legal_moves_are_read)
