// Blur, club, casual and 1K.

#include "engine_fixtures.h"
#include "suite.h"

#include <string.h>

// Of one quiet move that allows no capture, so the score is one static evaluation.
static int blurred_score(const char *fen, enum engine_level level, uint32_t seed)
{
    struct fixture *fixture = fixture_start(fen);
    chess_move move = move_in(&fixture->game.position, "e2e3");
    fixture->request.root_moves = &move;
    fixture->request.root_move_count = 1;
    fixture->request.analysis = true;
    fixture->request.max_depth = 1;
    fixture->request.level = level;
    fixture->request.seed = seed;
    return fixture_think(fixture)->best.score;
}

START_TEST(blur_fills_its_range_and_no_more)
{
    static const int amplitudes[] = {0, 10, 30, 50};
    int plain = blurred_score(INITIAL_FEN, ENGINE_LEVEL_OFF, 0);
    for (enum engine_level level = ENGINE_LEVEL_OFF; level <= ENGINE_LEVEL_STRONG; level++) {
        int least = 0;
        int most = 0;
        for (uint32_t seed = 0; seed < 500; seed++) {
            int noise = blurred_score(INITIAL_FEN, level, seed) - plain;
            least = int_min(least, noise);
            most = int_max(most, noise);
        }
        ck_assert_int_eq(least, -amplitudes[level]);
        ck_assert_int_eq(most, amplitudes[level]);
    }
}
END_TEST

START_TEST(the_endgame_is_not_blurred)
{
    const char *fen = "r3k3/4p3/8/8/8/8/4P3/4K2R w - -";
    for (uint32_t seed = 0; seed < 10; seed++) {
        ck_assert_int_eq(blurred_score(fen, ENGINE_LEVEL_STRONG, seed),
                         blurred_score(fen, ENGINE_LEVEL_OFF, seed));
    }
}
END_TEST

START_TEST(weak_levels_look_less_far)
{
    int depth = ENGINE_MAX_DEPTH;
    for (enum engine_level level = ENGINE_LEVEL_STRONG; level < ENGINE_LEVEL_COUNT; level++) {
        struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
        fixture->request.level = level;
        fixture->request.time.move_ms = 1000;
        int reached = fixture_think(fixture)->completed_depth;
        ck_assert_int_lt(reached, depth);
        depth = reached;
    }
}
END_TEST

START_TEST(casual_does_not_leave_its_queen_hanging)
{
    for (uint32_t seed = 0; seed < 50; seed++) {
        struct fixture *fixture =
            fixture_start("r1bqkbnr/ppp2ppp/2np4/4p3/3QP3/8/PPP2PPP/RNB1KBNR w KQkq -");
        fixture->request.level = ENGINE_LEVEL_CASUAL;
        fixture->request.seed = seed;
        chess_move move = fixture_think(fixture)->best.moves[0];
        ck_assert_int_eq(move_from(move), D4);
        ck_assert(exchange_wins_at_least(&fixture->game.position, move, 0));
    }
}
END_TEST

START_TEST(one_k_opens_with_a_pawn_step)
{
    int kings_pawns = 0;
    for (uint32_t seed = 0; seed < 20; seed++) {
        struct fixture *fixture = fixture_start(INITIAL_FEN);
        fixture->request.level = ENGINE_LEVEL_1K;
        fixture->request.seed = seed;
        const char *move = fixture_best_move(fixture);
        ck_assert(strcmp(move, "e2e3") == 0 || strcmp(move, "d2d3") == 0);
        kings_pawns += move[0] == 'e';
    }
    ck_assert(kings_pawns > 4 && kings_pawns < 16);
}
END_TEST

START_TEST(one_k_follows_its_five_terms)
{
    static const char *const cases[][2] = {
        {"7k/8/8/2b1n3/3P4/8/8/K7 w - -", "d4c5"},   // a bishop is worth more than a knight
        {"7k/8/1p6/7p/p5R1/8/8/K7 w - -", "g4a4"},   // it flees and takes
        {"7k/8/8/8/8/8/1R6/K7 w - -", "a1b1"},       // a check is undone by leaving cover
        {"7k/8/8/8/8/8/2R5/K7 w - -", "c2h2"},       // the first check
        {"6k1/6p1/2p5/1p6/8/8/8/KR6 w - -", "a1a2"}, // a pawn is not worth the rook
        {"8/P7/8/7k/8/8/8/K7 w - -", "a1b1"},        // it does not know that promoting is good
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct fixture *fixture = fixture_start(cases[i][0]);
        fixture->request.level = ENGINE_LEVEL_1K;
        ck_assert_str_eq(fixture_best_move(fixture), cases[i][1]);
        ck_assert_uint_eq(fixture_think(fixture)->nodes, 0);
    }
}
END_TEST

TEST_MAIN(blur_fills_its_range_and_no_more, the_endgame_is_not_blurred, weak_levels_look_less_far,
          casual_does_not_leave_its_queen_hanging, one_k_opens_with_a_pawn_step,
          one_k_follows_its_five_terms)
