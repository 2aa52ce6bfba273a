#include "script.h"

#include "file_system.h"
#include "files.h"
#include "short_step.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_STEP_TEXT 240

enum script_member {
    SCRIPT_MEMBER_SCHEMA,
    SCRIPT_MEMBER_NAME,
    SCRIPT_MEMBER_COMMENT,
    SCRIPT_MEMBER_FIRMWARE,
    SCRIPT_MEMBER_ENGINE,
    SCRIPT_MEMBER_VERSION,
    SCRIPT_MEMBER_SETUP,
    SCRIPT_MEMBER_STEPS,
    SCRIPT_MEMBER_COUNT
};

static const char *const members[SCRIPT_MEMBER_COUNT] = {
    "$schema", "name", "comment", "firmware", "engine", "version", "setup", "steps",
};

// The reading of one file.
struct loading {
    struct script *script;
    struct script_file *file;
    size_t depth; // 0 for the script itself
    struct json_reader reader;
};

static bool read_file(struct loading *loading);

static struct loading add_file(struct script *script, const char *path, size_t depth,
                               struct problem *problem)
{
    struct script_file *file = allocate_zeroed(1, sizeof *file);
    file->path = allocate_text(path);
    file->real_path = file_real_path(path);
    file->document.name = file->path;
    struct script_file **place = script->files == NULL ? &script->files : &script->files->next;
    file->next = *place;
    *place = file;
    return (struct loading){script, file, depth, {&file->document, problem}};
}

static const struct script_file *find_file(const struct script *script, const char *path)
{
    char *real_path = file_real_path(path);
    const struct script_file *file = real_path != NULL ? script->files : NULL;
    while (file != NULL && (file->real_path == NULL || strcmp(file->real_path, real_path) != 0)) {
        file = file->next;
    }
    free(real_path);
    return file;
}

static bool fetch_text(struct loading *loading)
{
    struct script_file *file = loading->file;
    return file_read(file->path, SCRIPT_BYTE_LIMIT, &file->document.text, loading->reader.problem);
}

// --- Includes

static bool load_included(struct loading *outer, const char *path, struct step *step)
{
    step->included = find_file(outer->script, path);
    size_t depth = outer->depth + 1 + (step->included != NULL ? step->included->depth_below : 0);
    if (depth > SCRIPT_INCLUDE_DEPTH_LIMIT) {
        return JSON_REFUSE(&outer->reader, step->value, "includes go deeper than the limit of %d",
                           SCRIPT_INCLUDE_DEPTH_LIMIT);
    }
    if (step->included != NULL) {
        return step->included->complete ||
               JSON_REFUSE(&outer->reader, step->value, "includes go round in a circle through %s",
                           path);
    }
    struct loading inner = add_file(outer->script, path, depth, outer->reader.problem);
    step->included = inner.file;
    if (!fetch_text(&inner)) {
        return JSON_REFUSE(&outer->reader, step->value, "cannot include %s",
                           outer->reader.problem->text);
    }
    return read_file(&inner);
}

static bool read_include(struct loading *loading, struct step *step)
{
    char *path = script_path_in(step);
    bool loaded = load_included(loading, path, step);
    free(path);
    if (loaded) {
        struct script_file *file = loading->file;
        file->steps_in_all += step->included->steps_in_all;
        if (file->depth_below <= step->included->depth_below) {
            file->depth_below = step->included->depth_below + 1;
        }
    }
    return loaded;
}

// --- One file

// The file's last step is a short one. Puts its check before it.
static bool expand_last_step(struct loading *loading)
{
    struct script_file *file = loading->file;
    struct step *input = &file->steps[file->step_count - 1];
    size_t after = file->step_count - 1;
    while (after > 0 && file->steps[after - 1].verb != VERB_EXPECT) {
        after--;
    }
    const struct step *last_check = after > 0 ? &file->steps[after - 1] : NULL;
    struct step check;
    if (!short_step_expand(&loading->reader, input, last_check,
                           after > 0 ? input[-1].at : STEP_UNSET, &check)) {
        return false;
    }
    file->steps[file->step_count++] = *input;
    *input = check;
    return true;
}

static bool read_steps(struct loading *loading, const cJSON *first)
{
    struct script_file *file = loading->file;
    size_t capacity = 0;
    for (const cJSON *node = first; node != NULL; node = node->next) {
        file->steps =
            allocate_room(file->steps, &capacity, file->step_count + 2, sizeof *file->steps);
        struct step *step = &file->steps[file->step_count++];
        *step = (struct step){.file = file, .number = ++file->last_number};
        if (!step_read(&loading->reader, node, step) ||
            (step->verb == VERB_INCLUDE && !read_include(loading, step)) ||
            (step->after != STEP_UNSET && !expand_last_step(loading))) {
            return false;
        }
        if (++file->steps_in_all > SCRIPT_STEP_LIMIT) {
            return JSON_REFUSE(&loading->reader, node, "more steps than the limit of %d",
                               SCRIPT_STEP_LIMIT);
        }
    }
    file->complete = true;
    return true;
}

