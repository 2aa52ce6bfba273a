#include "json_values.h"

#include <string.h>

void json_blame_value(const struct json_reader *reader, const cJSON *node)
{
    json_locate(reader->document, json_span_of(reader->document, node)->start, reader->problem);
}

void json_blame_name(const struct json_reader *reader, const cJSON *node)
{
    json_locate(reader->document, json_span_of(reader->document, node)->name, reader->problem);
}

void json_blame_part(const struct json_reader *reader, const cJSON *node, size_t index)
{
    size_t quote = json_span_of(reader->document, node)->start;
    bool escaped = memchr(reader->document->text.bytes + quote + 1, '\\', index) != NULL;
    json_locate(reader->document, escaped ? quote : quote + 1 + index, reader->problem);
}

static const char *kind_of(const cJSON *node)
{
    static const struct {
        int types;
        const char *kind;
    } kinds[] = {
        {cJSON_True, "true"},   {cJSON_False, "false"},  {cJSON_Number, "a number"},
        {cJSON_String, "text"}, {cJSON_Array, "a list"}, {cJSON_Object, "an object"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (node->type & kinds[i].types) {
            return kinds[i].kind;
        }
    }
    return "null";
}

bool json_refuse_type(const struct json_reader *reader, const cJSON *node, const char *wanted)
{
    if (node->string == NULL) {
        return JSON_REFUSE(reader, node, "expected %s, not %s", wanted, kind_of(node));
    }
    return JSON_REFUSE(reader, node, "\"%s\" takes %s, not %s", node->string, wanted,
                       kind_of(node));
}

bool json_read_flag(const struct json_reader *reader, const cJSON *node, bool *flag)
{
    *flag = cJSON_IsTrue(node);
    return cJSON_IsBool(node) || json_refuse_type(reader, node, "true or false");
}

bool json_read_text(const struct json_reader *reader, const cJSON *node, const char **text)
{
    *text = cJSON_IsString(node) ? node->valuestring : "";
    return cJSON_IsString(node) || json_refuse_type(reader, node, "text in double quotes");
}

bool json_read_number(const struct json_reader *reader, const cJSON *node, double minimum,
                      double maximum, double *number)
{
    *number = node->valuedouble;
    if (!cJSON_IsNumber(node)) {
        return json_refuse_type(reader, node, "a number");
    }
    return (*number >= minimum && *number <= maximum) ||
           JSON_REFUSE(reader, node, "%.12g is out of range: \"%s\" goes from %.12g to %.12g",
                       *number, node->string, minimum, maximum);
}

bool json_read_whole(const struct json_reader *reader, const cJSON *node, uint32_t minimum,
                     uint32_t maximum, uint32_t *number)
{
    double value;
    if (!json_read_number(reader, node, minimum, maximum, &value)) {
        return false;
    }
    *number = (uint32_t)value;
    return *number == value ||
           JSON_REFUSE(reader, node, "\"%s\" takes a whole number, not %.12g", node->string, value);
}

bool json_read_choice(const struct json_reader *reader, const cJSON *node, struct vocabulary known,
                      size_t *row)
{
    const char *word;
    if (!json_read_text(reader, node, &word)) {
        return false;
    }
    *row = spelling_find(known, word);
    if (*row == known.count) {
        spelling_refuse(known, word, reader->problem);
        json_blame_value(reader, node);
    }
    return *row < known.count;
}

bool json_read_members(const struct json_reader *reader, const cJSON *node, struct vocabulary known,
                       const cJSON **found)
{
    for (size_t row = 0; row < known.count; row++) {
        found[row] = NULL;
    }
    if (!cJSON_IsObject(node)) {
        return json_refuse_type(reader, node, "an object in braces");
    }
    for (const cJSON *member = node->child; member != NULL; member = member->next) {
        size_t row = spelling_find(known, member->string);
        if (row == known.count) {
            spelling_refuse(known, member->string, reader->problem);
            json_blame_name(reader, member);
            return false;
        }
        if (found[row] != NULL) {
            return JSON_REFUSE_NAME(reader, member, "\"%s\" is repeated", member->string);
        }
        found[row] = member;
    }
    return true;
}
