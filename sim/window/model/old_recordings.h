// The recordings that earlier starts have left in the data folder.
#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

#define RECORDINGS_FOLDER "recordings"
#define RECORDING_STEM "recording"

struct old_recordings {
    size_t count;
    uint64_t bytes;
};

// `present` is the path of the recording that is being written, or NULL. It does not count, and
// nor does a file that the user has renamed.
struct old_recordings old_recordings_measure(const char *present);

// Deletes them. False if any is left.
bool old_recordings_clear(const char *present, struct problem *problem);

// Such as "12 old recordings take 70.3 MB."
struct problem old_recordings_describe(struct old_recordings old);
