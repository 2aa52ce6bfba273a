#include "invariants.h"

#include "allocation.h"
#include "profile.h"

#include <string.h>

static void note_input(void *context, const struct device *device, const struct board_input *input)
{
    struct invariants *invariants = context;
    const struct situation *situation = situation_of(device);
    if (input->kind == INPUT_PRESS && input->key == PAD_EN) {
        invariants->asked_for[RESET_SOFTWARE] |=
            situation->screen == SCREEN_HALTED || situation->topic == TOPIC_RESTART;
    }
    if (input->kind == INPUT_FAULT) {
        enum fault kind = input->fault.kind;
        // A firmware may answer a fault by any kind of restart.
        invariants->asked_for[RESET_WATCHDOG] |= kind == FAULT_HANG || kind == FAULT_CRASH;
        invariants->asked_for[RESET_SOFTWARE] |=
            kind == FAULT_SOFTWARE_RESET || kind == FAULT_CRASH;
        invariants->crash_injected |= kind == FAULT_CRASH;
        invariants->spoiled_copies += kind == FAULT_BACKUP_BIT;
    }
}

void invariants_allow_reset(struct invariants *invariants, enum reset_cause cause)
{
    invariants->allowed[cause] = true;
}

static const char *check_faults(struct invariants *invariants, const struct board *board)
{
    bool is_new = board->processor_faults != invariants->faults;
    invariants->faults = board->processor_faults;
    return is_new && !invariants->crash_injected ? "the processor took a fault" : NULL;
}

static const char *check_resets(struct invariants *invariants, const struct device *device)
{
    const struct board *board = device_board(device);
    const struct situation *situation = situation_of(device);
    if (board->resets == invariants->resets) {
        // The original says that it is about to restart, and then waits for its watchdog.
        invariants->asked_for[RESET_WATCHDOG] |=
            situation->screen == SCREEN_BUSY && situation->topic == TOPIC_RESTART;
        return NULL;
    }
    enum reset_cause cause = board->reset_cause;
    bool asked = invariants->asked_for[cause] || invariants->allowed[cause];
    invariants->allowed[cause] &= invariants->asked_for[cause];
    invariants->resets = board->resets;
    invariants->crash_injected = false;
    memset(invariants->asked_for, 0, sizeof invariants->asked_for);
    if (cause == RESET_WATCHDOG && !asked) {
        return "the watchdog reset the device";
    }
    return cause == RESET_SOFTWARE && !asked ? "the firmware restarted unasked" : NULL;
}

static const char *check_screen(const struct device *device)
{
    const struct situation *situation = situation_of(device);
    if (device_board(device)->lcd.lost_bytes > 0) {
        return "the firmware wrote to the display while that was busy";
    }
    // The host plays each announced move itself, and drops a game that it cannot. A game that is
    // read from the display can be unknown through no fault of the firmware.
    bool plays = situation->screen == SCREEN_GAME || situation->screen == SCREEN_THINKING;
    return plays && !situation->has_game && situation->doubt == NULL
               ? "the game has an illegal position or move"
               : NULL;
}

static const char *check_save(struct invariants *invariants, const struct device *device)
{
    const struct board *board = device_board(device);
    if (board->backup.bytes_written == invariants->bytes_checked) {
        return NULL;
    }
    invariants->bytes_checked = board->backup.bytes_written;
    const struct profile *profile = situation_of(device)->profile;
    bool loads =
        profile->save_is_damaged == NULL || !profile->save_is_damaged(&board->backup.contents);
    bool maybe_torn = !board->powered || board->mhz == BOARD_RESET_MHZ;
    invariants->spoiled_copies += maybe_torn;
    if (loads && !maybe_torn) {
        invariants->spoiled_copies = 0;
    }
    return loads || invariants->spoiled_copies > profile->spare_copies ? NULL
                                                                       : "the save is damaged";
}

static void check_all(void *context, const struct device *device)
{
    struct invariants *invariants = context;
    const char *findings[] = {check_faults(invariants, device_board(device)),
                              check_resets(invariants, device), check_screen(device),
                              check_save(invariants, device)};
    for (size_t i = 0; i < COUNT_OF(findings) && invariants->broken == NULL; i++) {
        invariants->broken = findings[i];
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): the hook's signature
static bool stop_if_broken(void *context, const struct device *device, int64_t *until)
{
    (void)device;
    (void)until;
    const struct invariants *invariants = context;
    return invariants->broken == NULL;
}

void invariants_attach(struct invariants *invariants, struct device *device)
{
    *invariants = (struct invariants){
        .observer = {invariants, .before_input = note_input, .after_change = check_all,
                     .pace = stop_if_broken},
        .resets = device_board(device)->resets,
    };
    device_add_observer(device, &invariants->observer);
}
