// Firmware bugs for the monkey and the sweep to find. The environment variable CT800_BUG names the
// one that is live. The linker sends calls of a function f to __wrap_f, and __real_f is the true f.

#include "backup_copy.h"
#include "device.h"
#include "game.h"
#include "hal.h"
#include "screen.h"

#include <stdlib.h>
#include <string.h>

#define WRAPPER(function) __asm__("__wrap_" #function)
#define ORIGINAL(function) __asm__("__real_" #function)

// The bugs in undoing need a game that has come some way.
#define PLIES_BEFORE_A_BUG 3

bool buggy_seek(struct game *game, int32_t ply) WRAPPER(game_seek);
bool true_seek(struct game *game, int32_t ply) ORIGINAL(game_seek);
void buggy_write(uint32_t offset, const uint8_t *bytes, uint32_t count) WRAPPER(hal_backup_write);
void true_write(uint32_t offset, const uint8_t *bytes, uint32_t count) ORIGINAL(hal_backup_write);
enum backup_state buggy_find(const uint8_t *ram, uint32_t *offset) WRAPPER(backup_copy_find);
enum backup_state true_find(const uint8_t *ram, uint32_t *offset) ORIGINAL(backup_copy_find);
int32_t buggy_print(struct screen *screen, int32_t row, int32_t column, const char *text)
    WRAPPER(screen_write);
int32_t true_print(struct screen *screen, int32_t row, int32_t column, const char *text)
    ORIGINAL(screen_write);
bool buggy_tap(struct device *device, enum pad_key key) WRAPPER(device_tap);
bool true_tap(struct device *device, enum pad_key key) ORIGINAL(device_tap);

static bool has_undone;

static bool is_live(const char *bug)
{
    const char *live = getenv("CT800_BUG");
    return live != NULL && strcmp(live, bug) == 0;
}

// The compiler cannot see through these, and UBSan must not step in before the processor does.
#define UNCHECKED __attribute__((no_sanitize("undefined")))
static int *volatile null_pointer;
static void (*volatile null_function)(void);
static volatile int zero;

UNCHECKED static void write_to_null(void)
{
    *null_pointer = 1; // guilty of: null write
}

UNCHECKED static int divide_by_zero(int number)
{
    return number / zero; // guilty of: division
}

static int recurse(int depth)
{
    volatile int frame[100] = {depth};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[zero]; // guilty of: stack overflow
}

static void loop_for_ever(void)
{
    // clang-format off
    while (zero == 0) {} // guilty of: stall
    // clang-format on
}

UNCHECKED static void halt_the_firmware(struct game *game)
{
    if (is_live("crash")) {
        abort(); // guilty of: crash
    }
    if (is_live("null write")) {
        write_to_null();
    }
    if (is_live("null call")) {
        null_function(); // guilty of: null call
    }
    if (is_live("division")) {
        game->ply = divide_by_zero(game->ply);
    }
    if (is_live("stack overflow")) {
        game->ply = recurse(0);
    }
    if (is_live("stall")) {
        loop_for_ever();
    }
}

static void go_wrong_in_undo(struct game *game)
{
    has_undone = true;
    halt_the_firmware(game);
    if (is_live("reset")) {
        hal_reset();
    }
    while (is_live("no kick")) {
        hal_delay_us(1000);
    }
    if (is_live("busy display")) {
        hal_lcd_command(1); // a clear takes 1.5 ms
        hal_lcd_data('!');
    }
    if (is_live("stale position")) {
        position_pass(&game->position);
    }
    if (is_live("bad index")) {
        game->plies[0].index = UINT8_MAX;
    }
}

bool buggy_seek(struct game *game, int32_t ply)
{
    bool undoes = ply < game->ply && game->ply >= PLIES_BEFORE_A_BUG;
    bool found = true_seek(game, ply);
    if (found && undoes) {
        go_wrong_in_undo(game);
    }
    return found;
}

// The one bug that is the simulator's own: a tap is the host's work.
bool buggy_tap(struct device *device, enum pad_key key)
{
    bool running = true_tap(device, key);
    if (has_undone && is_live("host crash")) {
        abort();
    }
    return running;
}

// Both copies at once, so that a cut in the middle spoils both.
void buggy_write(uint32_t offset, const uint8_t *bytes, uint32_t count)
{
    if (!is_live("copies in step")) {
        true_write(offset, bytes, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        true_write(offset + i, &bytes[i], 1);
        true_write((offset + i) ^ BACKUP_COPY_SPACING, &bytes[i], 1);
    }
}

// If either copy is sound, reads the first.
enum backup_state buggy_find(const uint8_t *ram, uint32_t *offset)
{
    enum backup_state state = true_find(ram, offset);
    if (is_live("wrong copy") && backup_copy_length(ram) <= BACKUP_COPY_MAX_BYTES) {
        *offset = 0;
    }
    return state;
}

int32_t buggy_print(struct screen *screen, int32_t row, int32_t column, const char *text)
{
    bool misspelt = is_live("typo") && strcmp(text, "file menu") == 0;
    return true_print(screen, row, column, misspelt ? "file manu" : text);
}
