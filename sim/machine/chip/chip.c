#include "chip.h"

#include "allocation.h"
#include "chip_parts.h"
#include "cpu_access.h"

#include <stdlib.h>
#include <string.h>

// Firmware wakes at each timer tick to look at the keys. The board is told only of a waking that
// lasts this long, so that a waiting device stays idle.
#define BRIEF_WAKING MILLISECOND

#define LONGEST_RUN SECOND // keeps the count of ticks far from overflowing
#define SCR_DEEP_SLEEP (1U << 2)
#define BRANCH_TO_ITSELF 0xE7FE

static void restart(struct chip *chip)
{
    struct board *board = chip->board;
    if (chip->probes.before_restart != NULL) {
        chip->probes.before_restart(chip->probes.context);
    }
    chip->state.resets = board->resets;
    if (board->reset_cause == RESET_POWER_ON) {
        seeded_fill(&board->garbage, chip->state.sram, sizeof chip->state.sram);
        seeded_fill(&board->garbage, chip->state.ccm, sizeof chip->state.ccm);
    }
    chip->state.busy_at = NEVER;
    cpu_reset(chip->cpu, CHIP_FLASH);
    chip->cpu->first_fault.happened = false;
    chip_parts_reset(chip);
}

// --- Ways in which an image gets stuck for good

static bool has_empty_fault_handler(struct chip *chip)
{
    struct cpu *cpu = chip->cpu;
    uint32_t exception = cpu->system.exception;
    if (exception < CPU_HARD_FAULT || exception > CPU_USAGE_FAULT ||
        chip->peripherals.watchdog.started) {
        return false;
    }
    const uint8_t *vector = cpu_readable(cpu, cpu->system.vtor + 4 * exception, 4);
    uint32_t opcode = 0;
    return vector != NULL && cpu_get_bytes(vector, 4) == (cpu->pc | 1) &&
           cpu_fetch(cpu, cpu->pc, &opcode) && opcode == BRANCH_TO_ITSELF;
}

