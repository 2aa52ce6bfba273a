// Turns a recording into a flow: a short script of moves, keys and checks, as a person writes one.
//
// Leaving out the pauses can change what the device does, so the flow is tried on a device of its
// own. If it does not pass, it is tried again with the recorded times.
#pragma once

#include "exit_status.h"
#include "recorder.h"

struct script_file;

struct tidy_job {
    const struct firmware *firmware;
    const char *name; // for the flow, or NULL

    // May be NULL. As an observer's hook, while the flow is tried: false cancels.
    bool (*pace)(void *context, const struct device *device, int64_t *until);
    void *context;
};

// Appends the flow's text. With STATUS_CHECK_FAILED or STATUS_BROKEN there is one too, but it does
// not pass, and the problem says where. With STATUS_BAD_INPUT there is none.
enum exit_status tidy_recording(const struct tidy_job *job, const struct script_file *recording,
                                struct text_buffer *flow, struct problem *problem);

// "Save as test": writes the flow of all that the recorder has, if it passes or crashes.
bool tidy_save(const struct tidy_job *job, const struct recorder *recorder, const char *path,
               struct problem *problem);
