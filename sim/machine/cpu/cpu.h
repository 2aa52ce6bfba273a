// A Cortex-M4 without MPU: the ARMv7-M instructions, the DSP extension, the FPU, the exception
// model and the interrupt controller. It knows no chip and no time; it counts instructions.
//
//     struct cpu *cpu = cpu_create(bus);
//     cpu_map(cpu, 0x08000000, flash, sizeof flash, CPU_MEMORY_CODE);
//     cpu_reset(cpu, 0x08000000);
//     cpu_run(cpu, 1000);
//
// cpu_run() is exact to the instruction, so how a run is cut into calls never shows.
//
// Known differences from silicon: every fault is precise, no instruction is interrupted half way,
// and taking an exception costs nothing. An encoding that is unallocated, or needs double
// precision, halts the CPU with its address and opcode; only UDF raises the usage fault.
#pragma once

#include "cpu_observer.h"
#include "cpu_polling.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum cpu_register {
    CPU_SP = 13,
    CPU_LR = 14,
    CPU_PC = 15,   // as an operand; the next instruction's address is `pc`
    CPU_ZERO = 16, // always 0: stands for an operand that an encoding leaves out
    CPU_REGISTER_COUNT,
};

enum cpu_exception {
    CPU_THREAD_MODE = 0,
    CPU_NMI = 2,
    CPU_HARD_FAULT = 3,
    CPU_MEMORY_FAULT = 4,
    CPU_BUS_FAULT = 5,
    CPU_USAGE_FAULT = 6,
    CPU_SVCALL = 11,
    CPU_PENDSV = 14,
    CPU_SYSTICK = 15,
    CPU_FIRST_INTERRUPT = 16,
    CPU_EXCEPTION_COUNT = CPU_FIRST_INTERRUPT + 96,
};

// Those below 32 are their bit numbers in the fault status register CFSR.
enum cpu_fault {
    CPU_FAULT_EXECUTE_NEVER = 0,
    CPU_FAULT_FETCH = 8,
    CPU_FAULT_DATA = 9,
    CPU_FAULT_UNSTACKING = 11,
    CPU_FAULT_STACKING = 12,
    CPU_FAULT_LAZY_STACKING = 13, // of the FPU's registers
    CPU_FAULT_UNDEFINED = 16,
    CPU_FAULT_NOT_THUMB = 17,
    CPU_FAULT_BAD_RETURN = 18,
    CPU_FAULT_NO_COPROCESSOR = 19, // such as the FPU while it is switched off
    CPU_FAULT_UNALIGNED = 24,
    CPU_FAULT_DIVIDE_BY_ZERO = 25,
    CPU_FAULT_BREAKPOINT = 32,
    CPU_FAULT_VECTOR_TABLE,        // a vector could not be read
    CPU_FAULT_MASKED_CALL,         // SVC where its handler cannot run
    CPU_FAULT_UNKNOWN_INSTRUCTION, // see CPU_UNKNOWN_INSTRUCTION
};

// The processor as it was just before the instruction, entry or return that faulted.
struct cpu_fault_record {
    bool happened;
    enum cpu_fault kind;
    uint32_t address;       // of the data or the frame, if the fault concerns any; else the PC
    bool writes;            // to that address
    uint32_t r[CPU_PC + 1]; // with the faulting instruction's address as the PC
    uint32_t xpsr, control, other_sp;
    uint32_t previous_instruction; // the address of the jump, if the PC is at no code
    uint64_t executed;
};

enum cpu_state {
    CPU_RUNNING,
    CPU_SLEEPING,            // until cpu_pend() wakes it
    CPU_WANTS_RESET,         // the program asked for one
    CPU_UNKNOWN_INSTRUCTION, // halted at `pc`, on `unknown_opcode`
    CPU_LOCKED_UP,           // halted by a fault that no handler could take
};

enum cpu_memory {
    CPU_MEMORY_DATA, // read and write
    CPU_MEMORY_RAM,  // read, write and execute
    CPU_MEMORY_ROM,  // read and execute
    CPU_MEMORY_CODE, // ROM whose instructions are decoded only once; at most one region
};

// How instructions are executed. No result depends on it.
enum cpu_method {
    CPU_TRANSLATE,         // what runs often becomes the host's code, if the host allows
    CPU_TRANSLATE_EAGERLY, // so does all that runs twice, which is for tests
    CPU_INTERPRET,         // from blocks of decoded instructions
    CPU_STEP,              // with no shortcut at all, as the referee of the others
};

#define CPU_FORECAST_INSTRUCTIONS 100

// What reading an address now and again later would give, if nothing is written to the bus.
struct cpu_forecast {
    // For so long, or to the end of the run, the later reads have no effect and the following
    // holds. 0 if nothing is known.
    uint64_t instructions;
    // 0 if the value stays. Else it is a counter that moves one way only, by at most 1 plus so much
    // for every CPU_FORECAST_INSTRUCTIONS.
    int32_t speed;
};

// Gets every access that misses the mapped memory. `size` is 1, 2 or 4; false is a bus fault.
// During a call, `executed` counts the instructions before the one that makes the access.
struct cpu_bus {
    void *context;
    bool (*read)(void *context, uint32_t address, uint32_t size, uint32_t *value);
    bool (*write)(void *context, uint32_t address, uint32_t size, uint32_t value);
    // These two may be NULL. The second tells, of a word that is about to be written, for how many
    // instructions only the last of its repetitions would matter; it must change no forecast.
    struct cpu_forecast (*forecast)(void *context, uint32_t address, uint32_t size);
    uint64_t (*may_repeat)(void *context, uint32_t address, uint32_t value);
};

