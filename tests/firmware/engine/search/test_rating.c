// Playing at a rating. How strong each one is, only long matches can say: see docs/figures.md.

#include "engine_fixtures.h"
#include "suite.h"

#include <limits.h>
#include <string.h>

#define SEEDS 200
#define SLOWEST_SECOND_CYCLES 144000000

static struct fixture *start_rated(const char *fen, int rating, uint32_t seed)
{
    struct fixture *fixture = fixture_start(fen);
    fixture->request.rating = rating;
    fixture->request.seed = seed;
    return fixture;
}

// With how many of SEEDS seeds it plays another move.
static int misses(const char *fen, int rating, const char *best)
{
    int count = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        count += strcmp(fixture_best_move(start_rated(fen, rating, seed)), best) != 0;
    }
    return count;
}

// With how many of SEEDS seeds the move is not among the lines of all that it considers.
static int oversights(const char *fen, const char *text)
{
    int count = SEEDS;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct engine_line lines[MOVES_MAX];
        struct fixture *fixture = start_rated(fen, 600, seed);
        fixture->request.lines = lines;
        fixture->request.line_capacity = MOVES_MAX;
        for (int i = fixture_think(fixture)->line_count - 1; i >= 0; i--) {
            count -= lines[i].moves[0] == move_in(&fixture->game.position, text);
        }
    }
    return count;
}

// A knight wins the queen: at once, or by a fork.
#define CAPTURE_FEN "6k1/pp3ppp/2r5/3q4/8/2N5/PP3PPP/5RK1 w - -"
#define CHECK_FEN "2q3k1/pp3ppp/8/3N4/8/8/PP3PPP/3R2K1 w - -"

START_TEST(it_overlooks_quiet_and_backward_moves_most)
{
    const char *fen = "6k1/pp3ppp/1r6/3N4/8/8/PP3PPP/3R2K1 w - -";
    static const char *const moves[] = {"d5b6", "d5e7", "d5c7", "d5c3"};
    int least = 0;
    for (size_t i = 0; i < COUNT(moves); i++) {
        int count = oversights(fen, moves[i]);
        ck_assert_int_gt(count, least);
        least = count;
    }
}
END_TEST

START_TEST(it_misses_a_combination_more_often_than_a_capture)
{
    int capture = misses(CAPTURE_FEN, 1000, "c3d5");
    ck_assert_int_gt(capture, 0);
    ck_assert_int_gt(misses(CHECK_FEN, 1000, "d5e7"), 2 * capture);
}
END_TEST

START_TEST(a_higher_rating_overlooks_less)
{
    int most = SEEDS;
    for (int rating = 600; rating <= 1800; rating += 600) {
        int count = misses(CHECK_FEN, rating, "d5e7");
        ck_assert_int_lt(count, most);
        most = count;
    }
    ck_assert_int_le(misses(CHECK_FEN, 2200, "d5e7"), SEEDS / 50);
}
END_TEST

// Black's king is shut in, so its few pawn moves are often all overlooked. The score would then be
// that of a stalemate, or of a mate.
START_TEST(an_oversight_makes_no_false_end_of_the_game)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct fixture *fixture = start_rated("7k/p4K1p/7P/8/8/8/1PPP4/8 w - -", 600, seed);
        chess_move move = move_in(&fixture->game.position, "d2d4");
        fixture->request.root_moves = &move;
        fixture->request.root_move_count = 1;
        fixture->request.max_depth = 2;
        const struct engine_line *best = &fixture_think(fixture)->best;
        ck_assert_int_eq(best->depth, 2);
        ck_assert(best->score > 0 && !score_is_mate(best->score));
    }
}
END_TEST

// The shortest time setting that holds a rating's search.
static uint32_t seconds_for(int rating)
{
    return rating <= 2200 ? 1 : 5;
}

// The key of the position after some moves against itself.
static uint64_t opening_played(struct fixture *fixture)
{
    for (int ply = 0; ply < 16 && played_game_result(&fixture->game) == PLAYED_OPEN; ply++) {
        const struct engine_report *report = fixture_think(fixture);
        ck_assert_uint_lt(report->cycles,
                          seconds_for(fixture->request.rating) * SLOWEST_SECOND_CYCLES);
        game_state_play(&fixture->game, report->best.moves[0]);
    }
    return fixture->game.position.key;
}

START_TEST(time_and_level_change_nothing)
{
    static const int ratings[] = {600, 1600, 2200, 2600};
    for (size_t r = 0; r < COUNT(ratings); r++) {
        int rating = ratings[r];
        // 857 ms are a second at 144 MHz, the device's slowest clock.
        const struct engine_time times[] = {
            {857 * seconds_for(rating), 0, false}, {180000, 360000, false}, {0}};
        uint64_t keys[COUNT(times)];
        for (size_t i = 0; i < COUNT(times); i++) {
            struct fixture *fixture = start_rated(MIDDLEGAME_FEN, rating, 1);
            fixture->request.time = times[i];
            fixture->request.analysis = times[i].move_ms == 0;
            fixture->request.level = i == 1 ? ENGINE_LEVEL_1K : ENGINE_LEVEL_OFF;
            keys[i] = opening_played(fixture);
            ck_assert_uint_eq(keys[i], keys[0]);
        }
    }
}
END_TEST

START_TEST(even_a_crowded_board_takes_no_longer)
{
    for (int rating = 2200; rating <= 2600; rating += 400) {
        ck_assert_uint_lt(fixture_think(start_rated(CROWDED_FEN, rating, 0))->cycles,
                          seconds_for(rating) * SLOWEST_SECOND_CYCLES);
    }
}
END_TEST

