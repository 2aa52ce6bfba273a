#include "enquiry.h"

#include "reasons.h"
#include "verdict.h"

#include <string.h>

// There is none if it would not explain why the move is weak.
static void rate_reply(const struct game_state *game_state, const struct rated_move *move,
                       struct rated_move *reply)
{
    struct game_state after = *game_state;
    game_state_play(&after, move->move);
    reply->move = move->line.moves[1];
    reply->verdict = move->verdict;
    reply->line.length = move->line.length - 1;
    memcpy(reply->line.moves, move->line.moves + 1, reply->line.length * sizeof(chess_move));
    reasons_find(&after, reply->verdict, reply);
    if (reply->makes_no_point) {
        *reply = (struct rated_move){.move = NO_MOVE};
    }
}

void enquiry_conclude(const struct game_state *game_state, struct enquiry *enquiry)
{
    enum colour side = position_side(&game_state->position);
    struct verdict asked = enquiry->asked.verdict;
    struct verdict best = enquiry->best.verdict;
    bool is_best = enquiry->asked.move == enquiry->best.move ||
                   verdict_worth(asked, side) > verdict_worth(best, side);
    enquiry->quality = is_best ? QUALITY_BEST : verdict_quality(asked, best, side);
    if (is_best) {
        enquiry->best = enquiry->asked;
    }
    reasons_find(game_state, enquiry->best.verdict, &enquiry->asked);
    reasons_find(game_state, enquiry->best.verdict, &enquiry->best);
    enquiry->reply = (struct rated_move){.move = NO_MOVE};
    if (enquiry->quality > QUALITY_GOOD && !enquiry->asked.needs_no_refutation &&
        enquiry->asked.line.length > 1) {
        rate_reply(game_state, &enquiry->asked, &enquiry->reply);
    }
}
