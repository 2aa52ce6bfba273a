#include "allocation.h"
#include "chess_words.h"
#include "move_facts.h"
#include "tactics.h"

#include <stdlib.h>

#define LAST_OPENING_MOVE 15
#define ENDGAME_PIECES 4 // at most, of both sides, without kings and pawns
#define NOTABLE_SCOPE 3  // more squares than before

static bitboard file_of(int square)
{
    return BITBOARD_FILE_A << square_file(square);
}

static int rank_for(enum colour side, int square)
{
    return square_rank(square_relative(side, square));
}

// In king's steps along files and ranks; 0 on the four middle squares.
static int distance_from_centre(int square)
{
    return abs(2 * square_file(square) - 7) / 2 + abs(2 * square_rank(square) - 7) / 2;
}

static bool is_passed(const struct position *position, enum colour side, int square)
{
    bitboard path = 0;
    for (int rank = rank_for(side, square); rank < 7; rank++) {
        path = bitboard_forward(side, path | bitboard_of(square));
    }
    bitboard pawns = position_pieces(position, colour_other(side), PAWN);
    return ((path | bitboard_west(path) | bitboard_east(path)) & pawns) == 0;
}

static int scope_of(const struct position *position, enum colour side, int square)
{
    return bitboard_count(tactics_attacks_from(position, square) & ~position->by_colour[side]);
}

static bool castles(const struct move_facts *facts)
{
    if (!move_is_castling(facts->move)) {
        return false;
    }
    facts_add(facts, "castles %s", facts->to > facts->from ? "kingside" : "queenside");
    return true;
}

static bool forfeits_castling(const struct move_facts *facts)
{
    if (facts->type != KING || facts->before->castling == facts->after->castling ||
        position_is_capture(facts->before, facts->move)) {
        return false;
    }
    facts_add(facts, "gives up the right to castle");
    return true;
}

static bool runs_a_pawn(const struct move_facts *facts)
{
    if (position_type_at(facts->after, facts->to) != PAWN ||
        !is_passed(facts->after, facts->side, facts->to)) {
        return false;
    }
    bool was_passed = is_passed(facts->before, facts->side, facts->from);
    facts_add(facts, was_passed ? "advances a passed pawn" : "makes a passed pawn");
    return true;
}

static bool takes_the_centre(const struct move_facts *facts)
{
    if (facts->type != PAWN || distance_from_centre(facts->to) > 0 ||
        distance_from_centre(facts->from) == 0 || position_is_capture(facts->before, facts->move)) {
        return false;
    }
    facts_add(facts, "puts a pawn in the centre");
    return true;
}

static bool develops(const struct move_facts *facts)
{
    struct position initial;
    position_set_initial(&initial);
    if ((facts->type != KNIGHT && facts->type != BISHOP) ||
        facts->before->move_number > LAST_OPENING_MOVE || rank_for(facts->side, facts->to) == 0 ||
        position_piece_at(&initial, facts->from) != position_piece_at(facts->before, facts->from)) {
        return false;
    }
    facts_add(facts, "develops the %s", words_piece(facts->type));
    return true;
}

static bool places_a_rook(const struct move_facts *facts)
{
    bitboard pawns = facts->after->by_type[PAWN];
    bitboard own_pawns = position_pieces(facts->after, facts->side, PAWN);
    if (facts->type != ROOK || pawns == 0) {
        return false;
    }
    if (rank_for(facts->side, facts->to) == 6 && rank_for(facts->side, facts->from) != 6) {
        facts_add(facts, "brings the rook to the %s rank",
                  facts->side == WHITE ? "seventh" : "second");
        return true;
    }
    if (file_of(facts->from) == file_of(facts->to) || (file_of(facts->to) & own_pawns) != 0) {
        return false;
    }
    facts_add(facts, "puts the rook on the %s %c-file",
              (file_of(facts->to) & pawns) == 0 ? "open" : "half-open",
              'a' + square_file(facts->to));
    return true;
}

static bool centralises(const struct move_facts *facts)
{
    const struct position *after = facts->after;
    bitboard pieces = position_occupied(after) & ~after->by_type[PAWN] & ~after->by_type[KING];
    bool is_endgame = bitboard_count(pieces) <= ENDGAME_PIECES && after->by_type[QUEEN] == 0;
    if (!(facts->type == KNIGHT || (facts->type == KING && is_endgame)) ||
        distance_from_centre(facts->to) >= distance_from_centre(facts->from)) {
        return false;
    }
    facts_add(facts, "brings the %s nearer the centre", words_piece(facts->type));
    return true;
}

static bool frees_a_bishop(const struct move_facts *facts)
{
    bitboard bishops = position_pieces(facts->before, facts->side, BISHOP);
    while (facts->type == PAWN && bishops != 0) {
        int square = bitboard_pop(&bishops);
        int before = scope_of(facts->before, facts->side, square);
        int after = scope_of(facts->after, facts->side, square);
        if (after >= before + NOTABLE_SCOPE || (before == 0 && after > 0)) {
            facts_add(facts, "frees the bishop on %s", words_square(square).text);
            return true;
        }
    }
    return false;
}

static bool gains_scope(const struct move_facts *facts)
{
    int before = scope_of(facts->before, facts->side, facts->from);
    int after = scope_of(facts->after, facts->side, facts->to);
    if (facts->type == PAWN || facts->type == KING || after < before + NOTABLE_SCOPE) {
        return false;
    }
    facts_add(facts, "gives the %s more room (%d squares, from %d)", words_piece(facts->type),
              after, before);
    return true;
}

// The squares that the piece attacks after the move and did not before.
static bitboard newly_attacked(const struct move_facts *facts)
{
    return tactics_attacks_from(facts->after, facts->to) &
           ~tactics_attacks_from(facts->before, facts->from);
}

static bool challenges(const struct move_facts *facts)
{
    bitboard targets = newly_attacked(facts) & facts->after->by_colour[facts->opponent];
    if (facts->type != PAWN || targets == 0) {
        return false;
    }
    int square = tactics_greatest(facts->after, targets);
    facts_add(facts, "challenges the %s on %s", words_piece(position_type_at(facts->after, square)),
              words_square(square).text);
    return true;
}

static bool supports(const struct move_facts *facts)
{
    const struct position *after = facts->after;
    bitboard own = newly_attacked(facts) & after->by_colour[facts->side] & ~after->by_type[KING];
    while (own != 0) {
        int square = bitboard_pop(&own);
        enum piece_type type = position_type_at(after, square);
        if (position_is_attacked(after, square, facts->opponent) ||
            (facts->type == PAWN && distance_from_centre(square) == 0)) {
            facts_add(facts, "supports the %s on %s", words_piece(type), words_square(square).text);
            return true;
        }
    }
    return false;
}

// One such reason is enough, so the most telling comes first. A slight one is given only for a
// move that has no other.
void facts_add_strategy(const struct move_facts *facts)
{
    static const struct {
        bool (*find)(const struct move_facts *facts);
        bool is_slight;
    } finders[] = {
        {castles, false},          {forfeits_castling, false}, {runs_a_pawn, false},
        {takes_the_centre, false}, {develops, false},          {places_a_rook, true},
        {challenges, true},        {centralises, true},        {frees_a_bishop, true},
        {supports, true},          {gains_scope, true},
    };
    for (size_t i = 0; i < COUNT_OF(finders); i++) {
        if ((!finders[i].is_slight || facts->rated->reason_count == 0) && finders[i].find(facts)) {
            return;
        }
    }
}
