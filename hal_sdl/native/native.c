#include "native.h"

#include "baton.h"
#include "hal.h"
#include "native_core.h"
#include "native_costs.h"

#include <setjmp.h>
#include <stdlib.h>

// Host code has no address in the chip's flash, so an injected crash makes one up.
#define CRASH_ADDRESS UINT32_C(0x08000000)
#define CRASH_CODE UINT32_C(0x00010000) // the fault status of an undefined instruction

static const char *const halt_messages[] = {
    [HALT_REQUESTED] = "the firmware stalled: it runs in a loop that never lets time pass",
    [HALT_NULL_POINTER] = "the firmware crashed: it used a NULL pointer",
    [HALT_BAD_ADDRESS] = "the firmware crashed: it used an invalid address",
    [HALT_STACK_OVERFLOW] = "the firmware crashed: it had a stack overflow",
    [HALT_DIVISION] = "the firmware crashed: it made a division by zero, or one that overflows",
    [HALT_BAD_INSTRUCTION] = "the firmware crashed: it reached a trap or an illegal instruction",
    [HALT_ABORT] = "the firmware crashed: it called abort, or an assertion failed",
};

struct native {
    struct processor processor;
    struct native_chip chip;
    struct baton baton;
    jmp_buf interrupted;
    int64_t until;
    uint32_t resets; // the board's count when the firmware last started
    bool quitting;
    const struct thread_halt *halt; // NULL while the firmware can go on
    void *sram;
    void *ccm;
};

// hal.h has no context argument, and several devices may exist at once.
static _Thread_local struct native *current;

// --- The firmware's thread

struct native_chip *native_chip(void)
{
    return &current->chip;
}

void native_check_reset(void)
{
    const struct board *board = current->chip.board;
    if (current->quitting || !board->powered || board->resets != current->resets ||
        board->faults[FAULT_CRASH] || board->faults[FAULT_HANG]) {
        longjmp(current->interrupted, 1);
    }
}

// Lets some time pass, or gives the host its turn. That happens only here, when the firmware
// has nothing more to do at the present instant.
static void step_towards(struct native *native, int64_t end)
{
    struct board *board = native->chip.board;
    if (board->changed || board->now >= native->until) {
        baton_hand_back(&native->baton);
    } else {
        board_advance(board, time_earlier(end, native->until));
        baton_note_progress(&native->baton);
    }
}

void native_work(int64_t duration)
{
    struct board *board = current->chip.board;
    int64_t end = board->now + duration;
    while (board->now < end) {
        board_set_asleep(board, false);
        step_towards(current, end);
        native_check_reset();
    }
}

void native_sleep(int64_t until)
{
    // The board is left asleep: a waking that does no work takes no time and cannot be seen.
    struct board *board = current->chip.board;
    while (board->now < until && board->contacts.closed == current->chip.keys_last_read) {
        board_set_asleep(board, true);
        step_towards(current, until);
        native_check_reset();
    }
}

static _Noreturn void start_firmware(struct native *native)
{
    struct board *board = native->chip.board;
    native->resets = board->resets;
    native->chip = (struct native_chip){.board = board, .started_at = board->now};
    if (board->reset_cause == RESET_POWER_ON) {
        seeded_fill(&board->garbage, native->sram, HAL_SRAM_BYTES);
        seeded_fill(&board->garbage, native->ccm, HAL_CCM_BYTES);
    }
    hal_work(NATIVE_START_UP_CYCLES);
    native->chip.on_internal_oscillator = board->faults[FAULT_CLOCK];
    firmware_main(native->sram, native->ccm);
}

// Each way out of the firmware lands here, and the board says what comes next.
static void run_thread(void *argument)
{
    current = argument;
    baton_await(&current->baton);
    setjmp(current->interrupted);

    struct board *board = current->chip.board;
    while (!current->quitting) {
        if (board->powered && board->resets != current->resets) {
            start_firmware(current);
        }
        if (board->powered && board->faults[FAULT_CRASH]) {
            board->faults[FAULT_CRASH] = false;
            board_count_processor_fault(board);
            firmware_fault(current->ccm, CRASH_ADDRESS, CRASH_CODE);
        }
        // Off, or hung until the watchdog bites.
        board_set_asleep(board, false);
        step_towards(current, NEVER);
    }
}

// --- The host's thread

static const char *run(struct processor *processor, int64_t until)
{
    struct native *native = (struct native *)processor;
    if (native->halt == NULL) {
        native->until = until;
        native->halt = baton_lend(&native->baton);
    }
    if (native->halt == NULL) {
        return NULL;
    }
    processor->failed_at = &native->halt->stack;
    return halt_messages[native->halt->cause];
}

static void release(struct native *native)
{
    free(native->sram);
    free(native->ccm);
    free(native);
}

static void destroy(struct processor *processor)
{
    struct native *native = (struct native *)processor;
    native->quitting = true;
    baton_finish(&native->baton);
    release(native);
}

struct processor *native_create(struct board *board)
{
    struct native *native = calloc(1, sizeof *native);
    if (native == NULL) {
        return NULL;
    }
    native->processor = (struct processor){.run = run, .destroy = destroy};
    native->chip.board = board;
    native->sram = malloc(HAL_SRAM_BYTES);
    native->ccm = malloc(HAL_CCM_BYTES);
    if (native->sram == NULL || native->ccm == NULL ||
        !baton_start(&native->baton, run_thread, native)) {
        release(native);
        return NULL;
    }
    return &native->processor;
}
