#include "filmstrip.h"

#include "duration.h"
#include "markup.h"
#include "row_pattern.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_PICTURES 40
#define LAST_PICTURES 80
#define CAPTION_SIZE 96

// The firmware switches an LED a moment before the screen that goes with it is complete.
#define LED_LEAD (30 * MILLISECOND)

struct picture {
    struct device_state state; // an LED counts as lit if it was at any time
    const struct step *step;   // NULL during the setup
    char inputs[CAPTION_SIZE];
};

struct filmstrip {
    struct device_observer observer;
    const struct step *step;
    struct board_outputs outputs;
    int64_t outputs_since;
    struct text_buffer inputs; // since the last picture
    size_t count;              // of all pictures, also those no longer kept
    struct picture pictures[FIRST_PICTURES + LAST_PICTURES]; // the last ones in a ring
};

static size_t place_of(size_t number)
{
    return number < FIRST_PICTURES ? number
                                   : FIRST_PICTURES + (number - FIRST_PICTURES) % LAST_PICTURES;
}

// --- Taking pictures

static void note_input(void *context, const struct device *device, const struct board_input *input)
{
    (void)device;
    struct filmstrip *filmstrip = context;
    if (input->kind == INPUT_RELEASE || filmstrip->inputs.length >= CAPTION_SIZE) {
        return;
    }
    text_append(&filmstrip->inputs, filmstrip->inputs.length > 0 ? " " : "");
    if (input->kind == INPUT_PRESS) {
        text_append(&filmstrip->inputs, pad_key_names[input->key]);
    } else {
        input_json_write(&filmstrip->inputs, input);
    }
}

static bool is_clock_character(char character)
{
    return isdigit((unsigned char)character) || character == ':';
}

// Whether the screens differ in nothing but digits.
static bool only_ticked(const struct device_state *before, const struct device_state *after)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        for (size_t at = 0; at < sizeof before->lcd[row]; at++) {
            char a = before->lcd[row][at];
            char b = after->lcd[row][at];
            if (a != b && !is_clock_character(b)) {
                return false;
            }
        }
    }
    return true;
}

static void note_outputs(struct filmstrip *filmstrip, const struct board *board,
                         struct picture *last)
{
    if (last != NULL && board->now - filmstrip->outputs_since >= LED_LEAD) {
        last->state.red |= filmstrip->outputs.red;
        last->state.green |= filmstrip->outputs.green;
        last->state.backlight |= filmstrip->outputs.backlight;
    }
    struct board_outputs outputs = board->outputs;
    outputs.buzzer = false;
    if (memcmp(&outputs, &filmstrip->outputs, sizeof outputs) != 0) {
        filmstrip->outputs = outputs;
        filmstrip->outputs_since = board->now;
    }
}

static void note_change(void *context, const struct device *device)
{
    struct filmstrip *filmstrip = context;
    struct device_state state;
    device_read_state(device, &state);
    struct picture *last =
        filmstrip->count > 0 ? &filmstrip->pictures[place_of(filmstrip->count - 1)] : NULL;
    note_outputs(filmstrip, device_board(device), last);
    if (last != NULL && last->state.powered == state.powered &&
        (!state_member_differs(&last->state, &state, STATE_LCD) ||
         (filmstrip->inputs.length == 0 && only_ticked(&last->state, &state)))) {
        return;
    }
    struct picture *picture = &filmstrip->pictures[place_of(filmstrip->count++)];
    *picture = (struct picture){.state = state, .step = filmstrip->step};
    strncpy(picture->inputs, text_string(&filmstrip->inputs), sizeof picture->inputs - 1);
    text_truncate(&filmstrip->inputs, 0);
}

struct filmstrip *filmstrip_create(struct device *device)
{
    struct filmstrip *filmstrip = allocate_zeroed(1, sizeof *filmstrip);
    filmstrip->observer = (struct device_observer){
        .context = filmstrip, .before_input = note_input, .after_change = note_change};
    device_add_observer(device, &filmstrip->observer);
    return filmstrip;
}

