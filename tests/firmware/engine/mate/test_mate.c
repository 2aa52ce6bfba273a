#include <string.h>

#include "chess.h"
#include "mate.h"
#include "suite.h"

#define NIMZOWITSCH "q5k1/5p2/7Q/r2b1B2/8/8/r2R3K/8 w - -"
#define INITIAL "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
#define DEVICE_SECOND 168000000
#define HASH_BYTES 117000
#define GARBAGE 0xA5

_Static_assert(sizeof(struct mate_solver) <= 8000, "the solver's share of the RAM");

static struct mate_solver solver;
static uint8_t memory[HASH_BYTES];

// --- A referee that tries everything, in no order and with no table

static bool referee_mates(const struct position *position, int moves);

static bool referee_is_lost(const struct position *position, int moves)
{
    if (moves == 0) {
        return rules_is_checkmate(position);
    }
    struct move_list list;
    rules_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        struct position after = *position;
        position_play(&after, list.moves[i]);
        if (!referee_mates(&after, moves)) {
            return false;
        }
    }
    return list.count > 0 || position_in_check(position);
}

static bool referee_is_key(const struct position *position, chess_move move, int moves)
{
    struct position after = *position;
    position_play(&after, move);
    return referee_is_lost(&after, moves - 1);
}

static bool referee_mates(const struct position *position, int moves)
{
    struct move_list list;
    rules_legal_moves(position, &list);
    for (int i = 0; i < list.count; i++) {
        if (referee_is_key(position, list.moves[i], moves)) {
            return true;
        }
    }
    return false;
}

static int referee_distance(const struct position *position, int depth)
{
    for (int moves = 1; moves <= depth; moves++) {
        if (referee_mates(position, moves)) {
            return moves;
        }
    }
    return 0;
}

// --- Helpers

struct meter {
    uint64_t cycles;
    uint32_t longest;
    int polls;
    int cancel_at; // the poll to cancel at, or 0
};

static bool meter_poll(void *context, uint32_t cycles)
{
    struct meter *meter = context;
    meter->cycles += cycles;
    meter->longest = cycles > meter->longest ? cycles : meter->longest;
    return ++meter->polls == meter->cancel_at;
}

static struct position position_of(const char *fen)
{
    struct position position;
    ck_assert_pstr_eq(fen_parse(&position, fen), NULL);
    return position;
}

static struct mate_request request_for(int depth, struct meter *meter)
{
    return (struct mate_request){.depth = depth,
                                 .memory = memory,
                                 .memory_size = sizeof memory,
                                 .poll = meter != NULL ? meter_poll : NULL,
                                 .context = meter};
}

// Every answer is held to this: a line of the announced length, legal, and ending in mate.
static struct mate_result ask(struct position position, struct mate_request request)
{
    struct mate_result result;
    memset(&solver, GARBAGE, sizeof solver);
    memset(&result, GARBAGE, sizeof result);
    mate_solve(&solver, &position, &request, &result);
    bool found = result.outcome == MATE_FOUND;
    ck_assert_int_eq(result.moves > 0, found);
    ck_assert_int_eq(result.length, found ? 2 * result.moves - 1 : 0);
    for (int i = 0; i < result.length; i++) {
        ck_assert(rules_is_legal(&position, result.line[i]));
        position_play(&position, result.line[i]);
    }
    ck_assert(!found || rules_is_checkmate(&position));
    return result;
}

static struct mate_result solve(const char *fen, int depth)
{
    return ask(position_of(fen), request_for(depth, NULL));
}

static void assert_best_defence(struct position position, const struct mate_result *result)
{
    for (int left = result->moves - 1, ply = 0; left > 0; left--) {
        position_play(&position, result->line[ply++]);
        position_play(&position, result->line[ply++]);
        ck_assert_int_eq(referee_distance(&position, left), left);
    }
}

static int next_random(uint32_t *state, int bound)
{
    *state = *state * 1664525U + 1013904223U;
    return (int)((*state >> 16) % (uint32_t)bound);
}

// The defender's king is on its back rank, where mates are common.
static struct position random_position(uint32_t *state, int attackers, int defenders)
{
    struct position position;
    do {
        enum colour us = (enum colour)next_random(state, COLOUR_COUNT);
        position_clear(&position);
        for (int i = 0; i < attackers + defenders; i++) {
            enum piece_type type = (enum piece_type)(PAWN + next_random(state, QUEEN));
            enum piece piece = piece_make(i < attackers ? us : colour_other(us), type);
            position_put(&position, next_random(state, SQUARE_COUNT), piece);
        }
        position_put(&position, next_random(state, SQUARE_COUNT), piece_make(us, KING));
        position_put(&position, square_relative(us, A8 + next_random(state, 8)),
                     piece_make(colour_other(us), KING));
        position_set_side(&position, us);
    } while (rules_validate(&position) != NULL);
    return position;
}

