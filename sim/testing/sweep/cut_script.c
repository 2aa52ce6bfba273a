#include "cut_script.h"

#include "duration.h"
#include "input_json.h"
#include "json_writer.h"
#include "script_writer.h"

#include <string.h>

#define NEXT_STEP "},\n    {"

static void write_input(struct text_buffer *json, int64_t time, const struct board_input *input)
{
    duration_write(json, "at", time);
    input_json_write(json, input);
    text_append(json, NEXT_STEP);
}

// The cut is armed before the last input, since the write may follow that at once. If that input
// arms a cut of the script's own, this one takes its place.
static void write_cut_in_ram(struct text_buffer *json, const struct cut *cut,
                             const struct written_byte *torn)
{
    const struct logged_write *write = cut->write;
    size_t count = write->inputs_before;
    const struct timed_input *last =
        count > 0 ? &cut->sweep->log->recording.inputs[count - 1] : NULL;
    uint32_t bytes = (uint32_t)(torn->bytes_before - write->bytes_before_last_input);
    int64_t time = last != NULL ? last->time : 0;
    write_input(json, time, &(struct board_input){INPUT_CUT_POWER, .count = bytes});
    if (last != NULL && last->input.kind != INPUT_CUT_POWER) {
        write_input(json, time, &last->input);
    }
    duration_write(json, "at", write->time);
    text_append(json, ", \"wait_for\": {\"powered\": false}, \"timeout\": \"1s\"" NEXT_STEP);
}

// `cut_power` counts no registers, so the switch is thrown just before one is written.
static void write_up_to_cut(struct text_buffer *json, const struct cut *cut)
{
    const struct write_log *log = cut->sweep->log;
    const struct written_byte *next = &log->bytes[cut->write->first + cut->bytes];
    for (size_t i = 0; i + !next->is_register < cut->write->inputs_before; i++) {
        write_input(json, log->recording.inputs[i].time, &log->recording.inputs[i].input);
    }
    if (next->is_register) {
        write_input(json, next->time - 1, &(struct board_input){INPUT_POWER, .source = POWER_OFF});
    } else {
        write_cut_in_ram(json, cut, next);
    }
}

// The sweep loads on a sound device with a fresh pack, so the script must undo what it did.
static void write_repairs(struct text_buffer *json, const struct cut *cut)
{
    uint32_t held = 0;
    for (size_t i = 0; i < cut->write->inputs_before; i++) {
        const struct board_input *input = &cut->sweep->log->recording.inputs[i].input;
        if (input->kind == INPUT_PRESS || input->kind == INPUT_RELEASE) {
            held = (held & ~(1U << input->key)) | (uint32_t)(input->kind == INPUT_PRESS)
                                                      << input->key;
        } else if (input->kind == INPUT_FAULT && input->fault.kind <= FAULT_OVERCLOCK) {
            input_json_write(json, &(struct board_input){INPUT_REPAIR, .fault = input->fault});
            text_append(json, NEXT_STEP);
        }
    }
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if (held >> key & 1) {
            json_write_text(json, "release", pad_key_names[key]);
            text_append(json, NEXT_STEP);
        }
    }
    text_append(json, "\"battery\": {\"type\": \"nimh\", \"noise_mv\": 0}" NEXT_STEP);
}

static bool is_neither(const char *found, const char *old, const char *new)
{
    return strcmp(found, old) != 0 && strcmp(found, new) != 0;
}

static void write_check(struct text_buffer *json, const struct cut *cut)
{
    const struct recovery *wrong = cut->found;
    const struct recovery *old = cut->old;
    const struct recovery *new = cut->new;
    bool wrong_answer = is_neither(wrong->answer, old->answer, new->answer);
    if (!wrong_answer && !is_neither(wrong->fen, old->fen, new->fen)) {
        json_write_text(json, "print", "state");
        json_write_text(json, "comment", "Look at the settings and the clocks from here.");
        return;
    }
    json_write_open(json, "expect", '{');
    json_write_text(json, wrong_answer ? "not_screen" : "not_fen",
                    wrong_answer ? wrong->answer : wrong->fen);
    text_append_char(json, '}');
}

void cut_script_write(struct text_buffer *json, const struct cut *cut)
{
    struct problem name;
    problem_set(&name, "A power cut leaves %s", cut->finding->text);
    script_write_opening(json, &(struct script_opening){name.text, .board = *cut->sweep->setup});
    script_write_step_line(json, true);
    text_append_char(json, '{');
    write_up_to_cut(json, cut);
    write_repairs(json, cut);
    text_append(json, "\"power\": \"battery\"" NEXT_STEP);
    json_write_text(json, "keys", text_string(&cut->found->keys));
    text_append(json, NEXT_STEP);
    write_check(json, cut);
    text_append(json, "}" SCRIPT_CLOSING);
}
