// The functions with the real engine, in positions so clear that any sound engine agrees.

#include "asking.h"
#include "engine.h"
#include "verdict.h"

#include <stdlib.h>
#include <string.h>

#define MATE_IN_TWO "7k/8/8/8/8/8/R7/1R2K3 w - -"
#define LOOSE_KNIGHT "4k3/pp6/8/3n4/8/8/PP6/3RK3 w - -"

static const char *state_of(const char *fen, const char *moves)
{
    struct analysis_request request = request_for(ANALYSIS_BRIEF_STATE, fen, moves);
    return said(answer_to(&request), analysis_say_state);
}

static void expect_part(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part) != NULL, "no '%s' in: %s", part, text);
}

START_TEST(the_state_tells_the_lead_the_mate_or_the_result)
{
    expect_part(state_of(LOOSE_KNIGHT, ""), "White is winning (+");
    expect_part(state_of("3qk3/pppp4/8/8/8/8/PPPP4/4K3 w - -", ""), "Black is winning (-");
    expect_part(state_of(MATE_IN_TWO, ""), "White mates in 2.");
    expect_part(state_of(MATE_IN_TWO, "Ra7"), "White mates in 1.");
    expect_part(state_of(INITIAL, "f3 e5 g4"), "Black mates in 1.");
    expect_part(state_of(INITIAL, "f3 e5 g4 Qh4"), "Black has won by checkmate (0-1).");
    expect_part(state_of("7k/5Q2/8/8/8/8/8/K7 b - -", ""), "The game is drawn by stalemate");
    expect_part(state_of(INITIAL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), "threefold repetition");
}
END_TEST

START_TEST(the_terms_add_up_and_the_range_holds_the_score)
{
    struct analysis_request request =
        request_for(ANALYSIS_FULL_STATE, INITIAL, "e4 d5 exd5 Nf6 d4");
    const struct analysis *analysis = answer_to(&request);
    const struct analysis_state *state = &analysis->state;
    struct engine_evaluation evaluation;
    engine_evaluate(&request.game_state.position, &evaluation);
    int sum = 0;
    for (size_t i = 0; i < state->term_count; i++) {
        sum += state->terms[i].value[WHITE] - state->terms[i].value[BLACK];
    }
    ck_assert_int_eq(sum, evaluation.total);
    ck_assert_int_eq(sum, state->total.value[WHITE] - state->total.value[BLACK]);
    ck_assert_int_le(state->lowest.centipawns, state->verdict.centipawns);
    ck_assert_int_ge(state->highest.centipawns, state->verdict.centipawns);
    expect_part(said(analysis, analysis_say_range), "From depth 3 to 6 the score ");
}
END_TEST

static struct territory territory_of(const char *fen)
{
    struct analysis_request request = request_for(ANALYSIS_TERRITORY, fen, "");
    return answer_to(&request)->territory;
}

START_TEST(territory_goes_by_attackers)
{
    struct territory territory = territory_of(INITIAL);
    bitboard corners = bitboard_of(A1) | bitboard_of(H1);
    ck_assert(territory.owned[WHITE] ==
              ((BITBOARD_RANK(0) & ~corners) | BITBOARD_RANK(1) | BITBOARD_RANK(2)));
    ck_assert_int_eq(bitboard_count(territory.owned[BLACK]), 22);
    ck_assert_int_eq(territory.attackers[WHITE][F3], 3);
    ck_assert(territory.winnable == 0);
}
END_TEST

START_TEST(only_legal_captures_win_a_piece)
{
    // Defended; defended by a pinned pawn; attacked by a pinned rook; en passant.
    ck_assert(territory_of("4k3/8/4p3/3n4/8/8/8/K2R4 w - -").winnable == 0);
    ck_assert(territory_of("4k3/8/4p3/3n4/8/8/8/K2RR3 w - -").winnable ==
              bitboard_of(D5) + bitboard_of(E6));
    ck_assert(territory_of("4k3/8/7b/3n4/8/8/3R4/2K5 w - -").winnable == bitboard_of(D2));
    ck_assert(territory_of("4k3/8/8/3pP3/8/8/8/K7 w - d6").winnable == bitboard_of(D5));
}
END_TEST

