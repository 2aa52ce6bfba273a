#include "backup_ram.h"

#include "virtual_time.h"

#include <string.h>

#define RETENTION (7 * DAY)
#define NO_CUT UINT64_MAX

void backup_ram_init(struct backup_ram *ram, const struct backup_contents *contents,
                     struct seeded garbage)
{
    *ram = (struct backup_ram){.cut_at = NO_CUT, .garbage = garbage};
    // Draws the same numbers either way, so that giving a fresh board's contents changes nothing.
    backup_ram_lose(ram);
    if (contents != NULL) {
        ram->contents = *contents;
    }
    backup_ram_set_powered(ram, 0, false);
}

void backup_ram_set_powered(struct backup_ram *ram, int64_t now, bool powered)
{
    // Seven days to the nanosecond are still safe.
    ram->decays_at = powered ? NEVER : now + RETENTION + 1;
}

void backup_ram_lose(struct backup_ram *ram)
{
    seeded_fill(&ram->garbage, ram->contents.bytes, sizeof ram->contents.bytes);
    // The registers, unlike the RAM, have a reset value.
    memset(ram->contents.rtc, 0, sizeof ram->contents.rtc);
    ram->decays_at = NEVER;
    ram->losses++;
}

void backup_ram_arm_cut(struct backup_ram *ram, uint32_t after_bytes)
{
    ram->cut_at = ram->bytes_written + after_bytes;
}

bool backup_ram_write(struct backup_ram *ram, uint32_t offset, uint8_t byte)
{
    bool torn = ram->bytes_written++ == ram->cut_at;
    uint8_t error = torn ? (uint8_t)seeded_between(&ram->garbage, 1, UINT8_MAX) : 0;
    ram->contents.bytes[offset] = byte ^ error;
    return !torn;
}
