#include "review.h"

#include "allocation.h"
#include "analyst.h"
#include "enquiry.h"
#include "verdict.h"

#include <SDL_stdinc.h>
#include <stdlib.h>

// A share is the nodes of a first look. Each ply brings so many, and what it does not use is saved
// for second looks. That bounds the time of a review, however wild its game.
#define SHARES_PER_PLY 3
#define STARTING_SHARES 10
#define SECOND_LOOK_SHARES 5

// Of outlook. A short search tends to see only part of a loss, so this is less than an inaccuracy.
#define DOUBTFUL_LOSS 40

void review_start(struct review *review, const struct chess_game *game, struct effort effort)
{
    *review = (struct review){
        .effort = {effort.depth, effort.nodes != 0 ? effort.nodes : REVIEW_DEFAULT_NODES},
        .moves = allocate_zeroed(game->ply_count + 1, sizeof *review->moves),
    };
    chess_game_copy(&review->game, game, game->ply_count);
}

void review_free(struct review *review)
{
    chess_game_free(&review->game);
    free(review->moves);
    *review = (struct review){0};
}

// --- Judging

// Both moves are searched to one depth, since scores of different depths cannot be compared.
static bool judge(struct review *review, struct analyst *analyst, size_t ply, struct effort effort)
{
    struct enquiry *enquiry = &review->moves[ply];
    chess_move played = review->game.plies[ply].move;
    struct game_state game_state;
    struct ranking ranking;
    game_state_from_game(&game_state, &review->game, ply - 1);
    if (!analyst_follow(analyst, &game_state, NO_MOVE, effort, &ranking)) {
        return false;
    }
    review->spare_nodes -= (int64_t)ranking.nodes;
    enquiry->best = ranking.best.moves[0];
    if (enquiry->best.move != played) {
        effort.depth = (uint32_t)ranking.depth;
        if (!analyst_follow(analyst, &game_state, played, effort, &ranking)) {
            return false;
        }
        review->spare_nodes -= (int64_t)ranking.nodes;
    }
    enquiry->asked = ranking.best.moves[0];
    enquiry_conclude(&game_state, enquiry);
    return true;
}

static enum colour mover(const struct review *review, size_t ply)
{
    return position_side(&review->game.plies[ply - 1].position);
}

// No nodes if the move is not in doubt, or if a game full of doubts has used them up.
static uint32_t nodes_for_second_look(const struct review *review, size_t ply)
{
    const struct enquiry *move = &review->moves[ply];
    int loss = verdict_outlook(move->best.verdict, mover(review, ply)) -
               verdict_outlook(move->asked.verdict, mover(review, ply));
    int64_t first = review->effort.nodes;
    int64_t nodes = SDL_min(SDL_min(first * SECOND_LOOK_SHARES, UINT32_MAX), review->spare_nodes);
    bool is_in_doubt = loss >= DOUBTFUL_LOSS || move->quality > QUALITY_GOOD;
    return is_in_doubt && nodes > first ? (uint32_t)nodes : 0;
}

bool review_step(struct review *review, struct analyst *analyst)
{
    size_t ply = review->game.ply_count - review->judged_count;
    if (review->judged_count == 0) {
        analyst_forget(analyst);
        review->spare_nodes = (int64_t)review->effort.nodes * STARTING_SHARES;
    }
    review->spare_nodes += (int64_t)review->effort.nodes * SHARES_PER_PLY;
    if (!judge(review, analyst, ply, review->effort)) {
        return false;
    }
    struct effort second = {review->effort.depth, nodes_for_second_look(review, ply)};
    if (second.nodes > 0 && !judge(review, analyst, ply, second)) {
        return false;
    }
    review->judged_count++;
    return true;
}

bool review_is_finished(const struct review *review)
{
    return review->judged_count == review->game.ply_count;
}

// --- Reading

const struct enquiry *review_move(const struct review *review, size_t ply)
{
    size_t count = review->game.ply_count;
    return ply <= count && ply > count - review->judged_count ? &review->moves[ply] : NULL;
}

bool review_has_verdict(const struct review *review, size_t ply)
{
    return review_move(review, ply > 0 ? ply : 1) != NULL;
}

struct verdict review_verdict(const struct review *review, size_t ply)
{
    if (ply == 0) {
        return review->moves[1].best.verdict;
    }
    struct verdict verdict = review->moves[ply].asked.verdict;
    if (verdict_mates(verdict, mover(review, ply))) {
        verdict.mate_in--;
    }
    return verdict;
}

static bool is_mistake(const struct review *review, size_t ply, const bool wanted[COLOUR_COUNT])
{
    const struct enquiry *move = review_move(review, ply);
    return move != NULL && move->quality >= QUALITY_MISTAKE && wanted[mover(review, ply)];
}

size_t review_next_mistake(const struct review *review, size_t ply, const bool wanted[COLOUR_COUNT])
{
    for (size_t later = ply + 1; later <= review->game.ply_count; later++) {
        if (is_mistake(review, later, wanted)) {
            return later;
        }
    }
    return 0;
}

size_t review_previous_mistake(const struct review *review, size_t ply,
                               const bool wanted[COLOUR_COUNT])
{
    while (ply > 1) {
        if (is_mistake(review, --ply, wanted)) {
            return ply;
        }
    }
    return 0;
}

struct review_tally review_tally(const struct review *review, enum colour side)
{
    struct review_tally tally = {0};
    for (size_t ply = 1; ply <= review->game.ply_count; ply++) {
        const struct enquiry *move = review_move(review, ply);
        if (move != NULL && mover(review, ply) == side) {
            tally.moves++;
            tally.by_quality[move->quality]++;
        }
    }
    return tally;
}

bool review_retry(const struct review *review, size_t ply, chess_move move, struct enquiry *answer,
                  struct analysis_request *request)
{
    const struct enquiry *judged = &review->moves[ply];
    *request = (struct analysis_request){.function = ANALYSIS_ENQUIRE, .enquired = move};
    game_state_from_game(&request->game_state, &review->game, ply - 1);
    if (move == judged->asked.move) {
        *answer = *judged;
    } else if (move == judged->best.move) {
        *answer =
            (struct enquiry){.asked = judged->best, .best = judged->best, .quality = QUALITY_BEST};
    }
    return move == judged->asked.move || move == judged->best.move;
}
