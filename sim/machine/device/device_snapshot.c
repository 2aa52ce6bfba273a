#include "device_snapshot.h"

#include "allocation.h"
#include "chip_snapshot.h"
#include "device_internal.h"
#include "page_copy.h"

#include <stdlib.h>
#include <string.h>

struct device_snapshot {
    struct chip_snapshot *chip;
    struct page_copy *follower;
    uint32_t resets;
    bool trouble_injected;
};

struct device_snapshot *device_snapshot_take(const struct device *device,
                                             const struct device_snapshot *similar)
{
    static const struct device_snapshot none;
    similar = similar != NULL ? similar : &none;
    struct device_snapshot *snapshot = allocate_zeroed(1, sizeof *snapshot);
    snapshot->chip = chip_snapshot_take(device->processor, similar->chip);
    snapshot->follower =
        page_copy_make(device->follower, device->follower->size, similar->follower);
    snapshot->resets = device->resets;
    snapshot->trouble_injected = device->chip.trouble_injected;
    return snapshot;
}

void device_snapshot_restore(struct device *device, const struct device_snapshot *snapshot)
{
    chip_snapshot_restore(device->processor, snapshot->chip);
    page_copy_restore(snapshot->follower, device->follower);
    device->resets = snapshot->resets;
    device->chip.trouble_injected = snapshot->trouble_injected;
    device->failure = NULL; // a chip that has failed says so again
    device->tapping = false;
    device->unfinished = true;
    device_chip_forget_incidents(device);
    device_update_tracers(device);
}

void device_snapshot_restore_with(struct device *device, const struct device_snapshot *snapshot,
                                  const struct backup_contents *backup)
{
    device_snapshot_restore(device, snapshot);
    device->board.backup.contents = *backup;
}

void device_snapshot_free(struct device_snapshot *snapshot)
{
    if (snapshot != NULL) {
        chip_snapshot_free(snapshot->chip);
        page_copy_free(snapshot->follower);
    }
    free(snapshot);
}

size_t device_snapshot_bytes(const struct device_snapshot *snapshot)
{
    return sizeof *snapshot + page_copy_own_bytes(snapshot->follower) +
           chip_snapshot_bytes(snapshot->chip);
}

struct device *device_create_twin(const struct device *device)
{
    struct follower *follower = allocate_zeroed(1, device->follower->size);
    memcpy(follower, device->follower, device->follower->size);
    return device_create(&(struct board_setup){.power = POWER_OFF}, device->chip.image, follower);
}