#define CPU_REGION_BITS 24 // a region starts at a multiple of 16 MB

struct cpu_region {
    uint8_t *bytes;
    uint32_t readable, writable; // so many bytes from the start
};

// N and Z are kept as the values that they describe, which is the cheapest to write.
struct cpu_flags {
    uint32_t sign; // N is its top bit
    bool carry, overflow, saturated;
    uint8_t greater_equal; // the four GE bits
    uint32_t nonzero;      // Z is set if this is 0
};

// The special registers, the system control block and the interrupt controller.
struct cpu_system {
    uint32_t exception; // the one being handled
    uint32_t other_sp;  // the stack pointer that is not in use
    uint32_t primask, faultmask, basepri, control;
    uint32_t vtor, priority_group, scr, ccr, cfsr, hfsr, mmfar, bfar, cpacr;
    uint32_t pending_count, active_count;
    bool pending[CPU_EXCEPTION_COUNT];
    bool active[CPU_EXCEPTION_COUNT];
    bool enabled[CPU_EXCEPTION_COUNT];
    bool line_high[CPU_EXCEPTION_COUNT];
    uint8_t priority[CPU_EXCEPTION_COUNT];
    bool event;        // what WFE waits for
    bool awaits_event; // asleep in WFE
    bool exclusive;    // between LDREX and STREX
};

#define CPU_FLOAT_REGISTER_COUNT 32

// The floating-point unit.
struct cpu_fpu {
    uint32_t s[CPU_FLOAT_REGISTER_COUNT];
    uint32_t fpscr, fpccr, fpcar, fpdscr;
};

struct cpu {
    // The state, which is plain data.
    uint32_t r[CPU_REGISTER_COUNT];
    struct cpu_flags flags;
    uint32_t pc;
    uint8_t it_state;
    bool thumb;
    enum cpu_state state;
    uint32_t unknown_opcode;
    bool has_faulted;  // until whoever watches for faults clears it
    uint64_t executed; // instructions since cpu_create(), those that IT skips included
    struct cpu_system system;
    struct cpu_fpu fpu;
    uint32_t instruction_address;        // of the one being executed, for the bus and the hooks
    struct cpu_fault_record first_fault; // outlasts a reset; clear `happened` to catch another

    // From here on nothing is state: connections, caches, and the present cpu_run().
    struct cpu_bus bus;
    struct cpu_observer observer;
    struct cpu_fault_record latest_fault;
    enum cpu_method method;
    struct cpu_range code;         // the region of CPU_MEMORY_CODE
    struct translator *translator; // NULL while it interprets, by choice or for want of one
    uint64_t translated;           // how many instructions have run as the host's code
    uint64_t skipped;              // and how many were only counted
    struct cpu_polling polling;
    bool caches_are_stale, needs_translator, code_changed;
    uint64_t limit;       // of `executed`, in this cpu_run()
    uint64_t chain_limit; // up to which one block may go straight on to the next
    bool attention;       // the instruction did more than compute: return to the run loop
    bool faulted;         // the instruction is abandoned
    bool stopped;         // the last cpu_run() ended for the observer's sake
    struct cpu_blocks *blocks;
    struct cpu_decoder *decoder;
    struct cpu_region regions[1U << (32 - CPU_REGION_BITS)];
    bool executable[1U << (32 - CPU_REGION_BITS)];
};

// All of the state. The memories are their owner's to copy.
struct cpu_snapshot {
    uint8_t bytes[offsetof(struct cpu, bus)];
};

struct cpu *cpu_create(struct cpu_bus bus);
void cpu_destroy(struct cpu *cpu);

// For every CPU that the process creates from now on. It is CPU_TRANSLATE at first.
void cpu_choose_usual_method(enum cpu_method method);

// The caller keeps `bytes`. Mapping an address again replaces its region.
void cpu_map(struct cpu *cpu, uint32_t address, uint8_t *bytes, uint32_t size,
             enum cpu_memory kind);

// To be called when any bytes of CPU_MEMORY_CODE change, instructions or not; the bus may do so.
// It is cheap unless code from there has run. Changes to other memory are seen without it.
void cpu_invalidate(struct cpu *cpu, uint32_t address, uint32_t size);

// Not during cpu_run(). Restoring keeps the caches, so invalidate what differs in CPU_MEMORY_CODE.
void cpu_save(const struct cpu *cpu, struct cpu_snapshot *snapshot);
void cpu_restore(struct cpu *cpu, const struct cpu_snapshot *snapshot);

// Takes the stack pointer and the first address from the vector table, which must be mapped.
void cpu_reset(struct cpu *cpu, uint32_t vector_table);

// Executes `count` instructions. Fewer, if it leaves CPU_RUNNING, yields or is stopped.
void cpu_run(struct cpu *cpu, uint64_t count);

// Ends cpu_run() after the present instruction.
void cpu_yield(struct cpu *cpu);

// Requests an exception, and wakes the CPU if it is urgent enough.
void cpu_pend(struct cpu *cpu, uint32_t exception);

// Drives an interrupt's request line. It pends on rising, and again whenever its handler returns or
// its request is withdrawn while the line is high.
void cpu_set_line(struct cpu *cpu, uint32_t exception, bool high);

// Ends a sleep in WFE, or else lets the next WFE pass.
void cpu_signal_event(struct cpu *cpu);

// Raises a fault at `pc`.
void cpu_raise(struct cpu *cpu, enum cpu_fault fault);

// The whole program status register: flags, IT state, Thumb bit and exception number.
uint32_t cpu_xpsr(const struct cpu *cpu);

// Sets all of that but the exception number.
void cpu_set_xpsr(struct cpu *cpu, uint32_t xpsr);
