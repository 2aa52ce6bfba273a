#include "junit.h"

#include "markup.h"
#include "output.h"

static void append_attribute(struct text_buffer *xml, const char *name, const char *value)
{
    text_append_format(xml, " %s=\"", name);
    markup_append(xml, value);
    text_append_char(xml, '"');
}

static void append_totals(struct text_buffer *xml, const struct result *results, size_t count)
{
    size_t failures = 0;
    size_t errors = 0;
    double seconds = 0;
    for (size_t i = 0; i < count; i++) {
        failures += results[i].status == STATUS_CHECK_FAILED;
        errors += results[i].status > STATUS_CHECK_FAILED;
        seconds += results[i].host_seconds;
    }
    text_append_format(
        xml, " name=\"ct800-sim\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" time=\"%.3f\">\n",
        count, failures, errors, seconds);
}

static void append_failure(struct text_buffer *xml, const struct result *result)
{
    const char *element = result->status == STATUS_CHECK_FAILED ? "failure" : "error";
    text_append_format(xml, "      <%s", element);
    append_attribute(xml, "type", result_verdict(result));
    append_attribute(xml, "message", result_text(result, RESULT_HEADLINE));
    text_append_char(xml, '>');
    markup_append(xml, result_text(result, RESULT_HEADLINE));
    text_append_char(xml, '\n');
    markup_append(xml, result_text(result, RESULT_REASONS));
    markup_append(xml, result_text(result, RESULT_SCREENS));
    text_append_format(xml, "</%s>\n", element);
}

static void append_output(struct text_buffer *xml, const char *element, const char *text)
{
    if (text[0] != '\0') {
        text_append_format(xml, "      <%s>", element);
        markup_append(xml, text);
        text_append_format(xml, "</%s>\n", element);
    }
}

static void append_case(struct text_buffer *xml, const struct result *result)
{
    const char *path = result_text(result, RESULT_PATH);
    const char *name = result_text(result, RESULT_NAME);
    text_append(xml, "    <testcase");
    append_attribute(xml, "classname", path);
    append_attribute(xml, "name", name[0] != '\0' ? name : path);
    text_append_format(xml, " time=\"%.3f\"", result->host_seconds);
    const char *note = result_text(result, RESULT_NOTE);
    const char *warnings = result_text(result, RESULT_WARNINGS);
    if (result->status == STATUS_PASSED && note[0] == '\0' && warnings[0] == '\0') {
        text_append(xml, "/>\n");
        return;
    }
    text_append(xml, ">\n");
    if (result->status != STATUS_PASSED) {
        append_failure(xml, result);
    }
    append_output(xml, "system-out", note);
    append_output(xml, "system-err", warnings);
    text_append(xml, "    </testcase>\n");
}

bool junit_write(const char *path, const struct result *results, size_t count,
                 struct problem *problem)
{
    struct text_buffer xml = {0};
    text_append(&xml, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
    append_totals(&xml, results, count);
    text_append(&xml, "  <testsuite");
    append_totals(&xml, results, count);
    for (size_t i = 0; i < count; i++) {
        append_case(&xml, &results[i]);
    }
    text_append(&xml, "  </testsuite>\n</testsuites>\n");
    bool written = output_write(path, KIND_JUNIT, xml.bytes, xml.length, problem);
    text_free(&xml);
    return written;
}
