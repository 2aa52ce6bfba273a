// Any bytes are a script or get a message that names the file. A script's conditions can be
// checked and drawn, and its inputs read back as they are written.

#include "fuzz_target.h"
#include "json_writer.h"
#include "screen_diff.h"
#include "script.h"

#include <stdlib.h>
#include <string.h>

// In no real folder, so that a relative include finds nothing.
#define PATH "/dev/null/fuzz.json"

static void require(bool promise)
{
    if (!promise) {
        abort();
    }
}

static void write_input(struct text_buffer *json, const struct board_input *input)
{
    json_write_open(json, NULL, '{');
    input_json_write(json, input);
    text_append_char(json, '}');
}

static void check_input(const struct board_input *input)
{
    struct text_buffer first = {0};
    struct text_buffer second = {0};
    struct script script = {0};
    struct problem problem;
    write_input(&first, input);
    require(script_parse_step(&script, PATH, 1, first.bytes, first.length, &problem));
    write_input(&second, script.files->steps->inputs.inputs);
    require(strcmp(first.bytes, second.bytes) == 0);
    script_free(&script);
    text_free(&first);
    text_free(&second);
}

static void check_step(const struct step *step)
{
    static const struct device_state state = {
        .lcd = {"┌------SELECT------┐", "│     start a      │", "│    new game?     │",
                "└----<EN>--<CL>----┘"},
    };
    for (size_t i = 0; i < step->inputs.count; i++) {
        check_input(&step->inputs.inputs[i]);
    }
    struct screen_diff diff;
    screen_diff_make(&step->condition, true, &state, &diff);
    screen_diff_make(&step->condition, false, &state, &diff);
    for (int row = 0; row < LCD_ROWS && condition_judge(&step->condition, &state) == TRUTH_HOLDS;
         row++) {
        require(diff.differences[row] == 0);
    }
    struct text_buffer text = {0};
    script_append_step(&text, step);
    require(encoding_valid_length(text.bytes, text.length) == text.length);
    text_free(&text);
}

// An absolute include would read the machine's own files.
static bool may_include(const uint8_t *data, size_t size)
{
    struct text_buffer text = {0};
    struct problem problem;
    text_append_bytes(&text, data, size);
    require(encoding_decode(&text, ENCODING_LATIN_1, &problem));
    bool absolute = strstr(text.bytes, "\"/") != NULL || strstr(text.bytes, "\"\\/") != NULL ||
                    strstr(text.bytes, "\"\\u002") != NULL;
    text_free(&text);
    return absolute;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (may_include(data, size)) {
        return 0;
    }
    struct script script = {0};
    struct problem problem;
    if (script_parse(&script, PATH, (const char *)data, size, &problem)) {
        for (size_t i = 0; i < script.files->step_count; i++) {
            check_step(&script.files->steps[i]);
        }
    } else {
        require(strncmp(problem.text, PATH ":", strlen(PATH ":")) == 0);
        require(strstr(problem.text, ": out of memory") != problem.text + strlen(PATH));
    }
    script_free(&script);
    return 0;
}
