#include "king_hunt.h"

#include "search_frame.h"

#define BESIEGED_FLIGHTS_MOST 2

bool king_hunt_is_besieged(struct engine *engine, struct search_frame *frame)
{
    const struct position *position = &frame->position;
    enum colour us = position_side(position);
    if (!threats_can_be_mate(position, colour_other(us))) {
        return false;
    }
    bitboard attacked = search_threats(engine, frame)->all;
    return bitboard_has_several(attacks_of_king(position->king[us]) & attacked) &&
           bitboard_count(threats_flights(position, us, attacked)) <= BESIEGED_FLIGHTS_MOST;
}

bitboard king_hunt_reach(struct engine *engine, const struct position *position)
{
    enum colour us = position_side(position);
    if (!threats_can_be_mate(position, us)) {
        return 0;
    }
    struct threats ours;
    threats_find(&ours, position, us, engine->work);
    return (ours.all & attacks_of_king(position->king[colour_other(us)])) != 0 ? ours.all : 0;
}

bool king_hunt_is_menacing(const struct position *position, bitboard reach, chess_move move)
{
    enum colour us = position_side(position);
    enum piece_type type = position_type_at(position, move_from(move));
    bitboard from = bitboard_of(move_from(move));
    bitboard occupied = position_occupied(position) ^ from;
    bitboard attacks = type == PAWN ? attacks_of_pawn(us, move_to(move))
                                    : attacks_of(type, move_to(move), occupied);
    bitboard targets = attacks & reach & attacks_of_king(position->king[colour_other(us)]);
    if (targets == 0 ||
        bitboard_has_several(threats_flights(position, colour_other(us), reach | attacks))) {
        return false;
    }
    bitboard others = position->by_colour[us] ^ from;
    while (targets != 0) {
        if ((position_attackers(position, bitboard_pop(&targets), occupied) & others) != 0) {
            return true;
        }
    }
    return false;
}
