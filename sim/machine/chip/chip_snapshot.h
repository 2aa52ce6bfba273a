// A copy of a chip, its CPU and its board, from which a run goes on exactly as it first did.
//
// Take and restore one only between calls of the processor's `run`. A snapshot may outlive its chip
// and go into any other. Probes, the board's included, are no part of it and stay as they are.
// Snapshots share their copy of the flash for as long as that does not change, so all that come
// from one chip belong to one thread.
#pragma once

#include "processor.h"

#include <stddef.h>

struct chip_snapshot;

// It shares with `similar`, which may be NULL, the parts of the memories that are equal.
struct chip_snapshot *chip_snapshot_take(struct processor *processor,
                                         const struct chip_snapshot *similar);
void chip_snapshot_restore(struct processor *processor, const struct chip_snapshot *snapshot);
void chip_snapshot_free(struct chip_snapshot *snapshot);

// The memory that it shares with no other snapshot.
size_t chip_snapshot_bytes(const struct chip_snapshot *snapshot);
