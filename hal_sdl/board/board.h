// The CT800's circuit board in virtual time: all of the device but its processor.
//
// Anyone may read the struct. The host changes it through board_apply (board_input.h), the
// processor (processor.h) through the calls below. Nothing ticks: board_advance jumps from one
// event to the next, so the outcome does not depend on the steps in which time is passed.
#pragma once

#include "backup_ram.h"
#include "board_input.h"
#include "hd44780.h"
#include "key_contacts.h"
#include "seeded.h"
#include "supply.h"
#include "virtual_time.h"
#include "warnings.h"

#include <stdbool.h>
#include <stdint.h>

#define BOARD_RESET_MHZ 16
#define BOARD_WAITING_MHZ 18 // at most
#define BOARD_RATED_MHZ 168

// The internal oscillator is fast by one part in this many: 30 s an hour.
#define BOARD_INTERNAL_OSCILLATOR_ERROR 120

enum reset_cause {
    RESET_POWER_ON,
    RESET_WATCHDOG,
    RESET_PIN,
    RESET_SOFTWARE
};

struct board_setup {
    uint32_t seed;
    enum power_source power;
    const struct backup_contents *backup; // NULL for a factory-fresh device
    int64_t key_bounce;                   // 0 to KEY_LONGEST_BOUNCE
};

struct board_outputs {
    bool green, red, buzzer, backlight;
};

// Test leads on the board. Any may be NULL.
struct board_probes {
    void *context;
    void (*serial_byte)(void *context, uint8_t byte);
    void (*before_backup_write)(void *context, uint32_t offset, uint8_t byte);
    void (*before_register_write)(void *context, uint32_t index, uint32_t value);
};

struct board {
    int64_t now;
    bool changed; // something that can be observed has changed; the host clears this

    bool powered;
    uint32_t resets; // counts power-ons too
    enum reset_cause reset_cause;
    uint32_t processor_faults; // fault exceptions so far, injected ones too
    uint32_t mhz;              // 0 without power
    bool asleep;
    bool faults[FAULT_COUNT]; // the lasting ones; hang and crash until a reset or the processor
                              // clears them

    uint32_t keys; // bit n: pad_key n is down; the processor sees `contacts.closed`
    struct board_outputs outputs;
    uint32_t contrast;      // percent
    struct lcd_frame frame; // the last complete one

    struct key_contacts contacts;
    struct hd44780 lcd;
    struct supply supply;
    struct backup_ram backup;
    struct seeded garbage;    // for the processor's RAM at power-on
    struct seeded entropy;    // for its random number generator
    struct warnings warnings; // the processor adds to them

    struct board_probes probes;

    // Coming events, or NEVER.
    int64_t frame_complete_at;
    int64_t watchdog_expires_at;
    int64_t supply_check_at;
    int64_t next_event_at;     // the earliest of these, and of the contacts' and the backup RAM's
    int64_t brown_out_ends_at; // or a past time
};

void board_init(struct board *board, const struct board_setup *setup);

// Asleep at the waiting clock, with the frame complete.
bool board_is_idle(const struct board *board);

// --- Time

// Moves on to the next event, and lets it happen.
void board_reach_next_event(struct board *board);

// The same, but no further than `until`. An emulated chip calls it at most of its accesses.
static inline void board_advance(struct board *board, int64_t until)
{
    if (until < board->next_event_at) {
        board->now = until;
    } else {
        board_reach_next_event(board);
    }
}

// --- For the processor. Any of these may end in a reset or a power cut.

void board_set_mhz(struct board *board, uint32_t mhz);
void board_set_asleep(struct board *board, bool asleep);
void board_set_outputs(struct board *board, struct board_outputs outputs);
void board_set_contrast(struct board *board, uint32_t percent);
void board_write_lcd(struct board *board, bool is_data, uint8_t byte);

// E falls, with only the data lines in `driven` driven. Returns the controller's objection.
enum hd44780_objection board_strobe_lcd(struct board *board, bool is_data, uint8_t levels,
                                        uint8_t driven);

void board_write_serial(struct board *board, uint8_t byte);
void board_write_backup(struct board *board, uint32_t offset, uint8_t byte);

// One of the clock's backup registers. A word is written at once, so it cannot be torn.
void board_write_backup_register(struct board *board, uint32_t index, uint32_t value);

void board_count_processor_fault(struct board *board);

// Starts the watchdog, or starts its period again.
void board_feed_watchdog(struct board *board, int64_t period);
void board_reset(struct board *board, enum reset_cause cause);

// Whether the flash reads wrongly at the present clock.
bool board_flash_is_faulty(const struct board *board);

// --- For board_apply

void board_switch(struct board *board, enum power_source source);
void board_check_supply(struct board *board); // and find the next event anew
