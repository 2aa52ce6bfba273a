// Board inputs to and from the members of a step. What input_json_write writes is read back as
// the very same input.
#pragma once

#include "board_input.h"
#include "json_values.h"

struct input_list {
    struct board_input *inputs; // the caller frees it, also after a failure
    size_t count;
    size_t capacity;
};

void input_list_add(struct input_list *list, struct board_input input);

// Each takes the value of the verb that it is named after, and adds to the list.
bool input_json_read_power(const struct json_reader *reader, const cJSON *node,
                           struct input_list *list);
bool input_json_read_battery(const struct json_reader *reader, const cJSON *node,
                             struct input_list *list);
bool input_json_read_usb(const struct json_reader *reader, const cJSON *node,
                         struct input_list *list);
bool input_json_read_cut_power(const struct json_reader *reader, const cJSON *node,
                               struct input_list *list);
bool input_json_read_repair(const struct json_reader *reader, const cJSON *node,
                            struct input_list *list);

// A fault's name, with the members `offset` and `bit` that stand beside it (or NULL); or an
// object that holds all three.
bool input_json_read_fault(const struct json_reader *reader, const cJSON *node, const cJSON *offset,
                           const cJSON *bit, struct input_list *list);

// Appends the verb and its value to an open object.
void input_json_write(struct text_buffer *json, const struct board_input *input);
