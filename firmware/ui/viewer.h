// The viewers. Each returns the key that closed it: EN, CL or MENU.
#pragma once

#include "console.h"
#include "game.h"

#define VIEWER_CLOSING_KEYS (KEYS(EN) | KEYS(CL) | KEYS(MENU))

// Board, flipped board and material. The position need not be valid.
enum key viewer_position(struct console *console, const struct position *position);

// The plies played so far.
enum key viewer_game(struct console *console, const struct game *game);

// Legal moves that go on from the game's position.
enum key viewer_continuation(struct console *console, const struct game *game,
                             const chess_move *moves, int32_t count);

// Shows one page with the viewers' long backlight. Returns a closing key or one of `more_keys`.
enum key viewer_show_page(struct console *console, const struct screen *page, const char *name,
                          uint32_t more_keys);
