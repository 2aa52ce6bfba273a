#include "editor_pages.h"

#include "dialogue.h"

#define PAGES 12
#define FIRST_LIST_ROW 2
#define LIST_CELLS (2 * SCREEN_COLUMNS)
#define NO_FILE KEY_NONE
#define PAGE_KEYS (KEYS_SQUARE | KEYS(CL) | KEYS(EN) | KEYS(MENU))

static const struct page {
    const char *name;
    enum piece piece;
} pages[PAGES] = {
    {"white king", WHITE_KING},      {"white queens", WHITE_QUEEN},   {"white rooks", WHITE_ROOK},
    {"white bishops", WHITE_BISHOP}, {"white knights", WHITE_KNIGHT}, {"white pawns", WHITE_PAWN},
    {"black king", BLACK_KING},      {"black queens", BLACK_QUEEN},   {"black rooks", BLACK_ROOK},
    {"black bishops", BLACK_BISHOP}, {"black knights", BLACK_KNIGHT}, {"black pawns", BLACK_PAWN},
};

// What a page shows. The list runs over two rows.
struct listing {
    const char *name;
    struct line squares;
    bool has_room;
    enum key file; // of a square that is half typed
};

static void add_square(struct listing *listing, int32_t square)
{
    line_add(&listing->squares, listing->squares.length > 0 ? ", " : "");
    line_add_square(&listing->squares, square);
}

static enum key show_and_wait(struct console *console, const struct listing *listing, uint32_t keys)
{
    struct line list = listing->squares;
    if (list.length > 0 || !listing->has_room) {
        line_add(&list, listing->has_room ? ", " : ". ");
    }
    if (listing->file != NO_FILE) {
        line_add_char(&list, (char)('a' + listing->file));
    }
    struct screen screen;
    screen_clear(&screen);
    screen_write(&screen, 0, 0, "position editor");
    screen_write(&screen, 1, screen_write(&screen, 1, 0, listing->name), ":");
    screen_write(&screen, FIRST_LIST_ROW, 0, list.text);
    screen_write(&screen, FIRST_LIST_ROW + 1, 0, list.text + SCREEN_COLUMNS);
    if ((listing->has_room || listing->file != NO_FILE) && list.length < LIST_CELLS) {
        screen_place_cursor(&screen, FIRST_LIST_ROW + (int32_t)list.length / SCREEN_COLUMNS,
                            (int32_t)list.length % SCREEN_COLUMNS);
    }
    console_show(console, &screen, SCREEN_EDITOR, listing->name);
    return console_wait_key(console, keys);
}

// Returns KEY_NONE once two keys have given `square`, or else the key that was no part of one.
static enum key read_square(struct console *console, struct listing *listing, uint32_t keys,
                            int32_t *square)
{
    listing->file = NO_FILE;
    for (;;) {
        enum key key = show_and_wait(console, listing, keys);
        if (key > KEY_H8 && (key != KEY_CL || listing->file == NO_FILE)) {
            return key;
        }
        if (key == KEY_CL) {
            listing->file = NO_FILE;
        } else if (listing->file == NO_FILE) {
            listing->file = key;
        } else {
            *square = square_make((int32_t)listing->file, (int32_t)key);
            return KEY_NONE;
        }
    }
}

static struct listing list_pieces(const struct editor_pieces *pieces, const struct page *page)
{
    struct listing listing = {
        .name = page->name,
        .has_room = editor_pieces_have_room(pieces, page->piece),
    };
    for (int32_t i = 0; i < pieces->count; i++) {
        if (pieces->list[i].piece == page->piece) {
            add_square(&listing, pieces->list[i].square);
        }
    }
    return listing;
}

static void place(struct console *console, struct editor_pieces *pieces, enum piece piece,
                  int32_t square)
{
    enum editor_placing placing = editor_pieces_place(pieces, piece, square);
    if (placing != EDITOR_PLACED) {
        console_signal(console, SIGNAL_REFUSED);
    }
    if (placing == EDITOR_KING_ON_KING) {
        dialogue_tell(console, "the other king", "stands there");
    }
}

bool editor_pages_edit_pieces(struct console *console, struct editor_pieces *pieces)
{
    int32_t page = 0;
    while (page < PAGES) {
        struct listing listing = list_pieces(pieces, &pages[page]);
        uint32_t turning_keys = (page > 0 ? KEYS(LEFT) : 0) | (page + 1 < PAGES ? KEYS(RIGHT) : 0);
        int32_t square = NO_SQUARE;
        enum key key = read_square(console, &listing, PAGE_KEYS | turning_keys, &square);
        if (key == KEY_MENU) {
            return false;
        }
        if (key == KEY_NONE) {
            place(console, pieces, pages[page].piece, square);
        } else if (key == KEY_CL) {
            editor_pieces_remove_last(pieces, pages[page].piece);
        } else {
            page += key == KEY_LEFT ? -1 : 1;
        }
    }
    return true;
}

bool editor_pages_edit_en_passant(struct console *console, struct position *position)
{
    const struct position without = *position;
    for (;;) {
        struct listing listing = {.name = "en passant",
                                  .has_room = position->en_passant == NO_SQUARE};
        if (!listing.has_room) {
            add_square(&listing, position->en_passant);
        }
        int32_t square = NO_SQUARE;
        enum key key = read_square(console, &listing, PAGE_KEYS, &square);
        if (key == KEY_MENU || key == KEY_EN) {
            return key == KEY_EN;
        }
        struct position with = without;
        if (key == KEY_CL || position_set_en_passant(&with, square)) {
            *position = with;
        } else {
            console_signal(console, SIGNAL_REFUSED);
        }
    }
}
