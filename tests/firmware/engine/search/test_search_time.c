// Polling and time limits, all in device time.

#include "engine_fixtures.h"
#include "suite.h"

static const char *const fens[] = {
    MIDDLEGAME_FEN,
    CROWDED_FEN,
    "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",
    "8/5pk1/6p1/R6p/P6P/r5P1/5PK1/8 w - -",
};

START_TEST(polls_every_one_to_two_milliseconds)
{
    for (size_t i = 0; i < COUNT(fens); i++) {
        struct fixture *fixture = fixture_start(fens[i]);
        fixture->request.time = (struct engine_time){.move_ms = 500, .use_all = true};
        fixture->request.analysis = true;
        fixture_think(fixture);
        ck_assert_uint_le(fixture->most_cycles_per_poll, 2 * CYCLES_PER_MS);
        ck_assert_uint_le(fixture->polls, 500);
    }
}
END_TEST

START_TEST(never_overruns)
{
    for (size_t i = 0; i < COUNT(fens); i++) {
        struct fixture *fixture = fixture_start(fens[i]);
        for (uint32_t ms = 3; ms < 1500; ms *= 3) {
            fixture->request.time = (struct engine_time){.move_ms = ms};
            ck_assert_uint_le(fixture_think(fixture)->cycles, ms * CYCLES_PER_MS);
        }
    }
}
END_TEST

START_TEST(has_a_move_when_stopped_at_once)
{
    for (size_t i = 0; i < COUNT(fens); i++) {
        struct fixture *fixture = fixture_start(fens[i]);
        fixture->stop_at_cycles = 1;
        ck_assert_int_eq(fixture_think(fixture)->ending, ENGINE_STOPPED);
        ck_assert_uint_le(fixture->cycles, 3 * CYCLES_PER_MS);
    }
}
END_TEST

START_TEST(starts_no_depth_after_55_percent)
{
    int ended_early = 0;
    for (uint32_t ms = 100; ms < 500; ms += 40) {
        struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
        fixture->request.time.move_ms = ms;
        uint32_t elapsed_ms = fixture_think(fixture)->elapsed_ms;
        if (fixture->depth_completed_ms * 100 >= ms * 55) {
            ck_assert_uint_eq(elapsed_ms, fixture->depth_completed_ms);
            ended_early++;
        } else {
            ck_assert_uint_ge(elapsed_ms + 3, ms);
        }
    }
    ck_assert_int_gt(ended_early, 0);
}
END_TEST

// Over a whole game, so that the test does not depend on which positions surprise the engine.
START_TEST(takes_extra_time_now_and_then_and_at_most_as_long_again)
{
    enum {
        MOVE_MS = 30
    };
    struct fixture *fixture = fixture_start(MIDDLEGAME_FEN);
    fixture->request.time = (struct engine_time){MOVE_MS, 2 * MOVE_MS, true};
    int moves = 0;
    int extended = 0;
    for (; played_game_result(&fixture->game) == PLAYED_OPEN; moves++) {
        const struct engine_report *report = fixture_think(fixture);
        ck_assert_uint_le(report->elapsed_ms, report->in_extra_time ? 2 * MOVE_MS : MOVE_MS);
        extended += report->in_extra_time;
        game_state_play(&fixture->game, report->best.moves[0]);
    }
    ck_assert_int_gt(extended, 0);
    ck_assert_int_lt(extended, moves / 2);
}
END_TEST

// Each move takes all that it may, and the caller some more.
START_TEST(the_clock_lasts_for_250_moves)
{
    enum {
        OVERHEAD_MS = 30
    };
    static const struct {
        int64_t start_ms;
        uint32_t increment_ms;
        uint32_t control;
    } clocks[] = {
        {300000, 0, 0}, {300000, 30000, 0}, {2000, 100, 0}, {5400000, 0, 40}, {9000, 0, 40}};
    for (size_t i = 0; i < COUNT(clocks); i++) {
        int64_t left_ms = clocks[i].start_ms;
        for (uint32_t move = 0; move < 250; move++) {
            uint32_t to_go =
                clocks[i].control == 0 ? 0 : clocks[i].control - move % clocks[i].control;
            struct engine_time time =
                engine_time_from_clock((uint32_t)left_ms, clocks[i].increment_ms, to_go);
            ck_assert_uint_gt(time.move_ms, 0);
            left_ms -= (time.limit_ms > time.move_ms ? time.limit_ms : time.move_ms) + OVERHEAD_MS;
            ck_assert_msg(left_ms > 0, "clock %zu falls at move %u", i, move);
            left_ms += clocks[i].increment_ms + (to_go == 1 ? clocks[i].start_ms : 0);
        }
    }
}
END_TEST

TEST_MAIN(polls_every_one_to_two_milliseconds, never_overruns, has_a_move_when_stopped_at_once,
          starts_no_depth_after_55_percent, takes_extra_time_now_and_then_and_at_most_as_long_again,
          the_clock_lasts_for_250_moves)
