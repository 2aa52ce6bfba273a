#include "signals.h"

#include "hal.h"
#include "millis.h"

struct sound {
    uint16_t total_ms, on_ms, off_ms;
};

// clang-format off
#define CLICK {10, 10, 0}
#define BEEP {130, 130, 0}
#define RASP {130, 5, 5}
#define TWO_BEEPS {330, 130, 70}
// clang-format on

static const struct pattern {
    uint16_t green_ms, red_ms;
    uint8_t sound_kinds;
    struct sound sound;
} patterns[] = {
    [SIGNAL_KEY] = {0, 0, SOUND_CLICKS, CLICK},
    [SIGNAL_ACCEPTED] = {.green_ms = 500},
    [SIGNAL_REFUSED] = {0, 500, SOUND_COMPUTER, RASP},
    [SIGNAL_MOVE] = {0, 0, SOUND_COMPUTER, TWO_BEEPS},
    [SIGNAL_ALARM] = {0, 1000, SOUND_COMPUTER, RASP},
    [SIGNAL_NOTICE] = {0, 0, SOUND_COMPUTER, BEEP},
    [SIGNAL_POWER_ON] = {2000, 2000, SOUND_COMPUTER, BEEP},
    [SIGNAL_FAULT_FLASH] = {.red_ms = 250},
    [SIGNAL_SHUTDOWN_FLASH] = {0, 100, SOUND_CLICKS | SOUND_COMPUTER, CLICK},
};

void signals_init(struct signals *signals)
{
    *signals = (struct signals){.outputs = 0};
    hal_set_outputs(0);
}

static struct countdown countdown_for(uint32_t duration_ms)
{
    return (struct countdown){duration_ms > 0, hal_millis() + duration_ms};
}

void signals_start(struct signals *signals, enum signal signal)
{
    const struct pattern *pattern = &patterns[signal];
    // The newest verdict stands alone: green ends red, and red ends green.
    if (pattern->green_ms > 0 || pattern->red_ms > 0) {
        signals->green = countdown_for(pattern->green_ms);
        signals->red = countdown_for(pattern->red_ms);
    }
    bool click_would_interrupt = signal == SIGNAL_KEY && signals->sound.running;
    if ((pattern->sound_kinds & signals->allowed_sounds) != 0 && !click_would_interrupt) {
        signals->sound = countdown_for(pattern->sound.total_ms);
        signals->sounding = signal;
    }
    signals_service(signals, hal_millis());
}

void signals_set_backlight(struct signals *signals, bool automatic, bool always)
{
    signals->backlight_automatic = automatic;
    signals->backlight_always = always;
}

void signals_light(struct signals *signals, uint32_t duration_ms)
{
    signals->asked_light = countdown_for(duration_ms);
    signals_service(signals, hal_millis());
}

void signals_light_if_automatic(struct signals *signals, uint32_t duration_ms)
{
    signals->automatic_light = countdown_for(duration_ms);
    signals_service(signals, hal_millis());
}

static bool keeps_running(struct countdown *countdown, uint32_t now)
{
    countdown->running = countdown->running && !millis_reached(now, countdown->ends_at);
    return countdown->running;
}

static const struct sound *present_sound(const struct signals *signals)
{
    return &patterns[signals->sounding].sound;
}

// How far the running sound is into one round of on and off.
static uint32_t sound_phase_ms(const struct signals *signals, uint32_t now)
{
    const struct sound *sound = present_sound(signals);
    uint32_t started_at = signals->sound.ends_at - sound->total_ms;
    return (now - started_at) % (uint32_t)(sound->on_ms + sound->off_ms);
}

static bool keeps_lit(struct signals *signals, uint32_t now)
{
    if (signals->backlight_barred) {
        signals->automatic_light.running = false;
        signals->asked_light.running = false;
        return false;
    }
    bool automatic = keeps_running(&signals->automatic_light, now) && signals->backlight_automatic;
    return keeps_running(&signals->asked_light, now) || automatic || signals->backlight_always;
}

void signals_service(struct signals *signals, uint32_t now)
{
    bool lit = keeps_lit(signals, now);
    bool buzzing = keeps_running(&signals->sound, now) &&
                   sound_phase_ms(signals, now) < present_sound(signals)->on_ms;
    uint32_t outputs = (keeps_running(&signals->green, now) ? HAL_OUTPUT_GREEN : 0) |
                       (keeps_running(&signals->red, now) ? HAL_OUTPUT_RED : 0) |
                       (buzzing ? HAL_OUTPUT_BUZZER : 0) | (lit ? HAL_OUTPUT_BACKLIGHT : 0);
    if (outputs != signals->outputs) {
        signals->outputs = outputs;
        hal_set_outputs(outputs);
    }
}

static uint32_t countdown_deadline(const struct countdown *countdown, uint32_t latest)
{
    return countdown->running ? millis_earlier(countdown->ends_at, latest) : latest;
}

uint32_t signals_deadline(const struct signals *signals, uint32_t now, uint32_t latest)
{
    if (signals->sound.running) {
        const struct sound *sound = present_sound(signals);
        uint32_t phase = sound_phase_ms(signals, now);
        uint32_t edge = phase < sound->on_ms ? sound->on_ms : sound->on_ms + sound->off_ms;
        latest = millis_earlier(now + edge - phase, latest);
    }
    latest = countdown_deadline(&signals->green, latest);
    latest = countdown_deadline(&signals->red, latest);
    latest = countdown_deadline(&signals->automatic_light, latest);
    return countdown_deadline(&signals->asked_light, latest);
}
