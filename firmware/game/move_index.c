#include "move_index.h"

static int32_t sort_key(chess_move move)
{
    return (move_from(move) * SQUARE_COUNT + move_to(move)) * PIECE_TYPE_COUNT +
           (int32_t)move_promotion(move);
}

static int32_t count_before(const struct move_list *legal, chess_move move)
{
    int32_t key = sort_key(move);
    int32_t count = 0;
    for (int32_t i = 0; i < legal->count; i++) {
        count += sort_key(legal->moves[i]) < key;
    }
    return count;
}

uint8_t move_index_of(const struct position *position, chess_move move)
{
    struct move_list legal;
    rules_legal_moves(position, &legal);
    return (uint8_t)count_before(&legal, move);
}

chess_move move_at_index(const struct position *position, uint8_t index)
{
    struct move_list legal;
    rules_legal_moves(position, &legal);
    for (int32_t i = 0; i < legal.count; i++) {
        if (count_before(&legal, legal.moves[i]) == index) {
            return legal.moves[i];
        }
    }
    return NO_MOVE;
}
