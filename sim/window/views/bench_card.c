#include "views.h"

#include "allocation.h"
#include "voltage_plot.h"

#include <math.h>
#include <stdio.h>

#define PLOT_HEIGHT 192.0F
#define CUT_AFTER_BYTES 8
#define DIP_MICROVOLTS 900000
#define DIP_DURATION (200 * MILLISECOND)

static void draw_readings(struct gui *gui, struct box row, const struct board *board)
{
    static const char *const names[] = {"V a cell", "mA", "% charge", "MHz"};
    char values[COUNT_OF(names)][16];
    const struct supply *supply = &board->supply;
    snprintf(values[0], sizeof values[0], "%.3f",
             to_volts(supply_cell_microvolts(supply, board->now)));
    snprintf(values[1], sizeof values[1], "%.0f", supply_microamps(supply) / 1e3);
    snprintf(values[2], sizeof values[2], "%.1f",
             fmax(supply_charge_ppm(supply, board->now) / 1e4, 0));
    snprintf(values[3], sizeof values[3], "%u", board->mhz);
    for (int i = 0; i < (int)COUNT_OF(names); i++) {
        struct box tile = box_column(row, i, COUNT_OF(names), GAP);
        gui_describe(gui, tile, names[i], values[i]);
        canvas_text(gui->canvas, box_cut_top(&tile, 24),
                    (struct text_style){TEXT_LARGE, COLOUR_TEXT, ALIGN_CENTRE, CUT_REGULAR, 0},
                    values[i]);
        canvas_text(gui->canvas, box_cut_top(&tile, 14), style_small(COLOUR_MUTED, ALIGN_CENTRE),
                    names[i]);
    }
}

static void draw_slider(struct view *view, struct box row, const struct board *board)
{
    const struct supply *supply = &board->supply;
    int32_t present = supply_cell_microvolts(supply, board->now);
    float share =
        (to_volts(present) - BENCH_LOWEST_VOLTS) / (BENCH_HIGHEST_VOLTS - BENCH_LOWEST_VOLTS);
    gui_offer_tip(&view->gui, row, "Force the voltage, from 0.80 to 1.50 V a cell");
    canvas_text(view->gui.canvas, box_cut_left(&row, 64), style_small(COLOUR_MUTED, ALIGN_LEFT),
                "Set volts");
    if (!widget_slider(&view->gui, row, "voltage", &share)) {
        return;
    }
    // In steps of 10 mV, so that a drag is a few inputs in the recording and not hundreds.
    int32_t wanted =
        10000 * (int32_t)lrintf(100 * (BENCH_LOWEST_VOLTS +
                                       share * (BENCH_HIGHEST_VOLTS - BENCH_LOWEST_VOLTS)));
    if (wanted == view->slider_microvolts && !view->gui.just_pressed) {
        return;
    }
    view->slider_microvolts = wanted;
    struct board_input usb = {.kind = INPUT_USB_VOLTS, .millivolts = wanted / 1000 * PACK_CELLS};
    struct board_input cells = {.kind = INPUT_CELL_VOLTS, .volts = {.cell_microvolts = wanted}};
    view_apply(view, supply->source == POWER_USB ? usb : cells);
}

struct bench_button {
    const char *label;
    const char *tip;
    struct board_input input;
};

static void draw_buttons(struct view *view, struct box row, const struct bench_button *buttons,
                         int count)
{
    const struct board *board = device_board(view->model->device);
    for (int i = 0; i < count; i++) {
        struct board_input input = buttons[i].input;
        bool is_lasting = input.kind == INPUT_FAULT && input.fault.kind <= FAULT_OVERCLOCK;
        struct button button = {.label = buttons[i].label,
                                .tip = buttons[i].tip,
                                .on = is_lasting && board->faults[input.fault.kind]};
        if (widget_button(&view->gui, box_column(row, i, count, GAP), button)) {
            input.kind = button.on ? INPUT_REPAIR : input.kind;
            view_apply(view, input);
            struct action telling = {.kind = ACTION_TELL};
            problem_set(&telling.words, "%s%s.", button.on ? "Repaired: " : "",
                        button.on ? button.label : button.tip);
            actions_add(&view->actions, telling);
        }
    }
}

#define FAULT(name)                                                                                \
    {                                                                                              \
        .kind = INPUT_FAULT, .fault = {.kind = (name) }                                            \
    }