START_TEST(hints_are_ranked)
{
    struct analysis_request request = request_for(ANALYSIS_HINTS, INITIAL, "e4 e5 Qh5 Nf6 a3");
    const struct hints *hints = &answer_to(&request)->hints;
    ck_assert_uint_eq(hints->count, ANALYSIS_HINT_LIMIT);
    ck_assert_uint_eq(hints->moves[0].move, move_in(&request.game_state.position, "Nxh5"));
    for (size_t i = 1; i < hints->count; i++) {
        ck_assert_int_le(hints->moves[i - 1].verdict.centipawns,
                         hints->moves[i].verdict.centipawns);
        ck_assert_uint_gt(hints->moves[i].reason_count, 0);
    }
}
END_TEST

START_TEST(the_first_depth_is_always_finished)
{
    struct analysis_request request = request_for(ANALYSIS_HINTS, INITIAL, "");
    request.effort.nodes = 1;
    ck_assert_uint_eq(answer_to(&request)->hints.count, ANALYSIS_HINT_LIMIT);
    request.game_state =
        request_for(ANALYSIS_HINTS, "qqqqkqqq/qq6/8/8/8/8/QQ6/QQQQKQQQ w - -", "").game_state;
    ck_assert_int_eq(answer_to(&request)->depth, 1);
}
END_TEST

static const char *enquiry_about(const char *fen, const char *moves, const char *move)
{
    struct analysis_request request = request_for(ANALYSIS_ENQUIRE, fen, moves);
    request.enquired = move_in(&request.game_state.position, move);
    return said(answer_to(&request), analysis_say_enquiry);
}

START_TEST(a_reply_that_explains_nothing_is_left_out)
{
    expect_part(enquiry_about("6k1/5ppp/8/5r2/3N4/8/5PPP/6K1 w - -", "", "Nf3"),
                "It is a quiet knight move. Best is Nxf5");
}
END_TEST

START_TEST(an_enquiry_gives_value_and_reason)
{
    expect_part(enquiry_about(LOOSE_KNIGHT, "", "Rxd5"), "is the best move. It wins a knight.");
    expect_part(enquiry_about(MATE_IN_TWO, "", "Ra7"), "It mates in 2.");
    expect_part(enquiry_about(MATE_IN_TWO, "Ra7", "Kg8"), "allows mate by Rb8#");
    expect_part(enquiry_about(INITIAL, "e4 e5 Qh5 Nc6", "Qxf7"),
                "is a blunder. It loses the queen");
    expect_part(enquiry_about("4k3/pp6/8/2p5/3R4/8/PP6/4K3 w - -", "", "Rd1"), "saves the rook");
    expect_part(enquiry_about(INITIAL, "f3 e5 g4", "a6"), ". White replies ");
    expect_part(enquiry_about(INITIAL, "f3 e5 g4", "a6"), "Best is Qh4# (#-1), which mates.");
}
END_TEST

START_TEST(a_loss_counts_for_less_once_the_game_is_decided)
{
    static const struct {
        int move, best;
        enum move_quality quality;
    } cases[] = {
        {0, 20, QUALITY_GOOD},      {0, 60, QUALITY_INACCURATE}, {-40, 40, QUALITY_MISTAKE},
        {-300, 0, QUALITY_BLUNDER}, {900, 1100, QUALITY_GOOD},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(verdict_quality((struct verdict){.centipawns = -cases[i].move},
                                         (struct verdict){.centipawns = -cases[i].best}, BLACK),
                         cases[i].quality);
    }
}
END_TEST

