#include "drivers.h"

#include "hal.h"

#define WATCHDOG_MS 2000

void drivers_init(struct drivers *drivers)
{
    *drivers = (struct drivers){.mhz = 0};
    hal_watchdog_start(WATCHDOG_MS);
    signals_init(&drivers->signals);
    drivers_set_mhz(drivers, CPU_RATED_MHZ);
    display_init(&drivers->display);
    keypad_init(&drivers->keypad);
    battery_init(&drivers->battery);
}

uint32_t drivers_service(struct drivers *drivers)
{
    hal_watchdog_kick();
    if (keypad_service(&drivers->keypad, hal_millis())) {
        signals_start(&drivers->signals, SIGNAL_KEY);
        signals_light(&drivers->signals, BACKLIGHT_LONG_MS);
    }
    uint32_t now = hal_millis();
    battery_service(&drivers->battery, now);
    drivers->signals.backlight_barred = drivers->battery.weak || drivers->on_last_reserve;
    signals_service(&drivers->signals, now);
    return now;
}

enum key drivers_take_key(struct drivers *drivers, uint32_t wanted)
{
    enum key key = keypad_take(&drivers->keypad, wanted);
    if (key != KEY_NONE) {
        signals_start(&drivers->signals, SIGNAL_KEY);
        signals_light_if_automatic(&drivers->signals, BACKLIGHT_SHORT_MS);
    }
    return key;
}

void drivers_sleep(struct drivers *drivers)
{
    drivers_set_mhz(drivers, CPU_WAITING_MHZ);
    uint32_t now = hal_millis();
    signals_service(&drivers->signals, now); // the deadline must be that of the present outputs
    uint32_t deadline = keypad_deadline(&drivers->keypad, drivers->battery.next_sample_at);
    hal_sleep_until(signals_deadline(&drivers->signals, now, deadline));
}

void drivers_set_mhz(struct drivers *drivers, uint32_t mhz)
{
    if (mhz != drivers->mhz) {
        drivers->mhz = mhz;
        hal_set_cpu_mhz(mhz);
    }
}
