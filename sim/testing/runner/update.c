#include "update.h"

#include "files.h"
#include "json_writer.h"
#include "row_pattern.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// A value that held has one too, with no text: a file that is included twice may need it as it is.
struct edit {
    const struct script_file *file;
    const struct json_span *span;
    struct text_buffer json;
};

// --- New values

// Keeps the old row's wildcards, and pads with spaces only if that did. A `?` right after a letter
// is a question mark from the screen.
static void write_row(struct text_buffer *json, const char *old, const char *shown)
{
    bool padded = row_character_count(old) >= LCD_COLUMNS && old[strlen(old) - 1] == ' ';
    bool after_letter = false;
    struct text_buffer row = {0};
    for (; *shown != '\0'; shown += row_character_size(shown)) {
        bool wild = *old == ROW_WILDCARD && !after_letter;
        text_append_bytes(&row, wild ? old : shown, wild ? 1 : row_character_size(shown));
        after_letter = isalpha((unsigned char)*old);
        old += row_character_size(old);
    }
    while (!padded && row.length > 0 && row.bytes[row.length - 1] == ' ') {
        text_truncate(&row, row.length - 1);
    }
    json_write_text(json, NULL, text_string(&row));
    text_free(&row);
}

// With as many fields as the old one had.
static void write_fen(struct text_buffer *json, const char *old, const char *actual)
{
    char fen[FEN_SIZE];
    size_t length = strcspn(actual, " ");
    for (old = strchr(old, ' '); old != NULL && actual[length] != '\0';
         old = strchr(old + 1, ' ')) {
        length += 1 + strcspn(actual + length + 1, " ");
    }
    memcpy(fen, actual, length);
    fen[length] = '\0';
    json_write_text(json, NULL, fen);
}

static void write_value(struct text_buffer *json, const struct check *check,
                        const struct device_state *state)
{
    if (check->kind == CHECK_ROW) {
        write_row(json, check->wanted->valuestring, state->lcd[check->part]);
    } else if (check->kind == CHECK_FEN) {
        write_fen(json, check->wanted->valuestring, state->fen);
    } else {
        state_json_write_value(json, state, check->part);
    }
}

bool updates_add(struct updates *updates, const struct script_file *file,
                 const struct condition *condition, const struct device_state *state,
                 struct problem *problem)
{
    for (const struct check *check = condition->checks;
         check < condition->checks + condition->count; check++) {
        struct edit edit = {file, json_span_of(&file->document, check->wanted), {0}};
        if (!check_holds(check, state)) {
            if (check_is_blind(check, state)) {
                return FAIL(problem, "no game is known");
            }
            if (check->kind == CHECK_SHOWN || check->kind == CHECK_NOT_SHOWN ||
                check->kind == CHECK_NOT_FEN) {
                return FAIL(problem, "--update cannot tell what text to look for instead");
            }
            write_value(&edit.json, check, state);
        }
        updates->edits =
            allocate_room(updates->edits, &updates->capacity, updates->count + 1, sizeof edit);
        updates->edits[updates->count++] = edit;
    }
    return true;
}

// --- Rewriting

static int compare_edits(const void *first, const void *second)
{
    const struct edit *a = first;
    const struct edit *b = second;
    if (a->file != b->file) {
        return strcmp(a->file->path, b->file->path);
    }
    return (a->span > b->span) - (a->span < b->span);
}

static bool check_agreement(const struct updates *updates, struct problem *problem)
{
    for (size_t i = 1; i < updates->count; i++) {
        const struct edit *edit = &updates->edits[i];
        if (edit->span == edit[-1].span &&
            strcmp(text_string(&edit->json), text_string(&edit[-1].json)) != 0) {
            problem_set(problem, "cannot update: this is included more than once, and would need "
                                 "another value each time");
            return json_locate(&edit->file->document, edit->span->start, problem);
        }
    }
    return true;
}

// Latin-1 cannot hold the display's own characters, but JSON's escapes can.
static void append_value(struct text_buffer *text, const char *json, enum text_form form)
{
    for (size_t size; (size = row_character_size(json)) > 0; json += size) {
        if (form != TEXT_OTHER || size == 1) {
            text_append_bytes(text, json, size);
            continue;
        }
        unsigned code = *json & (0x7F >> size);
        for (size_t i = 1; i < size; i++) {
            code = code << 6 | (json[i] & 0x3F);
        }
        text_append_format(text, "\\u%04x", code);
    }
}

static bool write_file(const struct edit *first, const struct edit *end, size_t *changed,
                       struct problem *problem)
{
    const struct script_file *file = first->file;
    const char *old = file->document.text.bytes;
    struct text_buffer text = {0};
    size_t copied = 0;
    for (const struct edit *edit = first; edit < end; edit++) {
        if (edit->json.length > 0 && edit->span->start >= copied) {
            text_append_bytes(&text, old + copied, edit->span->start - copied);
            append_value(&text, edit->json.bytes, file->form);
            copied = edit->span->end;
            ++*changed;
        }
    }
    text_append(&text, old + copied);
    bool written = copied == 0 || (encoding_encode(&text, file->form, ENCODING_LATIN_1, problem) &&
                                   file_write(file->path, text.bytes, text.length, problem));
    text_free(&text);
    return written;
}

bool updates_write(struct updates *updates, size_t *changed, struct problem *problem)
{
    *changed = 0;
    if (updates->count == 0) {
        return true;
    }
    qsort(updates->edits, updates->count, sizeof *updates->edits, compare_edits);
    bool written = check_agreement(updates, problem);
    const struct edit *first = updates->edits;
    const struct edit *last = first + updates->count - 1;
    for (const struct edit *edit = first; written && edit <= last; edit++) {
        if (edit == last || edit[1].file != edit->file) {
            written = write_file(first, edit + 1, changed, problem);
            first = edit + 1;
        }
    }
    return written;
}

void updates_free(struct updates *updates)
{
    for (size_t i = 0; i < updates->count; i++) {
        text_free(&updates->edits[i].json);
    }
    free(updates->edits);
    *updates = (struct updates){0};
}