START_TEST(what_if_labels_moves_and_close_replies)
{
    struct analysis_request request = request_for(ANALYSIS_WHAT_IF, INITIAL, "e4 e5 Qh5 Nc6");
    request.tries[0].move = move_in(&request.game_state.position, "Qxe5");
    request.tries[1].move = move_in(&request.game_state.position, "Qd1");
    request.tries[2] = (struct tried_move){move_make(G8, F6, MOVE_NORMAL), true};
    request.try_count = 3;
    const struct what_if *what_ifs = answer_to(&request)->what_ifs;
    ck_assert_uint_eq(what_ifs[0].reply_count, 1);
    ck_assert_uint_eq(what_ifs[0].replies[0].rated.move, move_in(&what_ifs[0].after, "Nxe5"));
    ck_assert_str_eq(what_ifs[0].replies[0].label, "a1");
    ck_assert_str_eq(what_ifs[1].label, "B");
    ck_assert(what_ifs[1].before.key == request.game_state.position.key);
    ck_assert_str_eq(what_ifs[1].replies[1].label, "b2");
    ck_assert(what_ifs[2].before.key == what_ifs[1].after.key);
}
END_TEST

START_TEST(a_result_does_not_depend_on_earlier_requests)
{
    struct analysis_request request = request_for(ANALYSIS_HINTS, INITIAL, "d4 d5");
    struct analysis_request earlier = request_for(ANALYSIS_HINTS, INITIAL, "d4");
    struct analyst *analyst = analyst_create(NULL, NULL);
    struct analysis analysis;
    char *expected = allocate_text(said(answer_to(&request), analysis_report));
    for (int round = 0; round < 2; round++) {
        ck_assert(analysis_run(analyst, &earlier, &analysis));
        ck_assert(analysis_run(analyst, &request, &analysis));
        ck_assert_str_eq(said(&analysis, analysis_report), expected);
    }
    free(expected);
    analyst_destroy(analyst);
}
END_TEST

// Odd positions come up in random games: each answer must be whole and fit a terminal.
START_TEST(every_function_answers_throughout_random_games)
{
    struct analyst *analyst = analyst_create(NULL, NULL);
    unsigned seed = 1;
    struct analysis_request request = request_for(ANALYSIS_HINTS, INITIAL, "");
    for (int ply = 0; ply < 300; ply++) {
        if (game_state_ending(&request.game_state) != ENDING_NONE) {
            request = request_for(ANALYSIS_HINTS, INITIAL, "");
        }
        struct move_list legal;
        struct analysis analysis;
        rules_legal_moves(&request.game_state.position, &legal);
        request.enquired = legal.moves[rand_r(&seed) % legal.count];
        request.tries[0].move = request.enquired;
        request.try_count = 1;
        request.effort.nodes = 1000;
        request.function = (enum analysis_function)(ply % (ANALYSIS_WHAT_IF + 1));
        ck_assert(analysis_run(analyst, &request, &analysis));
        const char *report = said(&analysis, analysis_report);
        ck_assert_msg(strstr(report, " .\n") == NULL || request.function == ANALYSIS_TERRITORY,
                      "%s", report);
        for (struct span rest = span_of(report); !span_is_empty(rest);) {
            ck_assert_msg(span_length(span_take_line(&rest)) < 80, "%s", report);
        }
        game_state_play(&request.game_state, request.enquired);
    }
    analyst_destroy(analyst);
}
END_TEST

TEST_MAIN(every_function_answers_throughout_random_games,
          the_state_tells_the_lead_the_mate_or_the_result,
          the_terms_add_up_and_the_range_holds_the_score, territory_goes_by_attackers,
          only_legal_captures_win_a_piece, hints_are_ranked, the_first_depth_is_always_finished,
          a_reply_that_explains_nothing_is_left_out, an_enquiry_gives_value_and_reason,
          a_loss_counts_for_less_once_the_game_is_decided, what_if_labels_moves_and_close_replies,
          a_result_does_not_depend_on_earlier_requests)
