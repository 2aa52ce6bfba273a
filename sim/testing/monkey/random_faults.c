#include "random_faults.h"

#include "allocation.h"

// A `#` stands for a number from the range.
static const struct fault_action {
    const char *steps;
    int32_t low, high;
} fault_actions[] = {
    {"{'power': 'off'}, {'wait': '#ms'}, {'power': 'battery'}", 1, 5000},
    {"{'power': 'off'}, {'wait': '#h'}, {'power': 'usb'}", 1, 200},
    {"{'cut_power': {'after_backup_bytes': #}}", 0, 120},
    {"{'cut_power': {'after_backup_bytes': #}}", 0, 400},
    {"{'cut_power': {'after_backup_bytes': #}}", 0, 2000},
    {"{'battery': {'cell_volts': 1.0#}}", 2, 9},
    {"{'battery': {'cell_volts': 1.#}}", 15, 45},
    {"{'battery': {'cell_volts': 0.97, 'over': '#s'}}", 1, 120},
    {"{'battery': {'cell_volts': 0.7, 'for': '#ms'}}", 1, 700},
    {"{'battery': {'cell_volts': 0.2, 'for': '#ms'}}", 1, 300},
    {"{'battery': {'type': 'alkaline', 'charge_percent': #}}", 0, 20},
    {"{'battery': {'noise_mv': #}}", 0, 400},
    {"{'battery': {'reversed_cells': #}}", 0, 2},
    {"{'usb': {'volts': #}}", 4, 8},
    {"{'fault': 'backup_bit', 'offset': #, 'bit': 3}", 0, 200},
    {"{'fault': 'backup_bit', 'offset': #, 'bit': 6}", 2048, 2248},
    {.steps = "{'fault': 'backup_lost'}"},
    {.steps = "{'fault': 'hang'}, {'wait': '3s'}"},
    {.steps = "{'fault': 'crash'}"},
    {.steps = "{'fault': 'reset_pin'}"},
    {.steps = "{'fault': 'software_reset'}"},
    {.steps = "{'fault': 'rom'}"},
    {.steps = "{'fault': 'ram'}"},
    {.steps = "{'fault': 'clock'}"},
    {.steps = "{'fault': 'overclock'}"},
    {.steps = "{'repair': 'rom'}, {'repair': 'overclock'}"},
    {.steps = "{'repair': 'ram'}, {'repair': 'clock'}"},
};

static const struct fault_action undoing = {
    "{'power': 'off'}, {'repair': 'fuse'}, {'usb': {'volts': 5}}, {'battery': {'type': 'nimh'}}, "
    "{'wait': '#ms'}, {'power': 'battery'}",
    1,
    2000,
};

// The tables have single quotes, to be readable in C.
static void append_action(const struct fault_action *fault_action, struct seeded *random,
                          struct text_buffer *action)
{
    for (const char *at = fault_action->steps; *at != '\0'; at++) {
        if (*at == '#') {
            text_append_format(action, "%d",
                               seeded_between(random, fault_action->low, fault_action->high));
        } else {
            text_append_char(action, *at == '\'' ? '"' : *at);
        }
    }
}

void random_faults_choose(struct seeded *random, struct text_buffer *action)
{
    append_action(&fault_actions[seeded_between(random, 0, COUNT_OF(fault_actions) - 1)], random,
                  action);
}

void random_faults_undo(struct seeded *random, struct text_buffer *action)
{
    append_action(&undoing, random, action);
}
