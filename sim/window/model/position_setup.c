#include "position_setup.h"

#include "chess_words.h"

#include <ctype.h>
#include <string.h>

#define EMPTYING_LETTER 'x'

void position_setup_open(struct position_setup *setup, const struct position *position)
{
    *setup = (struct position_setup){
        .is_open = true,
        .position = *position,
        .declined_castling = position_possible_castling(position) & ~(unsigned)position->castling,
    };
    setup->position.halfmove_clock = 0;
    setup->position.move_number = 1;
}

int position_setup_next_en_passant(const struct position_setup *setup, int former)
{
    struct position position = setup->position;
    int first = former == NO_SQUARE ? 0 : former + 1;
    for (int square = first; square < SQUARE_COUNT && rules_validate(&position) == NULL; square++) {
        if (position_set_en_passant(&position, square)) {
            return square;
        }
    }
    return NO_SQUARE;
}

// A side has one king, so putting it down moves it.
static void put(struct position *position, int square, enum piece piece)
{
    if (piece_type_of(piece) == KING && position->king[piece_colour(piece)] != NO_SQUARE) {
        position_put(position, position->king[piece_colour(piece)], NO_PIECE);
    }
    position_put(position, square, piece);
}

// A key that cannot come next starts the entry afresh.
static void type(struct position_setup *setup, char character)
{
    char *typed = setup->typed;
    char lower = (char)tolower((unsigned char)character);
    if (strlen(typed) == 1 && lower >= 'a' && lower <= 'h') {
        typed[1] = lower;
        return;
    }
    if (strlen(typed) == 2 && character >= '1' && character <= '8') {
        put(&setup->position, square_make(typed[1] - 'a', character - '1'),
            notation_parse_piece(typed[0]));
    }
    memset(typed, 0, sizeof setup->typed);
    if (notation_parse_piece(character) != NO_PIECE || lower == EMPTYING_LETTER) {
        typed[0] = character;
    }
}

void position_setup_edit(struct position_setup *setup, struct setup_edit edit)
{
    struct position *position = &setup->position;
    int en_passant = position->en_passant;
    switch (edit.change) {
    case SETUP_CLEAR:
        position_clear(position);
        break;
    case SETUP_INITIAL:
        position_set_initial(position);
        setup->declined_castling = 0;
        break;
    case SETUP_SIDE:
        position_set_side(position, (enum colour)edit.value);
        break;
    case SETUP_CASTLING:
        setup->declined_castling ^= (unsigned)edit.value;
        break;
    case SETUP_EN_PASSANT:
        en_passant = position_setup_next_en_passant(setup, en_passant);
        break;
    case SETUP_PUT:
        put(position, edit.square, (enum piece)edit.value);
        break;
    case SETUP_TYPE:
        type(setup, (char)edit.value);
        break;
    }
    position_set_side(position, position_side(position)); // drops the en passant square
    position_set_castling(position, CASTLING_ALL & ~setup->declined_castling);
    if (en_passant != NO_SQUARE && rules_validate(position) == NULL) {
        position_set_en_passant(position, en_passant);
    }
}

bool position_setup_check(const struct position_setup *setup, struct problem *problem)
{
    const struct position *position = &setup->position;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        if (position->king[side] == NO_SQUARE) {
            return FAIL(problem, "%s has no king yet", words_side(side));
        }
    }
    const char *flaw = rules_validate(position);
    return flaw == NULL || FAIL(problem, "This position cannot arise: %s", flaw);
}