void filmstrip_destroy(struct filmstrip *filmstrip)
{
    if (filmstrip != NULL) {
        text_free(&filmstrip->inputs);
    }
    free(filmstrip);
}

void filmstrip_begin_step(struct filmstrip *filmstrip, const struct step *step)
{
    filmstrip->step = step;
}

// --- HTML. report.css styles it. A newline right after <pre> does not count.

static void append_row(struct text_buffer *html, const char *row, uint32_t marks)
{
    for (; *row != '\0'; row += row_character_size(row), marks >>= 1) {
        text_append(html, marks & 1 ? "<mark>" : "");
        markup_append_bytes(html, row, row_character_size(row));
        text_append(html, marks & 1 ? "</mark>" : "");
    }
    text_append_char(html, '\n');
}

static void append_display(struct text_buffer *html, const struct device_state *state,
                           const uint32_t marks[LCD_ROWS])
{
    text_append_format(html, "<figure><div class=\"panel\"><pre class=\"lcd%s%s\">\n",
                       state->backlight ? " lit" : "", state->powered ? "" : " dead");
    for (int row = 0; row < LCD_ROWS; row++) {
        append_row(html, state->lcd[row], marks[row]);
    }
    text_append_format(html, "</pre><i class=\"green%s\"></i><i class=\"red%s\"></i></div>",
                       state->green ? " on" : "", state->red ? " on" : "");
}

static void append_picture(struct text_buffer *html, const struct picture *picture)
{
    append_display(html, &picture->state, (const uint32_t[LCD_ROWS]){0});
    text_append(html, "<figcaption><time>");
    duration_append_clock(html, picture->state.time);
    text_append(html, "</time>");
    if (picture->step != NULL) {
        struct text_buffer step = {0};
        text_append_format(&step, "%s:%u ", picture->step->file->path,
                           script_line_of(picture->step));
        script_append_step(&step, picture->step);
        text_append(html, "<abbr title=\"");
        markup_append(html, step.bytes);
        text_append_format(html, "\">step %u</abbr>", picture->step->number);
        text_free(&step);
    }
    if (picture->inputs[0] != '\0') {
        text_append(html, "<kbd>");
        markup_append(html, picture->inputs);
        text_append(html, "</kbd>");
    }
    text_append(html, "</figcaption></figure>\n");
}

static void append_comparison(struct text_buffer *html, const struct device_state *state,
                              const struct screen_diff *diff)
{
    text_append(html, "<div class=\"comparison\">");
    if (diff->expects_text) {
        text_append(html, "<figure><div class=\"panel\"><pre class=\"lcd wanted\">\n");
        for (int row = 0; row < LCD_ROWS; row++) {
            append_row(html, diff->expected[row], diff->differences[row]);
        }
        text_append(html, "</pre></div><figcaption>expected</figcaption></figure>\n");
    }
    append_display(html, state, diff->differences);
    text_append(html, "<figcaption>actual</figcaption></figure></div>\n");
}

void filmstrip_append_html(const struct filmstrip *filmstrip, struct text_buffer *html,
                           const struct screen_diff *failure, const struct device_state *actual)
{
    if (failure != NULL) {
        append_comparison(html, actual, failure);
    }
    text_append(html, "<div class=\"film\">\n");
    for (size_t number = 0; number < filmstrip->count; number++) {
        if (number == FIRST_PICTURES && filmstrip->count > COUNT_OF(filmstrip->pictures)) {
            number = filmstrip->count - LAST_PICTURES;
            text_append_format(html, "<p class=\"gap\">%zu screens left out</p>\n",
                               number - FIRST_PICTURES);
        }
        append_picture(html, &filmstrip->pictures[place_of(number)]);
    }
    text_append(html, "</div>\n");
}
