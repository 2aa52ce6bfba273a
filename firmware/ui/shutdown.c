#include "shutdown.h"

#include "announce.h"
#include "dialogue_box.h"
#include "hal.h"
#include "millis.h"

#define MESSAGE_MS (15 * 60 * 1000)
#define FLASH_PERIOD_MS 1000

// Until the deadline, or one of the keys.
static void wait(struct drivers *drivers, uint32_t deadline, uint32_t keys)
{
    while (!millis_reached(drivers_service(drivers), deadline) &&
           drivers_take_key(drivers, keys) == KEY_NONE) {
        drivers_sleep(drivers);
    }
}

static _Noreturn void shut_down(struct drivers *drivers, const char *first, const char *second)
{
    drivers->on_last_reserve = true;
    drivers_set_mhz(drivers, CPU_WAITING_MHZ);
    keypad_drop_queue(&drivers->keypad);

    struct dialogue message = {"INFO", first, second, KEYS(EN)};
    struct line name = dialogue_box_name(&message);
    struct screen screen;
    dialogue_box_draw(&screen, &message);
    announce_screen(SCREEN_HALTED, name.text);
    display_show(&drivers->display, &screen);
    signals_start(&drivers->signals, SIGNAL_ALARM);
    wait(drivers, hal_millis() + MESSAGE_MS, message.keys);

    display_switch_off();
    for (uint32_t flash_at = hal_millis();; flash_at += FLASH_PERIOD_MS) {
        wait(drivers, flash_at, 0);
        signals_start(&drivers->signals, SIGNAL_SHUTDOWN_FLASH);
    }
}

_Noreturn void shutdown_failing(struct drivers *drivers)
{
    shut_down(drivers, "failing batteries", "switch off now");
}

_Noreturn void shutdown_too_low(struct drivers *drivers)
{
    shut_down(drivers, "batteries too low", "for a new game");
}
