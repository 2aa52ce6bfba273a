#include "load_test.h"

#include "dialogue_box.h"
#include "hal.h"
#include "millis.h"
#include "shutdown.h"

#define START_SCREEN_MS 2000
#define BAR_CELL_MS 55
#define CYCLES_PER_MS (CPU_RATED_MHZ * 1000)

static void show(struct console *console, const char *first, const char *second)
{
    struct screen screen;
    dialogue_box_draw(&screen, &(struct dialogue){"WAIT", first, second, 0});
    console_show(console, &screen, SCREEN_BUSY, first);
    console_light(console, BACKLIGHT_SHORT_MS);
}

static void work_until(struct drivers *drivers, uint32_t deadline)
{
    drivers_set_mhz(drivers, CPU_RATED_MHZ);
    while (!millis_reached(drivers_service(drivers), deadline)) {
        hal_work(CYCLES_PER_MS);
    }
}

void load_test_at_start(struct console *console, const char *first, const char *second)
{
    show(console, first, second);
    // It runs to its end even if the batteries fail. The monitor remembers that for the verdict.
    work_until(&console->drivers, hal_millis() + START_SCREEN_MS);
    keypad_drop_queue(&console->drivers.keypad);
}

void load_test_before_game(struct console *console)
{
    uint32_t started_at = hal_millis();
    struct line bar = {0};
    line_pad(&bar, DIALOGUE_WIDTH);
    for (uint32_t cell = 0; cell < DIALOGUE_WIDTH; cell++) {
        bar.text[cell] = GLYPH_BAR;
        show(console, "testing batteries", bar.text);
        work_until(&console->drivers, started_at + (cell + 1) * BAR_CELL_MS);
        console_service(console);
    }
    load_test_judge(console, battery_cell_millivolts(&console->drivers.battery));
}

void load_test_judge(struct console *console, uint32_t cell_millivolts)
{
    if (console->drivers.battery.failing) {
        shutdown_failing(&console->drivers);
    }
    if (cell_millivolts < BATTERY_ENOUGH_FOR_A_GAME) {
        shutdown_too_low(&console->drivers);
    }
}
