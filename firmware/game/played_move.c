#include "played_move.h"

struct played_move played_move_make(struct position *position, chess_move move)
{
    struct played_move played = {
        .move = move,
        .piece = (uint8_t)position_type_at(position, move_from(move)),
        .captures = position_is_capture(position, move),
    };
    position_play(position, move);
    if (position_in_check(position)) {
        played.mark = rules_has_legal_move(position) ? '+' : '#';
    }
    return played;
}
