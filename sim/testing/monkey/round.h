// One stretch of the monkey's work, on a factory-fresh device. It is meant to run in a worker's
// process (workers.h): it prints each action before doing it, so the list outlives a crash.
#pragma once

#include "call_stack.h"
#include "chooser.h"
#include "exit_status.h"
#include "firmware.h"
#include "screens.h"
#include "workers.h"

struct finding {
    enum exit_status status; // STATUS_PASSED for none
    struct problem cause;
    struct call_stack stack; // empty unless the firmware crashed or stalled
};

// Plain data: a worker's reply.
struct round_report {
    struct finding finding;
    uint64_t keys, moves, games_ended;
    int longest_game; // in plies
    struct screens screens;
};

// What a round's device is made from.
struct round_setup {
    const struct firmware *firmware;
    uint32_t seed;
    bool strict; // a broken rule of the real hardware is a finding
};

// Lets the monkey press this many keys, unless something breaks first.
void round_play(struct round_setup setup, struct chooser chooser, uint32_t keys,
                struct text_buffer *reply);

// Does these actions instead.
void round_replay(struct round_setup setup, char *const *actions, size_t count,
                  struct text_buffer *reply);

// The report in either's reply, or one of a crash.
void round_read_report(const struct task_result *task, struct round_report *report);
