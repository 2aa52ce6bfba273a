#include "views.h"

#include "allocation.h"

#include <stdio.h>
#include <stdlib.h>

// Letting go of a key is no moment of its own to return to.
static bool is_listed(const struct timed_input *input)
{
    return input->input.kind != INPUT_RELEASE;
}

static void name_input(const struct board_input *input, char *text, size_t size)
{
    static const char *const other_names[] = {
        [INPUT_FIT_PACK] = "another pack",
        [INPUT_NOISE] = "noise on the reading",
        [INPUT_REVERSED_CELLS] = "reversed cells",
        [INPUT_CUT_POWER] = "a cut in the next save",
    };
    if (input->kind == INPUT_PRESS) {
        snprintf(text, size, "%s", pad_key_names[input->key]);
    } else if (input->kind == INPUT_POWER) {
        snprintf(text, size, "switching to %s", power_source_names[input->source]);
    } else if (input->kind == INPUT_FAULT || input->kind == INPUT_REPAIR) {
        snprintf(text, size, "%s: %s", input->kind == INPUT_FAULT ? "fault" : "repair",
                 fault_names[input->fault.kind]);
    } else if (input->kind == INPUT_CELL_VOLTS) {
        snprintf(text, size, "%s%.2f V a cell", input->volts.lasting > 0 ? "a dip to " : "",
                 input->volts.cell_microvolts / 1e6);
    } else if (input->kind == INPUT_USB_VOLTS) {
        snprintf(text, size, "%.2f V on USB", input->millivolts / 1e3);
    } else {
        snprintf(text, size, "%s", other_names[input->kind]);
    }
}

// The inputs that are listed, the newest first.
struct listing {
    const struct recording *recording;
    size_t *numbers;
};

static void draw_input(const void *context, struct gui *gui, struct box row, size_t index)
{
    const struct listing *listing = context;
    const struct timed_input *input = &listing->recording->inputs[listing->numbers[index]];
    char label[48];
    char name[64];
    name_input(&input->input, label, sizeof label);
    snprintf(name, sizeof name, "before %s", label);
    gui_describe(gui, row, name, "");
    canvas_text(gui->canvas, row, style_plain(COLOUR_TEXT, ALIGN_LEFT), label);
    canvas_text(gui->canvas, row, style_small(COLOUR_MUTED, ALIGN_RIGHT),
                time_as_text(input->time).text);
}

void rewind_sheet_draw(struct view *view, struct box box)
{
    const struct recording *recording = recorder_recording(view->model->recorder);
    struct listing listing = {recording, allocate_zeroed(recording->count + 1, sizeof(size_t))};
    struct row_list list = {
        .if_empty = "No key has been pressed yet", .draw_row = draw_input, .context = &listing};
    for (size_t i = recording->count; i-- > 0;) {
        if (is_listed(&recording->inputs[i])) {
            listing.numbers[list.count++] = i;
        }
    }
    widget_note(&view->gui, &box,
                "The newest input is at the top. What came after the one that you pick is "
                "dropped, from the recording and the saved game too.");
    size_t picked = row_list_draw(&view->gui, box, &list, &view->sheet_place);
    if (picked != ROW_LIST_NONE) {
        view_ask(view, ACTION_CLOSE_SHEET, 0);
        view_start(view, (struct job){.kind = JOB_REWIND, .number = listing.numbers[picked]});
    }
    free(listing.numbers);
}
