#include "saved_game.h"

#include "operator.h"

static void note_loaded(void *saved, const struct device *device)
{
    if (situation_of(device)->topic == TOPIC_GAME_LOADED) {
        *(struct situation *)saved = *situation_of(device);
    }
}

void saved_game_read(const struct firmware *firmware, const struct backup_contents *contents,
                     struct device_observer *pacing, struct situation *saved)
{
    const struct board_setup setup = {.power = POWER_BATTERY, .backup = contents};
    struct device *device = firmware_create_device(firmware, &setup);
    struct device_observer observer = {saved, .after_change = note_loaded};
    struct problem ignored;
    saved->has_game = false;
    device_add_observer(device, &observer);
    device_add_observer(device, pacing);
    // A result is known only afterwards, but by then the computer may have moved on.
    if (operator_continue(device, &ignored) &&
        (!saved->has_game || saved->game.ply == situation_of(device)->game.ply)) {
        *saved = *situation_of(device);
    }
    device_destroy(device);
}
