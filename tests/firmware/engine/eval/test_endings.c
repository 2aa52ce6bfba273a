// The engine finishes games, against its own defence.

#include "engine_fixtures.h"
#include "suite.h"

#include <string.h>

static enum played_result result_of(const char *fen, uint64_t nodes)
{
    struct fixture *fixture = fixture_start(fen);
    fixture->request.max_nodes = nodes;
    return fixture_play_out(fixture);
}

START_TEST(mates_a_bare_king_within_50_moves)
{
    ck_assert_int_eq(result_of("8/8/8/4k3/8/8/8/KQ6 w - -", 3000), PLAYED_WHITE_WON);
    ck_assert_int_eq(result_of("kr6/8/8/8/4K3/8/8/8 b - -", 5000), PLAYED_BLACK_WON);
    ck_assert_int_eq(result_of("8/8/8/4k3/8/8/8/KBB5 b - -", 20000), PLAYED_WHITE_WON);
}
END_TEST

START_TEST(mates_with_bishop_and_knight)
{
    ck_assert_int_eq(result_of("8/8/8/4k3/8/8/8/KBN5 w - -", 60000), PLAYED_WHITE_WON);
}
END_TEST

START_TEST(plays_king_and_pawn_by_the_table)
{
    static const struct {
        const char *fen;
        enum played_result result;
    } cases[] = {
        {"4k3/8/8/8/8/8/4P3/4K3 w - -", PLAYED_WHITE_WON},
        {"4k3/8/8/8/8/8/4P3/4K3 b - -", PLAYED_DRAWN},
        {"3k4/8/1p6/8/8/8/8/5K2 b - -", PLAYED_BLACK_WON},
        {"k7/8/1K6/P7/8/8/8/8 w - -", PLAYED_DRAWN},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        ck_assert_msg(result_of(cases[i].fen, 3000) == cases[i].result, "%s", cases[i].fen);
    }
}
END_TEST

START_TEST(nothing_blurs_the_way_to_mate_a_bare_king)
{
    struct fixture *fixture = fixture_start("8/8/8/4k3/8/8/8/KQ6 w - - 0 1");
    fixture->request.max_depth = 4;
    int score = fixture_think(fixture)->best.score;

    fixture = fixture_start("8/8/8/4k3/8/8/8/KQ6 w - - 60 90");
    fixture->request.max_depth = 4;
    memset(&fixture->memory.caches.corrections, 0x10, sizeof(fixture->memory.caches.corrections));
    ck_assert_int_eq(fixture_think(fixture)->best.score, score);
}
END_TEST

START_TEST(knows_the_wrong_bishop)
{
    struct engine_evaluation evaluation;
    struct position wrong = position_from("7k/8/8/7P/8/8/8/KB6 w - -");
    engine_evaluate(&wrong, &evaluation);
    ck_assert_int_eq(evaluation.total, 0);
    struct position right = position_from("7k/8/8/7P/8/8/8/K1B5 w - -");
    engine_evaluate(&right, &evaluation);
    ck_assert_int_gt(evaluation.total, 200);
}
END_TEST

TEST_MAIN(mates_a_bare_king_within_50_moves, mates_with_bishop_and_knight,
          plays_king_and_pawn_by_the_table, nothing_blurs_the_way_to_mate_a_bare_king,
          knows_the_wrong_bishop)
