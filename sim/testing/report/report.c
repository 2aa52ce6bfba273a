#include "report.h"

#include "duration.h"
#include "files.h"
#include "markup.h"
#include "output.h"

#include <stdlib.h>

// report.css, compiled in.
extern const unsigned char report_style[];
extern const int report_style_size;

// Of a longer list, only the failures are shown open.
#define MOST_SHOWN_OPEN 3

static const char *class_of(const struct result *result)
{
    return result->status == STATUS_PASSED ? "passed" : "failed";
}

static void append_element(struct text_buffer *html, const char *tag, const char *class,
                           const char *text)
{
    if (text[0] != '\0') {
        text_append_format(html, "<%s class=\"%s\">", tag, class);
        markup_append(html, text);
        text_append_format(html, "</%s>\n", tag);
    }
}

static void append_header(struct text_buffer *html, const struct result *results, size_t count)
{
    size_t failed = 0;
    int64_t virtual_time = 0;
    for (size_t i = 0; i < count; i++) {
        failed += results[i].status != STATUS_PASSED;
        virtual_time = time_earlier(virtual_time + results[i].virtual_time, NEVER);
    }
    text_append_format(html, "<header class=\"%s\"><p class=\"brand\">CT800 test report</p><h1>",
                       failed > 0 ? "failed" : "passed");
    text_append_format(html, "%zu of %zu script%s %s</h1>\n<p>", failed > 0 ? failed : count, count,
                       count == 1 ? "" : "s", failed > 0 ? "failed" : "passed");
    duration_append_clock(html, virtual_time);
    text_append(html, " of device time</p>\n<nav>");
    for (size_t i = 0; i < count; i++) {
        text_append_format(html, "<a class=\"%s\" href=\"#script-%zu\"></a>", class_of(&results[i]),
                           i + 1);
    }
    text_append(html, "</nav></header>\n");
}

static void append_script(struct text_buffer *html, const struct result *result, size_t number,
                          bool open)
{
    bool named = result->texts[RESULT_NAME].length > 0;
    text_append_format(html, "<details id=\"script-%zu\" class=\"%s\"%s><summary>", number,
                       class_of(result), open ? " open" : "");
    append_element(html, "b", "verdict", result_verdict(result));
    append_element(html, "span", "name", result_text(result, named ? RESULT_NAME : RESULT_PATH));
    append_element(html, "span", "path", named ? result_text(result, RESULT_PATH) : "");
    append_element(html, "span", "warned",
                   result->texts[RESULT_WARNINGS].length > 0 ? "hardware rules" : "");
    text_append(html, "<time>");
    duration_append_clock(html, result->virtual_time);
    text_append(html, "</time></summary>\n");
    append_element(html, "p", "note", result_text(result, RESULT_NOTE));
    append_element(html, "pre", "warnings", result_text(result, RESULT_WARNINGS));
    append_element(html, "p", "headline", result_text(result, RESULT_HEADLINE));
    append_element(html, "pre", "reasons", result_text(result, RESULT_REASONS));
    text_append(html, result_text(result, RESULT_PICTURES));
    text_append(html, "</details>\n");
}

static void append_page(struct text_buffer *html, const struct result *results, size_t count)
{
    text_append(html, "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
                      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                      "<title>CT800 test report</title>\n<style>\n");
    text_append_bytes(html, report_style, (size_t)report_style_size);
    text_append(html, "</style></head><body>\n");
    append_header(html, results, count);
    text_append(html, "<main>\n");
    for (int status = STATUS_BROKEN; status >= STATUS_PASSED; status--) {
        for (size_t i = 0; i < count; i++) {
            if ((int)results[i].status == status) {
                append_script(html, &results[i], i + 1,
                              status != STATUS_PASSED || count <= MOST_SHOWN_OPEN);
            }
        }
    }
    text_append(html, "</main></body></html>\n");
}

char *report_page_path(const char *folder)
{
    return path_within(folder, "index.html");
}

bool report_write(const char *folder, const struct result *results, size_t count,
                  struct problem *problem)
{
    struct text_buffer html = {0};
    append_page(&html, results, count);
    char *path = report_page_path(folder);
    bool written = file_make_folder(folder, problem) &&
                   output_write(path, KIND_REPORT, html.bytes, html.length, problem);
    free(path);
    text_free(&html);
    return written;
}