// --- Tests

static const struct problem {
    const char *fen;
    int moves;
    const char *key; // the only one
} problems[] = {
    // En passant as the key, and as the mating move
    {"5N2/5N2/8/R2pP2k/8/7K/8/8 w - d6", 1, "e5d6"},
    {"8/8/7k/8/r2Pp2K/8/5n2/5n2 b - d3", 1, "e4d3"},
    {"8/3NpR2/2Q5/5P2/5k2/8/5B2/7K w - -", 2, "c6g2"},
    {"8/4Kp2/2k5/6PR/6R1/8/4R3/8 w - -", 3, "e2b2"},
    // Castling
    {"8/8/8/B7/8/8/1Q6/R3K2k w Q -", 1, "e1c1"},
    {"8/1R6/8/8/4R3/6k1/8/4K2R w K -", 2, "e1g1"},
    {"8/5r2/8/8/2k5/6Q1/1R6/R3K3 w Q -", 3, "e1c1"},
    // Under-promotion, mostly because a queen would give stalemate
    {"8/3P4/4k3/6Q1/5K2/3R4/6B1/8 w - -", 1, "d7d8n"},
    {"8/RP6/2k5/4r3/2K5/8/8/1R6 w - -", 2, "b7b8n"},
    {"8/k1P5/B7/2K5/8/8/8/7B w - -", 2, "c7c8r"},
    {"2b5/kP6/8/3N2Q1/8/3K4/8/8 w - -", 3, "b7c8b"},
    {"1K5R/5P2/6k1/8/7B/4N3/8/8 w - -", 3, "f7f8r"},
};

START_TEST(finds_the_only_key_at_the_right_distance)
{
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++) {
        const struct problem *problem = &problems[i];
        struct position position = position_of(problem->fen);
        struct mate_result result = solve(problem->fen, MATE_DEPTH_MAX);
        ck_assert_msg(result.moves == problem->moves, "%s: %d", problem->fen, result.moves);
        ck_assert_int_eq(result.line[0], notation_parse_move(&position, problem->key));
        ck_assert_int_eq(referee_distance(&position, problem->moves), problem->moves);
        assert_best_defence(position, &result);

        struct mate_request others = request_for(problem->moves, NULL);
        others.excluded = result.line;
        others.excluded_count = 1;
        ck_assert_int_eq(ask(position, others).outcome, MATE_NONE_WITHIN_DEPTH);
    }
}
END_TEST

START_TEST(special_moves_need_their_rights)
{
    ck_assert_int_eq(solve("5N2/5N2/8/R2pP2k/8/7K/8/8 w - -", 1).moves, 0);
    ck_assert_int_eq(solve("8/1R6/8/8/4R3/6k1/8/4K2R w - -", 2).moves, 0);
}
END_TEST

START_TEST(en_passant_is_a_defence)
{
    ck_assert_int_eq(solve("5N2/5N2/8/7k/4p3/7K/6P1/8 w - -", 1).moves, 1);
    ck_assert_int_eq(solve("5N2/5N2/8/7k/5p2/7K/6P1/8 w - -", 1).moves, 0);
}
END_TEST

START_TEST(stalemate_is_not_mate)
{
    ck_assert_int_eq(solve("k7/8/PK6/8/8/8/8/8 w - -", 8).outcome, MATE_NONE_WITHIN_DEPTH);
}
END_TEST

START_TEST(tells_when_there_is_no_move)
{
    ck_assert_int_eq(solve("k7/P7/1K6/8/8/8/8/8 b - -", 3).outcome, MATE_NO_LEGAL_MOVES);
    ck_assert_int_eq(solve("k6R/8/1K6/8/8/8/8/8 b - -", 3).outcome, MATE_NO_LEGAL_MOVES);
}
END_TEST

START_TEST(takes_the_depth_into_its_range)
{
    ck_assert_int_eq(solve("k7/8/1K6/8/8/8/8/7R w - -", -1).moves, 1);
    ck_assert_int_eq(solve("k7/8/PK6/8/8/8/8/8 w - -", 99).outcome, MATE_NONE_WITHIN_DEPTH);
}
END_TEST

START_TEST(agrees_with_the_referee)
{
    int seen[4] = {0};
    uint32_t state = 1;
    for (int i = 0; i < 300; i++) {
        struct position position = random_position(&state, 4, i % 4);
        struct mate_result result = ask(position, request_for(3, NULL));
        ck_assert_int_eq(result.moves, referee_distance(&position, 3));
        assert_best_defence(position, &result);
        seen[result.moves]++;
    }
    for (int moves = 0; moves <= 3; moves++) {
        ck_assert_int_ge(seen[moves], 20);
    }
}
END_TEST

