#include "input_json.h"

#include "backup_ram.h"
#include "duration.h"

#define MAX_VOLTS (SUPPLY_MAX_MILLIVOLTS / 1000.0)

enum battery_member {
    BATTERY_TYPE,
    BATTERY_CAPACITY,
    BATTERY_CHARGE,
    BATTERY_OHMS,
    BATTERY_VOLTS,
    BATTERY_OVER,
    BATTERY_FOR,
    BATTERY_NOISE,
    BATTERY_REVERSED,
    BATTERY_MEMBER_COUNT
};

static const char *const battery_members[BATTERY_MEMBER_COUNT] = {
    "type", "capacity_mah", "charge_percent", "cell_ohms",      "cell_volts",
    "over", "for",          "noise_mv",       "reversed_cells",
};

void input_list_add(struct input_list *list, struct board_input input)
{
    list->inputs = allocate_room(list->inputs, &list->capacity, list->count + 1, sizeof input);
    list->inputs[list->count++] = input;
}

// The board counts in integers: `scale` of its units make one of the script's. A NULL node
// leaves `value` as it is.
static bool read_scaled(const struct json_reader *reader, const cJSON *node, double minimum,
                        double maximum, double scale, int32_t *value)
{
    if (node == NULL) {
        return true;
    }
    double number;
    if (!json_read_number(reader, node, minimum, maximum, &number)) {
        return false;
    }
    double scaled = number * scale;
    *value = (int32_t)scaled;
    *value += scaled - *value >= 0.5;
    return true;
}

// The value of an object that has just this member.
static bool read_only_member(const struct json_reader *reader, const cJSON *node, const char *name,
                             const cJSON **member)
{
    const char *const names[] = {name};
    return json_read_members(reader, node, VOCABULARY("member", names), member) &&
           (*member != NULL || JSON_REFUSE(reader, node, "\"%s\" is missing", name));
}

// --- The supply

static bool read_pack(const struct json_reader *reader, const cJSON *const *found,
                      struct input_list *list)
{
    size_t type = CELL_NIMH;
    if (found[BATTERY_TYPE] != NULL &&
        !json_read_choice(reader, found[BATTERY_TYPE], VOCABULARY("type", cell_type_names),
                          &type)) {
        return false;
    }
    struct pack_model pack = pack_default((enum cell_type)type);
    bool read = read_scaled(reader, found[BATTERY_CAPACITY], 1, PACK_MAX_CAPACITY_MAH, 1,
                            &pack.capacity_mah) &&
                read_scaled(reader, found[BATTERY_CHARGE], 0, 100, PACK_FULL_PPM / 100.0,
                            &pack.charge_ppm) &&
                read_scaled(reader, found[BATTERY_OHMS], 0, PACK_MAX_CELL_MILLIOHMS / 1000.0, 1000,
                            &pack.cell_milliohms);
    input_list_add(list, (struct board_input){INPUT_FIT_PACK, .pack = pack});
    return read;
}

static bool read_forced_volts(const struct json_reader *reader, const cJSON *const *found,
                              struct input_list *list)
{
    if (found[BATTERY_VOLTS] == NULL) {
        const cJSON *stray = found[BATTERY_OVER] != NULL ? found[BATTERY_OVER] : found[BATTERY_FOR];
        return stray == NULL ||
               JSON_REFUSE_NAME(reader, stray, "\"%s\" needs \"cell_volts\"", stray->string);
    }
    struct forced_volts volts = {0};
    if (!read_scaled(reader, found[BATTERY_VOLTS], 0, MAX_VOLTS / PACK_CELLS, 1e6,
                     &volts.cell_microvolts) ||
        !duration_read(reader, found[BATTERY_OVER], &volts.over) ||
        !duration_read(reader, found[BATTERY_FOR], &volts.lasting)) {
        return false;
    }
    input_list_add(list, (struct board_input){INPUT_CELL_VOLTS, .volts = volts});
    return found[BATTERY_FOR] == NULL || volts.lasting > 0 ||
           JSON_REFUSE(reader, found[BATTERY_FOR], "out of range: a dip must last longer than 0");
}

static bool read_noise(const struct json_reader *reader, const cJSON *node, struct input_list *list)
{
    struct board_input input = {.kind = INPUT_NOISE};
    bool read = read_scaled(reader, node, 0, SUPPLY_MAX_MILLIVOLTS, 1, &input.millivolts);
    input_list_add(list, input);
    return read;
}

static bool read_count(const struct json_reader *reader, const cJSON *node, enum input_kind kind,
                       uint32_t maximum, struct input_list *list)
{
    struct board_input input = {.kind = kind};
    bool read = json_read_whole(reader, node, 0, maximum, &input.count);
    input_list_add(list, input);
    return read;
}

