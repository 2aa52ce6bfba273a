#include "position_pages.h"

#include "line.h"

#define FILES 8
#define MATERIAL_PAGE 2

static const uint8_t piece_values[PIECE_TYPE_COUNT] = {
    [PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9,
};

// `rank` and the files count as the player `below` sees them.
static void add_rank(struct line *line, const struct position *position, enum colour below,
                     int32_t rank)
{
    for (int32_t file = 0; file < FILES; file++) {
        int32_t square = below == WHITE ? square_make(file, rank) : H8 - square_make(file, rank);
        enum piece piece = position_piece_at(position, square);
        if (piece == NO_PIECE && square_is_dark(square)) {
            line_add_char(line, GLYPH_SOLID);
        } else {
            line_add_char(line, notation_piece_letter(piece));
        }
    }
}

static void add_rank_name(struct line *line, enum colour below, int32_t rank)
{
    line_add_char(line, (char)(below == WHITE ? '1' + rank : '8' - rank));
}

static void draw_diagram(struct screen *screen, const struct position *position, enum colour below)
{
    for (int32_t row = 0; row < SCREEN_ROWS; row++) {
        int32_t near_rank = SCREEN_ROWS - 1 - row;
        int32_t far_rank = near_rank + SCREEN_ROWS;
        struct line line = {0};
        add_rank(&line, position, below, near_rank);
        add_rank_name(&line, below, near_rank);
        line_add(&line, "::");
        add_rank_name(&line, below, far_rank);
        add_rank(&line, position, below, far_rank);
        screen_write(screen, row, 0, line.text);
    }
}

static int32_t material(const struct position *position, enum colour colour)
{
    int32_t sum = 0;
    for (enum piece_type type = PAWN; type < KING; type++) {
        sum += piece_values[type] * bitboard_count(position_pieces(position, colour, type));
    }
    return sum;
}

static void draw_material(struct screen *screen, int32_t row, const struct position *position,
                          enum colour colour)
{
    struct line balance = {0};
    line_add(&balance, colour == WHITE ? "white: " : "black: ");
    line_add_signed(&balance,
                    material(position, colour) - material(position, colour_other(colour)));
    screen_write(screen, row, 0, balance.text);

    struct line pieces = {0};
    for (enum piece_type type = KING; type >= PAWN; type--) {
        int32_t count = bitboard_count(position_pieces(position, colour, type));
        if (count == 0) {
            continue;
        }
        line_add(&pieces, pieces.length > 0 ? "," : "");
        if (count > 1) {
            line_add_number(&pieces, count, 0);
        }
        line_add_char(&pieces, notation_piece_letter(piece_make(colour, type)));
    }
    screen_write(screen, row + 1, 0, pieces.text);
}

void position_page_draw(struct screen *screen, const struct position *position, int32_t page)
{
    screen_clear(screen);
    enum colour mover = position_side(position);
    if (page == MATERIAL_PAGE) {
        draw_material(screen, 0, position, WHITE);
        draw_material(screen, 2, position, BLACK);
    } else {
        draw_diagram(screen, position, page == 0 ? mover : colour_other(mover));
    }
}
