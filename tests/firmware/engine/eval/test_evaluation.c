// What must hold for the static evaluation in every position of seeded random games.

#include "engine_fixtures.h"
#include "suite.h"

#include <stdlib.h>

#define GAMES 40

static void in_random_games(void (*check)(const struct position *))
{
    unsigned short seed[3] = {1, 2, 3};
    for (int game = 0; game < GAMES; game++) {
        struct position position = position_from(game == 0 ? CROWDED_FEN : INITIAL_FEN);
        for (int ply = 0; ply < 400 && rules_has_legal_move(&position); ply++) {
            check(&position);
            struct move_list list;
            rules_legal_moves(&position, &list);
            position_play(&position, list.moves[nrand48(seed) % list.count]);
        }
    }
}

static void terms_add_up_to_what_the_search_sees(const struct position *position)
{
    static struct pawn_cache cache;
    uint32_t work[WORK_EVENT_COUNT] = {0};
    struct network_sums sums;
    network_add_up(&sums, position, work);
    struct threats threats;
    int seen = eval_position(position, &sums, &cache, &threats, work);

    struct engine_evaluation evaluation;
    engine_evaluate(position, &evaluation);
    int sum = 0;
    for (int term = 0; term < ENGINE_TERM_COUNT; term++) {
        sum += evaluation.terms[term][WHITE] - evaluation.terms[term][BLACK];
    }
    if (sum != evaluation.total || sum != (position->side == WHITE ? seen : -seen)) {
        ck_abort_msg("terms %d, total %d, search %d", sum, evaluation.total, seen);
    }
}

static void swapping_colours_changes_the_sign(const struct position *position)
{
    struct position mirror;
    position_clear(&mirror);
    for (bitboard rest = position_occupied(position); rest != 0;) {
        int square = bitboard_pop(&rest);
        enum colour colour = colour_other(piece_colour(position_piece_at(position, square)));
        position_put(&mirror, square_relative(BLACK, square),
                     piece_make(colour, position_type_at(position, square)));
    }
    position_set_side(&mirror, colour_other(position_side(position)));
    struct engine_evaluation evaluations[2];
    engine_evaluate(position, &evaluations[0]);
    engine_evaluate(&mirror, &evaluations[1]);
    if (evaluations[0].total != -evaluations[1].total) {
        ck_abort_msg("%d, mirrored %d", evaluations[0].total, evaluations[1].total);
    }
}

START_TEST(terms_add_up)
{
    in_random_games(terms_add_up_to_what_the_search_sees);
}
END_TEST

START_TEST(is_fair_to_both_colours)
{
    in_random_games(swapping_colours_changes_the_sign);
}
END_TEST

static int lead_in(const char *fen, enum engine_term term)
{
    struct position position = position_from(fen);
    struct engine_evaluation evaluation;
    engine_evaluate(&position, &evaluation);
    return evaluation.terms[term][WHITE] - evaluation.terms[term][BLACK];
}

START_TEST(terms_mean_what_their_names_say)
{
    ck_assert_str_eq(engine_term_name(ENGINE_TERM_KING_SAFETY), "king safety");
    ck_assert_int_eq(lead_in(INITIAL_FEN, ENGINE_TERM_MATERIAL), 0);
    ck_assert_int_gt(lead_in(INITIAL_FEN, ENGINE_TERM_TEMPO), 0);
    ck_assert_int_gt(lead_in("4k3/p7/8/8/8/8/P7/R3K3 w - -", ENGINE_TERM_MATERIAL), 400);
    ck_assert_int_gt(lead_in("7k/6pp/1P6/8/8/8/6P1/7K w - -", ENGINE_TERM_PASSED_PAWNS), 50);
    ck_assert_int_lt(lead_in("4k3/ppp5/8/8/8/P7/P1P5/4K3 w - -", ENGINE_TERM_PAWNS), 0);
    ck_assert_int_gt(
        lead_in("r1bq1rk1/pppp4/2n5/6NQ/8/3B4/PPP2PPP/R4RK1 w - -", ENGINE_TERM_KING_SAFETY), 50);
    ck_assert_int_lt(lead_in("4k3/8/8/8/8/8/8/NN2K3 w - -", ENGINE_TERM_ENDGAME), -400);
}
END_TEST

TEST_MAIN(terms_add_up, is_fair_to_both_colours, terms_mean_what_their_names_say)
