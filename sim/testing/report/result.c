#include "result.h"

#include "encoding.h"

#include <stdio.h>
#include <string.h>

const char *result_text(const struct result *result, enum result_text which)
{
    return text_string(&result->texts[which]);
}

const char *result_verdict(const struct result *result)
{
    static const char *const verdicts[] = {
        [STATUS_PASSED] = "PASS",
        [STATUS_CHECK_FAILED] = "FAIL",
        [STATUS_BAD_INPUT] = "ERROR",
        [STATUS_BROKEN] = "BROKEN",
    };
    return verdicts[result->status];
}

void result_fail(struct result *result, enum exit_status status, const struct problem *problem)
{
    if (result->status == STATUS_PASSED) {
        text_append(&result->texts[RESULT_HEADLINE], problem->text);
    } else {
        text_append_format(&result->texts[RESULT_REASONS], "    %s\n", problem->text);
    }
    result->status = status > result->status ? status : result->status;
}

// A script's texts must not steer the terminal.
static void print_plainly(struct text_buffer *text)
{
    for (size_t i = 0; i < text->length; i++) {
        if ((unsigned char)text->bytes[i] < ' ' && text->bytes[i] != '\n') {
            text->bytes[i] = ' ';
        }
    }
    encoding_mend(text->bytes, text->length);
    fflush(stdout);
    fputs(text->bytes, stderr);
}

void result_print(const struct result *result)
{
    struct text_buffer text = {0};
    text_append_format(&text, "%s %s", result_verdict(result), result_text(result, RESULT_PATH));
    if (result->texts[RESULT_NAME].length > 0) {
        text_append_format(&text, " - %s", result_text(result, RESULT_NAME));
    }
    text_append_char(&text, '\n');
    for (const char *line = result_text(result, RESULT_NOTE); *line != '\0';) {
        int length = (int)strcspn(line, "\n");
        text_append_format(&text, "    %.*s\n", length, line);
        line += length + (line[length] != '\0');
    }
    text_append(&text, result_text(result, RESULT_WARNINGS));
    if (result->status != STATUS_PASSED) {
        text_append_format(&text, "%s\n%s%s\n", result_text(result, RESULT_HEADLINE),
                           result_text(result, RESULT_REASONS),
                           result_text(result, RESULT_SCREENS));
    }
    print_plainly(&text);
    text_free(&text);
}

void result_print_summary(const struct result *results, size_t count)
{
    struct text_buffer paths = {0};
    size_t failed = 0;
    for (size_t i = 0; i < count; i++) {
        if (results[i].status != STATUS_PASSED) {
            text_append_format(&paths, "    %s\n", result_text(&results[i], RESULT_PATH));
            failed++;
        }
    }
    fprintf(stderr, "%zu passed, %zu failed%s\n", count - failed, failed, failed > 0 ? ":" : "");
    if (failed > 0) {
        print_plainly(&paths);
    }
    text_free(&paths);
}

void result_pack(const struct result *result, struct text_buffer *bytes)
{
    text_append_bytes(bytes, result, sizeof *result);
    for (enum result_text which = 0; which < RESULT_TEXT_COUNT; which++) {
        packet_put_text(bytes, &result->texts[which]);
    }
}

void result_unpack(struct packet_reader *reader, struct result *result)
{
    packet_take(reader, result, sizeof *result);
    for (enum result_text which = 0; which < RESULT_TEXT_COUNT; which++) {
        result->texts[which] = packet_take_text(reader);
    }
}

void result_free(struct result *result)
{
    for (enum result_text which = 0; which < RESULT_TEXT_COUNT; which++) {
        text_free(&result->texts[which]);
    }
}
