#include "game_review.h"

#include "chess_words.h"
#include "player_tags.h"

#include <string.h>

bool game_review_start(struct game_review *review, const struct chess_game *game,
                       struct problem *problem)
{
    game_review_end(review);
    review->worker = review_worker_start(game, (struct effort){0}, NULL, NULL, problem);
    review->review = review->worker != NULL ? review_worker_poll(review->worker) : NULL;
    return review->worker != NULL;
}

void game_review_end(struct game_review *review)
{
    review_worker_stop(review->worker);
    analysis_worker_stop(review->judge);
    *review = (struct game_review){0};
}

static bool have_same_moves(const struct chess_game *a, const struct chess_game *b)
{
    bool same = a->ply_count == b->ply_count;
    for (size_t ply = 0; same && ply <= a->ply_count; ply++) {
        same = a->plies[ply].position.key == b->plies[ply].position.key;
    }
    return same;
}

static bool awaits_answer(const struct retry *retry)
{
    return retry->move != NO_MOVE && !retry->is_answered;
}

void game_review_update(struct game_review *review, const struct chess_game *game, size_t viewed)
{
    struct analysis result;
    if (review->review == NULL || game == NULL || !have_same_moves(game, &review->review->game)) {
        game_review_end(review);
        return;
    }
    review_worker_poll(review->worker);
    if (review->retry.ply != viewed + 1) {
        review->retry = (struct retry){0};
    }
    if (awaits_answer(&review->retry) && analysis_worker_poll(review->judge, &result)) {
        review->retry.answer = result.enquiry;
        review->retry.is_answered = true;
    }
}

bool game_review_is_working(const struct game_review *review)
{
    return review->review != NULL &&
           (!review_is_finished(review->review) || awaits_answer(&review->retry));
}

const struct enquiry *game_review_move(const struct game_review *review, size_t ply)
{
    return review->review != NULL ? review_move(review->review, ply) : NULL;
}

size_t game_review_find_mistake(const struct game_review *review, size_t ply, bool forwards)
{
    const struct review *all = review->review;
    bool is_human[COLOUR_COUNT];
    for (enum colour side = WHITE; side <= BLACK; side++) {
        const char *name = chess_game_tag(&all->game, words_side(side));
        is_human[side] = name == NULL || strcmp(name, COMPUTER_NAME) != 0;
    }
    if (!is_human[WHITE] && !is_human[BLACK]) {
        is_human[WHITE] = is_human[BLACK] = true;
    }
    size_t (*find)(const struct review *, size_t, const bool[COLOUR_COUNT]) =
        forwards ? review_next_mistake : review_previous_mistake;
    size_t found = find(all, ply, is_human);
    return found > 0 ? found : find(all, forwards ? 0 : all->game.ply_count + 1, is_human);
}

bool game_review_try(struct game_review *review, chess_move move, struct problem *problem)
{
    struct retry *retry = &review->retry;
    struct analysis_request request;
    if (review->judge == NULL) {
        review->judge = analysis_worker_start(NULL, NULL, problem);
    }
    if (review->judge == NULL) {
        return false;
    }
    retry->move = move;
    retry->is_answered = review_retry(review->review, retry->ply, move, &retry->answer, &request);
    if (!retry->is_answered) {
        analysis_worker_submit(review->judge, &request);
    }
    return true;
}
