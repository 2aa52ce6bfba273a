#include "cpu_exceptions.h"

#include "cpu_access.h"
#include "cpu_fpu_context.h"

#include <string.h>

#define LOWEST_PRIORITY 256 // of thread mode; a smaller number is more urgent

#define RETURN_TO_HANDLER 0xFFFFFFF1U
#define RETURN_TO_MAIN_STACK 0xFFFFFFF9U
#define RETURN_TO_PROCESS_STACK 0xFFFFFFFDU
#define RETURN_WITHOUT_FPU (1U << 4) // cleared in any of those if the frame has an FPU part

#define XPSR_EXCEPTION 0x1FFU
#define XPSR_FRAME_PADDED (1U << 9)

// The words that entry pushes, from the lowest address up.
enum {
    FRAME_PC = 6,
    FRAME_XPSR,
    FRAME_WORDS
};
static const uint8_t framed_registers[FRAME_PC] = {0, 1, 2, 3, 12, CPU_LR};

void cpu_exceptions_reset(struct cpu *cpu, uint32_t vector_table)
{
    cpu->fpu = (struct cpu_fpu){.fpccr = CPU_FPCCR_AUTOMATIC | CPU_FPCCR_LAZY};
    cpu->system = (struct cpu_system){
        .vtor = vector_table,
        .ccr = CPU_CCR_ALIGN_FRAMES,
        .enabled = {[CPU_NMI] = true,
                    [CPU_HARD_FAULT] = true,
                    [CPU_SVCALL] = true,
                    [CPU_PENDSV] = true,
                    [CPU_SYSTICK] = true},
    };
}

static int priority_of(const struct cpu_system *system, uint32_t exception)
{
    if (exception <= CPU_HARD_FAULT) {
        return exception == CPU_NMI ? -2 : -1;
    }
    return system->priority[exception];
}

// Only the upper part of a priority decides whether one handler interrupts another.
static int group_of(const struct cpu_system *system, int priority)
{
    return priority < 0 ? priority : priority & ~((2 << system->priority_group) - 1);
}

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

// What an exception has to beat, PRIMASK aside.
static inline int unmasked_priority(const struct cpu_system *system)
{
    int priority = LOWEST_PRIORITY;
    uint32_t left = system->active_count;
    for (uint32_t exception = CPU_NMI; left > 0; exception++) {
        if (system->active[exception]) {
            priority = lesser(priority, group_of(system, priority_of(system, exception)));
            left--;
        }
    }
    if (system->basepri != 0) {
        priority = lesser(priority, group_of(system, (int)system->basepri));
    }
    return system->faultmask != 0 ? lesser(priority, -1) : priority;
}

static inline bool preempts(const struct cpu_system *system, uint32_t exception, bool heed_primask)
{
    int priority = unmasked_priority(system);
    if (heed_primask && system->primask != 0) {
        priority = lesser(priority, 0);
    }
    return system->enabled[exception] &&
           group_of(system, priority_of(system, exception)) < priority;
}

uint32_t cpu_most_urgent(const struct cpu_system *system)
{
    uint32_t best = 0;
    uint32_t left = system->pending_count;
    if (left == 1 && system->pending[CPU_SYSTICK]) { // a thousand times a second
        return CPU_SYSTICK;
    }
    for (uint32_t exception = CPU_NMI; left > 0; exception++) {
        if (!system->pending[exception]) {
            continue;
        }
        left--;
        if (system->enabled[exception] &&
            (best == 0 || priority_of(system, exception) < priority_of(system, best))) {
            best = exception;
        }
    }
    return best;
}

void cpu_pend(struct cpu *cpu, uint32_t exception)
{
    if (!cpu->system.pending[exception] && (cpu->system.scr & CPU_SCR_EVENT_ON_PEND)) {
        cpu_signal_event(cpu);
    }
    cpu->system.pending_count += !cpu->system.pending[exception];
    cpu->system.pending[exception] = true;
    cpu->attention = true;
    if (cpu->state == CPU_SLEEPING && preempts(&cpu->system, exception, false)) {
        cpu->state = CPU_RUNNING;
    }
}

