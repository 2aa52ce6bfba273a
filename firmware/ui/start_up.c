#include "start_up.h"

#include "dialogue.h"
#include "hal.h"
#include "load_test.h"

#include <stddef.h>

static const char *const abnormal_resets[] = {
    [HAL_RESET_POWER_ON] = NULL,
    [HAL_RESET_WATCHDOG] = "WDG",
    [HAL_RESET_PIN] = "PIN",
    [HAL_RESET_SOFTWARE] = "SWR",
};

// NULL for a power-on and for the menu's own restart.
static const char *abnormal_reset(void)
{
    bool was_meant = storage_take_restart_note() && hal_reset_cause() == HAL_RESET_SOFTWARE;
    return was_meant ? NULL : abnormal_resets[hal_reset_cause()];
}

static void note_fault(struct line *faults, const char *name, bool faulty)
{
    if (faulty) {
        line_add(faults, faults->length > 0 ? " " : "");
        line_add(faults, name);
    }
}

// True if all is sound.
static bool self_test(struct session *session)
{
    // After any other reset, the key that led to it may well be down still.
    bool key_is_held = hal_reset_cause() == HAL_RESET_POWER_ON && hal_keys() != 0;
    session->rom_is_faulty = !hal_self_test(HAL_TEST_ROM);

    struct line faults = {0};
    note_fault(&faults, "RAM", !hal_self_test(HAL_TEST_RAM));
    note_fault(&faults, "ROM", session->rom_is_faulty);
    note_fault(&faults, "CLK", !hal_self_test(HAL_TEST_CLOCK));
    note_fault(&faults, "KEY", key_is_held);
    if (faults.length > 0) {
        dialogue_notify(&session->console, SIGNAL_ALARM, "system fault", faults.text);
    }
    return faults.length == 0;
}

void start_up(struct session *session, struct engine_memory *engine_memory)
{
    struct console *console = &session->console;
    const struct battery *battery = &console->drivers.battery;
    session_init(session, engine_memory);
    const char *reset = abnormal_reset();
    if (self_test(session) && reset == NULL) {
        console_signal(console, SIGNAL_POWER_ON);
    }
    // By their values, since saving a game also writes the settings, whether or not any was stored.
    bool has_defaults = settings_are_defaults(&session->storage.settings);
    load_test_at_start(console, FIRMWARE_TITLE,
                       has_defaults ? "defaults loaded" : "settings loaded");
    uint32_t millivolts_under_load = battery_cell_millivolts(battery);
    session->random = battery->noise;

    if (reset != NULL) {
        dialogue_notify(console, SIGNAL_ALARM, "last reset by", reset);
    }
    if (session->storage.kind == SAVE_MANUAL) {
        dialogue_notify(console, SIGNAL_NOTICE, "auto-save is off", "manual save kept");
    }
    load_test_judge(console, millivolts_under_load);
    session_new_game(session);
}
