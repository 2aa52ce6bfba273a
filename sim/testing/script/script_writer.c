#include "script_writer.h"

#include "backup_bytes.h"
#include "base64.h"
#include "duration.h"
#include "json_writer.h"
#include "script.h"

static void write_backup(struct text_buffer *json, const struct backup_contents *backup)
{
    uint8_t packed[BACKUP_PACKED_BYTES];
    backup_bytes_pack(backup, packed);
    json_write_open(json, "backup", '"');
    base64_encode(json, packed,
                  backup_bytes_uses_registers(backup) ? BACKUP_PACKED_BYTES : BACKUP_RAM_BYTES);
    text_append_char(json, '"');
}

void script_write_opening(struct text_buffer *json, const struct script_opening *opening)
{
    text_append_format(json, "{\n  \"version\": %d,\n  ", SCRIPT_VERSION);
    if (opening->name != NULL) {
        json_write_text(json, "name", opening->name);
        text_append(json, ",\n  ");
    }
    if (opening->firmware != NULL) {
        json_write_text(json, "firmware", opening->firmware);
        if (opening->engine != NULL) {
            json_write_text(json, "engine", opening->engine);
        }
        text_append(json, ",\n  ");
    }
    json_write_open(json, "setup", '{');
    json_write_whole(json, "seed", opening->board.seed);
    json_write_text(json, "power", power_source_names[opening->board.power]);
    if (opening->board.key_bounce > 0) {
        duration_write(json, "key_bounce", opening->board.key_bounce);
    }
    if (opening->board.backup != NULL) {
        write_backup(json, opening->board.backup);
    }
    if (opening->invariants) {
        json_write_flag(json, "invariants", true);
    }
    text_append(json, "},\n  \"steps\": [");
}

void script_write_step_line(struct text_buffer *json, bool is_first)
{
    text_append(json, is_first ? "\n    " : SCRIPT_STEP_SEPARATOR);
}
