// The display, keys and signals as the screens use them.
//
// Every call that waits or looks for a key also services the drivers. If the batteries fail
// meanwhile it does not return: that ends all use of the device, from any screen.
#pragma once

#include "announce.h"
#include "drivers.h"
#include "line.h"
#include "settings.h"

struct console {
    struct drivers drivers;
    uint32_t contrast; // as set, which a preview does not change

    enum screen_kind kind;
    struct line name;

    // Milliseconds spent on the game screen, thinking included. Game clocks and searches go by
    // it, which is how every dialogue, viewer and menu stops them.
    uint32_t play_ms;
    uint32_t counted_until;
};

void console_init(struct console *console);

// Contrast, light and beep.
void console_apply_settings(struct console *console, const struct settings *settings);

// Kind and name are announced on the serial line.
void console_show(struct console *console, const struct screen *screen, enum screen_kind kind,
                  const char *name);

void console_signal(struct console *console, enum signal signal);

// A signal for news that comes unasked. It drops the keys typed ahead, which must not answer
// what nobody has seen.
void console_interrupt(struct console *console, enum signal signal);

// Only if the backlight is automatic.
void console_light(struct console *console, uint32_t duration_ms);

void console_service(struct console *console);

// The next key in the set, with its click and light. Other keys are dropped. The first call
// returns KEY_NONE if there is none yet; the second sleeps until there is.
enum key console_take_key(struct console *console, uint32_t wanted);
enum key console_wait_key(struct console *console, uint32_t wanted);
