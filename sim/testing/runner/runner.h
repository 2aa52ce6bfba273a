// Carries out a script's steps on a device.
#pragma once

#include "exit_status.h"
#include "firmware.h"
#include "game_record.h"
#include "invariants.h"
#include "script.h"
#include "update.h"

#define RUNNER_DEFAULT_TIMEOUT (10 * MINUTE)

struct replay;

// Why a step did not pass.
struct failure {
    enum exit_status status;
    struct problem cause;
    const struct condition *condition; // that the step was about, or NULL
    bool forbidden;                    // it holds but must not
    const struct condition *wrong;     // those of its checks that count, or NULL for all that fail
    const struct device_state *state;  // that they fail in, or NULL for the present one
    const char *advice;                // a line for the user, or NULL
};

// The caller sets `device`, and whichever of the next six members it needs.
struct runner {
    struct device *device;
    struct updates *updates;       // takes the wrong values of `expect` steps, which then pass
    struct invariants *invariants; // already attached
    struct replay *replay;         // without it a recording is a script like any other
    void (*before_step)(void *context, const struct step *step);
    void *context;
    bool quiet; // leaves out `print`

    // The present step is the last, and the others include it. After a failure they stay.
    const struct step *steps[SCRIPT_INCLUDE_DEPTH_LIMIT + 1];
    size_t depth;
    int64_t timeout;
    struct failure failure;
    bool has_asked_for_game;     // in the present step
    const struct step *unheeded; // with `updates`: its keys had no effect, and no check knows that
    struct game_record record;   // keeps a loaded game for `export`; the caller frees it
};

// A device that is still switched off if the setup has inputs, so that observers can be added
// before them. `board_setup` gets what it was made from. `backup` is used if the setup has none.
struct device *runner_create_device(const struct setup *setup, const struct backup_contents *backup,
                                    const struct firmware *firmware,
                                    struct board_setup *board_setup);
void runner_switch_on(const struct runner *runner, const struct setup *setup);

// Runs steps of a script's own file. False at the first that does not pass.
bool runner_run(struct runner *runner, const struct step *steps, size_t count);

// --- For the verbs

// Sets the failure and is false.
#define RUNNER_FAIL(runner, exit_status, ...)                                                      \
    ((runner)->failure.status = (exit_status), FAIL(&(runner)->failure.cause, __VA_ARGS__))

// After letting time pass. False, with the failure set, if the device or an invariant has broken,
// or if the time was not `completed`.
bool runner_check_device(struct runner *runner, bool completed);

// Fails with "WHAT after 10min" and the rest of the sentence.
bool runner_fail_after(struct runner *runner, const char *what, int64_t duration,
                       const char *waiting_for);

// Fails with "no game is known, so CONSEQUENCE", and the reason if there is one.
bool runner_fail_without_game(struct runner *runner, const char *consequence);

bool runner_wait_until_ready(struct runner *runner);
