#include "console.h"

#include "hal.h"
#include "shutdown.h"

#include <string.h>

static const uint8_t sounds_of_beep[] = {
    [BEEP_OFF] = 0,
    [BEEP_CLICK] = SOUND_CLICKS,
    [BEEP_COMPUTER] = SOUND_COMPUTER,
    [BEEP_ON] = SOUND_CLICKS | SOUND_COMPUTER,
};

void console_init(struct console *console)
{
    *console = (struct console){.kind = SCREEN_BUSY};
    drivers_init(&console->drivers);
}

void console_apply_settings(struct console *console, const struct settings *settings)
{
    struct signals *signals = &console->drivers.signals;
    signals->allowed_sounds = sounds_of_beep[settings->values[SETTING_BEEP]];
    signals_set_backlight(signals, settings->values[SETTING_LIGHT] == LIGHT_AUTO,
                          settings->values[SETTING_LIGHT] == LIGHT_ON);
    console->contrast = settings_amount(settings, SETTING_DISP);
    hal_lcd_contrast(console->contrast);
}

static void count_time(struct console *console, uint32_t now)
{
    if (console->kind == SCREEN_GAME || console->kind == SCREEN_THINKING) {
        console->play_ms += now - console->counted_until;
    }
    console->counted_until = now;
}

void console_show(struct console *console, const struct screen *screen, enum screen_kind kind,
                  const char *name)
{
    count_time(console, hal_millis());
    struct line line = {0};
    line_add(&line, name);
    if (kind != console->kind || memcmp(line.text, console->name.text, sizeof line.text) != 0) {
        console->kind = kind;
        console->name = line;
        announce_screen(kind, name);
    }
    display_show(&console->drivers.display, screen);
}

void console_signal(struct console *console, enum signal signal)
{
    signals_start(&console->drivers.signals, signal);
}

void console_interrupt(struct console *console, enum signal signal)
{
    keypad_drop_queue(&console->drivers.keypad);
    console_signal(console, signal);
}

void console_light(struct console *console, uint32_t duration_ms)
{
    signals_light_if_automatic(&console->drivers.signals, duration_ms);
}

void console_service(struct console *console)
{
    count_time(console, drivers_service(&console->drivers));
    if (console->drivers.battery.failing) {
        hal_lcd_contrast(console->contrast);
        shutdown_failing(&console->drivers);
    }
}

enum key console_take_key(struct console *console, uint32_t wanted)
{
    console_service(console);
    return drivers_take_key(&console->drivers, wanted);
}

enum key console_wait_key(struct console *console, uint32_t wanted)
{
    enum key key = console_take_key(console, wanted);
    while (key == KEY_NONE) {
        drivers_sleep(&console->drivers);
        key = console_take_key(console, wanted);
    }
    return key;
}
