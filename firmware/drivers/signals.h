// The LEDs, the buzzer and the backlight. A signal is started and then runs by itself.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum signal {
    SIGNAL_KEY,
    SIGNAL_ACCEPTED,
    SIGNAL_REFUSED,
    SIGNAL_MOVE,
    SIGNAL_ALARM,
    SIGNAL_NOTICE,
    SIGNAL_POWER_ON,
    SIGNAL_FAULT_FLASH,
    SIGNAL_SHUTDOWN_FLASH,
};

// A signal sounds if one of its kinds is allowed.
#define SOUND_CLICKS 0x1U
#define SOUND_COMPUTER 0x2U

#define BACKLIGHT_SHORT_MS 15000
#define BACKLIGHT_LONG_MS 30000

struct countdown {
    bool running;
    uint32_t ends_at;
};

struct signals {
    // The owner sets these two.
    uint32_t allowed_sounds;
    bool backlight_barred;

    bool backlight_automatic, backlight_always;
    struct countdown green, red, sound;
    struct countdown automatic_light, asked_light;
    enum signal sounding;
    uint32_t outputs;
};

void signals_init(struct signals *signals);
void signals_start(struct signals *signals, enum signal signal);

void signals_set_backlight(struct signals *signals, bool automatic, bool always);

// Both light the backlight for this long from now: if it is automatic, or in any case. Neither
// cuts the other short.
void signals_light_if_automatic(struct signals *signals, uint32_t duration_ms);
void signals_light(struct signals *signals, uint32_t duration_ms);

// Moves the signals on.
void signals_service(struct signals *signals, uint32_t now);

// `latest`, or the earlier time at which an output changes.
uint32_t signals_deadline(const struct signals *signals, uint32_t now, uint32_t latest);
