#include "hardware_warnings.h"

#include "duration.h"
#include "firmware.h"
#include "image_symbols.h"

void hardware_warning_append(struct text_buffer *text, const struct device *device,
                             const struct warning *warning)
{
    text_append_format(text, "%s [%s] %s (0x%08X) in ", warning->tolerated ? "note" : "warning",
                       warning->rule, warning->register_name, warning->address);
    image_append_place(text, symbols_of(device), warning->pc);
    text_append(text, " at ");
    duration_append_clock(text, warning->at);
    text_append_format(text, ": %s", warning->text);
}

void hardware_warnings_report(const struct device *device, bool strict, struct result *result)
{
    const struct warnings *warnings = &device_board(device)->warnings;
    struct text_buffer *lines = &result->texts[RESULT_WARNINGS];
    struct text_buffer rules = {0};
    for (const struct warning *each = warnings->list; each < warnings->list + warnings->count;
         each++) {
        text_append(lines, "    ");
        hardware_warning_append(lines, device, each);
        text_append_char(lines, '\n');
        if (!each->tolerated) {
            text_append_format(&rules, "%s%s (%s)", rules.length > 0 ? ", " : "", each->rule,
                               each->register_name);
        }
    }
    if (warnings->count == WARNINGS_MOST) {
        text_append_format(lines, "    Only the first %d warnings are kept.\n", WARNINGS_MOST);
    }
    if (strict && rules.length > 0) {
        struct problem problem;
        problem_set(&problem, "--strict: the image might not work on the real board: %s",
                    rules.bytes);
        result_fail(result, STATUS_CHECK_FAILED, &problem);
    }
    text_free(&rules);
}
