// What the translator knows of the program: where it is, and how it behaved while it was
// interpreted. Behaviour only guides choices; the code that is made is right whatever happens.
#pragma once

#include "cpu_instruction.h"
#include "spans.h"

// One for each halfword of the code.
struct site {
    uint16_t spans;        // a bit for each that an access here has gone to
    uint8_t usual_span;    // the winner of a running vote
    uint8_t lead;          // and by how much
    uint8_t taken, passed; // of a branch, up to UINT8_MAX in all
    uint8_t heat;          // grows with each arrival that finds no translation
    bool has_run : 1;
    bool is_observed : 1;    // has had a breakpoint
    bool is_used : 1;        // translated code may depend on these bytes
    bool is_interpreted : 1; // it was found unfit to start a superblock
    bool is_waiting : 1;     // to be translated as a head
    bool is_irregular : 1;   // checking the base of its access has often failed
};

struct survey {
    struct cpu *cpu;
    uint32_t start, size; // of the addresses from which a whole instruction can be fetched
    struct site *sites;
    struct spans spans;
    bool traps_unaligned;
};

static inline bool survey_covers(const struct survey *survey, uint32_t address)
{
    return address - survey->start < survey->size;
}

static inline struct site *survey_site(const struct survey *survey, uint32_t address)
{
    return &survey->sites[(address - survey->start) / 2];
}

enum step_outcome {
    STEP_ONWARD,
    STEP_IN_SPAN,   // onward, after an access that lay in a span
    STEP_ELSEWHERE, // a superblock might start next: it branched, or is for the interpreter
};

// Executes the instruction at `pc`, which may be anywhere, and notes what it does.
enum step_outcome survey_step(struct survey *survey);

// Decodes at a covered address, and marks the bytes as used. A load of a constant from the code
// comes back as a move.
struct instruction survey_decode(struct survey *survey, uint32_t address, uint8_t it_state);

// Marks the bytes as unused. True if any was used, in which case all code has to be forgotten.
bool survey_release(struct survey *survey, struct cpu_range range);