static void draw_power(struct view *view, struct box *card, const struct supply *supply)
{
    const struct bench_button fresh = {"Fresh pack",
                                       "Four full NiMH cells",
                                       {.kind = INPUT_FIT_PACK, .pack = pack_default(CELL_NIMH)}};
    const struct bench_button fuse = {
        "Mend fuse", "New fuses", {.kind = INPUT_REPAIR, .fault = {.kind = FAULT_FUSE}}};
    const struct bench_button buttons[] = {
        supply->fuse_blown[POWER_BATTERY] || supply->fuse_blown[POWER_USB] ? fuse : fresh,
        {"Dip",
         "The cells drop to 0.90 V for 200 ms",
         {.kind = INPUT_CELL_VOLTS, .volts = {DIP_MICROVOLTS, 0, DIP_DURATION}}},
        {"Cut power",
         "The power goes now; the main switch brings it back",
         {.kind = INPUT_POWER, .source = POWER_OFF}},
        {"Cut in next save",
         "The power goes 8 bytes into the next backup write",
         {.kind = INPUT_CUT_POWER, .count = CUT_AFTER_BYTES}},
    };
    draw_buttons(view, widget_row(card), buttons, 2);
    draw_buttons(view, widget_row(card), buttons + 2, 2);
}

static void draw_faults(struct view *view, struct box *card, const struct board *board)
{
    static const struct bench_button lasting[] = {
        {"ROM", "A flash bit reads wrongly; the self-test at power-on finds it", FAULT(FAULT_ROM)},
        {"RAM", "A RAM bit is stuck; the self-test at power-on finds it", FAULT(FAULT_RAM)},
        {"Clock", "The crystal is dead; the self-test at power-on finds it", FAULT(FAULT_CLOCK)},
        {"O/C", "The flash reads wrongly above 168 MHz", FAULT(FAULT_OVERCLOCK)},
    };
    static const struct bench_button once[] = {
        {"Hang", "The processor loops until the watchdog resets it", FAULT(FAULT_HANG)},
        {"Crash", "The processor takes a fault exception", FAULT(FAULT_CRASH)},
        {"Pin", "A reset by the reset pin", FAULT(FAULT_RESET_PIN)},
        {"SWR", "A software reset", FAULT(FAULT_SOFTWARE_RESET)},
    };
    // Any bit will do, and the recording notes which it was.
    uint32_t bit = (uint32_t)(board->now / MICROSECOND % (INT64_C(8) * BACKUP_RAM_BYTES));
    const struct bench_button backup[] = {
        {"Flip backup bit",
         "One bit of the backup RAM flips",
         {.kind = INPUT_FAULT, .fault = {FAULT_BACKUP_BIT, bit / 8, bit % 8}}},
        {"Lose backup", "The backup RAM loses the saved game and the settings",
         FAULT(FAULT_BACKUP_LOST)},
    };
    widget_heading(&view->gui, card, "FAULTS");
    draw_buttons(view, widget_row(card), lasting, COUNT_OF(lasting));
    draw_buttons(view, widget_row(card), once, COUNT_OF(once));
    draw_buttons(view, widget_row(card), backup, COUNT_OF(backup));
}

static void draw_time(struct view *view, struct box *card, int64_t now)
{
    static const char *const labels[] = {"1×", "10×", "100×", "max"};
    static const uint32_t scales[] = {1, 10, 100, PACER_UNLIMITED};
    struct box heading = {card->x, card->y, card->w, ROW_HEIGHT};
    canvas_text(view->gui.canvas, heading, style_plain(COLOUR_TEXT, ALIGN_RIGHT),
                time_as_text(now).text);
    gui_describe(&view->gui, heading, "time", time_as_text(now).text);
    widget_heading(&view->gui, card, "VIRTUAL TIME");
    struct box row = widget_row(card);
    command_button(view, box_cut_left(&row, 60), COMMAND_PAUSE, (struct button){0});
    box_cut_left(&row, GAP);
    int present = COUNT_OF(scales) - 1;
    while (present >= 0 && scales[present] != view->model->pacer.time_scale) {
        present--;
    }
    int chosen = widget_choice(&view->gui, row, labels, COUNT_OF(labels), present);
    if (chosen >= 0) {
        view_ask(view, ACTION_SET_TIME_SCALE, (int)scales[chosen]);
    }
    row = widget_row(card);
    command_button(view, box_cut_right(&row, 76), COMMAND_REWIND, (struct button){0});
    box_cut_right(&row, GAP);
    command_row(view, row, COMMAND_SCREENSHOT, COMMAND_SAVE_TEST);
}

void bench_card_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct board *board = device_board(view->model->device);
    struct box card = widget_card(gui, box);
    widget_heading(gui, &card,
                   board->supply.source == POWER_USB ? "SUPPLY: USB" : "SUPPLY: BATTERY");
    draw_readings(gui, box_cut_top(&card, 48), board);
    voltage_plot_draw(gui, box_cut_top(&card, PLOT_HEIGHT), &view->model->voltages, board);
    draw_slider(view, box_cut_top(&card, 38), board);
    draw_power(view, &card, &board->supply);
    box_cut_top(&card, GAP);
    draw_faults(view, &card, board);
    box_cut_top(&card, GAP);
    draw_time(view, &card, board->now);
}
