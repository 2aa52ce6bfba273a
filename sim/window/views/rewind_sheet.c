#include "views.h"

#include <stdio.h>

#define INPUT_ROW 26.0F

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

static void draw_input(struct view *view, struct box row, const struct timed_input *input,
                       size_t number)
{
    char label[48];
    char name[64];
    name_input(&input->input, label, sizeof label);
    snprintf(name, sizeof name, "before %s", label);
    if (widget_button(&view->gui, row,
                      (struct button){.label = label, .name = name, .flat = true})) {
        view_ask(view, ACTION_CLOSE_SHEET, 0);
        view_start(view, (struct job){.kind = JOB_REWIND, .number = number});
    }
    widget_label(&view->gui, box_inset(row, GAP), style_small(COLOUR_MUTED, ALIGN_RIGHT), "%s",
                 time_as_text(input->time).text);
}

void rewind_sheet_draw(struct view *view, struct box box)
{
    struct gui *gui = &view->gui;
    const struct recording *recording = recorder_recording(view->model->recorder);
    widget_note(gui, &box,
                "The newest input is at the top. What came after the one that you pick is "
                "dropped, from the recording and the saved game too.");
    struct box well = widget_well(gui, box);
    size_t listed = 0;
    for (size_t i = 0; i < recording->count; i++) {
        listed += is_listed(&recording->inputs[i]);
    }
    if (listed == 0) {
        widget_label(gui, well, style_small(COLOUR_MUTED, ALIGN_CENTRE),
                     "No key has been pressed yet");
    }
    struct canvas_view former;
    struct box list =
        widget_scroll(gui, well, INPUT_ROW * (float)listed, &view->sheet_offset, &former);
    for (size_t i = recording->count; i-- > 0 && list.y < well.y + well.h;) {
        struct box row = box_cut_top(&list, is_listed(&recording->inputs[i]) ? INPUT_ROW : 0);
        if (row.h > 0 && list.y > well.y) {
            draw_input(view, row, &recording->inputs[i], i);
        }
    }
    canvas_restore(gui->canvas, former);
}
