// All the drivers, and the one routine that stands in for interrupts.
#pragma once

#include "battery.h"
#include "display.h"
#include "keypad.h"
#include "signals.h"

#define CPU_WAITING_MHZ 8
#define CPU_RATED_MHZ 168

struct drivers {
    struct keypad keypad;
    struct display display;
    struct signals signals;
    struct battery battery;
    uint32_t mhz;
    bool on_last_reserve; // bars the backlight as weak batteries do; the owner sets it
};

// Starts the watchdog too, and leaves the CPU at its rated clock.
void drivers_init(struct drivers *drivers);

// Kicks the watchdog, reads keys and battery, and drives the signals. Call it every few
// milliseconds while working. Returns hal_millis().
uint32_t drivers_service(struct drivers *drivers);

// keypad_take, with the click and the backlight that an accepted key gets.
enum key drivers_take_key(struct drivers *drivers, uint32_t wanted);

// Sleeps at the waiting clock until there is something to service: 10 ms at most.
void drivers_sleep(struct drivers *drivers);

void drivers_set_mhz(struct drivers *drivers, uint32_t mhz);
