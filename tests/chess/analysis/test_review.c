#include "asking.h"
#include "chess_file.h"
#include "pgn_write.h"
#include "review_pgn.h"
#include "review_worker.h"
#include "verdict.h"

#include <SDL_mutex.h>
#include <string.h>

// Black overlooks a mate, White misses it and then loses the queen.
#define BLUNDERS "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. d3 Nxh5"

static const struct effort small = {.nodes = 4000};
static const bool both_sides[COLOUR_COUNT] = {true, true};

static struct chess_game game_of(const char *pgn)
{
    struct chess_text text = {"t", pgn, strlen(pgn), CHESS_FORMAT_PGN};
    struct chess_game game;
    struct problem problem = {0};
    ck_assert_msg(chess_text_read(&text, 1, &game, &problem), "%s", problem.text);
    return game;
}

// The result is good until the next call.
static const struct review *review_of(const char *pgn)
{
    static struct review review;
    struct chess_game game = game_of(pgn);
    struct analyst *analyst = analyst_create(NULL, NULL);
    review_free(&review);
    review_start(&review, &game, small);
    chess_game_free(&game);
    while (!review_is_finished(&review)) {
        ck_assert(review_step(&review, analyst));
    }
    analyst_destroy(analyst);
    return &review;
}

static struct text_buffer annotated(const struct review *review)
{
    struct chess_game game;
    struct text_buffer text = {0};
    review_annotate(review, &game);
    pgn_append_moves(&game, &text);
    chess_game_free(&game);
    return text;
}

START_TEST(blunders_get_the_better_move_and_the_reason)
{
    const struct review *review = review_of(BLUNDERS);
    const struct enquiry *missed = review_move(review, 7);
    ck_assert_int_eq(review_move(review, 6)->quality, QUALITY_BLUNDER);
    ck_assert_str_eq(review_move(review, 6)->asked.reasons[0].text, "allows mate by Qxf7#");
    ck_assert_int_eq(missed->quality, QUALITY_BLUNDER);
    ck_assert_int_eq(missed->best.move, move_in(&review->game.plies[6].position, "Qxf7#"));
    ck_assert_int_eq(review_move(review, 8)->quality, QUALITY_BEST);
    ck_assert_ptr_null(review_move(review, 0));
    ck_assert_ptr_null(review_move(review, 9));

    struct text_buffer text = {0};
    analysis_say_tally(review, BLACK, &text);
    ck_assert_str_eq(text.bytes, "Black made no inaccuracy, no mistake and 1 blunder in 4 moves.");
    text_free(&text);
}
END_TEST

START_TEST(each_ply_has_the_verdict_after_it)
{
    const struct review *review = review_of("1. f3 e5 2. g4 Qh4#");
    ck_assert(!review_verdict(review, 0).is_mate);
    ck_assert_str_eq(analysis_label(review_verdict(review, 3)).text, "#-1");
    ck_assert_str_eq(analysis_label(review_verdict(review, 4)).text, "mate");
    ck_assert_int_lt(verdict_outlook(review_verdict(review, 4), WHITE), -VERDICT_CERTAIN + 2);
    ck_assert(!review_has_verdict(review_of("[White \"Nobody\"] *"), 0));
}
END_TEST

START_TEST(a_loss_counts_until_the_game_is_decided)
{
    static const struct {
        int best, played;
        enum move_quality quality;
    } cases[] = {
        {0, -35, QUALITY_GOOD},       {0, -45, QUALITY_INACCURATE},   {0, -95, QUALITY_MISTAKE},
        {0, -195, QUALITY_BLUNDER},   {300, 240, QUALITY_INACCURATE}, {350, 200, QUALITY_MISTAKE},
        {-1200, -1400, QUALITY_GOOD},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(verdict_quality((struct verdict){.centipawns = cases[i].played},
                                         (struct verdict){.centipawns = cases[i].best}, WHITE),
                         cases[i].quality);
    }
}
END_TEST

START_TEST(mistakes_are_found_in_turn_and_by_side)
{
    const struct review *review = review_of(BLUNDERS);
    ck_assert_uint_eq(review_next_mistake(review, 3, both_sides), 6);
    ck_assert_uint_eq(review_next_mistake(review, 6, both_sides), 7);
    ck_assert_uint_eq(review_next_mistake(review, 7, both_sides), 0);
    ck_assert_uint_eq(review_next_mistake(review, 3, (bool[]){true, false}), 7);
    ck_assert_uint_eq(review_previous_mistake(review, 7, both_sides), 6);
    ck_assert_uint_eq(review_previous_mistake(review, 6, (bool[]){false, true}), 0);
}
END_TEST

