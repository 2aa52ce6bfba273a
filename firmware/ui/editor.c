#include "editor.h"

#include "dialogue.h"
#include "editor_pages.h"
#include "viewer.h"

#include <stddef.h>

static const struct {
    enum castling_right right;
    const char *name;
} castlings[] = {
    {CASTLING_WHITE_KINGSIDE, "white kingside"},
    {CASTLING_WHITE_QUEENSIDE, "white queenside"},
    {CASTLING_BLACK_KINGSIDE, "black kingside"},
    {CASTLING_BLACK_QUEENSIDE, "black queenside"},
};

// Each of these returns false if MENU abandons the editor.

static bool ask(struct console *console, const char *first, const char *second, bool *yes)
{
    struct dialogue question = {"SELECT", first, second, KEYS(EN) | KEYS(CL) | KEYS(MENU)};
    enum key key = dialogue_answer(console, &question);
    *yes = key == KEY_EN;
    return key != KEY_MENU;
}

static bool ask_side(struct console *console, struct position *position)
{
    bool white;
    bool answered = ask(console, "white to move: EN", "black to move: CL", &white);
    position_set_side(position, white ? WHITE : BLACK);
    return answered;
}

static bool ask_en_passant(struct console *console, struct position *position)
{
    bool possible = false;
    if (rules_validate(position) == NULL) {
        for (int32_t square = 0; square < SQUARE_COUNT && !possible; square++) {
            struct position trial = *position;
            possible = position_set_en_passant(&trial, square);
        }
    }
    return !possible || editor_pages_edit_en_passant(console, position);
}

static bool ask_castling(struct console *console, struct position *position)
{
    uint32_t rights = 0;
    for (uint32_t i = 0; i < sizeof castlings / sizeof castlings[0]; i++) {
        bool allowed = false;
        if ((position_possible_castling(position) & castlings[i].right) != 0 &&
            !ask(console, castlings[i].name, "castling allowed?", &allowed)) {
            return false;
        }
        rights |= allowed ? castlings[i].right : 0;
    }
    position_set_castling(position, rights);
    return true;
}

static bool passes_validation(struct console *console, const struct position *position)
{
    const char *flaw = rules_validate(position);
    console_signal(console, flaw == NULL ? SIGNAL_ACCEPTED : SIGNAL_REFUSED);
    if (flaw != NULL) {
        dialogue_tell(console, "illegal position", flaw);
    }
    return flaw == NULL;
}

bool editor_run(struct console *console, struct position *position)
{
    struct editor_pieces pieces = {0};
    while (editor_pages_edit_pieces(console, &pieces)) {
        editor_pieces_build(&pieces, position);
        bool wanted = false;
        bool answered = ask_side(console, position) && ask_en_passant(console, position) &&
                        ask_castling(console, position) &&
                        viewer_position(console, position) != KEY_MENU &&
                        ask(console, "use this", "position?", &wanted);
        if (!answered) {
            return false;
        }
        if (wanted && passes_validation(console, position)) {
            return true;
        }
    }
    return false;
}