bool input_json_read_battery(const struct json_reader *reader, const cJSON *node,
                             struct input_list *list)
{
    const cJSON *found[BATTERY_MEMBER_COUNT];
    if (!json_read_members(reader, node, VOCABULARY("member", battery_members), found)) {
        return false;
    }
    bool fits_pack = node->child == NULL;
    for (int member = BATTERY_TYPE; member <= BATTERY_OHMS; member++) {
        fits_pack |= found[member] != NULL;
    }
    // The pack comes first, since fitting one ends the other changes.
    return (!fits_pack || read_pack(reader, found, list)) &&
           read_forced_volts(reader, found, list) &&
           (found[BATTERY_NOISE] == NULL || read_noise(reader, found[BATTERY_NOISE], list)) &&
           (found[BATTERY_REVERSED] == NULL ||
            read_count(reader, found[BATTERY_REVERSED], INPUT_REVERSED_CELLS, PACK_CELLS, list));
}

bool input_json_read_power(const struct json_reader *reader, const cJSON *node,
                           struct input_list *list)
{
    size_t source;
    if (!json_read_choice(reader, node, VOCABULARY("power source", power_source_names), &source)) {
        return false;
    }
    input_list_add(list, (struct board_input){INPUT_POWER, .source = (enum power_source)source});
    return true;
}

bool input_json_read_usb(const struct json_reader *reader, const cJSON *node,
                         struct input_list *list)
{
    const cJSON *volts;
    struct board_input input = {.kind = INPUT_USB_VOLTS};
    bool read = read_only_member(reader, node, "volts", &volts) &&
                read_scaled(reader, volts, 0, MAX_VOLTS, 1000, &input.millivolts);
    input_list_add(list, input);
    return read;
}

bool input_json_read_cut_power(const struct json_reader *reader, const cJSON *node,
                               struct input_list *list)
{
    const cJSON *bytes;
    return read_only_member(reader, node, "after_backup_bytes", &bytes) &&
           read_count(reader, bytes, INPUT_CUT_POWER, UINT32_MAX, list);
}

// --- Faults

static bool read_fault_object(const struct json_reader *reader, const cJSON *node,
                              struct input_list *list)
{
    static const char *const members[] = {"fault", "offset", "bit"};
    const cJSON *found[COUNT_OF(members)];
    if (!json_read_members(reader, node, VOCABULARY("member", members), found)) {
        return false;
    }
    if (!cJSON_IsString(found[0])) {
        return JSON_REFUSE(reader, node, "this needs a member \"fault\" with the fault's name");
    }
    return input_json_read_fault(reader, found[0], found[1], found[2], list);
}

static bool read_bit_address(const struct json_reader *reader, const cJSON *node,
                             const cJSON *offset, const cJSON *bit, struct fault_input *fault)
{
    if (offset == NULL || bit == NULL) {
        return JSON_REFUSE(reader, node, "\"backup_bit\" needs \"offset\" and \"bit\" beside it");
    }
    return json_read_whole(reader, offset, 0, BACKUP_RAM_BYTES - 1, &fault->offset) &&
           json_read_whole(reader, bit, 0, 7, &fault->bit);
}

bool input_json_read_fault(const struct json_reader *reader, const cJSON *node, const cJSON *offset,
                           const cJSON *bit, struct input_list *list)
{
    const cJSON *address = offset != NULL ? offset : bit;
    if (cJSON_IsObject(node) && address == NULL) {
        return read_fault_object(reader, node, list);
    }
    struct vocabulary faults = VOCABULARY("fault", fault_names);
    faults.count = FAULT_FUSE; // the last one, which only too high a voltage brings about
    size_t kind;
    if (!json_read_choice(reader, node, faults, &kind)) {
        return false;
    }
    if (kind != FAULT_BACKUP_BIT && address != NULL) {
        return JSON_REFUSE_NAME(reader, address, "\"%s\" goes only with the fault \"backup_bit\"",
                                address->string);
    }
    struct fault_input fault = {.kind = (enum fault)kind};
    bool read = kind != FAULT_BACKUP_BIT || read_bit_address(reader, node, offset, bit, &fault);
    input_list_add(list, (struct board_input){INPUT_FAULT, .fault = fault});
    return read;
}

bool input_json_read_repair(const struct json_reader *reader, const cJSON *node,
                            struct input_list *list)
{
    const char *lasting[FAULT_COUNT] = {[FAULT_FUSE] = fault_names[FAULT_FUSE]};
    for (int kind = FAULT_ROM; kind <= FAULT_OVERCLOCK; kind++) {
        lasting[kind] = fault_names[kind];
    }
    size_t kind;
    if (!json_read_choice(reader, node, VOCABULARY("lasting fault", lasting), &kind)) {
        return false;
    }
    input_list_add(list, (struct board_input){INPUT_REPAIR, .fault = {.kind = (enum fault)kind}});
    return true;
}
