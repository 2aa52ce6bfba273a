#include "rules.h"

#include <stddef.h>

#define PAWNS_PER_SIDE 8
#define FIFTY_MOVE_PLIES 100
#define REPETITIONS 3

static int surplus(bitboard pieces, int at_start)
{
    int count = bitboard_count(pieces);
    return count > at_start ? count - at_start : 0;
}

static const char *validate_army(const struct position *position, enum colour colour)
{
    bitboard kings = position_pieces(position, colour, KING);
    if (kings == 0) {
        return colour == WHITE ? "no white king" : "no black king";
    }
    if (bitboard_has_several(kings)) {
        return "too many kings";
    }
    int pawns = bitboard_count(position_pieces(position, colour, PAWN));
    if (pawns > PAWNS_PER_SIDE) {
        return "too many pawns";
    }
    int promoted = surplus(position_pieces(position, colour, QUEEN), 1);
    for (enum piece_type type = KNIGHT; type <= ROOK; type++) {
        promoted += surplus(position_pieces(position, colour, type), 2);
    }
    return pawns + promoted > PAWNS_PER_SIDE ? "too many pieces" : NULL;
}

static const char *validate_checks(const struct position *position)
{
    enum colour us = position_side(position);
    int waiting_king = position->king[colour_other(us)];
    if (bitboard_has(attacks_of_king(position->king[us]), waiting_king)) {
        return "kings are adjacent";
    }
    if (position_is_attacked(position, waiting_king, us)) {
        return us == WHITE ? "black is in check" : "white is in check";
    }
    // One move gives at most two checks, and one of those is discovered, so by a slider.
    bitboard leapers = position->by_type[PAWN] | position->by_type[KNIGHT];
    if (bitboard_count(position->checkers) > 2 ||
        bitboard_has_several(position->checkers & leapers)) {
        return "impossible check";
    }
    return NULL;
}

const char *rules_validate(const struct position *position)
{
    for (enum colour colour = WHITE; colour <= BLACK; colour++) {
        const char *reason = validate_army(position, colour);
        if (reason != NULL) {
            return reason;
        }
    }
    if ((position->by_type[PAWN] & (BITBOARD_RANK(0) | BITBOARD_RANK(7))) != 0) {
        return "pawn on end rank";
    }
    return validate_checks(position);
}

void rules_legal_moves(const struct position *position, struct move_list *list)
{
    const chess_move *end = movegen_quiet(position, movegen_noisy(position, list->moves));
    list->count = 0;
    for (const chess_move *move = list->moves; move < end; move++) {
        if (movegen_is_legal(position, *move)) {
            list->moves[list->count++] = *move;
        }
    }
}

bool rules_is_legal(const struct position *position, chess_move move)
{
    return movegen_is_candidate(position, move) && movegen_is_legal(position, move);
}

chess_move rules_find_move(const struct position *position, int from, int to,
                           enum piece_type promotion)
{
    if (from < A1 || from > H8 || to < A1 || to > H8) {
        return NO_MOVE;
    }
    chess_move move = move_make(from, to, MOVE_NORMAL);
    enum piece_type type = position_type_at(position, from);
    if (promotion != NO_PIECE_TYPE) {
        move = move_make_promotion(from, to, promotion);
    } else if (type == KING && (to == from + 2 || to == from - 2)) {
        move = move_make(from, to, MOVE_CASTLING);
    } else if (type == PAWN && to == position->en_passant) {
        move = move_make(from, to, MOVE_EN_PASSANT);
    }
    return rules_is_legal(position, move) ? move : NO_MOVE;
}

bool rules_has_legal_move(const struct position *position)
{
    chess_move moves[MOVES_MAX];
    const chess_move *end = movegen_quiet(position, movegen_noisy(position, moves));
    for (const chess_move *move = moves; move < end; move++) {
        if (movegen_is_legal(position, *move)) {
            return true;
        }
    }
    return false;
}

bool rules_is_checkmate(const struct position *position)
{
    return position_in_check(position) && !rules_has_legal_move(position);
}

bool rules_is_stalemate(const struct position *position)
{
    return !position_in_check(position) && !rules_has_legal_move(position);
}

bool rules_is_insufficient_material(const struct position *position)
{
    const bitboard *types = position->by_type;
    if ((types[PAWN] | types[ROOK] | types[QUEEN]) != 0) {
        return false;
    }
    if (types[KNIGHT] != 0) {
        return !bitboard_has_several(types[KNIGHT] | types[BISHOP]);
    }
    return (types[BISHOP] & BITBOARD_DARK) == 0 || (types[BISHOP] & ~BITBOARD_DARK) == 0;
}

enum ending rules_ending(const struct position *position, int occurrences)
{
    if (!rules_has_legal_move(position)) {
        return position_in_check(position) ? ENDING_MATE : ENDING_STALEMATE;
    }
    if (rules_is_insufficient_material(position)) {
        return ENDING_MATERIAL;
    }
    if (occurrences >= REPETITIONS) {
        return ENDING_REPETITION;
    }
    return position->halfmove_clock >= FIFTY_MOVE_PLIES ? ENDING_FIFTY_MOVES : ENDING_NONE;
}

uint64_t rules_perft(const struct position *position, int depth)
{
    if (depth <= 0) {
        return 1;
    }
    struct move_list list;
    rules_legal_moves(position, &list);
    if (depth == 1) {
        return (uint64_t)list.count;
    }
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        struct position next = *position;
        position_play(&next, list.moves[i]);
        total += rules_perft(&next, depth - 1);
    }
    return total;
}