// The most careless of some games, in percent of the most careful.
static int range_of_form(int rating)
{
    int least = INT_MAX;
    int most = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        struct fixture *fixture = start_rated(INITIAL_FEN, rating, seed);
        fixture->request.max_depth = 1;
        fixture_think(fixture);
        int carelessness = fixture->engine.player.carelessness;
        least = carelessness < least ? carelessness : least;
        most = carelessness > most ? carelessness : most;
    }
    return 100 * most / least;
}

START_TEST(only_strong_ratings_have_good_and_bad_days)
{
    ck_assert_int_eq(range_of_form(1600), 100);
    ck_assert_int_gt(range_of_form(1800), 500);
    ck_assert_int_lt(range_of_form(1800), 600);
}
END_TEST

START_TEST(it_varies_its_games)
{
    for (int rating = 600; rating <= 2200; rating += 800) {
        uint64_t keys[6];
        for (uint32_t seed = 0; seed < COUNT(keys); seed++) {
            keys[seed] = opening_played(start_rated(INITIAL_FEN, rating, seed));
            for (uint32_t other = 0; other < seed; other++) {
                ck_assert_uint_ne(keys[seed], keys[other]);
            }
        }
    }
}
END_TEST

START_TEST(it_forgets_what_another_strength_has_searched)
{
    static const int changes[][2] = {{0, 1200}, {1200, 0}, {2000, 1200}};
    for (size_t i = 0; i < COUNT(changes); i++) {
        struct fixture *fixture = start_rated(MIDDLEGAME_FEN, changes[i][1], 0);
        fixture->request.max_depth = 5;
        uint64_t fresh_cycles = fixture_think(fixture)->cycles;
        fixture = start_rated(MIDDLEGAME_FEN, changes[i][0], 0);
        fixture->request.max_depth = 5;
        fixture_think(fixture);
        fixture->request.rating = changes[i][1];
        ck_assert_uint_eq(fixture_think(fixture)->cycles, fresh_cycles);
    }
}
END_TEST

// Of five games as White. Black defends at full strength, briefly, and with an engine of its own.
static int wins(const char *fen, int rating)
{
    static struct engine defender;
    static struct engine_memory memory;
    int count = 0;
    for (uint32_t seed = 0; seed < 5; seed++) {
        struct fixture *fixture = start_rated(fen, rating, seed);
        engine_init(&defender, &memory);
        while (played_game_result(&fixture->game) == PLAYED_OPEN) {
            struct engine_request defence = game_state_request(&fixture->game);
            defence.max_nodes = 400 + 10 * seed;
            const struct engine_report *report = position_side(defence.position) == WHITE
                                                     ? fixture_think(fixture)
                                                     : engine_think(&defender, &defence);
            game_state_play(&fixture->game, report->best.moves[0]);
        }
        count += played_game_result(&fixture->game) == PLAYED_WHITE_WON;
    }
    return count;
}

START_TEST(it_finishes_the_endings_that_its_rating_knows)
{
    static const struct {
        const char *fen;
        int rating, least, most;
    } endings[] = {
        {"8/8/8/4k3/8/8/8/KQ6 w - -", 600, 5, 5},
        {"8/8/8/3k4/8/8/8/K6R w - -", 600, 5, 5},
        {"8/8/4k3/8/4K3/8/4P3/8 w - -", 600, 0, 3},
        {"8/8/4k3/8/4K3/8/4P3/8 w - -", 1400, 5, 5},
        {"8/8/8/4k3/8/8/8/KBB5 w - -", 600, 0, 1},
        {"8/8/8/4k3/8/8/8/KBB5 w - -", 1400, 5, 5},
        {"8/8/8/4k3/8/8/8/KBN5 w - -", 1400, 0, 1},
        {"8/8/8/4k3/8/8/8/KBN5 w - -", 2200, 4, 5},
        {"6k1/5ppp/8/8/8/8/PP3PPP/6K1 w - -", 1800, 5, 5},
    };
    for (size_t i = 0; i < COUNT(endings); i++) {
        int count = wins(endings[i].fen, endings[i].rating);
        ck_assert_msg(count >= endings[i].least && count <= endings[i].most, "%d wins %d of %s",
                      endings[i].rating, count, endings[i].fen);
    }
}
END_TEST

START_TEST(a_higher_rating_knows_more_of_the_book)
{
    struct position position = position_from(MIDDLEGAME_FEN); // move 11
    ck_assert(!engine_plays_from_book(ENGINE_LEVEL_OFF, 2200, &position));
    ck_assert(engine_plays_from_book(ENGINE_LEVEL_OFF, 2300, &position));
    position_set_initial(&position);
    ck_assert(engine_plays_from_book(ENGINE_LEVEL_1K, 600, &position));
}
END_TEST

TEST_MAIN(it_overlooks_quiet_and_backward_moves_most,
          it_misses_a_combination_more_often_than_a_capture, a_higher_rating_overlooks_less,
          an_oversight_makes_no_false_end_of_the_game, time_and_level_change_nothing,
          even_a_crowded_board_takes_no_longer, only_strong_ratings_have_good_and_bad_days,
          it_varies_its_games, it_forgets_what_another_strength_has_searched,
          it_finishes_the_endings_that_its_rating_knows, a_higher_rating_knows_more_of_the_book)