void cpu_set_line(struct cpu *cpu, uint32_t exception, bool high)
{
    if (high && !cpu->system.line_high[exception]) {
        cpu_pend(cpu, exception);
    }
    cpu->system.line_high[exception] = high;
}

void cpu_signal_event(struct cpu *cpu)
{
    if (cpu->state == CPU_SLEEPING && cpu->system.awaits_event) {
        cpu->state = CPU_RUNNING;
    } else {
        cpu->system.event = true;
    }
}

void cpu_unpend(struct cpu *cpu, uint32_t exception)
{
    cpu->system.pending_count -= cpu->system.pending[exception];
    cpu->system.pending[exception] = false;
}

void cpu_sleep(struct cpu *cpu)
{
    cpu->system.awaits_event = false;
    if (cpu->system.pending_count == 0 ||
        !preempts(&cpu->system, cpu_most_urgent(&cpu->system), false)) {
        cpu->state = CPU_SLEEPING;
    }
    cpu->attention = true;
}

void cpu_demand(struct cpu *cpu, uint32_t exception)
{
    if (preempts(&cpu->system, exception, true)) {
        cpu_pend(cpu, exception);
    } else if (preempts(&cpu->system, CPU_HARD_FAULT, true)) {
        cpu->system.hfsr |= CPU_HFSR_FORCED;
        cpu_pend(cpu, CPU_HARD_FAULT);
    } else {
        cpu->state = CPU_LOCKED_UP;
        cpu->attention = true;
    }
}

bool cpu_would_take(const struct cpu *cpu, uint32_t exception)
{
    return preempts(&cpu->system, exception, true);
}

void cpu_record_fault(struct cpu *cpu, enum cpu_fault fault, uint32_t address, bool writes)
{
    struct cpu_fault_record *record = &cpu->latest_fault;
    *record = (struct cpu_fault_record){
        .happened = true,
        .kind = fault,
        .address = address,
        .writes = writes,
        .xpsr = cpu_xpsr(cpu),
        .control = cpu->system.control,
        .other_sp = cpu->system.other_sp,
        .previous_instruction = cpu->instruction_address,
        .executed = cpu->executed,
    };
    memcpy(record->r, cpu->r, sizeof record->r);
    record->r[CPU_PC] = cpu->pc;
    if (!cpu->first_fault.happened) {
        cpu->first_fault = *record;
    }
    if (cpu->observer.at_fault != NULL) {
        cpu->observer.at_fault(cpu->observer.context, cpu);
    }
}

void cpu_raise(struct cpu *cpu, enum cpu_fault fault)
{
    cpu_raise_at(cpu, fault, cpu->pc, false);
}

void cpu_raise_at(struct cpu *cpu, enum cpu_fault fault, uint32_t address, bool writes)
{
    cpu_record_fault(cpu, fault, address, writes);
    cpu->system.cfsr |= 1U << fault;
    cpu->has_faulted = true;
    if (fault < CPU_FAULT_FETCH) {
        cpu_demand(cpu, CPU_MEMORY_FAULT);
    } else {
        cpu_demand(cpu, fault < CPU_FAULT_UNDEFINED ? CPU_BUS_FAULT : CPU_USAGE_FAULT);
    }
}

uint32_t *cpu_stack_pointer(struct cpu *cpu, bool process)
{
    bool in_use = ((cpu->system.control & CPU_CONTROL_PROCESS_STACK) != 0) == process;
    return in_use ? &cpu->r[CPU_SP] : &cpu->system.other_sp;
}

