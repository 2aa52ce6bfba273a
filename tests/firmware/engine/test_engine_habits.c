// Quick replies, and how the engine treats draws.

#include "engine_fixtures.h"
#include "suite.h"

// White's queen can take Black's for nothing.
#define HANGING_QUEEN_FEN "r1b2rk1/pp2bppp/2n1pn2/8/q7/4PN2/PP2BPPP/RNBQ1RK1 w - -"

START_TEST(replies_at_once_unless_analysing)
{
    static const struct {
        const char *fen;
        const char *move;
        enum engine_ending ending;
    } cases[] = {
        {"R5k1/5pp1/7p/8/8/8/8/6K1 b - -", "g8h7", ENGINE_ONLY_MOVE},
        {"6k1/5ppp/8/8/8/8/5PPP/R5K1 w - -", "a1a8", ENGINE_MATE_SEEN},
        {"7k/p4K2/8/6P1/8/8/8/6R1 b - -", NULL, ENGINE_MATE_SEEN},
        {"6k1/8/6K1/8/8/8/8/4R3 b - -", "g8f8", ENGINE_ONLY_DEFENCE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct fixture *fixture = fixture_start(cases[i].fen);
        fixture->request.max_depth = 8;
        const struct engine_report *report = fixture_think(fixture);
        ck_assert_int_eq(report->ending, cases[i].ending);
        ck_assert_int_le(report->completed_depth, 4);
        if (cases[i].move != NULL) {
            ck_assert_str_eq(fixture_best_move(fixture), cases[i].move);
        }
        fixture->request.analysis = true;
        ck_assert_int_eq(fixture_think(fixture)->completed_depth, 8);
    }
}
END_TEST

START_TEST(an_obvious_move_must_be_expected)
{
    struct fixture *fixture = fixture_start(HANGING_QUEEN_FEN);
    fixture->request.max_depth = 3;
    struct engine_line best = fixture_think(fixture)->best;
    fixture->request.max_depth = 5;
    ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_LIMIT);

    struct engine_line previous = {.depth = 8, .length = 3, .score = 0};
    fixture->request.previous = &previous;
    ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_LIMIT);

    previous.moves[2] = best.moves[0];
    ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_OBVIOUS_MOVE);

    previous = (struct engine_line){.depth = 8, .length = 1, .score = best.score};
    engine_new_game(&fixture->engine);
    ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_OBVIOUS_MOVE);
}
END_TEST

START_TEST(a_move_with_rivals_or_in_an_endgame_is_not_obvious)
{
    static const char *const fens[] = {MIDDLEGAME_FEN, "6k1/5ppp/8/8/r7/8/5PPP/3B2K1 w - -"};
    for (size_t i = 0; i < COUNT(fens); i++) {
        struct fixture *fixture = fixture_start(fens[i]);
        fixture->request.max_depth = 3;
        struct engine_line previous = fixture_think(fixture)->best;
        engine_new_game(&fixture->engine);
        fixture->request.previous = &previous;
        ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_LIMIT);
    }
}
END_TEST

static int score_of_repeating(const char *fen, bool avoids)
{
    struct fixture *fixture = fixture_start(fen);
    fixture_play(fixture, "g1f3 g8f6 f3g1 f6g8");
    chess_move again = move_in(&fixture->game.position, "g1f3");
    fixture->request.root_moves = &again;
    fixture->request.root_move_count = 1;
    fixture->request.avoid_early_draw = avoids;
    return fixture_think(fixture)->best.score;
}

START_TEST(an_early_repetition_costs_three_tenths)
{
    ck_assert_int_eq(score_of_repeating(INITIAL_FEN, true), -30);
    ck_assert_int_eq(score_of_repeating(INITIAL_FEN, false), 0);
    ck_assert_int_eq(score_of_repeating("4k1n1/p7/8/8/8/8/P7/4K1N1 w - - 0 27", true), -30);
    ck_assert_int_eq(score_of_repeating("4k1n1/p7/8/8/8/8/P7/4K1N1 w - - 0 28", true), 0);
}
END_TEST

START_TEST(saves_itself_by_repetition)
{
    struct fixture *fixture = fixture_start("q3k1n1/pp6/8/8/8/8/PP6/4K1N1 w - -");
    fixture_play(fixture, "g1f3 g8f6 f3g1 f6g8");
    fixture->request.max_depth = 6;
    ck_assert_str_eq(fixture_best_move(fixture), "g1f3");
}
END_TEST

START_TEST(sees_the_50_move_rule)
{
    struct fixture *fixture = fixture_start("4k3/8/8/8/8/8/8/R3K3 w - - 96 80");
    fixture->request.max_depth = 6;
    ck_assert_int_eq(fixture_think(fixture)->best.score, 0);

    fixture = fixture_start("4k3/8/4K3/8/8/8/8/R7 w - - 99 80");
    ck_assert_str_eq(fixture_best_move(fixture), "a1a8");

    fixture = fixture_start("4k3/8/8/8/8/8/P7/R3K3 w - - 99 80");
    fixture->request.max_depth = 6;
    ck_assert_int_eq(move_from(fixture_think(fixture)->best.moves[0]), A2);
}
END_TEST

// Only Bxb5, for a pawn, would start the count again, and White would still be ahead.
START_TEST(gives_nothing_away_to_dodge_the_50_move_rule)
{
    struct fixture *fixture = fixture_start("1k6/8/p7/Pp6/1P6/3B4/8/2B3K1 w - - 99 90");
    fixture->request.max_depth = 4;
    ck_assert_str_ne(fixture_best_move(fixture), "d3b5");
}
END_TEST

TEST_MAIN(replies_at_once_unless_analysing, an_obvious_move_must_be_expected,
          a_move_with_rivals_or_in_an_endgame_is_not_obvious,
          an_early_repetition_costs_three_tenths, saves_itself_by_repetition, sees_the_50_move_rule,
          gives_nothing_away_to_dodge_the_50_move_rule)
