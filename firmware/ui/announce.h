// Tells whoever listens on the serial line what the device is doing (docs/serial-line.md).
#pragma once

#include "ending.h"
#include "game.h"
#include "save.h"

enum screen_kind {
    SCREEN_BUSY,
    SCREEN_GAME,
    SCREEN_THINKING,
    SCREEN_DIALOGUE,
    SCREEN_MENU,
    SCREEN_OPTION,
    SCREEN_VIEWER,
    SCREEN_EDITOR,
    SCREEN_HALTED,
};

// What the listener was last told, so that only changes are sent.
struct announcer {
    struct settings settings;
    uint8_t computer;
    uint8_t save;
};

void announcer_init(struct announcer *announcer);
void announce_status(struct announcer *announcer, const struct game *game, enum save_kind save);

// The whole game; the move just played; the ply reached by undo or redo.
void announce_game(const struct game *game);
void announce_move(const struct game *game);
void announce_ply(const struct game *game);

// Holds until the next of the three calls above, or until ENDING_NONE is announced.
void announce_ending(const struct game *game, enum ending ending);

void announce_screen(enum screen_kind kind, const char *name);
