#include "chip_snapshot.h"

#include "allocation.h"
#include "chip_parts.h"
#include "page_copy.h"

#include <stdlib.h>
#include <string.h>

struct flash_copy {
    size_t users;
    size_t snapshots; // among the users; the others are chips
    uint8_t bytes[CHIP_FLASH_BYTES];
};

struct chip_snapshot {
    struct cpu_snapshot cpu;
    struct page_copy *board, *state, *peripherals;
    struct flash_copy *flash;
};

static struct flash_copy *share(struct flash_copy *copy)
{
    copy->users++;
    return copy;
}

static void release(struct flash_copy *copy)
{
    if (copy != NULL && --copy->users == 0) {
        free(copy);
    }
}

void chip_forget_flash_copy(struct chip *chip)
{
    release(chip->flash_copy);
    chip->flash_copy = NULL;
}

struct chip_snapshot *chip_snapshot_take(struct processor *processor,
                                         const struct chip_snapshot *similar)
{
    static const struct chip_snapshot none;
    similar = similar != NULL ? similar : &none;
    struct chip *chip = (struct chip *)processor;
    struct chip_snapshot *snapshot = allocate_zeroed(1, sizeof *snapshot);
    if (chip->flash_copy == NULL) {
        chip->flash_copy = share(allocate_zeroed(1, sizeof *chip->flash_copy));
        memcpy(chip->flash_copy->bytes, chip->flash, sizeof chip->flash);
    }
    snapshot->flash = share(chip->flash_copy);
    snapshot->flash->snapshots++;
    cpu_save(chip->cpu, &snapshot->cpu);
    snapshot->board = page_copy_make(chip->board, sizeof *chip->board, similar->board);
    snapshot->state = page_copy_make(&chip->state, sizeof chip->state, similar->state);
    snapshot->peripherals =
        page_copy_make(&chip->peripherals, sizeof chip->peripherals, similar->peripherals);
    return snapshot;
}

// Mapping the flash again costs the CPU its decoded code, so that is done only if it differs.
static void restore_flash(struct chip *chip, struct flash_copy *copy)
{
    if (chip->flash_copy == copy) {
        return;
    }
    chip_forget_flash_copy(chip);
    chip->flash_copy = share(copy);
    if (memcmp(chip->flash, copy->bytes, sizeof chip->flash) != 0) {
        memcpy(chip->flash, copy->bytes, sizeof chip->flash);
        chip_map_flash(chip);
    }
}

void chip_snapshot_restore(struct processor *processor, const struct chip_snapshot *snapshot)
{
    struct chip *chip = (struct chip *)processor;
    struct board_probes probes = chip->board->probes;
    page_copy_restore(snapshot->board, chip->board);
    chip->board->probes = probes;
    cpu_restore(chip->cpu, &snapshot->cpu);
    page_copy_restore(snapshot->state, &chip->state);
    page_copy_restore(snapshot->peripherals, &chip->peripherals);
    restore_flash(chip, snapshot->flash);
    chip_map_ram(chip);
}

void chip_snapshot_free(struct chip_snapshot *snapshot)
{
    if (snapshot != NULL) {
        page_copy_free(snapshot->board);
        page_copy_free(snapshot->state);
        page_copy_free(snapshot->peripherals);
        snapshot->flash->snapshots--;
        release(snapshot->flash);
        free(snapshot);
    }
}

size_t chip_snapshot_bytes(const struct chip_snapshot *snapshot)
{
    return sizeof *snapshot + page_copy_own_bytes(snapshot->board) +
           page_copy_own_bytes(snapshot->state) + page_copy_own_bytes(snapshot->peripherals) +
           (snapshot->flash->snapshots == 1 ? sizeof *snapshot->flash : 0);
}
