#include "review.h"

#include "allocation.h"
#include "analyst.h"
#include "enquiry.h"
#include "verdict.h"

#include <stdlib.h>

// How many times the nodes a move gets before it is called weak.
#define SECOND_LOOK_FACTOR 4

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
static bool judge(struct analyst *analyst, const struct game_state *game_state, chess_move played,
                  struct effort effort, struct enquiry *enquiry)
{
    struct ranking ranking;
    if (!analyst_follow(analyst, game_state, NO_MOVE, effort, &ranking)) {
        return false;
    }
    enquiry->best = ranking.best.moves[0];
    effort.depth = (uint32_t)ranking.depth;
    if (enquiry->best.move != played &&
        !analyst_follow(analyst, game_state, played, effort, &ranking)) {
        return false;
    }
    enquiry->asked = ranking.best.moves[0];
    enquiry_conclude(game_state, enquiry);
    return true;
}

static struct effort second_look(struct effort effort)
{
    uint64_t nodes = (uint64_t)effort.nodes * SECOND_LOOK_FACTOR;
    return (struct effort){effort.depth, nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX};
}

bool review_step(struct review *review, struct analyst *analyst)
{
    size_t ply = review->game.ply_count - review->judged_count;
    chess_move played = review->game.plies[ply].move;
    struct enquiry *enquiry = &review->moves[ply];
    struct game_state game_state;
    game_state_from_game(&game_state, &review->game, ply - 1);
    if (review->judged_count == 0) {
        analyst_forget(analyst);
    }
    bool judged = judge(analyst, &game_state, played, review->effort, enquiry) &&
                  (enquiry->quality <= QUALITY_GOOD ||
                   judge(analyst, &game_state, played, second_look(review->effort), enquiry));
    review->judged_count += judged;
    return judged;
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

static enum colour mover(const struct review *review, size_t ply)
{
    return position_side(&review->game.plies[ply - 1].position);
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
