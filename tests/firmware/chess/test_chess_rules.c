// Validity, ends of the game, hash keys and static exchange.

#include "chess_fixtures.h"
#include "suite.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

START_TEST(invalid_positions_give_their_reason)
{
    static const char *const cases[][2] = {
        {"4k3/8/8/8/8/8/8/8 w - -", "no white king"},
        {"8/8/8/8/8/8/8/4K3 w - -", "no black king"},
        {"4k3/8/8/8/8/8/8/K3K3 w - -", "too many kings"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "too many pawns"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "too many pieces"},
        {"P3k3/8/8/8/8/8/8/4K3 w - -", "pawn on end rank"},
        {"8/8/8/8/8/8/4k3/4K3 w - -", "kings are adjacent"},
        {"R3k3/8/8/8/8/8/8/4K3 w - -", "black is in check"},
        {"4k3/8/8/8/8/8/8/r3K3 b - -", "white is in check"},
        {"4k3/8/8/8/8/3n1n2/8/4K3 w - -", "impossible check"},
        {"4k3/4r3/8/8/7b/8/8/r3K3 w - -", "impossible check"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct position position;
        ck_assert_pstr_eq(fen_parse(&position, cases[i][0]), cases[i][1]);
        ck_assert_uint_le(strlen(cases[i][1]), 18);
    }
}
END_TEST

START_TEST(mate_and_stalemate_are_told_apart)
{
    struct position mate = position_from("R3k3/8/4K3/8/8/8/8/8 b - -");
    struct position stalemate = position_from("4k3/4P3/4K3/8/8/8/8/8 b - -");
    struct position check = position_from("R3k3/8/8/4K3/8/8/8/8 b - -");
    ck_assert(rules_is_checkmate(&mate) && !rules_is_stalemate(&mate));
    ck_assert(!rules_is_checkmate(&stalemate) && rules_is_stalemate(&stalemate));
    ck_assert(!rules_is_checkmate(&check) && !rules_is_stalemate(&check));
}
END_TEST

START_TEST(endings_that_fall_together_have_an_order)
{
    static const struct {
        const char *fen;
        int occurrences;
        enum ending ending;
    } cases[] = {
        {"4k3/8/8/8/8/8/8/R3K3 w - - 99 80", 2, ENDING_NONE},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 99 80", 3, ENDING_REPETITION},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 100 80", 2, ENDING_FIFTY_MOVES},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 100 80", 3, ENDING_REPETITION},
        {"4k3/8/8/8/8/8/8/N3K3 w - - 100 80", 3, ENDING_MATERIAL},
        {"7k/5K2/8/8/8/8/8/1B6 b - - 100 80", 1, ENDING_STALEMATE},
        {"R3k3/8/4K3/8/8/8/8/8 b - - 100 80", 1, ENDING_MATE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct position position = position_from(cases[i].fen);
        enum ending ending = rules_ending(&position, cases[i].occurrences);
        ck_assert_msg(ending == cases[i].ending, "case %zu ends by %d", i, ending);
    }
}
END_TEST

START_TEST(material_draws)
{
    static const struct {
        const char *fen;
        bool drawn;
    } cases[] = {
        {"4k3/8/8/8/8/8/8/4K3 w - -", true},     {"4k3/8/8/8/8/8/8/N3K3 w - -", true},
        {"b3k3/8/8/8/8/8/8/1B1BK3 w - -", true}, {"b3k3/8/8/8/8/8/8/B3K3 w - -", false},
        {"n3k3/8/8/8/8/8/8/N3K3 w - -", false},  {"4k3/8/8/8/8/8/8/NN2K3 w - -", false},
        {"4k3/8/8/8/8/8/P7/4K3 w - -", false},   {"n3k3/8/8/8/8/8/8/B3K3 w - -", false},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct position position = position_from(cases[i].fen);
        ck_assert_msg(rules_is_insufficient_material(&position) == cases[i].drawn, "%s",
                      cases[i].fen);
    }
}
END_TEST

START_TEST(en_passant_counts_only_when_legal)
{
    struct position pinned = position_from("7k/2p5/8/K2P3r/8/8/8/8 b - -");
    position_play(&pinned, move_in(&pinned, "c7c5"));
    ck_assert_int_eq(pinned.en_passant, NO_SQUARE);
    ck_assert_uint_eq(pinned.key, position_from("7k/8/8/K1pP3r/8/8/8/8 w - -").key);

    struct position open = position_from("7k/2p5/8/K2P4/8/8/8/8 b - -");
    position_play(&open, move_in(&open, "c7c5"));
    ck_assert_int_eq(open.en_passant, C6);
    ck_assert_uint_ne(open.key, position_from("7k/8/8/K1pP4/8/8/8/8 w - -").key);
}
END_TEST

START_TEST(building_keeps_only_what_is_possible)
{
    struct position position = position_from("r3k2r/8/8/2pP4/8/8/8/R3K2R w KQkq c6");
    ck_assert(!position_set_en_passant(&position, E6));
    ck_assert(!position_set_en_passant(&position, NO_SQUARE));
    ck_assert(position_set_en_passant(&position, C6));
    position_put(&position, H1, BLACK_KNIGHT);
    ck_assert_uint_eq(position.key, position_from("r3k2r/8/8/2pP4/8/8/8/R3K2n w Qkq -").key);
}
END_TEST

START_TEST(static_exchange_values)
{
    static const struct {
        const char *fen;
        const char *move;
        int value;
    } cases[] = {
        {"4k3/8/8/3p4/8/8/3R4/4K3 w - -", "d2d5", 100},
        {"4k3/8/4p3/3p4/8/8/3R4/4K3 w - -", "d2d5", -400},
        {"3rk3/8/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100},
        {"3rk3/3r4/8/3p4/8/8/3R4/3RK3 w - -", "d2d5", -400},
        {"8/8/4k3/3p4/8/8/3R4/4K3 w - -", "d2d5", -400},
        {"8/8/4k3/3p4/8/8/3R4/3RK3 w - -", "d2d5", 100},
        {"4k3/8/4p3/3n4/8/2N5/8/4K3 w - -", "c3d5", 0},
        {"4k3/8/4p3/8/8/2N5/8/4K3 w - -", "c3d5", -300},
        {"4k3/1p6/8/2pP4/8/8/8/2R1K3 w - c6", "d5c6", 100},
        {"7r/P7/4k3/8/8/8/8/4K3 w - -", "a7a8q", -100},
        {"1q6/P7/4k3/8/8/8/8/4K3 w - -", "a7b8q", 1700},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct position position = position_from(cases[i].fen);
        chess_move move = move_in(&position, cases[i].move);
        ck_assert(exchange_wins_at_least(&position, move, cases[i].value));
        ck_assert(!exchange_wins_at_least(&position, move, cases[i].value + 1));
    }
}
END_TEST

TEST_MAIN(invalid_positions_give_their_reason, mate_and_stalemate_are_told_apart,
          endings_that_fall_together_have_an_order, material_draws,
          en_passant_counts_only_when_legal, building_keeps_only_what_is_possible,
          static_exchange_values)
