#include "recording_text.h"

#include "duration.h"
#include "json_writer.h"

#include <string.h>

#define LONGEST_STEPS 4096 // more bytes than a check, an input and the last check take
#define FEWEST_BYTES_A_VALUE 5

_Static_assert(RECORDING_BYTE_LIMIT / FEWEST_BYTES_A_VALUE < JSON_VALUE_LIMIT,
               "the limit of bytes keeps a recording within that of values");

static const char *const row_names[LCD_ROWS] = {"row1", "row2", "row3", "row4"};

void recording_text_begin(struct recording_text *text, const struct script_opening *opening)
{
    *text = (struct recording_text){0};
    script_write_opening(&text->body, opening);
}

bool recording_text_has_room(const struct recording_text *text, int64_t time)
{
    return text->body.length + LONGEST_STEPS <= RECORDING_BYTE_LIMIT &&
           text->step_count + 3 <= SCRIPT_STEP_LIMIT && time <= DURATION_LIMIT;
}

// The position is checked where it has changed.
static void write_new_position(struct text_buffer *json, const struct recording_text *text,
                               const struct device_state *state)
{
    if (state->fen[0] != '\0' && state_member_differs(state, &text->checked, STATE_FEN)) {
        state_json_write_member(json, state, STATE_FEN);
    }
}

// --- Spelled out

static void open_step(struct text_buffer *json, int64_t time, bool is_first)
{
    script_write_step_line(json, is_first);
    json_write_open(json, NULL, '{');
    duration_write(json, "at", time);
}

// Leaves the condition and the step open.
static void open_check(struct text_buffer *json, const struct recording_text *text,
                       const struct device_state *state)
{
    open_step(json, state->time, text->step_count == 0);
    json_write_open(json, "expect", '{');
    for (enum state_member member = 0; member < STATE_MEMBER_COUNT; member++) {
        if (member == STATE_LCD || state_member_is_lamp(member)) {
            state_json_write_member(json, state, member);
        }
    }
    write_new_position(json, text, state);
}

static bool is_checked(const struct recording_text *text, const struct device_state *state)
{
    return text->ends_with_check && text->checked.time == state->time;
}

void recording_text_write_end(const struct recording_text *text, const struct device_state *state,
                              struct text_buffer *tail)
{
    if (!is_checked(text, state)) {
        open_check(tail, text, state);
        text_append(tail, "}}");
    }
}

void recording_text_add_start(struct recording_text *text, const struct device_state *state)
{
    open_check(&text->body, text, state);
    json_write_flag(&text->body, "idle", true);
    text_append(&text->body, "}}");
    text->step_count++;
    text->checked = *state;
    text->ends_with_check = true;
}

static void add_spelled_out(struct recording_text *text, const struct device_state *state,
                            const struct board_input *input)
{
    recording_text_write_end(text, state, &text->body);
    text->step_count += is_checked(text, state) ? 0 : 1;
    open_step(&text->body, state->time, false);
    input_json_write(&text->body, input);
}

// --- The short form

static void write_changes(struct text_buffer *json, const struct recording_text *text,
                          const struct device_state *state)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        if (strcmp(state->lcd[row], text->checked.lcd[row]) != 0) {
            char trimmed[LCD_ROW_TEXT_SIZE];
            size_t length = strlen(state->lcd[row]);
            while (length > 0 && state->lcd[row][length - 1] == ' ') {
                length--;
            }
            memcpy(trimmed, state->lcd[row], length);
            trimmed[length] = '\0';
            json_write_text(json, row_names[row], trimmed);
        }
    }
    for (enum state_member member = 0; member < STATE_MEMBER_COUNT; member++) {
        if (state_member_is_lamp(member) && state_member_differs(state, &text->checked, member)) {
            state_json_write_member(json, state, member);
        }
    }
    write_new_position(json, text, state);
}

static void add_short(struct recording_text *text, const struct device_state *state,
                      const struct board_input *input)
{
    struct text_buffer *json = &text->body;
    text_append(json, ",\n{");
    duration_write(json, "after", state->time - text->checked.time);
    input_json_write(json, input);
    size_t without_changes = json->length;
    json_write_open(json, "shows", '{');
    size_t opened = json->length;
    write_changes(json, text, state);
    if (json->length == opened) {
        text_truncate(json, without_changes);
    } else {
        text_append_char(json, '}');
    }
}

void recording_text_add_input(struct recording_text *text, const struct device_state *state,
                              const struct board_input *input)
{
    if (text->input_count++ < RECORDING_INPUTS_SPELLED_OUT) {
        add_spelled_out(text, state, input);
    } else {
        add_short(text, state, input);
    }
    text_append_char(&text->body, '}');
    text->step_count++;
    text->checked = *state;
    text->ends_with_check = false;
}