static const char *fault_name(uint32_t status)
{
    static const struct {
        enum cpu_fault fault;
        const char *name;
    } names[] = {
        {CPU_FAULT_STACKING, "a stack outside the RAM"},
        {CPU_FAULT_UNSTACKING, "a stack outside the RAM"},
        {CPU_FAULT_DATA, "a wild memory access"},
        {CPU_FAULT_FETCH, "a jump to where there is no code"},
        {CPU_FAULT_EXECUTE_NEVER, "a jump to where there is no code"},
        {CPU_FAULT_NOT_THUMB, "a jump to an even address"},
        {CPU_FAULT_UNDEFINED, "an undefined instruction"},
        {CPU_FAULT_UNALIGNED, "an unaligned access"},
        {CPU_FAULT_DIVIDE_BY_ZERO, "a division by zero"},
        {CPU_FAULT_NO_COPROCESSOR, "a use of the FPU while it is off"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (status >> names[i].fault & 1) {
            return names[i].name;
        }
    }
    return "a fault";
}

static void report_fault(struct chip *chip)
{
    if (chip->cpu->has_faulted) {
        chip->cpu->has_faulted = false;
        board_count_processor_fault(chip->board);
    }
}

static void check_stuck(struct chip *chip)
{
    const struct cpu *cpu = chip->cpu;
    if (cpu->state == CPU_UNKNOWN_INSTRUCTION) {
        chip->state.failed = true;
        problem_set(&chip->state.failure,
                    "the image stopped at 0x%08X: undefined or unsupported instruction 0x%04X",
                    cpu->pc, cpu->unknown_opcode);
    } else if (cpu->state == CPU_LOCKED_UP || has_empty_fault_handler(chip)) {
        chip->state.failed = true;
        problem_set(&chip->state.failure,
                    "the image stopped at 0x%08X: %s that it does not handle (CFSR 0x%08X, BFAR "
                    "0x%08X)",
                    cpu->first_fault.r[CPU_PC], fault_name(cpu->system.cfsr), cpu->system.cfsr,
                    cpu->system.bfar);
    }
}

// --- Running

static void count_systick(struct chip *chip)
{
    chip_systick_count_to(chip, chip_present_tick(chip));
}

// Each plans its next event, or none.
static void (*const event_handlers[EVENT_COUNT])(struct chip *chip) = {
    [EVENT_SYSTICK] = count_systick,     [EVENT_BYTE_SENT] = chip_usart_finish_byte,
    [EVENT_CONVERTED] = chip_adc_finish, [EVENT_TIMERS] = chip_timers_update,
    [EVENT_RTC] = chip_rtc_update,       [EVENT_BACKUP_UNKEPT] = chip_backup_check_kept,
};

void chip_plan(struct chip *chip, enum chip_event event, int64_t due)
{
    struct peripherals *peripherals = &chip->peripherals;
    peripherals->due[event] = due;
#pragma GCC unroll 8
    for (enum chip_event other = 0; other < EVENT_COUNT; other++) {
        due = time_earlier(due, peripherals->due[other]);
    }
    peripherals->first_due = due;
}

static void resume(struct chip *chip)
{
    if (chip->peripherals.in_stop_mode) {
        chip_rcc_set_stop_mode(chip, false);
    }
    uint64_t tick = chip_tick_at(&chip->state.time, chip->board->now);
    if (tick > chip_tick(chip)) {
        chip->state.time.idle_ticks += tick - chip_tick(chip);
    }
    if (chip->board->asleep) {
        chip->state.busy_at = chip->board->now + BRIEF_WAKING;
    }
}

// After the host has had its turn, and after a change that the board has noted.
static void follow_board(struct chip *chip)
{
    struct board *board = chip->board;
    struct cpu *cpu = chip->cpu;
    if (board->resets != chip->state.resets) {
        restart(chip);
    }
    chip_follow_memory_faults(chip);
    chip_backup_follow_loss(chip);
    if (board->faults[FAULT_HANG]) {
        board_set_asleep(board, false);
        cpu->state = CPU_LOCKED_UP; // like a loop with interrupts masked
        chip_plan(chip, EVENT_SYSTICK, NEVER);
    }
}

// Lets everything happen that is due at the present time, instructions aside.
static void react(struct chip *chip)
{
    struct board *board = chip->board;
    struct cpu *cpu = chip->cpu;
    bool was_sleeping = cpu->state == CPU_SLEEPING;
    if (board->faults[FAULT_CRASH] && cpu->state != CPU_LOCKED_UP) {
        board->faults[FAULT_CRASH] = false;
        cpu_raise(cpu, CPU_FAULT_UNDEFINED);
        report_fault(chip);
        board_set_asleep(board, false);
        check_stuck(chip);
    }
    chip_pins_follow_keys(chip);
    for (enum chip_event event = 0;
         event < EVENT_COUNT && board->now >= chip->peripherals.first_due; event++) {
        if (board->now >= chip->peripherals.due[event]) {
            event_handlers[event](chip);
        }
    }
    if (board->now >= chip->state.busy_at) {
        chip->state.busy_at = NEVER;
        board_set_asleep(board, false);
    }
    if (was_sleeping && cpu->state == CPU_RUNNING) {
        resume(chip);
    }
}

// A handler that is an empty loop is then found at its first instruction, however the time is cut.
static bool is_fault_pending(const struct cpu *cpu)
{
    const bool *pending = cpu->system.pending;
    return pending[CPU_HARD_FAULT] || pending[CPU_MEMORY_FAULT] || pending[CPU_BUS_FAULT] ||
           pending[CPU_USAGE_FAULT];
}

// Executes the instructions that start no later than `until` and before the next event. A write
// to a peripheral ends the run if it may have planned an earlier one.
static void execute(struct chip *chip, int64_t until)
{
    struct board *board = chip->board;
    struct cpu *cpu = chip->cpu;
    int64_t before_event = chip_next_event(chip) - 1;
    int64_t horizon = time_earlier(time_earlier(until, before_event), board->now + LONGEST_RUN);
    uint64_t ticks = chip_tick_at(&chip->state.time, horizon) - chip_tick(chip);
    uint64_t before = cpu->executed;
    chip->run_ends_at = horizon;
    cpu_run(cpu, is_fault_pending(cpu) ? 1 : ticks / TICKS_PER_INSTRUCTION + 1);
    report_fault(chip);
    if (!board->powered || board->resets != chip->state.resets) {
        return;
    }
    if (cpu->executed > before) {
        board_advance(board,
                      chip_time_of(&chip->state.time, chip_tick(chip) - TICKS_PER_INSTRUCTION));
    }
    chip->state.time.idle_ticks += chip->peripherals.stall_ticks;
    chip->peripherals.stall_ticks = 0;
    if (cpu->state == CPU_SLEEPING) {
        chip->state.busy_at = NEVER;
        if (cpu->system.scr & SCR_DEEP_SLEEP) {
            chip_rcc_set_stop_mode(chip, true);
        }
        if (!board->asleep) {
            board_set_asleep(board, true);
        }
    } else if (cpu->state == CPU_WANTS_RESET) {
        board_reset(board, RESET_SOFTWARE);
    } else {
        check_stuck(chip);
    }
}

static const char *run(struct processor *processor, int64_t until)
{
    struct chip *chip = (struct chip *)processor;
    struct board *board = chip->board;
    chip->cpu->stopped = false;
    for (bool is_first = true; board->powered && !chip->state.failed && !chip->cpu->stopped;
         is_first = false) {
        if (is_first || board->changed) {
            follow_board(chip);
        }
        react(chip);
        bool running = chip->cpu->state == CPU_RUNNING;
        int64_t due = running ? chip_time_of(&chip->state.time, chip_tick(chip)) : NEVER;
        if (due > board->now && due <= until && !board->changed && !chip->state.failed &&
            due < chip_next_event(chip)) {
            board_advance(board, due); // with nothing on the way to react to
        }
        if (due <= board->now) {
            execute(chip, board->changed ? board->now : until);
        } else if (board->changed || board->now >= until || chip->state.failed) {
            break;
        } else {
            board_advance(board, time_earlier(time_earlier(due, until), chip_next_event(chip)));
        }
    }
    chip_pins_tell_probe(chip);
    return chip->state.failed ? chip->state.failure.text : NULL;
}

static void destroy(struct processor *processor)
{
    struct chip *chip = (struct chip *)processor;
    chip_forget_flash_copy(chip);
    cpu_destroy(chip->cpu);
    free(chip);
}

struct processor *chip_create(struct board *board, const struct flash_image *image)
{
    struct chip *chip = allocate_zeroed(1, sizeof *chip);
    chip->processor = (struct processor){.run = run, .destroy = destroy};
    chip->board = board;
    chip->cpu = cpu_create(chip_bus(chip));
    memset(chip->flash, 0xFF, sizeof chip->flash);
    memcpy(chip->flash, image->bytes, sizeof image->bytes);
    chip_map_flash(chip);
    chip_map_ram(chip);
    return &chip->processor;
}

struct cpu *chip_cpu(struct processor *processor)
{
    return ((struct chip *)processor)->cpu;
}

int64_t chip_instruction_time(struct processor *processor)
{
    struct chip *chip = (struct chip *)processor;
    int64_t start = chip->board->now;
    if (chip->cpu->state == CPU_RUNNING && chip->board->resets == chip->state.resets) {
        start = chip_time_of(&chip->state.time, chip_tick(chip));
    }
    return start > chip->board->now ? start : chip->board->now;
}
