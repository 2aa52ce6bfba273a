#include "gestures.h"

#include <string.h>

#define SQUARE_KEYS 4
#define SHORTEST_PRESS (12 * MILLISECOND) // no keypad takes one that is shorter

static const struct step *next_input(const struct step *step)
{
    const struct step *end = step->file->steps + step->file->step_count;
    do {
        step++;
    } while (step < end && !step_is_input(step));
    return step < end ? step : NULL;
}

// The release that makes this press a tap, or NULL.
static const struct step *release_of(const struct step *press)
{
    const struct step *next = press->verb == VERB_PRESS ? next_input(press) : NULL;
    bool is_tap = next != NULL && next->verb == VERB_RELEASE && moment_is_in(next - 1) &&
                  next->keys.keys[0] == press->keys.keys[0];
    return is_tap ? next : NULL;
}

static bool is_blank(const struct screen_text *text)
{
    struct screen_text blank;
    for (int row = 0; row < LCD_ROWS; row++) {
        screen_text_set_row(&blank, row, "");
    }
    return memcmp(text, &blank, sizeof blank) == 0;
}

static bool had_no_effect(const struct gesture *tap)
{
    enum pad_key key = tap->keys[0];
    if (tap->at_once.step->at - tap->step->at < SHORTEST_PRESS || is_blank(&tap->before.text)) {
        return true;
    }
    enum form_kind kind = tap->before.form->kind;
    // The window clears the entry before each move, though it is mostly empty.
    if (key == PAD_CL && kind == FORM_GAME) {
        return moment_matches(&tap->before, &tap->at_once.text, true);
    }
    bool is_for_a_search = key == PAD_GO || key == PAD_INFO || key == PAD_LIGHT;
    // A key at the very end of a search is taken by the screen that follows.
    return kind == tap->at_once.form->kind &&
           (kind == FORM_WAITING || (kind == FORM_THINKING && !is_for_a_search));
}

// --- Moves

static bool is_tap_in_the_game(const struct gesture *gesture, enum pad_key last_key)
{
    return gesture->kind == GESTURE_KEY && gesture->before.form->kind == FORM_GAME &&
           gesture->keys[0] <= last_key;
}

// The last gesture is an EN. Joins it with the squares before it.
static void join_move(struct gestures *gestures)
{
    struct gesture *enter = &gestures->list[gestures->count - 1];
    struct gesture *first = enter;
    while (first > gestures->list && is_tap_in_the_game(first - 1, PAD_H8)) {
        first--;
    }
    int count = (int)(enter - first);
    bool has_promotion = count == SQUARE_KEYS + 1 && enter[-1].keys[0] <= PAD_D4;
    if (count != SQUARE_KEYS && !has_promotion) {
        return;
    }
    struct gesture move = *enter;
    move.kind = GESTURE_MOVE;
    move.before = first->before;
    for (move.key_count = 0; move.key_count <= count; move.key_count++) {
        move.keys[move.key_count] = first[move.key_count].keys[0];
    }
    *first = move;
    gestures->count -= (size_t)count;
}

// --- The whole

static void add(struct gestures *gestures, const struct gesture *gesture)
{
    gestures->list =
        allocate_room(gestures->list, &gestures->capacity, gestures->count + 1, sizeof *gesture);
    gestures->list[gestures->count++] = *gesture;
    if (is_tap_in_the_game(gesture, PAD_EN) && gesture->keys[0] == PAD_EN) {
        join_move(gestures);
    }
}

static void add_input(struct gestures *gestures, const struct step *step,
                      const struct step *release)
{
    struct gesture gesture = {GESTURE_INPUT, step, .before = gestures->last,
                              .at_once = gestures->last};
    if (release != NULL) {
        gesture.kind = gesture.before.form->kind == FORM_THINKING ? GESTURE_INTERRUPT : GESTURE_KEY;
        gesture.keys[gesture.key_count++] = step->keys.keys[0];
        gesture.at_once = moment_of(release - 1, gesture.before.forms);
    }
    if (release == NULL || !had_no_effect(&gesture)) {
        add(gestures, &gesture);
    }
}

static bool refuse(const struct step *step, struct problem *problem)
{
    return FAIL(problem, "%s:%u: step %u is none that a recorder writes", step->file->path,
                script_line_of(step), step->number);
}

bool gestures_read(struct gestures *gestures, const struct script_file *recording,
                   const struct screen_forms *forms, struct problem *problem)
{
    if (recording->firmware == NULL || recording->step_count == 0) {
        return FAIL(problem, "%s is no recording; the window and 'run --record' make them",
                    recording->path);
    }
    const char *fen = NULL;
    const struct step *release = NULL;
    for (size_t i = 0; i < recording->step_count; i++) {
        const struct step *step = &recording->steps[i];
        if (moment_is_in(step)) {
            const struct check *position = condition_find(&step->condition, CHECK_FEN, STATE_FEN);
            fen = position != NULL ? position->wanted->valuestring : fen;
            gestures->last = moment_of(step, forms);
        } else if (step_is_input(step) && step->at != STEP_UNSET && i > 0) {
            if (step != release) {
                release = release_of(step);
                add_input(gestures, step, release);
            }
        } else if (step->verb != VERB_WAIT || i == 0 || i + 1 < recording->step_count) {
            return refuse(step, problem); // but a crash leaves a last `wait`
        }
        if (gestures->count > 0) {
            gestures->list[gestures->count - 1].after = gestures->last;
            gestures->list[gestures->count - 1].fen = fen;
        }
    }
    return true;
}