START_TEST(agrees_with_the_referee_on_mates_in_four)
{
    uint32_t state = 2;
    for (int found = 0, tried = 0; found < 6; tried++) {
        ck_assert_int_lt(tried, 200);
        struct position position = random_position(&state, 2, 0);
        struct mate_result result = ask(position, request_for(4, NULL));
        if (result.moves == 4 || tried < 10) {
            ck_assert_int_eq(result.moves, referee_distance(&position, 4));
            assert_best_defence(position, &result);
        }
        found += result.moves == 4;
    }
}
END_TEST

// The sizes give no table, and tables in which each position meets many others.
START_TEST(the_table_changes_no_answer)
{
    static const size_t sizes[] = {0, 50, 100, 4000};
    uint32_t state = 3;
    for (int found = 0, tried = 0; found < 8; tried++) {
        ck_assert_int_lt(tried, 200);
        struct position position = random_position(&state, 3, 0);
        struct mate_request request = request_for(5, NULL);
        int expected = ask(position, request).moves;
        if (expected > 3 || tried < 4) {
            request.memory = memory + 1;
            request.memory_size = sizes[found % 4];
            ck_assert_int_eq(ask(position, request).moves, expected);
        }
        found += expected > 3;
    }
}
END_TEST

START_TEST(gives_each_further_solution_once_and_the_shortest_first)
{
    struct position position = position_of("k7/8/1K6/8/8/8/8/6RR w - -");
    struct move_list legal;
    rules_legal_moves(&position, &legal);
    int keys = 0;
    for (int i = 0; i < legal.count; i++) {
        keys += referee_is_key(&position, legal.moves[i], 2);
    }
    ck_assert_int_gt(keys, 2);

    chess_move found[MOVES_MAX];
    struct mate_request request = request_for(2, NULL);
    request.excluded = found;
    for (; request.excluded_count < keys; request.excluded_count++) {
        struct mate_result result = ask(position, request);
        ck_assert_int_eq(result.moves, request.excluded_count < 2 ? 1 : 2);
        ck_assert(referee_is_key(&position, result.line[0], result.moves));
        found[request.excluded_count] = result.line[0];
    }
    ck_assert_int_eq(ask(position, request).outcome, MATE_NONE_WITHIN_DEPTH);
}
END_TEST

START_TEST(finds_nimzowitschs_mate_within_a_device_second)
{
    struct position position = position_of(NIMZOWITSCH);
    for (int depth = 7; depth <= 8; depth++) {
        struct meter meter = {0};
        struct mate_result result = ask(position, request_for(depth, &meter));
        ck_assert_int_eq(result.moves, 7);
        ck_assert_int_eq(result.line[0], notation_parse_move(&position, "f5h7"));
        ck_assert_uint_lt(meter.cycles, DEVICE_SECOND);
    }
}
END_TEST

START_TEST(polls_every_one_to_two_milliseconds)
{
    struct meter meter = {0};
    ck_assert_int_eq(ask(position_of(INITIAL), request_for(4, &meter)).moves, 0);
    ck_assert_uint_le(meter.longest, 2 * DEVICE_SECOND / 1000);
    ck_assert_uint_ge(meter.cycles / meter.polls, DEVICE_SECOND / 1000);
    for (enum mate_event event = 0; event < MATE_EVENT_COUNT; event++) {
        ck_assert_uint_gt(solver.events[event], 0);
    }
}
END_TEST

START_TEST(stops_at_whichever_poll_cancels)
{
    struct position position = position_of(NIMZOWITSCH);
    struct meter whole = {0};
    ask(position, request_for(7, &whole));
    ck_assert_int_gt(whole.polls, 10);
    for (int poll = 1; poll < whole.polls; poll++) {
        struct meter meter = {.cancel_at = poll};
        ck_assert_int_eq(ask(position, request_for(7, &meter)).outcome, MATE_CANCELLED);
        ck_assert_int_eq(meter.polls, poll + 1);
    }
}
END_TEST

TEST_MAIN(finds_the_only_key_at_the_right_distance, special_moves_need_their_rights,
          en_passant_is_a_defence, stalemate_is_not_mate, tells_when_there_is_no_move,
          takes_the_depth_into_its_range, agrees_with_the_referee,
          agrees_with_the_referee_on_mates_in_four, the_table_changes_no_answer,
          gives_each_further_solution_once_and_the_shortest_first,
          finds_nimzowitschs_mate_within_a_device_second, polls_every_one_to_two_milliseconds,
          stops_at_whichever_poll_cancels)
