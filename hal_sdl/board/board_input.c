#include "board_input.h"

#include "board.h"

#include <string.h>

const char *const pad_key_names[PAD_KEY_COUNT] = {
    "A1",   "B2",  "C3", "D4",   "E5",    "F6", "G7", "H8",    "MENU",
    "INFO", "POS", "GO", "LEFT", "RIGHT", "CL", "EN", "LIGHT",
};

const char *const fault_names[FAULT_COUNT] = {
    "rom",        "ram",         "clock",     "overclock",
    "hang",       "crash",       "reset_pin", "software_reset",
    "backup_bit", "backup_lost", "fuse",
};

enum pad_key pad_key_take(const char **names)
{
    enum pad_key key = 0;
    size_t length = strcspn(*names, " ");
    while (key + 1 < PAD_KEY_COUNT && strncmp(*names, pad_key_names[key], length) != 0) {
        key++;
    }
    *names += length + strspn(*names + length, " ");
    return key;
}

static void move_key(struct board *board, enum pad_key key, bool down)
{
    if ((board->keys >> key & 1) != down) {
        board->keys ^= UINT32_C(1) << key;
        key_contacts_move_key(&board->contacts, board->now, key, down);
    }
}

static void inject(struct board *board, const struct fault_input *fault)
{
    switch (fault->kind) {
    case FAULT_RESET_PIN:
        board_reset(board, RESET_PIN);
        break;
    case FAULT_SOFTWARE_RESET:
        board_reset(board, RESET_SOFTWARE);
        break;
    case FAULT_BACKUP_BIT:
        board->backup.contents.bytes[fault->offset] ^= (uint8_t)(1U << fault->bit);
        break;
    case FAULT_BACKUP_LOST:
        backup_ram_lose(&board->backup);
        break;
    default:
        board->faults[fault->kind] = true;
    }
}

static void repair(struct board *board, enum fault fault)
{
    board->faults[fault] = false;
    if (fault == FAULT_FUSE) {
        memset(board->supply.fuse_blown, 0, sizeof board->supply.fuse_blown);
    }
}

void board_apply(struct board *board, const struct board_input *input)
{
    switch (input->kind) {
    case INPUT_PRESS:
    case INPUT_RELEASE:
        move_key(board, input->key, input->kind == INPUT_PRESS);
        break;
    case INPUT_POWER:
        board_switch(board, input->source);
        break;
    case INPUT_FIT_PACK:
        supply_fit_pack(&board->supply, board->now, &input->pack);
        break;
    case INPUT_CELL_VOLTS:
        supply_force(&board->supply, board->now, &input->volts);
        break;
    case INPUT_NOISE:
        board->supply.noise_millivolts = input->millivolts;
        break;
    case INPUT_REVERSED_CELLS:
        board->supply.reversed_cells = (int32_t)input->count;
        break;
    case INPUT_USB_VOLTS:
        board->supply.usb_millivolts = input->millivolts;
        break;
    case INPUT_CUT_POWER:
        backup_ram_arm_cut(&board->backup, input->count);
        break;
    case INPUT_FAULT:
        inject(board, &input->fault);
        break;
    case INPUT_REPAIR:
        repair(board, input->fault.kind);
        break;
    }
    board_check_supply(board);
    board->changed = true;
}