void cpu_select_stack(struct cpu *cpu, bool process)
{
    uint32_t selected = *cpu_stack_pointer(cpu, process);
    cpu->system.other_sp = *cpu_stack_pointer(cpu, !process);
    cpu->r[CPU_SP] = selected;
    cpu->system.control &= ~CPU_CONTROL_PROCESS_STACK;
    cpu->system.control |= process ? CPU_CONTROL_PROCESS_STACK : 0;
}

static uint32_t frame_bytes(bool with_fpu, bool padded)
{
    return 4 * (FRAME_WORDS + (with_fpu ? CPU_FPU_FRAME_WORDS : 0) + padded);
}

static void push_frame(struct cpu *cpu)
{
    bool with_fpu = (cpu->system.control & CPU_CONTROL_FPU_IN_USE) != 0;
    bool padded = (with_fpu || (cpu->system.ccr & CPU_CCR_ALIGN_FRAMES)) && cpu->r[CPU_SP] % 8 != 0;
    uint32_t frame[FRAME_WORDS] = {
        [FRAME_PC] = cpu->pc,
        [FRAME_XPSR] = cpu_xpsr(cpu) | (padded ? XPSR_FRAME_PADDED : 0),
    };
#pragma GCC unroll 8
    for (uint32_t i = 0; i < FRAME_PC; i++) {
        frame[i] = cpu->r[framed_registers[i]];
    }
    uint32_t lowest = cpu->r[CPU_SP] - frame_bytes(with_fpu, padded);
    bool pushed = cpu_write_words(cpu, lowest, frame, FRAME_WORDS);
    if (with_fpu) {
        pushed &= cpu_fpu_push(cpu, lowest + 4 * FRAME_WORDS);
    }
    if (!pushed) {
        cpu_raise_at(cpu, CPU_FAULT_STACKING, lowest,
                     true); // its handler starts on the broken frame
    }
    cpu->r[CPU_SP] = lowest;
}

static void report_exception(struct cpu *cpu, bool entered)
{
    if (cpu->observer.after_exception != NULL) {
        cpu->observer.after_exception(cpu->observer.context, cpu, entered);
    }
}

static void set_active(struct cpu_system *system, uint32_t exception, bool active)
{
    system->active_count += (uint32_t)active - (uint32_t)system->active[exception];
    system->active[exception] = active;
}

// The frame is on the stack, and LR holds the return code.
static void enter_handler(struct cpu *cpu, uint32_t exception)
{
    struct cpu_system *system = &cpu->system;
    uint32_t vector = 0;
    if (!cpu_read(cpu, system->vtor + 4 * exception, 4, &vector)) {
        cpu_record_fault(cpu, CPU_FAULT_VECTOR_TABLE, system->vtor + 4 * exception, false);
        system->hfsr |= CPU_HFSR_VECTOR_TABLE;
        cpu->state = CPU_LOCKED_UP; // the hard fault's vector is in the same table
        return;
    }
    cpu_unpend(cpu, exception);
    set_active(system, exception, true);
    cpu_select_stack(cpu, false);
    system->control &= ~CPU_CONTROL_FPU_IN_USE;
    system->exception = exception;
    system->exclusive = false;
    cpu->it_state = 0;
    cpu->pc = vector & ~1U;
    cpu->thumb = (vector & 1) != 0;
    report_exception(cpu, true);
}

static uint32_t return_code(const struct cpu_system *system)
{
    if (system->exception != CPU_THREAD_MODE) {
        return RETURN_TO_HANDLER;
    }
    return system->control & CPU_CONTROL_PROCESS_STACK ? RETURN_TO_PROCESS_STACK
                                                       : RETURN_TO_MAIN_STACK;
}

bool cpu_take_exception(struct cpu *cpu)
{
    if (!preempts(&cpu->system, cpu_most_urgent(&cpu->system), true)) {
        return false;
    }
    push_frame(cpu);
    if (cpu->state == CPU_RUNNING) {
        bool with_fpu = (cpu->system.control & CPU_CONTROL_FPU_IN_USE) != 0;
        cpu->r[CPU_LR] = return_code(&cpu->system) & ~(with_fpu ? RETURN_WITHOUT_FPU : 0);
        enter_handler(cpu, cpu_most_urgent(&cpu->system));
    }
    return true;
}

