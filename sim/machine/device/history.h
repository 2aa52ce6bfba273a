// The past of a device that runs a flash image: all its inputs, and snapshots along the way. From
// the nearest snapshot, a twin of the device runs again to any moment of it.
//
// The snapshots stay within a budget of memory. Beyond that they are thinned out evenly, so a
// longer run makes going back slower, but all of it stays in reach.
//
//     struct rerun rerun = {history, device_create_twin(device)};
//     rerun_begin(&rerun, history_before_instruction(history, n));
//     while (!arrived && rerun_step(&rerun)) {}
#pragma once

#include "device_snapshot.h"

struct history;

struct checkpoint {
    struct device_snapshot *snapshot;
    uint64_t executed; // instructions before it
    int64_t time;
    size_t inputs;   // before it
    uint64_t effort; // of the host up to it
    bool follows_edit;
};

// Begins the history of a device that has had no input yet. If it has one already, that gets the
// larger budget. The history belongs to the device.
struct history *history_keep(struct device *device, size_t budget_bytes);

// NULL if none is kept.
struct history *history_of(const struct device *device);

// The memory that its snapshots take.
size_t history_bytes(const struct history *history);

// A checkpoint lasts until the device runs on. Each of these is the latest that will do; where the
// history does not reach back so far, its first.
const struct checkpoint *history_before_instruction(const struct history *history, uint64_t number);
const struct checkpoint *history_before_input(const struct history *history, size_t number);

// --- Changes that are no inputs

// A debugger has changed registers or memory. A rerun does not repeat that, so it must begin anew
// at each checkpoint that follows an edit.
void history_note_edit(struct history *history);

// The count of instructions at the first edit beyond this count, or UINT64_MAX.
uint64_t history_next_edit(const struct history *history, uint64_t executed);

// Changes with each edit and each going back. Others' snapshots of the past may then be wrong.
uint32_t history_revision(const struct history *history);

// --- Running the past again

struct rerun {
    const struct history *history;
    struct device *twin; // the caller's
    size_t inputs;       // that the twin has had
};

void rerun_begin(struct rerun *rerun, const struct checkpoint *checkpoint);

// Lets a little time pass, or applies the input that is due. False if the twin has caught up with
// the device or has failed, or if a pace hook of its own cancels.
bool rerun_step(struct rerun *rerun);

// Runs to just before that input. False if it does not get there.
bool rerun_to_input(struct rerun *rerun, size_t number);

// The twin as it is now. The caller frees the snapshot.
struct checkpoint rerun_checkpoint(const struct rerun *rerun);

// Between the driver's calls: the device becomes what the twin is, and all that came later is
// forgotten. The device's observers are not told.
void history_go_back(struct history *history, const struct rerun *rerun);
