#include "board.h"

#include <string.h>

#define FRAME_QUIET_TIME (4 * MILLISECOND)

// The supervisor's delay. A pack that recovers without its load would else restart in no time.
#define BROWN_OUT_TIME (100 * MILLISECOND)

enum stream {
    STREAM_ADC,
    STREAM_BACKUP,
    STREAM_RAM,
    STREAM_ENTROPY,
    STREAM_BOUNCE
};

void board_init(struct board *board, const struct board_setup *setup)
{
    *board = (struct board){
        .garbage = seeded_stream(setup->seed, STREAM_RAM),
        .entropy = seeded_stream(setup->seed, STREAM_ENTROPY),
        .frame_complete_at = NEVER,
        .watchdog_expires_at = NEVER,
    };
    lcd_frame_blank(&board->frame);
    key_contacts_init(&board->contacts, setup->key_bounce,
                      seeded_stream(setup->seed, STREAM_BOUNCE));
    supply_init(&board->supply, setup->power, seeded_stream(setup->seed, STREAM_ADC));
    backup_ram_init(&board->backup, setup->backup, seeded_stream(setup->seed, STREAM_BACKUP));
    board_check_supply(board);
}

bool board_is_idle(const struct board *board)
{
    return board->asleep && board->mhz <= BOARD_WAITING_MHZ && board->frame_complete_at == NEVER;
}

// To be called after the time of any event has changed.
static void find_next_event(struct board *board)
{
    int64_t next = time_earlier(board->frame_complete_at, board->watchdog_expires_at);
    next = time_earlier(next, time_earlier(board->supply_check_at, board->backup.decays_at));
    board->next_event_at = time_earlier(next, board->contacts.bounces_at);
}

// --- Power and reset

static void stop_processor(struct board *board, uint32_t mhz)
{
    board->mhz = mhz;
    board->asleep = false;
    board->outputs = (struct board_outputs){0};
    board->faults[FAULT_HANG] = false;
    board->faults[FAULT_CRASH] = false;
    board->watchdog_expires_at = NEVER;
    board->changed = true;
    supply_set_load(&board->supply, board->now, mhz, false);
}

static void start_processor(struct board *board, enum reset_cause cause)
{
    stop_processor(board, BOARD_RESET_MHZ);
    board->reset_cause = cause;
    board->resets++;
}

static void power_down(struct board *board)
{
    board->powered = false;
    stop_processor(board, 0);
    board->contrast = 0;
    board->frame_complete_at = NEVER;
    lcd_frame_blank(&board->frame);
    backup_ram_set_powered(&board->backup, board->now, false);
}

static void power_up(struct board *board)
{
    board->powered = true;
    start_processor(board, RESET_POWER_ON);
    hd44780_power_on(&board->lcd, board->now);
    backup_ram_set_powered(&board->backup, board->now, true);
}

void board_check_supply(struct board *board)
{
    bool usable = supply_check(&board->supply, board->now);
    if (board->powered && !usable) {
        power_down(board);
        board->brown_out_ends_at = board->now + BROWN_OUT_TIME;
    }
    bool held = board->now < board->brown_out_ends_at;
    if (!board->powered && usable && !held) {
        power_up(board);
    }
    board->supply_check_at = time_earlier(supply_next_check(&board->supply, board->now),
                                          held ? board->brown_out_ends_at : NEVER);
    find_next_event(board);
}

void board_switch(struct board *board, enum power_source source)
{
    if (source == board->supply.source) {
        return;
    }
    if (board->powered) {
        power_down(board);
    }
    board->brown_out_ends_at = 0;
    supply_switch(&board->supply, board->now, source);
    board_check_supply(board);
}

void board_reset(struct board *board, enum reset_cause cause)
{
    if (board->powered) {
        start_processor(board, cause);
        board_check_supply(board);
    }
}

// --- Time

