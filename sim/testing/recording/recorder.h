// Observes a device and writes down its inputs as a script that replays exactly, with an `expect`
// before each input and at the end.
#pragma once

#include "problem.h"
#include "recording.h"

struct recorder;

// The device was just made from this setup and has had no input. It must outlive the recorder.
struct recorder *recorder_create(struct device *device, const struct board_setup *setup);

// Does not write: call recorder_flush first.
void recorder_destroy(struct recorder *recorder);

// The inputs so far. The array moves when one is added.
const struct recording *recorder_recording(const struct recorder *recorder);

// Writes the recording up to the present moment, once: "save as test".
bool recorder_save(const struct recorder *recorder, const char *path, struct problem *problem);

// Writes it now, and again before each input takes effect. The file is a valid script at every
// moment, so it survives a crash. After a failure it goes on trying.
bool recorder_keep_in(struct recorder *recorder, const char *path, struct problem *problem);

// That file, or NULL.
const char *recorder_path(const struct recorder *recorder);

// Brings that file up to the present moment. True if there is none.
bool recorder_flush(struct recorder *recorder, struct problem *problem);

// True once when keeping the file has begun to fail. The file then ends early, but replays.
bool recorder_take_problem(struct recorder *recorder, struct problem *problem);
