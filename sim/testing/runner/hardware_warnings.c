#include "hardware_warnings.h"

#include "duration.h"
#include "firmware.h"
#include "image_symbols.h"

static void append_warning(struct text_buffer *text, const struct device *device,
                           const struct warning *warning)
{
    text_append_format(text, "%s [%s] %s (0x%08X) in ", warning->tolerated ? "note" : "warning",
                       warning->rule, warning->register_name, warning->address);
    image_append_place(text, symbols_of(device), warning->pc);
    text_append(text, " at ");
    duration_append_clock(text, warning->at);
    text_append_format(text, ": %s", warning->text);
}

bool hardware_warnings_check(const struct device *device, struct problem *problem)
{
    const struct warnings *warnings = &device_board(device)->warnings;
    struct text_buffer rules = {0};
    for (uint32_t i = 0; i < warnings->count; i++) {
        const struct warning *warning = &warnings->list[i];
        if (!warning->tolerated) {
            text_append_format(&rules, "%s%s (%s)", rules.length > 0 ? ", " : "", warning->rule,
                               warning->register_name);
        }
    }
    bool sound =
        rules.length == 0 ||
        FAIL(problem, "--strict: the image might not work on the real board: %s", rules.bytes);
    text_free(&rules);
    return sound;
}

void hardware_warnings_report(const struct device *device, bool strict, struct result *result)
{
    const struct warnings *warnings = &device_board(device)->warnings;
    struct text_buffer *lines = &result->texts[RESULT_WARNINGS];
    for (uint32_t i = 0; i < warnings->count; i++) {
        text_append(lines, "    ");
        append_warning(lines, device, &warnings->list[i]);
        text_append_char(lines, '\n');
    }
    if (warnings->count == WARNINGS_MOST) {
        text_append_format(lines, "    Only the first %d warnings are kept.\n", WARNINGS_MOST);
    }
    struct problem problem;
    if (strict && !hardware_warnings_check(device, &problem)) {
        result_fail(result, STATUS_CHECK_FAILED, &problem);
    }
}