START_TEST(only_the_third_occurrence_of_a_position_gives_a_win_away)
{
    const struct review *review =
        review_of("[FEN \"7k/8/5n2/8/8/8/1Q4PP/R5K1 b - -\"] 1... Kg7 2. Rb1 Kg6 3. Ra1 Kg7 "
                  "4. Rb1 Kg6 5. Rc1 Kg7 6. Rb1");
    ck_assert_int_gt(review_verdict(review, 6).centipawns, 300);
    ck_assert_int_eq(review_move(review, 10)->quality, QUALITY_BLUNDER);
    ck_assert_str_eq(review_move(review, 10)->asked.reasons[0].text, "draws by repetition");
}
END_TEST

START_TEST(a_second_try_agrees_with_the_review)
{
    const struct review *review = review_of(BLUNDERS);
    const struct position *before = &review->game.plies[6].position;
    struct enquiry answer;
    struct analysis_request request;
    ck_assert(review_retry(review, 7, move_in(before, "Qxf7#"), &answer, &request));
    ck_assert_int_eq(answer.quality, QUALITY_BEST);
    ck_assert(review_retry(review, 7, move_in(before, "d3"), &answer, &request));
    ck_assert_int_eq(answer.quality, QUALITY_BLUNDER);
    ck_assert(!review_retry(review, 7, move_in(before, "Qxh7"), &answer, &request));
    request.effort = small;
    ck_assert_int_eq(answer_to(&request)->enquiry.asked.move, move_in(before, "Qxh7"));
}
END_TEST

START_TEST(annotations_join_the_games_own_and_are_added_once)
{
    struct text_buffer once =
        annotated(review_of("1. e4 {Mine} (1. d4) e5 2. Qh5 Nc6 3. Bc4 Nf6!? 4. d3 Nxh5"));
    ck_assert_ptr_nonnull(strstr(once.bytes, "1. e4 {Mine} (1. d4) {[%eval "));
    ck_assert_ptr_nonnull(strstr(once.bytes, "3... Nf6 $5 {[%eval #1] Nf6 (#1) is a blunder."));
    ck_assert_ptr_nonnull(strstr(once.bytes, "4. d3 $4 {[%eval -"));
    ck_assert_ptr_nonnull(strstr(once.bytes, "which mates.} (4. Qxf7#) 4... Nxh5"));
    struct text_buffer twice = annotated(review_of(once.bytes));
    ck_assert_str_eq(twice.bytes, once.bytes);
    text_free(&once);
    text_free(&twice);
}
END_TEST

static void post(void *semaphore)
{
    SDL_SemPost(semaphore);
}

START_TEST(the_worker_shows_its_progress_and_gives_the_same_review)
{
    SDL_sem *woken = SDL_CreateSemaphore(0);
    struct chess_game game = game_of(BLUNDERS);
    struct problem problem;
    struct review_worker *worker = review_worker_start(&game, small, post, woken, &problem);
    for (size_t count = 1; count <= game.ply_count; count++) {
        SDL_SemWait(woken);
        ck_assert_ptr_nonnull(review_move(review_worker_poll(worker), game.ply_count + 1 - count));
    }
    struct text_buffer by_worker = annotated(review_worker_poll(worker));
    struct text_buffer direct = annotated(review_of(BLUNDERS));
    ck_assert_str_eq(by_worker.bytes, direct.bytes);
    review_worker_stop(worker);

    // It would search for hours, so the test times out unless it is stopped.
    worker = review_worker_start(&game, (struct effort){ANALYSIS_DEPTH_LIMIT, UINT32_MAX}, NULL,
                                 NULL, &problem);
    ck_assert(!review_has_verdict(review_worker_poll(worker), game.ply_count));
    review_worker_stop(worker);
    text_free(&by_worker);
    text_free(&direct);
    chess_game_free(&game);
    SDL_DestroySemaphore(woken);
}
END_TEST

TEST_MAIN(blunders_get_the_better_move_and_the_reason, each_ply_has_the_verdict_after_it,
          a_loss_counts_until_the_game_is_decided, mistakes_are_found_in_turn_and_by_side,
          only_the_third_occurrence_of_a_position_gives_a_win_away,
          a_second_try_agrees_with_the_review, annotations_join_the_games_own_and_are_added_once,
          the_worker_shows_its_progress_and_gives_the_same_review)
