#include "ui_file.h"

#include "data_folder.h"
#include "encoding.h"
#include "file_system.h"
#include "files.h"
#include "json_values.h"
#include "json_writer.h"

#include <stdlib.h>
#include <string.h>

#define MOST_POINTS 16384 // of the window's width and height

static const char *const view_names[VIEW_COUNT] = {"play", "study", "bench"};
static const char *const colour_names[BOARD_COLOURS_COUNT] = {"walnut", "green", "blue", "slate"};

enum member_type {
    TYPE_FLAG,   // bool
    TYPE_POINTS, // uint32_t
    TYPE_CHOICE, // an enum
    TYPE_TEXT,   // char[UI_TEXT_SIZE]
    TYPE_PATH,   // char *, which is NULL for none
};

#define AT(field) offsetof(struct ui_state, field)

static const struct member {
    const char *name;
    enum member_type type;
    size_t offset;
    const char *const *choices;
    size_t choice_count;
} members[] = {
    {"view", TYPE_CHOICE, AT(view), view_names, COUNT_OF(view_names)},
    {"board_colours", TYPE_CHOICE, AT(board_colours), colour_names, COUNT_OF(colour_names)},
    {"width", TYPE_POINTS, .offset = AT(width)},
    {"height", TYPE_POINTS, .offset = AT(height)},
    {"large_board", TYPE_FLAG, .offset = AT(large_board)},
    {"full_screen", TYPE_FLAG, .offset = AT(full_screen)},
    {"muted", TYPE_FLAG, .offset = AT(muted)},
    {"hides_answers", TYPE_FLAG, .offset = AT(hides_answers)},
    {"player", TYPE_TEXT, .offset = AT(player)},
    {"firmware", TYPE_PATH, .offset = AT(firmware)},
};

static bool read_choice(const struct json_reader *reader, const cJSON *node,
                        const struct member *member, unsigned *field)
{
    const struct vocabulary known = {member->name, member->choices, member->choice_count,
                                     sizeof *member->choices};
    size_t row;
    if (!json_read_choice(reader, node, known, &row)) {
        return false;
    }
    *field = (unsigned)row;
    return true;
}

static bool read_text(const struct json_reader *reader, const cJSON *node, enum member_type type,
                      void *field)
{
    const char *text;
    if (!json_read_text(reader, node, &text)) {
        return false;
    }
    if (type == TYPE_PATH) {
        *(char **)field = text[0] != '\0' ? allocate_text(text) : NULL;
    } else if (strlen(text) < UI_TEXT_SIZE) {
        memcpy(field, text, strlen(text) + 1);
    } else {
        return JSON_REFUSE(reader, node, "this is longer than %d bytes", UI_TEXT_SIZE - 1);
    }
    return true;
}

static bool read_member(const struct json_reader *reader, const cJSON *node,
                        const struct member *member, void *field)
{
    switch (member->type) {
    case TYPE_FLAG:
        return json_read_flag(reader, node, field);
    case TYPE_POINTS:
        return json_read_whole(reader, node, 0, MOST_POINTS, field);
    case TYPE_CHOICE:
        return read_choice(reader, node, member, field);
    default:
        return read_text(reader, node, member->type, field);
    }
}

static void write_member(struct text_buffer *json, const struct member *member, const void *field)
{
    switch (member->type) {
    case TYPE_FLAG:
        json_write_flag(json, member->name, *(const bool *)field);
        break;
    case TYPE_POINTS:
        json_write_whole(json, member->name, *(const uint32_t *)field);
        break;
    case TYPE_CHOICE:
        json_write_text(json, member->name, member->choices[*(const unsigned *)field]);
        break;
    case TYPE_TEXT:
        json_write_text(json, member->name, field);
        break;
    case TYPE_PATH:
        json_write_text(json, member->name, *(char *const *)field ? *(char *const *)field : "");
        break;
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
        return FAIL(problem, "Your choices are not remembered until this is mended: %s",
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
