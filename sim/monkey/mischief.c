#include "mischief.h"

#include "allocation.h"

// A `#` stands for a number from the range.
static const struct deed {
    const char *steps;
    int32_t low, high;
} deeds[] = {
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

static const struct deed undoing = {
    "{'power': 'off'}, {'repair': 'fuse'}, {'usb': {'volts': 5}}, {'battery': {'type': 'nimh'}}, "
    "{'wait': '#ms'}, {'power': 'battery'}",
    1,
    2000,
};

// The tables have single quotes, to be readable in C.
static void commit(const struct deed *deed, struct seeded *random, struct text_buffer *action)
{
    for (const char *at = deed->steps; *at != '\0'; at++) {
        if (*at == '#') {
            text_append_format(action, "%d", seeded_between(random, deed->low, deed->high));
        } else {
            text_append_char(action, *at == '\'' ? '"' : *at);
        }
    }
}

void mischief_choose(struct seeded *random, struct text_buffer *action)
{
    commit(&deeds[seeded_between(random, 0, COUNT_OF(deeds) - 1)], random, action);
}

void mischief_undo(struct seeded *random, struct text_buffer *action)
{
    commit(&undoing, random, action);
}
