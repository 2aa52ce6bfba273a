// Changes to the firmware, of the kinds that its author makes between recording and replay. The
// linker sends calls of a function f to __wrap_f, and __real_f is the true f.
//
// A flash image has the change that the macro CHANGE names. The whole program has those that the
// environment variable CT800_CHANGE names, and then calls its firmware by another name.

#include "display.h"
#include "engine.h"
#include "hal.h"
#include "move_entry.h"
#include "rules.h"
#include "signals.h"

#include <stdlib.h>
#include <string.h>

#define WRAPPER(function) __asm__("__wrap_" #function)
#define ORIGINAL(function) __asm__("__real_" #function)

void changed_init(struct display *display) WRAPPER(display_init);
void true_init(struct display *display) ORIGINAL(display_init);
void changed_show(struct display *display, const struct screen *screen) WRAPPER(display_show);
void true_show(struct display *display, const struct screen *screen) ORIGINAL(display_show);
const struct engine_report *changed_think(struct engine *engine,
                                          const struct engine_request *request)
    WRAPPER(engine_think);
const struct engine_report *true_think(struct engine *engine, const struct engine_request *request)
    ORIGINAL(engine_think);
chess_move changed_entry(const struct move_entry *entry, const struct position *position)
    WRAPPER(move_entry_move);
chess_move true_entry(const struct move_entry *entry, const struct position *position)
    ORIGINAL(move_entry_move);
void changed_signal(struct signals *signals, enum signal signal) WRAPPER(signals_start);
void true_signal(struct signals *signals, enum signal signal) ORIGINAL(signals_start);

#ifndef CHANGE
#define CHANGE getenv("CT800_CHANGE")
#define IS_WHOLE_PROGRAM
#endif

static bool has(const char *change)
{
    const char *changes = CHANGE;
    return changes != NULL && strstr(changes, change) != NULL;
}

#ifdef IS_WHOLE_PROGRAM
struct device;
const char *changed_name(const struct device *device) WRAPPER(device_firmware_name);
const char *changed_engine(const struct device *device) WRAPPER(engine_name_of);
const char *true_engine(const struct device *device) ORIGINAL(engine_name_of);

// Both are hashes of sources, which a real change would have changed.
const char *changed_name(const struct device *device)
{
    (void)device;
    return "ct800-sim 9.9.9 c4a27ed0";
}

const char *changed_engine(const struct device *device)
{
    return has("shallow") || has("longer") || has("contrary") ? "c4a27ed0" : true_engine(device);
}
#endif

void changed_init(struct display *display)
{
    hal_delay_us(has("slower") ? 400 : has("sluggish") ? 300000 : 0);
    true_init(display);
}

static void change_text(struct screen *screen, const char *text, size_t index, char character)
{
    for (int row = 0; row < SCREEN_ROWS; row++) {
        for (size_t column = 0; column + strlen(text) <= SCREEN_COLUMNS; column++) {
            if (memcmp(&screen->cells[row][column], text, strlen(text)) == 0) {
                screen->cells[row][column + index] = character;
            }
        }
    }
}

void changed_show(struct display *display, const struct screen *screen)
{
    struct screen changed = *screen;
    if (has("typo")) {
        change_text(&changed, "time menu", 6, 'a');
    }
    if (has("two dots")) {
        change_text(&changed, " ... ", 3, ' ');
    }
    if (has("heading")) {
        change_text(&changed, "new game", 0, 'N');
    }
    if (has("label")) {
        change_text(&changed, "eval:", 2, 'e');
    }
    if (has("slower") || has("sluggish")) {
        hal_delay_us(has("slower") ? 3000 : 70000);
    }
    true_show(display, &changed);
}

const struct engine_report *changed_think(struct engine *engine,
                                          const struct engine_request *request)
{
    struct engine_request changed = *request;
    if (has("shallow")) {
        changed.max_depth = 2;
    }
    // Only the last legal move.
    struct move_list legal;
    if (has("contrary")) {
        rules_legal_moves(request->position, &legal);
        changed.root_moves = &legal.moves[legal.count - 1];
        changed.root_move_count = 1;
    }
    if (has("longer")) {
        changed.time.move_ms *= 2;
        changed.time.limit_ms *= 2;
    }
    return true_think(engine, &changed);
}

chess_move changed_entry(const struct move_entry *entry, const struct position *position)
{
    chess_move move = true_entry(entry, position);
    return has("refusal") && position->move_number == 4 ? NO_MOVE : move;
}

void changed_signal(struct signals *signals, enum signal signal)
{
    true_signal(signals, has("red") && signal == SIGNAL_ACCEPTED ? SIGNAL_REFUSED : signal);
}
