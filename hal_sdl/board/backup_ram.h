// The memory that a capacitor keeps alive while the device is off: the 4 kB of backup RAM and
// the real-time clock's 20 backup registers.
//
// It lasts seven days. Then all of it turns to garbage at once; real cells would fade one by one.
#pragma once

#include "seeded.h"

#include <stdbool.h>
#include <stdint.h>

#define BACKUP_RAM_BYTES 4096
#define BACKUP_RTC_WORDS 20

struct backup_contents {
    uint8_t bytes[BACKUP_RAM_BYTES];
    uint32_t rtc[BACKUP_RTC_WORDS];
};

struct backup_ram {
    struct backup_contents contents;
    uint64_t bytes_written; // by the firmware, since the board was made
    uint64_t cut_at;        // the value of `bytes_written` at which the power fails
    int64_t decays_at;
    uint32_t losses; // how often all was lost, the real-time clock's time included
    struct seeded garbage;
};

// With `contents` NULL it is as from the factory: garbage.
void backup_ram_init(struct backup_ram *ram, const struct backup_contents *contents,
                     struct seeded garbage);

void backup_ram_set_powered(struct backup_ram *ram, int64_t now, bool powered);
void backup_ram_lose(struct backup_ram *ram);

// That many more bytes are written whole; the one after them is torn.
void backup_ram_arm_cut(struct backup_ram *ram, uint32_t after_bytes);

// False if this is the torn byte.
bool backup_ram_write(struct backup_ram *ram, uint32_t offset, uint8_t byte);
