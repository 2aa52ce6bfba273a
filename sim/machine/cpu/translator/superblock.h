// A superblock is the unit of translation: the instructions along the likeliest way from one
// address, through branches, calls and returns. It has one entry and many exits.
//
// This is the half of the translator that knows nothing of the host. It picks the instructions,
// and works out which bounds must be checked and which flags anyone can ever see.
#pragma once

#include "cpu_effects.h"
#include "survey.h"

#define MOST_STEPS 64

// Flags may be stale at an exit if they are sure to be overwritten within so many instructions,
// none of which can fault or yield. So a run must not end sooner than that after translated code.
#define FLAGS_HORIZON 12

enum bounds_check {
    CHECK_ADDRESS, // work out the address, and try the spans that the site has used
    CHECK_BASE,    // n + low to n + high lies in `span`, which serves later steps too
    CHECK_NOTHING, // the access is known to lie in `span`
};

struct access_plan {
    struct access_shape shape;
    enum bounds_check check;
    uint32_t span;  // the first to try
    uint32_t spans; // all to try
    int32_t low, high;
    uint32_t alignment; // to be checked, or 1
    bool is_irregular;  // its base tells nothing of other accesses
};

struct step {
    struct instruction instruction;
    bool is_interpreted; // the superblock ends before it
    bool is_followed;    // a branch, which the superblock takes
    uint32_t next;       // where the superblock goes on
    struct access_plan access;
    // The flags that may be seen after it, and the other way that a branch may go.
    unsigned needed_after, needed_aside;
};

struct superblock {
    uint32_t count;
    struct step steps[MOST_STEPS];
    bool goes_on; // at the last step's `next`
    unsigned needed_at_end;
};

// `entries` is not 0 for the halfwords at which superblocks start already.
void superblock_select(struct superblock *block, struct survey *survey, const uint32_t *entries,
                       uint32_t address);
void superblock_plan_accesses(struct superblock *block, const struct survey *survey);
void superblock_find_needed_flags(struct superblock *block, struct survey *survey);

bool superblock_can_start(struct survey *survey, uint32_t address);

// False for what is left to the interpreter, which is all that is rare or has side effects.
bool superblock_can_hold(const struct survey *survey, const struct instruction *instruction);

static inline bool step_is_conditional(const struct step *step)
{
    return step->instruction.condition != CONDITION_ALWAYS;
}
