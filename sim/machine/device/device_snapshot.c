#include "device_snapshot.h"

#include "allocation.h"
#include "chip_snapshot.h"
#include "device_internal.h"

#include <stdlib.h>
#include <string.h>

struct device_snapshot {
    struct chip_snapshot *chip;
    uint32_t resets;
    bool trouble_injected;
    size_t follower_size;
    uint8_t follower[];
};

struct device_snapshot *device_snapshot_take(const struct device *device)
{
    const struct follower *follower = device->follower;
    struct device_snapshot *snapshot = allocate_zeroed(1, sizeof *snapshot + follower->size);
    snapshot->chip = chip_snapshot_take(device->processor);
    snapshot->resets = device->resets;
    snapshot->trouble_injected = device->chip.trouble_injected;
    snapshot->follower_size = follower->size;
    memcpy(snapshot->follower, follower, follower->size);
    return snapshot;
}

void device_snapshot_restore(struct device *device, const struct device_snapshot *snapshot)
{
    struct follower *follower = device->follower;
    chip_snapshot_restore(device->processor, snapshot->chip);
    device->resets = snapshot->resets;
    device->chip.trouble_injected = snapshot->trouble_injected;
    device->failure = NULL; // a chip that has failed says so again
    device->tapping = false;
    device->unfinished = true;
    device_chip_forget_incidents(device);
    if (follower->size == snapshot->follower_size) {
        memcpy(follower, snapshot->follower, follower->size);
    }
}

void device_snapshot_free(struct device_snapshot *snapshot)
{
    if (snapshot != NULL) {
        chip_snapshot_free(snapshot->chip);
    }
    free(snapshot);
}

size_t device_snapshot_bytes(const struct device_snapshot *snapshot)
{
    return sizeof *snapshot + snapshot->follower_size + chip_snapshot_bytes(snapshot->chip);
}

// --- A follower that follows nothing, and has nothing to copy

static void ignore(struct follower *follower)
{
    (void)follower;
}

static void ignore_byte(struct follower *follower, uint8_t byte)
{
    (void)follower;
    (void)byte;
}

static void ignore_board(struct follower *follower, const struct board *board)
{
    (void)follower;
    (void)board;
}

struct device *device_create_twin(const struct device *device)
{
    static struct follower nobody = {
        .forget = ignore, .hear = ignore_byte, .look = ignore_board, .destroy = ignore};
    return device_create(&(struct board_setup){.power = POWER_OFF}, device->chip.image, &nobody);
}
