#include "flow.h"

#include "duration.h"
#include "json_writer.h"
#include "likeness.h"
#include "script_writer.h"

#include <stdlib.h>

#define TAP_TIME (DEVICE_TAP_DOWN + DEVICE_TAP_UP)
#define LONG_PAUSE MINUTE // a person's shorter pauses between keys mean nothing
#define MOST_WORDS_A_STEP 16

struct writer {
    struct text_buffer *json;
    struct flow_style style;
    size_t step_count;

    // The `keys` or `move` step that further words may join.
    enum gesture_kind open_kind;
    int open_words; // 0 if there is none
};

static void close_words(struct writer *writer)
{
    if (writer->open_words > 0) {
        text_append(writer->json, "\"}");
        writer->open_words = 0;
    }
}

static void open_step(struct writer *writer)
{
    close_words(writer);
    script_write_step_line(writer->json, writer->step_count++ == 0);
    json_write_open(writer->json, NULL, '{');
}

static int64_t rounded(int64_t time, int64_t unit)
{
    return (time + unit / 2) / unit * unit;
}

// --- Time

// What a search finds in its time depends on the millisecond at which it starts.
static bool has_time(const struct writer *writer, const struct gesture *gesture)
{
    return writer->style.timing.unit > 0 &&
           (gesture->kind == GESTURE_INPUT || gesture->kind == GESTURE_INTERRUPT ||
            gesture->at_once.form->kind == FORM_THINKING ||
            (gesture->kind == GESTURE_MOVE && writer->style.timing.all_moves));
}

// So that the gesture's last key comes when it did.
static void write_time(const struct writer *writer, const struct gesture *gesture)
{
    int64_t time =
        gesture->step->at - (gesture->key_count > 0 ? gesture->key_count - 1 : 0) * TAP_TIME;
    if (has_time(writer, gesture) && time > 0) {
        duration_write(writer->json, "at", time - time % writer->style.timing.unit);
    }
}

static bool short_pause_matters(const struct gesture *last, const struct gesture *next)
{
    return next->kind == GESTURE_INTERRUPT || (last != NULL && last->kind == GESTURE_INPUT) ||
           (next->kind == GESTURE_INPUT &&
            (last == NULL || likeness_ends_by_itself(next->before.form->kind)));
}

// Before the gesture with that index, or the end. A check that waits stands for a short pause.
static void write_pause(struct writer *writer, const struct gestures *gestures, size_t index,
                        bool check_waits)
{
    const struct gesture *last = index > 0 ? &gestures->list[index - 1] : NULL;
    const struct gesture *next = index < gestures->count ? &gestures->list[index] : NULL;
    int64_t since =
        last == NULL ? 0 : last->step->at + (last->kind != GESTURE_INPUT ? TAP_TIME : 0);
    int64_t pause = (next != NULL ? next->before : gestures->last).step->at - since;
    bool is_exact = pause < 10 * SECOND || (next != NULL && next->kind == GESTURE_INTERRUPT);
    pause = pause > 0 ? rounded(pause, is_exact ? MILLISECOND : SECOND) : 0;
    bool has_next_time = next != NULL && has_time(writer, next);
    bool matters = pause >= LONG_PAUSE ? !has_next_time || check_waits
                                       : next != NULL && !has_next_time && !check_waits &&
                                             short_pause_matters(last, next);
    if (pause > 0 && matters) {
        open_step(writer);
        duration_write(writer->json, "wait", pause);
        text_append_char(writer->json, '}');
    }
}

// --- Gestures

static void append_word(struct text_buffer *json, const struct gesture *gesture)
{
    if (gesture->kind != GESTURE_MOVE) {
        text_append(json, pad_key_names[gesture->keys[0]]);
        return;
    }
    for (int i = 0; i < gesture->key_count - 1; i++) {
        const char *letters = i == 4 ? "qrbn" : i % 2 == 0 ? "abcdefgh" : "12345678";
        text_append_char(json, letters[gesture->keys[i] - PAD_A1]);
    }
}

static void write_word(struct writer *writer, const struct gesture *gesture)
{
    bool joins = writer->open_words > 0 && writer->open_words < MOST_WORDS_A_STEP &&
                 writer->open_kind == gesture->kind && !has_time(writer, gesture);
    if (joins) {
        text_append_char(writer->json, ' ');
    } else {
        open_step(writer);
        write_time(writer, gesture);
        json_write_open(writer->json, gesture->kind == GESTURE_MOVE ? "move" : "keys", '"');
    }
    append_word(writer->json, gesture);
    writer->open_kind = gesture->kind;
    writer->open_words++;
    if (has_time(writer, gesture) && gesture->kind == GESTURE_KEY) {
        close_words(writer); // with a time, its keys would not wait for the search
    }
}

static void write_gesture(struct writer *writer, const struct gesture *gesture)
{
    if (gesture->kind == GESTURE_KEY || gesture->kind == GESTURE_MOVE) {
        write_word(writer, gesture);
    } else if (gesture->kind == GESTURE_INTERRUPT) {
        open_step(writer);
        write_time(writer, gesture);
        json_write_text(writer->json, "keys", pad_key_names[gesture->keys[0]]);
        json_write_flag(writer->json, "now", true);
        text_append_char(writer->json, '}');
    } else {
        for (size_t i = 0; i < gesture->step->inputs.count; i++) {
            open_step(writer);
            write_time(writer, gesture);
            input_json_write(writer->json, &gesture->step->inputs.inputs[i]);
            text_append_char(writer->json, '}');
        }
    }
}

static void write_check(struct writer *writer, const struct gesture *gesture)
{
    open_step(writer);
    flow_check_write(writer->json, gesture);
    text_append_char(writer->json, '}');
}

// A recording with no input still has its last screen.
static void write_only_check(struct writer *writer, const struct moment *last)
{
    struct moment blank = *last;
    for (int row = 0; row < LCD_ROWS; row++) {
        screen_text_set_row(&blank.text, row, "");
    }
    write_check(writer, &(struct gesture){GESTURE_INPUT, last->step, .before = blank,
                                          .at_once = blank, .after = *last});
}

size_t flow_write_steps(struct text_buffer *json, const struct gestures *gestures,
                        struct flow_style style)
{
    struct writer writer = {.json = json, .style = style};
    enum check_weight *weights = flow_checks_weigh(gestures);
    if (gestures->count == 0) {
        write_only_check(&writer, &gestures->last);
    } else {
        write_pause(&writer, gestures, 0, false);
    }
    for (size_t i = 0; i < gestures->count; i++) {
        const struct gesture *gesture = &gestures->list[i];
        bool is_checked = weights[i] >= style.lightest_check;
        write_gesture(&writer, gesture);
        write_pause(&writer, gestures, i + 1, is_checked && flow_check_awaits_a_change(gesture));
        if (is_checked) {
            write_check(&writer, gesture);
        }
    }
    close_words(&writer);
    free(weights);
    return writer.step_count;
}
