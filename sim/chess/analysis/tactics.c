#include "tactics.h"

#include "exchange.h"
#include "rules.h"

// False if the side to move is in check, and so cannot pass.
static bool give_turn(const struct position *position, enum colour colour, struct position *turn)
{
    *turn = *position;
    if (position_side(position) == colour) {
        return true;
    }
    if (position_in_check(position)) {
        return false;
    }
    position_pass(turn);
    return true;
}

static chess_move legal_capture(const struct position *position, int from, int to)
{
    chess_move move = rules_find_move(position, from, to, NO_PIECE_TYPE);
    return move != NO_MOVE ? move : rules_find_move(position, from, to, QUEEN);
}

static chess_move least_recapture(const struct position *position, int square)
{
    bitboard attackers = position_attackers(position, square, position_occupied(position));
    for (enum piece_type type = PAWN; type <= KING; type++) {
        bitboard pieces = attackers & position_pieces(position, position_side(position), type);
        while (pieces != 0) {
            chess_move move = legal_capture(position, bitboard_pop(&pieces), square);
            if (move != NO_MOVE) {
                return move;
            }
        }
    }
    return NO_MOVE;
}

// The engine's static exchange lets pinned pieces capture, which is good enough for ordering
// moves but not for a statement to the user. So the exchange is played out with legal moves.
static int capture_gain(const struct position *position, chess_move move)
{
    int gain = exchange_piece_values[position_captured(position, move)];
    if (move_promotion(move) != NO_PIECE_TYPE) {
        gain += exchange_piece_values[move_promotion(move)] - exchange_piece_values[PAWN];
    }
    struct position after = *position;
    position_play(&after, move);
    chess_move recapture = least_recapture(&after, move_to(move));
    int loss = recapture != NO_MOVE ? capture_gain(&after, recapture) : 0;
    return loss > 0 ? gain - loss : gain;
}

static int victim_of(chess_move move)
{
    int to = move_to(move);
    return move_is_en_passant(move) ? square_make(square_file(to), square_rank(move_from(move)))
                                    : to;
}

// For a side in check, against which no legal move can be tried.
static bitboard winnable_by_estimate(const struct position *position, enum colour colour)
{
    bitboard winnable = 0;
    bitboard targets = position->by_colour[colour] & ~position->by_type[KING];
    while (targets != 0) {
        int to = bitboard_pop(&targets);
        bitboard attackers = position_attackers(position, to, position_occupied(position)) &
                             position->by_colour[colour_other(colour)];
        while (attackers != 0) {
            chess_move move = move_make(bitboard_pop(&attackers), to, MOVE_NORMAL);
            winnable |= exchange_wins_at_least(position, move, 1) ? bitboard_of(to) : 0;
        }
    }
    return winnable;
}

bitboard tactics_winnable(const struct position *position, enum colour colour)
{
    struct position turn;
    if (!give_turn(position, colour_other(colour), &turn)) {
        return winnable_by_estimate(position, colour);
    }
    struct move_list legal;
    rules_legal_moves(&turn, &legal);
    bitboard winnable = 0;
    for (int i = 0; i < legal.count; i++) {
        if (position_is_capture(&turn, legal.moves[i]) && capture_gain(&turn, legal.moves[i]) > 0) {
            winnable |= bitboard_of(victim_of(legal.moves[i]));
        }
    }
    return winnable;
}

chess_move tactics_best_capture(const struct position *position)
{
    struct move_list legal;
    rules_legal_moves(position, &legal);
    chess_move best = NO_MOVE;
    int best_gain = 0;
    for (int i = 0; i < legal.count; i++) {
        chess_move move = legal.moves[i];
        int gain = position_is_capture(position, move) ? capture_gain(position, move) : 0;
        if (gain > best_gain) {
            best = move;
            best_gain = gain;
        }
    }
    return best;
}

chess_move tactics_mate_in_one(const struct position *position, enum colour colour,
                               struct position *turn)
{
    if (!give_turn(position, colour, turn)) {
        return NO_MOVE;
    }
    struct move_list legal;
    rules_legal_moves(turn, &legal);
    for (int i = 0; i < legal.count; i++) {
        struct position after = *turn;
        position_play(&after, legal.moves[i]);
        if (rules_is_checkmate(&after)) {
            return legal.moves[i];
        }
    }
    return NO_MOVE;
}

bitboard tactics_attacks_from(const struct position *position, int square)
{
    enum piece piece = position_piece_at(position, square);
    return piece_type_of(piece) == PAWN
               ? attacks_of_pawn(piece_colour(piece), square)
               : attacks_of(piece_type_of(piece), square, position_occupied(position));
}

int tactics_greatest(const struct position *position, bitboard pieces)
{
    enum piece_type type = KING;
    while (type > PAWN && (pieces & position->by_type[type]) == 0) {
        type--;
    }
    return bitboard_first(pieces & position->by_type[type]);
}
