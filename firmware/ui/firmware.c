// The core's two entry points, and how it lays out the RAM that it is given.

#include "dialogue_box.h"
#include "game_over.h"
#include "hal.h"
#include "millis.h"
#include "start_up.h"
#include "turns.h"

#define FAULT_FLASH_PERIOD_MS 500

struct firmware_sram {
    struct engine_memory engine_memory;
};

struct firmware_ccm {
    struct session session;
};

_Static_assert(sizeof(struct firmware_sram) <= HAL_SRAM_BYTES, "fits the SRAM");
_Static_assert(sizeof(struct firmware_ccm) <= HAL_CCM_BYTES, "fits the core-coupled RAM");

_Noreturn void firmware_main(struct firmware_sram *sram, struct firmware_ccm *ccm)
{
    struct session *session = &ccm->session;
    start_up(session, &sram->engine_memory);
    for (;;) {
        enum ending ending = ending_by_moves(&session->game);
        if (ending != ENDING_NONE) {
            game_over_by_moves(session, ending);
        } else if (game_is_computers_turn(&session->game)) {
            computer_turn(session);
        } else {
            user_turn(session);
        }
    }
}

static void show_fault(struct console *console, uint32_t address, uint32_t code)
{
    struct line first = {0};
    struct line second = {0};
    line_add(&first, "addr ");
    line_add_hex(&first, address);
    line_add(&second, "code ");
    line_add_hex(&second, code);

    struct dialogue message = {"SYSFAULT", first.text, second.text, KEYS(EN)};
    struct line name = dialogue_box_name(&message);
    struct screen screen;
    dialogue_box_draw(&screen, &message);
    console_show(console, &screen, SCREEN_HALTED, name.text);
    console_light(console, BACKLIGHT_SHORT_MS);
}

// It leaves the backup RAM alone, and so goes by the factory settings.
_Noreturn void firmware_fault(struct firmware_ccm *ccm, uint32_t address, uint32_t code)
{
    struct console *console = &ccm->session.console;
    struct settings settings;
    settings_reset(&settings);
    console_init(console);
    console_apply_settings(console, &settings);
    show_fault(console, address, code);

    uint32_t flash_at = hal_millis();
    while (console_take_key(console, KEYS(EN)) == KEY_NONE) {
        if (millis_reached(hal_millis(), flash_at)) {
            console_signal(console, SIGNAL_FAULT_FLASH);
            flash_at += FAULT_FLASH_PERIOD_MS;
        }
        drivers_sleep(&console->drivers);
    }
    hal_reset();
}
