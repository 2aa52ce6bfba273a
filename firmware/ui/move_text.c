#include "move_text.h"

char move_text_letter(enum piece_type type)
{
    return notation_piece_letter(piece_make(WHITE, type));
}

void move_text_add_number(struct line *line, int32_t move_number)
{
    line_add_number(line, move_number, 3);
    line_add(line, ". ");
}

static void add_squares(struct line *line, chess_move move, const char *between)
{
    line_add_square(line, move_from(move));
    line_add(line, between);
    line_add_square(line, move_to(move));
    if (move_promotion(move) != NO_PIECE_TYPE) {
        line_add_char(line, move_text_letter(move_promotion(move)));
    }
}

static void add_ordinary_move(struct line *line, const struct played_move *played)
{
    // A promotion with check needs the column in which other pieces have their letter.
    bool needs_column = move_promotion(played->move) != NO_PIECE_TYPE && played->mark != '\0';
    if (played->piece != PAWN) {
        line_add_char(line, move_text_letter(played->piece));
    } else if (!needs_column) {
        line_add_char(line, ' ');
    }
    add_squares(line, played->move, played->captures ? "x" : "-");
}

struct line move_text_row(int32_t move_number, const struct played_move *played)
{
    struct line row = {0};
    move_text_add_number(&row, move_number);
    if (move_is_castling(played->move)) {
        line_add(&row, move_to(played->move) > move_from(played->move) ? "   0-0" : " 0-0-0");
    } else {
        add_ordinary_move(&row, played);
    }
    line_add_char(&row, played->mark);
    return row;
}

void move_text_add_short(struct line *line, chess_move move)
{
    add_squares(line, move, "");
}
