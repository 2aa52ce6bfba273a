#include "input_json.h"

#include "duration.h"
#include "json_writer.h"

static void write_pack(struct text_buffer *json, const struct pack_model *pack)
{
    json_write_open(json, "battery", '{');
    json_write_text(json, "type", cell_type_names[pack->type]);
    json_write_whole(json, "capacity_mah", pack->capacity_mah);
    json_write_decimal(json, "charge_percent", pack->charge_ppm, 4);
    json_write_decimal(json, "cell_ohms", pack->cell_milliohms, 3);
    text_append_char(json, '}');
}

static void write_forced_volts(struct text_buffer *json, const struct forced_volts *volts)
{
    json_write_open(json, "battery", '{');
    json_write_decimal(json, "cell_volts", volts->cell_microvolts, 6);
    if (volts->over > 0) {
        duration_write(json, "over", volts->over);
    }
    if (volts->lasting > 0) {
        duration_write(json, "for", volts->lasting);
    }
    text_append_char(json, '}');
}

static void write_quantity(struct text_buffer *json, const char *verb, const char *member,
                           uint64_t number, int places)
{
    json_write_open(json, verb, '{');
    json_write_decimal(json, member, number, places);
    text_append_char(json, '}');
}

static void write_fault(struct text_buffer *json, const char *verb, const struct fault_input *fault)
{
    json_write_text(json, verb, fault_names[fault->kind]);
    if (fault->kind == FAULT_BACKUP_BIT) {
        json_write_whole(json, "offset", fault->offset);
        json_write_whole(json, "bit", fault->bit);
    }
}

void input_json_write(struct text_buffer *json, const struct board_input *input)
{
    switch (input->kind) {
    case INPUT_PRESS:
        json_write_text(json, "press", pad_key_names[input->key]);
        break;
    case INPUT_RELEASE:
        json_write_text(json, "release", pad_key_names[input->key]);
        break;
    case INPUT_POWER:
        json_write_text(json, "power", power_source_names[input->source]);
        break;
    case INPUT_FIT_PACK:
        write_pack(json, &input->pack);
        break;
    case INPUT_CELL_VOLTS:
        write_forced_volts(json, &input->volts);
        break;
    case INPUT_NOISE:
        write_quantity(json, "battery", "noise_mv", input->millivolts, 0);
        break;
    case INPUT_REVERSED_CELLS:
        write_quantity(json, "battery", "reversed_cells", input->count, 0);
        break;
    case INPUT_USB_VOLTS:
        write_quantity(json, "usb", "volts", input->millivolts, 3);
        break;
    case INPUT_CUT_POWER:
        write_quantity(json, "cut_power", "after_backup_bytes", input->count, 0);
        break;
    case INPUT_FAULT:
        write_fault(json, "fault", &input->fault);
        break;
    case INPUT_REPAIR:
        write_fault(json, "repair", &input->fault);
        break;
    }
}
