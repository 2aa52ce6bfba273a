// A copy of a whole device that runs a flash image: board, chip, CPU and follower. From it, the
// same inputs give the same run again. The built-in firmware lives on a thread's stack, and has
// none.
#pragma once

#include "device.h"

#include <stddef.h>

struct device_snapshot;

// Between the driver's calls, in a `pace` hook, or at a tracer's stop. It shares with `similar`,
// which may be NULL, the parts of the memories that are equal.
struct device_snapshot *device_snapshot_take(const struct device *device,
                                             const struct device_snapshot *similar);

// Between the driver's calls, into any device of the same firmware. Its observers stay and are not
// told, its incidents are forgotten, and no tap is under way.
void device_snapshot_restore(struct device *device, const struct device_snapshot *snapshot);

// The same with other contents in the backup RAM.
void device_snapshot_restore_with(struct device *device, const struct device_snapshot *snapshot,
                                  const struct backup_contents *backup);

void device_snapshot_free(struct device_snapshot *snapshot);

// The memory that it shares with no other snapshot.
size_t device_snapshot_bytes(const struct device_snapshot *snapshot);

// A second device of the same firmware, to restore snapshots into.
struct device *device_create_twin(const struct device *device);