static bool returns_to_process_stack(uint32_t code)
{
    return (code | RETURN_WITHOUT_FPU) == RETURN_TO_PROCESS_STACK;
}

// The frame stays where it is, and the fault's handler inherits it.
static void fail_return(struct cpu *cpu, uint32_t code, enum cpu_fault fault)
{
    cpu->pc = cpu->instruction_address;
    cpu_raise_at(cpu, fault, *cpu_stack_pointer(cpu, returns_to_process_stack(code)), false);
    if (cpu->state == CPU_RUNNING) {
        cpu->r[CPU_LR] = code;
        enter_handler(cpu, cpu_most_urgent(&cpu->system));
    }
}

static bool may_return(const struct cpu_system *system, uint32_t code, uint32_t to_exception)
{
    if (code == RETURN_TO_HANDLER) {
        return to_exception < CPU_EXCEPTION_COUNT && system->active[to_exception];
    }
    return (code == RETURN_TO_MAIN_STACK || code == RETURN_TO_PROCESS_STACK) &&
           to_exception == CPU_THREAD_MODE &&
           (system->active_count == 0 || (system->ccr & CPU_CCR_THREAD_FROM_ANY_LEVEL));
}

static void restore_frame(struct cpu *cpu, const uint32_t *frame, bool with_fpu)
{
#pragma GCC unroll 8
    for (uint32_t i = 0; i < FRAME_PC; i++) {
        cpu->r[framed_registers[i]] = frame[i];
    }
    cpu->r[CPU_SP] += frame_bytes(with_fpu, (frame[FRAME_XPSR] & XPSR_FRAME_PADDED) != 0);
    cpu->system.control &= ~CPU_CONTROL_FPU_IN_USE;
    cpu->system.control |= with_fpu ? CPU_CONTROL_FPU_IN_USE : 0;
    cpu->pc = frame[FRAME_PC] & ~1U;
    cpu_set_xpsr(cpu, frame[FRAME_XPSR]);
    cpu->system.exception = frame[FRAME_XPSR] & XPSR_EXCEPTION;
    cpu->system.exclusive = false;
    cpu->system.event = true;
}

void cpu_return_from_exception(struct cpu *cpu, uint32_t code)
{
    struct cpu_system *system = &cpu->system;
    cpu->attention = true;
    set_active(system, system->exception, false);
    if (system->line_high[system->exception]) {
        cpu_pend(cpu, system->exception);
    }
    if (system->exception != CPU_NMI) {
        system->faultmask = 0;
    }
    bool process = returns_to_process_stack(code);
    bool with_fpu = !(code & RETURN_WITHOUT_FPU);
    uint32_t lowest = *cpu_stack_pointer(cpu, process);
    uint32_t frame[FRAME_WORDS];
    if (!cpu_read_words(cpu, lowest, frame, FRAME_WORDS)) {
        fail_return(cpu, code, CPU_FAULT_UNSTACKING);
        return;
    }
    if (!may_return(system, code | RETURN_WITHOUT_FPU, frame[FRAME_XPSR] & XPSR_EXCEPTION)) {
        fail_return(cpu, code, CPU_FAULT_BAD_RETURN);
        return;
    }
    if (with_fpu && !cpu_fpu_pop(cpu, lowest + 4 * FRAME_WORDS)) {
        fail_return(cpu, code, CPU_FAULT_UNSTACKING);
        return;
    }
    cpu_select_stack(cpu, process);
    restore_frame(cpu, frame, with_fpu);
    report_exception(cpu, false);
    if (system->exception == CPU_THREAD_MODE && (system->scr & CPU_SCR_SLEEP_ON_EXIT)) {
        cpu_sleep(cpu);
    }
}
