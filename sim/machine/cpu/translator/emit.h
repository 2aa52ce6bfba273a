// Turns the steps of a superblock into x86-64 code.
//
// The likely way runs straight down, and all else jumps to a stub behind it. An instruction makes
// all its checks before it changes anything, so that after a failed one the interpreter can
// execute it from the start.
#pragma once

#include "code_cache.h"
#include "lazy_flags.h"

#define MOST_STUBS (6 * MOST_STEPS)

enum stub_kind {
    STUB_BEFORE,      // leaves the step to the interpreter
    STUB_BRANCH,      // goes on at `target`
    STUB_OTHER_SPANS, // goes back if the access is in one of them
};

struct stub {
    enum stub_kind kind;
    uint32_t jump; // that leads here
    const struct step *step;
    uint32_t target;
    struct lazy_flags lazy; // as they were at the jump
    uint32_t flag_changes;
};

struct emitter {
    struct code_cache *cache;
    struct x86_code *code;
    const struct survey *survey;
    const struct superblock *block;
    const struct step *step; // the present one
    struct lazy_flags lazy;
    enum fpu_readiness fpu_readiness; // that has been checked
    uint32_t stub_count;
    struct stub stubs[MOST_STUBS];
};

// Adds it to the cache.
void emit_superblock(struct emitter *emitter, const struct superblock *block);

// --- What the families of instructions share

// What the present instruction reads as that register, which may be a constant.
struct x86_operand emit_guest(const struct emitter *emitter, uint32_t number);

// The value's own register, or else `spare` with the value in it.
enum x86_register emit_in_register(struct emitter *emitter, struct x86_operand value,
                                   enum x86_register spare);

struct stub *emit_stub(struct emitter *emitter, enum x86_condition condition, enum stub_kind kind);

static inline void emit_give_up_if(struct emitter *emitter, enum x86_condition condition)
{
    emit_stub(emitter, condition, STUB_BEFORE);
}

// --- The families. They ignore the instruction's condition.

// From OP_AND to OP_CMN, and from OP_LSL to OP_MLS. The result goes to `to`.
void emit_data(struct emitter *emitter, enum x86_register to);
void emit_bits(struct emitter *emitter, enum x86_register to);
void emit_multiplication(struct emitter *emitter); // the rest, and division
void emit_saturation(struct emitter *emitter);
void emit_transfer(struct emitter *emitter);
void emit_float(struct emitter *emitter);

// Sets Q if RAX and RCX differ, and takes both.
void emit_q_flag(struct emitter *emitter);

// Checks the step's access, and returns its lowest byte. That may take RAX.
struct x86_operand emit_access(struct emitter *emitter);
void emit_other_spans(struct emitter *emitter, const struct stub *stub);
void emit_write_back(struct emitter *emitter);

// Notes the target, with its Thumb bit, of the indirect branch that ends the step. If the
// superblock follows the branch, it checks the target instead. Takes RCX.
void emit_target(struct emitter *emitter, struct x86_operand target);
