// What a search finds, and the limits other than time.

#include "engine_fixtures.h"
#include "suite.h"

START_TEST(finds_mates_with_their_distance)
{
    static const struct {
        const char *fen;
        const char *move;
        int moves;
    } cases[] = {
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8", 1},
        {"4r2k/6pp/7N/3Q4/8/8/6PP/7K w - -", "d5g8", 2},
        {"6nb/5Ppk/7p/7P/8/8/8/K7 w - -", "f7f8n", 1},
        {"7k/5K2/8/8/8/8/8/6R1 b - -", "h8h7", -1},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct fixture *fixture = fixture_start(cases[i].fen);
        fixture->request.max_depth = 10;
        ck_assert_str_eq(fixture_best_move(fixture), cases[i].move);
        ck_assert_int_eq(score_mate_moves(fixture_think(fixture)->best.score), cases[i].moves);
    }
}
END_TEST

START_TEST(wins_material_by_a_fork)
{
    struct fixture *fixture = fixture_start("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - -");
    fixture->request.max_depth = 4;
    ck_assert_str_eq(fixture_best_move(fixture), "d5c7");
}
END_TEST

START_TEST(a_finished_game_has_no_move)
{
    ck_assert_int_eq(fixture_think(fixture_start("R3k3/8/4K3/8/8/8/8/8 b - -"))->best.score,
                     -SCORE_MATE);
    const struct engine_report *report =
        fixture_think(fixture_start("4k3/4P3/4K3/8/8/8/8/8 b - -"));
    ck_assert_int_eq(report->ending, ENGINE_NO_MOVE);
    ck_assert_int_eq(report->best.score, 0);
}
END_TEST

START_TEST(the_garbage_it_starts_from_does_not_matter)
{
    struct engine_report reports[2];
    for (int i = 0; i < 2; i++) {
        struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
        fixture->request.max_depth = 9;
        reports[i] = *fixture_think(fixture);
    }
    ck_assert_uint_eq(reports[0].cycles, reports[1].cycles);
    ck_assert_mem_eq(&reports[0].best, &reports[1].best, sizeof(reports[0].best));
}
END_TEST

START_TEST(a_new_game_forgets)
{
    struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
    fixture->request.max_depth = 8;
    uint64_t fresh = fixture_think(fixture)->nodes;
    ck_assert_uint_ne(fixture_think(fixture)->nodes, fresh);
    engine_new_game(&fixture->engine);
    ck_assert_uint_eq(fixture_think(fixture)->nodes, fresh);
}
END_TEST

START_TEST(searches_alike_however_much_time_it_has)
{
    static const uint32_t limits_ms[] = {0, 2000, 600000};
    uint64_t nodes[COUNT(limits_ms)];
    for (size_t i = 0; i < COUNT(limits_ms); i++) {
        struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
        fixture->request.max_depth = 7;
        fixture->request.time.move_ms = limits_ms[i];
        nodes[i] = fixture_think(fixture)->nodes;
        ck_assert_uint_eq(nodes[i], nodes[0]);
    }
}
END_TEST

START_TEST(keeps_to_a_node_limit)
{
    struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
    for (fixture->request.max_nodes = 10; fixture->request.max_nodes < 20000;
         fixture->request.max_nodes *= 3) {
        ck_assert_uint_eq(fixture_think(fixture)->nodes, fixture->request.max_nodes);
    }
}
END_TEST

// Lasker and Reichhelm, 1901: only Kb1 wins a pawn, a dozen moves later.
START_TEST(looks_28_plies_ahead)
{
    struct fixture *fixture = fixture_start("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - -");
    fixture->request.max_depth = 28;
    ck_assert_str_eq(fixture_best_move(fixture), "a1b1");
    ck_assert_int_ge(fixture->engine.report.selective_depth, 28);
}
END_TEST

static void assert_lines_are_ranked(const struct fixture *fixture,
                                    const struct engine_report *report)
{
    const struct engine_line *lines = fixture->request.lines;
    ck_assert_uint_eq(lines[0].moves[0], report->best.moves[0]);
    for (int i = 0; i < report->line_count; i++) {
        assert_line_is_legal(&fixture->game.position, &lines[i]);
        for (int j = 0; j < i; j++) {
            ck_assert(lines[j].moves[0] != lines[i].moves[0] && lines[j].score >= lines[i].score);
        }
    }
}

START_TEST(several_lines_are_distinct_and_sorted_whenever_it_stops)
{
    struct engine_line lines[25];
    struct fixture *fixture = fixture_start(INITIAL_FEN);
    fixture->request.lines = lines;
    fixture->request.line_capacity = COUNT(lines);
    for (fixture->request.max_nodes = 1; fixture->request.max_nodes < 30000;
         fixture->request.max_nodes *= 2) {
        assert_lines_are_ranked(fixture, fixture_think(fixture));
    }
    ck_assert_int_eq(fixture_think(fixture)->line_count, 20);
}
END_TEST

START_TEST(considers_only_the_given_moves)
{
    struct fixture *fixture = fixture_start("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
    const chess_move moves[] = {move_make(A1, H8, MOVE_NORMAL), move_make(A1, A2, MOVE_NORMAL)};
    fixture->request.max_depth = 4;
    fixture->request.root_moves = moves;
    fixture->request.root_move_count = 2;
    ck_assert_str_eq(fixture_best_move(fixture), "a1a2");
    fixture->request.root_move_count = 1;
    ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_NO_MOVE);
}
END_TEST

TEST_MAIN(finds_mates_with_their_distance, wins_material_by_a_fork, a_finished_game_has_no_move,
          the_garbage_it_starts_from_does_not_matter, a_new_game_forgets,
          searches_alike_however_much_time_it_has, keeps_to_a_node_limit, looks_28_plies_ahead,
          several_lines_are_distinct_and_sorted_whenever_it_stops, considers_only_the_given_moves)
