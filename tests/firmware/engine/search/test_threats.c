// The attacked squares, and the shortcuts that rest on them: each must agree with the slow way.

#include "engine_fixtures.h"
#include "king_hunt.h"
#include "move_picker.h"
#include "quiet_moves.h"
#include "search_frame.h"
#include "search_history.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

#define GAMES 60

static struct engine *engine;

// An engine whose history is full of different values.
static void start_engine(void)
{
    struct fixture *fixture = fixture_start(INITIAL_FEN);
    fixture->request.max_depth = 1;
    fixture_think(fixture);
    engine = &fixture->engine;
    unsigned short seed[3] = {4, 5, 6};
    int16_t values[sizeof(engine->history) / sizeof(int16_t)];
    for (size_t i = 0; i < COUNT(values); i++) {
        values[i] = (int16_t)(nrand48(seed) % (2L * HISTORY_MOST) - HISTORY_MOST);
    }
    memcpy(&engine->history, values, sizeof(values));
    search_root_frame(engine)[-1].follow_ups = history_follow_ups(&engine->history, WHITE_ROOK, A1);
}

static struct search_frame *frame_with(const struct position *position)
{
    struct search_frame *frame = search_root_frame(engine);
    frame->position = *position;
    frame->threats.all = 0;
    search_threats(engine, frame);
    return frame;
}

static bool threats_are_right(const struct position *position)
{
    const struct threats *found = &frame_with(position)->threats;
    const bitboard *types = position->by_type;
    bitboard minors = types[PAWN] | types[KNIGHT] | types[BISHOP];
    struct threats slow = {0};
    for (int square = A1; square <= H8; square++) {
        bitboard attackers = position_attackers(position, square, position_occupied(position)) &
                             position->by_colour[colour_other(position_side(position))];
        slow.by_minor |= (attackers & minors) != 0 ? bitboard_of(square) : 0;
        slow.by_rook |= (attackers & (minors | types[ROOK])) != 0 ? bitboard_of(square) : 0;
        slow.all |= attackers != 0 ? bitboard_of(square) : 0;
    }
    // The evaluation leaves them alone in some endings.
    struct threats evaluated = bitboard_has_several(position->by_colour[WHITE]) &&
                                       bitboard_has_several(position->by_colour[BLACK])
                                   ? (struct threats){0}
                                   : slow;
    struct network_sums sums;
    network_add_up(&sums, position, engine->work);
    eval_position(position, &sums, &engine->caches->pawns, &evaluated, engine->work);
    return memcmp(found, &slow, sizeof(slow)) == 0 && memcmp(&evaluated, &slow, sizeof(slow)) == 0;
}

static bool shortcuts_agree(const struct position *position)
{
    const struct search_frame *frame = frame_with(position);
    chess_move moves[MOVES_MAX];
    const chess_move *end = movegen_quiet(position, movegen_noisy(position, moves));
    for (const chess_move *move = moves; move < end; move++) {
        bool is_legal = movegen_is_legal(position, *move);
        if (search_is_legal(frame, *move) != is_legal ||
            (is_legal && picker_exchange_wins(engine, frame, *move, 0) !=
                             exchange_wins_at_least(position, *move, 0))) {
            return false;
        }
    }
    return true;
}

static int rating_of(int32_t entry)
{
    return (entry - (chess_move)entry) / RATING_UNIT;
}

// Whether the legal quiet moves, or just those that check, are each listed once and rightly marked.
static bool lists(const struct position *position, bool only_checks)
{
    int32_t entries[MOVES_MAX];
    const int32_t *end = quiet_moves_rate(engine, frame_with(position), only_checks, entries);
    struct move_list legal;
    rules_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        chess_move move = legal.moves[i];
        bool checks = position_gives_check(position, move);
        int count = 0;
        for (const int32_t *entry = entries; entry < end; entry++) {
            count += (chess_move)*entry == move && quiet_moves_is_check(*entry) == checks;
        }
        if (count != (!movegen_is_noisy(position, move) && (checks || !only_checks))) {
            return false;
        }
    }
    for (const int32_t *entry = entries; entry < end; entry++) {
        if (!movegen_is_candidate(position, (chess_move)*entry)) {
            return false;
        }
    }
    return true;
}

static bool lists_quiet_moves_and_checks(const struct position *position)
{
    return lists(position, false) && lists(position, true);
}

