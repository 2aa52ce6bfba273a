#include "waveform.h"

#include "allocation.h"
#include "device_chip.h"

#include <inttypes.h>
#include <stdlib.h>

// Fine enough for the LCD's bus. Programs that turn the file into samples take ten times as long
// for each further digit.
#define TIME_UNIT INT64_C(100) // nanoseconds

#define SUPPLY_PERIOD (10 * MILLISECOND) // between looks, for ramps and a draining pack
#define CELLS 4
#define PINS_IN_A_PORT 16

// Those up to POWERED are one bit wide, and the others are real numbers.
enum {
    PA0 = 0,
    PB0 = PINS_IN_A_PORT,
    PC0 = 2 * PINS_IN_A_PORT,
    POWERED = 3 * PINS_IN_A_PORT,
    CLOCK_MHZ,
    SUPPLY_VOLTS,
    SIGNAL_COUNT
};

static const char *const signal_names[SIGNAL_COUNT] = {
    [PA0 + 1] = "light_key",
    "backlight",
    [PA0 + 9] = "serial",
    [PB0] = "green",
    "red",
    [PB0 + 5] = "lcd_rs",
    "lcd_e",
    "lcd_d0",
    "lcd_d1",
    "lcd_d2",
    "lcd_d3",
    "lcd_d4",
    "lcd_d5",
    "lcd_d6",
    "lcd_d7",
    "buzzer",
    [PC0] = "row1",
    "row2",
    "row3",
    "row4",
    [PC0 + 5] = "column1",
    "column2",
    "column3",
    "column4",
    [POWERED] = "powered",
    "clock_mhz",
    "supply_volts",
};

struct waveform {
    struct device *device;
    FILE *file;
    struct device_observer observer;
    struct chip_observer chip_observer;

    int32_t values[SIGNAL_COUNT]; // as last written; the supply in millivolts
    int64_t stamp;                // the time last written, in units
    int64_t pins_stamp;           // of the pins' last change
};

static char code_of(int signal)
{
    return (char)('A' + signal);
}

static void write_header(FILE *file)
{
    fprintf(file,
            "$version ct800-sim " CT800_VERSION " $end\n$timescale %" PRId64
            " ns $end\n$scope module ct800 $end\n",
            TIME_UNIT);
    for (int signal = 0; signal < SIGNAL_COUNT; signal++) {
        const char *name = signal_names[signal];
        fprintf(file, "$var %s %c ", signal <= POWERED ? "wire 1" : "real 64", code_of(signal));
        if (signal < POWERED) {
            fprintf(file, "P%c%d%s", 'A' + signal / PINS_IN_A_PORT, signal % PINS_IN_A_PORT,
                    name != NULL ? "_" : "");
        }
        fprintf(file, "%s $end\n", name != NULL ? name : "");
    }
    fputs("$upscope $end\n$enddefinitions $end\n#0\n", file);
}

static void move_to(struct waveform *waveform, int64_t stamp)
{
    if (stamp > waveform->stamp) {
        waveform->stamp = stamp;
        fprintf(waveform->file, "#%" PRId64 "\n", stamp);
    }
}

static void write_value(struct waveform *waveform, int signal, int32_t value)
{
    if (value == waveform->values[signal]) {
        return;
    }
    waveform->values[signal] = value;
    move_to(waveform, device_now(waveform->device) / TIME_UNIT);
    if (signal <= POWERED) {
        fprintf(waveform->file, "%d%c\n", (int)value, code_of(signal));
    } else {
        fprintf(waveform->file, "r%g %c\n", signal == SUPPLY_VOLTS ? value / 1000.0 : value,
                code_of(signal));
    }
}

// A change that comes within the same unit as the last is put off, so that no pulse is lost.
static void write_pins(void *context, struct chip_pin_levels levels)
{
    struct waveform *waveform = context;
    int64_t stamp = device_now(waveform->device) / TIME_UNIT;
    waveform->pins_stamp = stamp > waveform->pins_stamp ? stamp : waveform->pins_stamp + 1;
    move_to(waveform, waveform->pins_stamp);
    for (int pin = 0; pin < POWERED; pin++) {
        write_value(waveform, pin, levels.ports[pin / PINS_IN_A_PORT] >> pin % PINS_IN_A_PORT & 1);
    }
}

static void write_board(void *context, const struct device *device)
{
    const struct board *board = device_board(device);
    write_value(context, POWERED, board->powered);
    write_value(context, CLOCK_MHZ, (int32_t)board->mhz);
    write_value(context, SUPPLY_VOLTS,
                supply_cell_microvolts(&board->supply, board->now) * CELLS / 1000);
    if (!board->powered) {
        for (int pin = 0; pin < POWERED; pin++) {
            write_value(context, pin, 0);
        }
    }
}

static bool pace(void *context, const struct device *device, int64_t *until)
{
    int64_t now = device_now(device);
    if (now % SUPPLY_PERIOD == 0) {
        write_board(context, device);
    }
    if (device_board(device)->supply.source != POWER_OFF) {
        *until = time_earlier(*until, now - now % SUPPLY_PERIOD + SUPPLY_PERIOD);
    }
    return true;
}

struct waveform *waveform_begin(struct device *device, FILE *file)
{
    struct waveform *waveform = allocate_zeroed(1, sizeof *waveform);
    *waveform = (struct waveform){
        .device = device,
        .file = file,
        .observer = {waveform, .after_change = write_board, .pace = pace},
        .chip_observer = {waveform, .pins_changed = write_pins},
        .pins_stamp = -1,
    };
    for (int signal = 0; signal < SIGNAL_COUNT; signal++) {
        waveform->values[signal] = INT32_MIN;
    }
    write_header(file);
    device_add_chip_observer(device, &waveform->chip_observer);
    device_add_observer(device, &waveform->observer);
    write_board(waveform, device);
    return waveform;
}

void waveform_end(struct waveform *waveform)
{
    move_to(waveform, device_now(waveform->device) / TIME_UNIT + 1);
    device_remove_observer(waveform->device, &waveform->observer);
    device_remove_chip_observer(waveform->device, &waveform->chip_observer);
    free(waveform);
}
