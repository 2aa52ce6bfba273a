#include "chess_words.h"
#include "move_facts.h"
#include "san.h"
#include "tactics.h"

static const char *name_at(const struct position *position, int square)
{
    return words_piece(position_type_at(position, square));
}

// Whether the opponent wins nothing by taking the piece that moved.
static bool stands_safely(const struct move_facts *facts)
{
    return !bitboard_has(tactics_winnable(facts->after, facts->side), facts->to);
}

static bool add_fork(const struct move_facts *facts, bitboard targets)
{
    const struct position *after = facts->after;
    bitboard prongs = tactics_attacks_from(after, facts->to) & ~after->by_type[PAWN] &
                      (targets | position_pieces(after, facts->opponent, KING));
    if (!bitboard_has_several(prongs) || !stands_safely(facts)) {
        return false;
    }
    int first = tactics_greatest(after, prongs);
    int second = tactics_greatest(after, prongs & ~bitboard_of(first));
    if (position_type_at(after, first) == position_type_at(after, second)) {
        facts_add(facts, "forks two %ss", name_at(after, first));
    } else {
        facts_add(facts, "forks %s and %s", name_at(after, first), name_at(after, second));
    }
    return true;
}

static void add_check(const struct move_facts *facts, bool with_plain_one)
{
    bitboard checkers = facts->after->checkers;
    if (bitboard_has_several(checkers)) {
        facts_add(facts, "gives double check");
    } else if (checkers != bitboard_of(facts->to) && !move_is_castling(facts->move)) {
        facts_add(facts, "gives discovered check");
    } else if (with_plain_one) {
        facts_add(facts, "gives check");
    }
}

// The piece that the slider on `from` pins to the one on `behind`, or NO_SQUARE.
static int pinned_by(const struct position *position, int from, int behind)
{
    enum piece_type type = position_type_at(position, from);
    if (type < BISHOP || type > QUEEN || !bitboard_has(attacks_of(type, from, 0), behind)) {
        return NO_SQUARE;
    }
    bitboard between = bitboard_between(from, behind) & position_occupied(position);
    if (between == 0 || bitboard_has_several(between)) {
        return NO_SQUARE;
    }
    int square = bitboard_first(between);
    enum colour owner = piece_colour(position_piece_at(position, behind));
    bool can_take_pinner = bitboard_has(tactics_attacks_from(position, square), from);
    bool counts = bitboard_has(position->by_colour[owner] & ~position->by_type[PAWN], square) &&
                  (!can_take_pinner || position_type_at(position, square) > type);
    return counts ? square : NO_SQUARE;
}

// Returns the piece that the move pins, as a set.
static bitboard add_pin(const struct move_facts *facts)
{
    const struct position *after = facts->after;
    bitboard royals = position_pieces(after, facts->opponent, KING);
    if (facts->type != QUEEN) {
        royals |= position_pieces(after, facts->opponent, QUEEN);
    }
    while (royals != 0 && stands_safely(facts)) {
        int behind = bitboard_pop(&royals);
        int pinned = pinned_by(after, facts->to, behind);
        if (pinned == NO_SQUARE || position_type_at(after, pinned) == KING) {
            continue;
        }
        bool is_old = pinned_by(facts->before, facts->from, behind) == pinned;
        facts_add(facts, is_old ? "keeps the %s pinned to the %s" : "pins the %s to the %s",
                  name_at(after, pinned), name_at(after, behind));
        return bitboard_of(pinned);
    }
    return 0;
}

void facts_add_attacks(const struct move_facts *facts, bool with_plain_ones)
{
    const struct position *after = facts->after;
    struct position turn;
    chess_move mate = tactics_mate_in_one(after, facts->side, &turn);
    if (mate != NO_MOVE) {
        facts_add(facts, "threatens mate by %s", san_write(&turn, mate).text);
    }
    bitboard targets = tactics_winnable(after, facts->opponent);
    if (add_fork(facts, targets)) {
        return;
    }
    if (position_in_check(after)) {
        add_check(facts, with_plain_ones);
    }
    targets &= ~add_pin(facts) & ~tactics_winnable(facts->before, facts->opponent);
    if (with_plain_ones && targets != 0 && stands_safely(facts)) {
        int target = tactics_greatest(after, targets);
        facts_add(facts, "threatens the %s on %s", name_at(after, target),
                  words_square(target).text);
    }
}

void facts_add_rescue(const struct move_facts *facts)
{
    const struct position *after = facts->after;
    bitboard still_winnable = tactics_winnable(after, facts->side);
    bitboard saved = tactics_winnable(facts->before, facts->side) & ~still_winnable &
                     (after->by_colour[facts->side] | bitboard_of(facts->from));
    if (bitboard_has(still_winnable, facts->to)) {
        saved &= ~bitboard_of(facts->from);
    }
    // A check only puts a capture off, and after a trade there is nothing left to save.
    if (position_in_check(after)) {
        saved &= bitboard_of(facts->from);
    }
    if (saved == 0 || position_is_capture(facts->before, facts->move)) {
        return;
    }
    int square = tactics_greatest(facts->before, saved);
    if (square == facts->from) {
        facts_add(facts, "saves the %s", words_piece(facts->type));
    } else {
        facts_add(facts, "protects the %s on %s", name_at(after, square),
                  words_square(square).text);
    }
}