// What is left of a rating without its history must not depend on the history.
static bool adds_each_moves_own_history(const struct position *position)
{
    struct search_frame *frame = frame_with(position);
    int32_t entries[2][MOVES_MAX];
    ptrdiff_t count = quiet_moves_rate(engine, frame, false, entries[0]) - entries[0];
    struct search_history history = engine->history;
    engine->history = (struct search_history){0};
    quiet_moves_rate(engine, frame, false, entries[1]);
    engine->history = history;
    for (int i = 0; i < count; i++) {
        int own = history_of(&engine->history, frame, (chess_move)entries[0][i]);
        if (rating_of(entries[0][i]) - rating_of(entries[1][i]) != (own & ~RATING_CHECK_MARK)) {
            return false;
        }
    }
    return true;
}

START_TEST(holds_in_random_games)
{
    start_engine();
    assert_in_random_games(GAMES, threats_are_right);
    assert_in_random_games(GAMES, shortcuts_agree);
    assert_in_random_games(GAMES, lists_quiet_moves_and_checks);
    assert_in_random_games(GAMES, adds_each_moves_own_history);
}
END_TEST

START_TEST(ranks_moves_with_no_history)
{
    static const char *const best_first[] = {
        "c3d5", // flees from the pawn, with check
        "c3e4", // flees, and attacks the rook
        "c3e2", // flees
        "f4f5", // attacks the knight
        "h1h2", // does nothing
        "h1h4", // walks into the knight
    };
    start_engine();
    engine->history = (struct search_history){0};
    struct position position = position_from("8/4k3/3r2n1/8/1p3P2/2N5/8/2K4R w - -");
    int32_t entries[MOVES_MAX];
    const int32_t *end = quiet_moves_rate(engine, frame_with(&position), false, entries);
    int last = INT16_MAX;
    for (size_t i = 0; i < COUNT(best_first); i++) {
        const int32_t *entry = entries;
        while (entry < end && (chess_move)*entry != move_in(&position, best_first[i])) {
            entry++;
        }
        ck_assert_msg(entry < end && rating_of(*entry) < last, "%s", best_first[i]);
        last = rating_of(*entry);
    }
}
END_TEST

START_TEST(sees_a_menace_only_where_mate_is_near)
{
    static const struct {
        const char *fen;
        const char *move;
        bool is_menacing;
    } cases[] = {
        {"5rk1/5p1p/5Pp1/8/8/8/3Q4/6K1 w - -", "d2h6", true},
        {"5rk1/5p1p/5Pp1/8/8/8/3Q4/6K1 w - -", "d2d3", false}, // it aims at nothing
        {"5rk1/5p1p/6p1/8/8/8/7Q/6K1 w - -", "h2h6", false},   // the queen is alone
        {"6k1/8/5P2/8/8/8/1Q6/6K1 w - -", "b2d4", false},      // the pawn is in the way
        {"8/8/4k3/8/2P5/8/8/R5K1 w - -", "a1d1", false},       // the king has room
        {"5rk1/5p1p/5Pp1/8/8/8/3B4/6K1 w - -", "d2h6", false}, // no rook or queen
    };
    start_engine();
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct position position = position_from(cases[i].fen);
        bitboard reach = king_hunt_reach(engine, &position);
        bool is_menacing =
            king_hunt_is_menacing(&position, reach, move_in(&position, cases[i].move));
        ck_assert_msg(is_menacing == cases[i].is_menacing, "%s", cases[i].fen);
    }
}
END_TEST

START_TEST(a_king_is_besieged_when_attacked_and_short_of_room)
{
    start_engine();
    struct position besieged = position_from("5rk1/5p1p/5PpQ/8/8/8/8/6K1 b - -");
    struct position no_force = position_from("5rk1/5p1p/5Pp1/6N1/8/8/8/6K1 b - -");
    struct position roomy = position_from("8/8/8/3k4/8/8/8/2R3K1 b - -");
    ck_assert(king_hunt_is_besieged(engine, frame_with(&besieged)));
    ck_assert(!king_hunt_is_besieged(engine, frame_with(&no_force)));
    ck_assert(!king_hunt_is_besieged(engine, frame_with(&roomy)));
}
END_TEST

TEST_MAIN(holds_in_random_games, ranks_moves_with_no_history, sees_a_menace_only_where_mate_is_near,
          a_king_is_besieged_when_attacked_and_short_of_room)