static void complete_frame(struct board *board)
{
    hd44780_render(&board->lcd, &board->frame);
    board->frame_complete_at = NEVER;
    board->changed = true;
}

void board_reach_next_event(struct board *board)
{
    board->now = board->next_event_at;
    if (board->now == board->frame_complete_at) {
        complete_frame(board);
    }
    if (board->now == board->contacts.bounces_at) {
        key_contacts_bounce(&board->contacts, board->now, board->keys);
    }
    if (board->now == board->watchdog_expires_at) {
        board_reset(board, RESET_WATCHDOG);
    }
    if (board->now == board->backup.decays_at) {
        backup_ram_lose(&board->backup);
    }
    if (board->now == board->supply_check_at) {
        board_check_supply(board);
    }
    find_next_event(board);
}

// --- The processor's side

static void change_load(struct board *board)
{
    board->changed = true;
    supply_set_load(&board->supply, board->now, board->mhz, board->outputs.backlight);
    board_check_supply(board);
}

void board_set_mhz(struct board *board, uint32_t mhz)
{
    if (board->powered && mhz != board->mhz) {
        board->mhz = mhz;
        change_load(board);
    }
}

void board_set_asleep(struct board *board, bool asleep)
{
    bool was_idle = board_is_idle(board);
    board->asleep = asleep && board->powered;
    board->changed |= board_is_idle(board) != was_idle;
}

void board_set_outputs(struct board *board, struct board_outputs outputs)
{
    if (!board->powered || memcmp(&outputs, &board->outputs, sizeof outputs) == 0) {
        return;
    }
    bool load_changes = outputs.backlight != board->outputs.backlight;
    board->outputs = outputs;
    board->changed = true;
    if (load_changes) {
        change_load(board);
    }
}

void board_set_contrast(struct board *board, uint32_t percent)
{
    if (board->powered && percent != board->contrast) {
        board->contrast = percent;
        board->changed = true;
    }
}

enum hd44780_objection board_strobe_lcd(struct board *board, bool is_data, uint8_t levels,
                                        uint8_t driven)
{
    if (!board->powered) {
        return HD44780_NO_OBJECTION;
    }
    board->changed |= board_is_idle(board);
    board->frame_complete_at = board->now + FRAME_QUIET_TIME;
    find_next_event(board);
    return hd44780_strobe(&board->lcd, board->now, is_data, levels, driven);
}

void board_write_lcd(struct board *board, bool is_data, uint8_t byte)
{
    board_strobe_lcd(board, is_data, byte, HD44780_ALL_LINES);
}

void board_write_serial(struct board *board, uint8_t byte)
{
    if (board->powered && board->probes.serial_byte != NULL) {
        board->probes.serial_byte(board->probes.context, byte);
        board->changed |= byte == '\n';
    }
}

void board_write_backup(struct board *board, uint32_t offset, uint8_t byte)
{
    if (!board->powered) {
        return;
    }
    if (board->probes.before_backup_write != NULL) {
        board->probes.before_backup_write(board->probes.context, offset, byte);
    }
    if (!backup_ram_write(&board->backup, offset, byte)) {
        board_switch(board, POWER_OFF);
    }
}

void board_write_backup_register(struct board *board, uint32_t index, uint32_t value)
{
    if (!board->powered) {
        return;
    }
    if (board->probes.before_register_write != NULL) {
        board->probes.before_register_write(board->probes.context, index, value);
    }
    board->backup.contents.rtc[index] = value;
}

void board_count_processor_fault(struct board *board)
{
    board->processor_faults++;
    board->changed = true;
}

void board_feed_watchdog(struct board *board, int64_t period)
{
    if (board->powered) {
        board->watchdog_expires_at = board->now + period;
        find_next_event(board);
    }
}

bool board_flash_is_faulty(const struct board *board)
{
    return board->faults[FAULT_ROM] ||
           (board->faults[FAULT_OVERCLOCK] && board->mhz > BOARD_RATED_MHZ);
}
