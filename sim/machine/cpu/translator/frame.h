// Where the guest's state is while translated code runs, and the way in and out.
//
// Twelve of the guest's registers stay in the host's, and all else is in a frame on the host's
// stack. RAX and RCX are for temporary values. Translated code never calls out, so only this way
// in has to heed a calling convention. It takes no argument and saves every register that either
// System V or Windows wants saved, which makes it right for both.
#pragma once

#include "cpu.h"
#include "x86.h"

#define ANCHOR R15 // holds spans.anchor

#define UNMAPPED_REGISTERS 3
#define KEPT_VALUES 8

enum fpu_readiness {
    FPU_UNCLAIMED,
    FPU_CLAIMED, // its registers may be used
    FPU_PLAIN,   // and it rounds as the host does, and has noted an inexact result already
};

// What the caller tells the way in. The way out brings the first two up to date.
struct exchange {
    int32_t budget;  // instructions that may still start a superblock
    uint32_t target; // where to start, as an offset in the code; then, of an indirect branch
    uint8_t fpu_readiness;
};

struct frame {
    struct exchange exchange;
    uint32_t result;         // which N and Z describe
    uint8_t carry, overflow; // 0 or 1
    uint32_t registers[UNMAPPED_REGISTERS];
    uint32_t kept[KEPT_VALUES]; // former values of registers, on which flags depend
    uint32_t spare;
    uint32_t longest_shift; // a constant, for conditional moves
    uint64_t code;          // the address of offset 0
};

#define IN_FRAME(member) x86_memory(RSP, offsetof(struct frame, member))

// The CPU's `sign` and `nonzero` must be the same value. Returns the number of the exit that was
// taken.
typedef uint32_t frame_function(void);

// A register or memory, for a guest's register below the PC.
struct x86_operand frame_home(uint32_t number);

// Assembles a frame_function. Returns the offset to which an exit jumps, with its number in EAX.
uint32_t frame_assemble(struct x86_code *code, struct cpu *cpu, struct exchange *exchange,
                        const uint8_t *anchor);
