#include "ui_file.h"

#include "data_folder.h"
#include "encoding.h"
#include "file_system.h"
#include "files.h"
#include "json_values.h"
#include "json_writer.h"

#include <stdlib.h>
#include <string.h>

enum member_type {
    TYPE_FLAG, // bool
    TYPE_PATH, // char *, which is NULL for none
};

#define AT(field) offsetof(struct ui_state, field)

static const struct member {
    const char *name;
    enum member_type type;
    size_t offset;
} members[] = {
    {"firmware", TYPE_PATH, AT(firmware)},
    {"muted", TYPE_FLAG, AT(muted)},
};

static bool read_member(const struct json_reader *reader, const cJSON *node,
                        const struct member *member, void *field)
{
    const char *text = "";
    switch (member->type) {
    case TYPE_FLAG:
        return json_read_flag(reader, node, field);
    case TYPE_PATH:
        if (!json_read_text(reader, node, &text)) {
            return false;
        }
        *(char **)field = text[0] != '\0' ? allocate_text(text) : NULL;
        break;
    }
    return true;
}

static void write_member(struct text_buffer *json, const struct member *member, const void *field)
{
    switch (member->type) {
    case TYPE_FLAG:
        json_write_flag(json, member->name, *(const bool *)field);
        break;
    case TYPE_PATH: {
        const char *path = *(char *const *)field;
        json_write_text(json, member->name, path != NULL ? path : "");
        break;
    }
    }
}

static struct text_buffer as_json(const struct ui_state *ui)
{
    struct text_buffer json = {0};
    json_write_open(&json, NULL, '{');
    for (size_t i = 0; i < COUNT_OF(members); i++) {
        write_member(&json, &members[i], (const char *)ui + members[i].offset);
    }
    text_append(&json, "}\n");
    return json;
}

static bool read_members(const char *path, struct ui_state *ui, struct problem *problem)
{
    struct json_document document = {.name = path};
    const struct json_reader reader = {&document, problem};
    const cJSON *found[COUNT_OF(members)];
    bool sound = file_read(path, UI_FILE_LIMIT, &document.text, problem) &&
                 encoding_decode(&document.text, ENCODING_LATIN_1, problem) &&
                 json_document_parse(&document, problem) &&
                 json_read_members(&reader, document.root, VOCABULARY("member", members), found);
    for (size_t i = 0; sound && i < COUNT_OF(members); i++) {
        sound = found[i] == NULL ||
                read_member(&reader, found[i], &members[i], (char *)ui + members[i].offset);
    }
    json_document_free(&document);
    return sound;
}

bool ui_file_read(struct ui_file *file, struct ui_state *ui, struct problem *problem)
{
    struct problem cause;
    char *path = data_folder_path(UI_FILE_NAME, &cause); // the device's files tell of a failure
    if (path != NULL && file_exists(path) && !read_members(path, ui, &cause)) {
        free(path);
        return FAIL(problem, "%s. Until it is mended or deleted, your choices are not remembered",
                    cause.text);
    }
    *file = (struct ui_file){path, as_json(ui)};
    return true;
}

bool ui_file_update(struct ui_file *file, const struct ui_state *ui, struct problem *problem)
{
    struct text_buffer json = as_json(ui);
    bool is_due = file->path != NULL && strcmp(json.bytes, file->held.bytes) != 0;
    text_free(&file->held);
    file->held = json;
    return !is_due || file_write(file->path, json.bytes, json.length, problem);
}

void ui_file_free(struct ui_file *file)
{
    free(file->path);
    text_free(&file->held);
    file->path = NULL;
}