// Before the other members, since a later version may have members that are unknown here.
static bool check_version(const struct json_reader *reader, const cJSON *root)
{
    const cJSON *node = cJSON_GetObjectItemCaseSensitive(root, members[SCRIPT_MEMBER_VERSION]);
    if (node == NULL) {
        return true;
    }
    if (!cJSON_IsNumber(node)) {
        return json_refuse_type(reader, node, "a number");
    }
    return node->valuedouble == SCRIPT_VERSION ||
           JSON_REFUSE(reader, node, "this program reads scripts of version %d, not %.12g",
                       SCRIPT_VERSION, node->valuedouble);
}

static bool read_texts(const struct loading *loading, const cJSON *const *found)
{
    const char *texts[SCRIPT_MEMBER_VERSION] = {NULL};
    for (size_t row = 0; row < COUNT_OF(texts); row++) {
        if (found[row] != NULL && !json_read_text(&loading->reader, found[row], &texts[row])) {
            return false;
        }
    }
    loading->file->name = texts[SCRIPT_MEMBER_NAME];
    loading->file->firmware = texts[SCRIPT_MEMBER_FIRMWARE];
    loading->file->engine = texts[SCRIPT_MEMBER_ENGINE];
    return true;
}

static bool parse_text(struct loading *loading)
{
    struct script_file *file = loading->file;
    struct problem *problem = loading->reader.problem;
    loading->script->bytes += file->document.text.length;
    if (loading->script->bytes > SCRIPT_BYTE_LIMIT) {
        return FAIL(problem, "%s: the script and its includes are larger than the limit of %d MB",
                    file->path, SCRIPT_BYTE_LIMIT >> 20);
    }
    file->form = encoding_detect(&file->document.text);
    return encoding_decode(&file->document.text, ENCODING_LATIN_1, problem) &&
           json_document_parse(&file->document, problem);
}

static bool read_file(struct loading *loading)
{
    if (!parse_text(loading)) {
        return false;
    }
    const struct json_reader *reader = &loading->reader;
    const cJSON *root = loading->file->document.root;
    if (!cJSON_IsObject(root)) {
        return json_refuse_type(reader, root, "a script: {\"steps\": [...]}");
    }
    const cJSON *found[SCRIPT_MEMBER_COUNT];
    if (!check_version(reader, root) ||
        !json_read_members(reader, root, VOCABULARY("member", members), found) ||
        !read_texts(loading, found) ||
        !setup_read(reader, found[SCRIPT_MEMBER_SETUP], &loading->file->setup)) {
        return false;
    }
    const cJSON *steps = found[SCRIPT_MEMBER_STEPS];
    if (steps == NULL) {
        return JSON_REFUSE(reader, root, "\"steps\" is missing");
    }
    return cJSON_IsArray(steps) ? read_steps(loading, steps->child)
                                : json_refuse_type(reader, steps, "a list in square brackets");
}

bool script_load(struct script *script, const char *path, struct problem *problem)
{
    struct loading loading = add_file(script, path, 0, problem);
    return fetch_text(&loading) && read_file(&loading);
}

bool script_parse(struct script *script, const char *path, const char *bytes, size_t length,
                  struct problem *problem)
{
    struct loading loading = add_file(script, path, 0, problem);
    text_append_bytes(&loading.file->document.text, bytes, length);
    return read_file(&loading);
}

bool script_parse_step(struct script *script, const char *path, uint32_t line, const char *bytes,
                       size_t length, struct problem *problem)
{
    struct loading loading = add_file(script, path, 0, problem);
    struct json_document *document = &loading.file->document;
    document->lines_before = line - 1;
    text_append_bytes(&document->text, bytes, length);
    return parse_text(&loading) && read_steps(&loading, document->root);
}

void script_free(struct script *script)
{
    while (script->files != NULL) {
        struct script_file *file = script->files;
        script->files = file->next;
        for (size_t i = 0; i < file->step_count; i++) {
            step_free(&file->steps[i]);
        }
        free(file->steps);
        free(file->setup.inputs.inputs);
        json_document_free(&file->document);
        free(file->real_path);
        free(file->path);
        free(file);
    }
    script->bytes = 0;
}

// --- Steps in their files

size_t script_count_through(const struct script_file *file, uint32_t number)
{
    size_t count = 0;
    while (count < file->step_count && file->steps[count].number <= number) {
        count++;
    }
    return count;
}

uint32_t script_line_of(const struct step *step)
{
    const struct json_document *document = &step->file->document;
    return document->lines_before + json_span_of(document, step->node)->line;
}

void script_append_step(struct text_buffer *text, const struct step *step)
{
    const struct json_span *span = json_span_of(&step->file->document, step->node);
    const char *at = step->file->document.text.bytes + span->start;
    const char *end = at + (span->end - span->start);
    size_t limit = text->length + LONGEST_STEP_TEXT;
    while (at < end && (text->length < limit || (*at & 0xC0) == 0x80)) {
        bool line_ends = *at == '\n' || *at == '\r';
        text_append_char(text, line_ends ? ' ' : *at);
        at += line_ends ? strspn(at, " \t\r\n") : 1;
    }
    text_append(text, at < end ? "..." : "");
}

char *script_path_in(const struct step *step)
{
    return path_beside(step->file->path, step->value->valuestring);
}
