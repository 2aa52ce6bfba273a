// Observes a device and writes down its inputs as a script that replays exactly, with an `expect`
// before each input and at the end. It never writes what `run` would refuse: when the script is
// full it ends there, and only the inputs in memory go on.
#pragma once

#include "problem.h"
#include "recording.h"
#include "text_buffer.h"

struct recorder;

// The device was just made from this setup and has had no input. It must outlive the recorder.
struct recorder *recorder_create(struct device *device, const struct board_setup *setup);

// Does not write: call recorder_flush first.
void recorder_destroy(struct recorder *recorder);

// The inputs so far. The array moves when one is added.
const struct recording *recorder_recording(const struct recorder *recorder);

// For a device with a history, which has just gone back to before that input: forgets it and all
// that followed. Its file must then be begun anew, by recorder_keep_in.
void recorder_go_back(struct recorder *recorder, size_t input);

// Appends the script up to the present moment, or as far as it goes if it is full.
void recorder_append_text(const struct recorder *recorder, struct text_buffer *text);
bool recorder_is_full(const struct recorder *recorder);

// Writes the same, once: "save as test".
bool recorder_save(const struct recorder *recorder, const char *path, struct problem *problem);

// Writes it now, and again before each input takes effect. The file is a valid script at every
// moment, so it survives a crash. After a failure it goes on trying.
bool recorder_keep_in(struct recorder *recorder, const char *path, struct problem *problem);

// That file, or NULL.
const char *recorder_path(const struct recorder *recorder);

// Brings that file up to the present moment. True if there is none.
bool recorder_flush(struct recorder *recorder, struct problem *problem);

// True once when keeping the file has begun to fail, or the script has become full. The file then
// ends early, but replays.
bool recorder_take_problem(struct recorder *recorder, struct problem *problem);
