#include "setup.h"

#include "backup_bytes.h"
#include "base64.h"
#include "duration.h"
#include "key_contacts.h"

#include <string.h>

enum setup_member {
    SETUP_SEED,
    SETUP_POWER,
    SETUP_BATTERY,
    SETUP_FAULTS,
    SETUP_BACKUP,
    SETUP_INVARIANTS,
    SETUP_KEY_BOUNCE,
    SETUP_MEMBER_COUNT
};

static const char *const members[SETUP_MEMBER_COUNT] = {
    "seed", "power", "battery", "faults", "backup", "invariants", "key_bounce"};

static bool read_power(const struct json_reader *reader, const cJSON *node, struct setup *setup)
{
    if (!input_json_read_power(reader, node, &setup->inputs)) {
        return false;
    }
    setup->power = setup->inputs.inputs[--setup->inputs.count].source;
    return true;
}

static bool read_faults(const struct json_reader *reader, const cJSON *node, struct setup *setup)
{
    if (!cJSON_IsArray(node)) {
        return json_refuse_type(reader, node, "a list such as [\"rom\"]");
    }
    const cJSON *fault = node->child;
    while (fault != NULL && input_json_read_fault(reader, fault, NULL, NULL, &setup->inputs)) {
        fault = fault->next;
    }
    return fault == NULL;
}

static bool read_backup(const struct json_reader *reader, const cJSON *node, struct setup *setup)
{
    const char *text;
    if (!json_read_text(reader, node, &text)) {
        return false;
    }
    struct text_buffer bytes = {0};
    bool read = base64_decode(text, &bytes) || JSON_REFUSE(reader, node, "this is not base64");
    read = read && (bytes.length == BACKUP_RAM_BYTES || bytes.length == BACKUP_PACKED_BYTES ||
                    JSON_REFUSE(reader, node,
                                "this is %zu bytes, but the backup RAM has %d, or %d with the "
                                "clock's registers",
                                bytes.length, BACKUP_RAM_BYTES, BACKUP_PACKED_BYTES));
    if (read) {
        uint8_t packed[BACKUP_PACKED_BYTES] = {0};
        memcpy(packed, bytes.bytes, bytes.length);
        backup_bytes_unpack(packed, &setup->backup);
        setup->has_backup = true;
    }
    text_free(&bytes);
    return read;
}

static bool read_key_bounce(const struct json_reader *reader, const cJSON *node,
                            struct setup *setup)
{
    return duration_read(reader, node, &setup->key_bounce) &&
           (setup->key_bounce <= KEY_LONGEST_BOUNCE ||
            JSON_REFUSE(reader, node, "a key may bounce for %dms at most",
                        (int)(KEY_LONGEST_BOUNCE / MILLISECOND)));
}

bool setup_read(const struct json_reader *reader, const cJSON *node, struct setup *setup)
{
    *setup = (struct setup){.seed = SETUP_DEFAULT_SEED, .power = POWER_BATTERY};
    const cJSON *found[SETUP_MEMBER_COUNT] = {NULL};
    return (node == NULL ||
            json_read_members(reader, node, VOCABULARY("member", members), found)) &&
           (found[SETUP_SEED] == NULL ||
            json_read_whole(reader, found[SETUP_SEED], 0, UINT32_MAX, &setup->seed)) &&
           (found[SETUP_POWER] == NULL || read_power(reader, found[SETUP_POWER], setup)) &&
           (found[SETUP_BATTERY] == NULL ||
            input_json_read_battery(reader, found[SETUP_BATTERY], &setup->inputs)) &&
           (found[SETUP_FAULTS] == NULL || read_faults(reader, found[SETUP_FAULTS], setup)) &&
           (found[SETUP_BACKUP] == NULL || read_backup(reader, found[SETUP_BACKUP], setup)) &&
           read_key_bounce(reader, found[SETUP_KEY_BOUNCE], setup) &&
           (found[SETUP_INVARIANTS] == NULL ||
            json_read_flag(reader, found[SETUP_INVARIANTS], &setup->invariants));
}
