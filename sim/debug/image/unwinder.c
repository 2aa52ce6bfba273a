#include "unwinder.h"

#include "thumb_code.h"

#define LONGEST_SEARCH 0x4000U // bytes of the stack

#define RETURN_TO_PROCESS_STACK (1U << 2)
#define RETURN_WITHOUT_FPU (1U << 4)
#define XPSR_FRAME_PADDED (1U << 9)
#define BASIC_FRAME_BYTES 0x20U
#define FPU_FRAME_BYTES 0x68U

enum outcome {
    FOUND,
    OUTERMOST,
    NO_TABLE,
};

struct unwinder unwinder_begin(const struct core *core, const struct image_symbols *symbols)
{
    return (struct unwinder){{.address = core->r[CPU_PC]}, *core, symbols, .link_is_live = true};
}

static bool ends_exception(const struct core *core, uint32_t link)
{
    return core_exception(core) != CPU_THREAD_MODE && (link & 0xFFFFFFE3) == 0xFFFFFFE1;
}

static bool is_link(const struct core *core, uint32_t value)
{
    struct thumb_call call;
    return ends_exception(core, value) || thumb_call_before(core, value, &call);
}

// --- By the tables. Each way of unwinding leaves the caller's SP and the link in `caller`.

// False if the function has not saved the register.
static bool restore_register(const struct frame_rules *rules, int number, struct core *caller)
{
    const struct saved_register *saved = &rules->registers[number];
    return saved->is_saved &&
           core_read(caller, caller->r[CPU_SP] + saved->offset, 4, &caller->r[number]);
}

static enum outcome unwind_by_table(const struct unwinder *unwinder, struct core *caller)
{
    uint32_t address = unwinder->frame.address;
    struct frame_rules rules;
    if (!image_has_code_at(unwinder->symbols, address) ||
        !debug_info_find_frame(image_dwarf(unwinder->symbols), address, &rules)) {
        return NO_TABLE;
    }
    caller->r[CPU_SP] = unwinder->core.r[rules.base_register] + rules.offset;
    for (int number = 0; number < CPU_SP; number++) {
        restore_register(&rules, number, caller);
    }
    return restore_register(&rules, CPU_LR, caller) || unwinder->link_is_live ? FOUND : OUTERMOST;
}

// --- By guessing

static bool unwind_from(const struct core *core, uint32_t start, bool link_is_live,
                        struct core *caller)
{
    struct thumb_frame frame;
    *caller = *core;
    if (!thumb_frame_between(core, start, core->r[CPU_PC], &frame)) {
        return false;
    }
    caller->r[CPU_SP] += frame.size;
    bool has_link = frame.holds_link ? core_read(core, core->r[CPU_SP] + frame.link_offset, 4,
                                                 &caller->r[CPU_LR])
                                     : link_is_live;
    return has_link && is_link(core, caller->r[CPU_LR]);
}

// A function that saves no link has no prologue to be found, but the call shows where it starts.
static bool unwind_leaf(const struct core *core, struct core *caller)
{
    struct thumb_call call;
    return thumb_call_before(core, core->r[CPU_LR], &call) &&
           unwind_from(core, call.target, true, caller) && caller->r[CPU_LR] == core->r[CPU_LR];
}

static bool unwind_by_prologue(const struct unwinder *unwinder, struct core *caller)
{
    const struct core *core = &unwinder->core;
    const struct named_range *function =
        image_function_at(unwinder->symbols, unwinder->frame.address);
    if (function != NULL) {
        return unwind_from(core, function->start, unwinder->link_is_live, caller);
    }
    bool is_handler = unwinder->link_is_live && ends_exception(core, core->r[CPU_LR]);
    uint32_t start = 0;
    return (unwinder->link_is_live && unwind_leaf(core, caller)) ||
           (thumb_find_prologue(core, core->r[CPU_PC], &start) &&
            unwind_from(core, start, false, caller) &&
            (!is_handler || caller->r[CPU_LR] == core->r[CPU_LR]));
}

static bool unwind_by_search(const struct unwinder *unwinder, struct core *caller)
{
    const struct core *core = &unwinder->core;
    *caller = *core;
    if (unwinder->link_is_live && is_link(core, core->r[CPU_LR])) {
        return true;
    }
    uint32_t end = core->r[CPU_SP] + LONGEST_SEARCH;
    while (caller->r[CPU_SP] != end && caller->r[CPU_SP] != core_top_of_main_stack(core)) {
        bool is_there = core_read(core, caller->r[CPU_SP], 4, &caller->r[CPU_LR]);
        caller->r[CPU_SP] += 4;
        if (is_there && is_link(core, caller->r[CPU_LR])) {
            return true;
        }
    }
    return false;
}

// --- Going up

static bool leave_exception(struct unwinder *unwinder)
{
    static const uint8_t framed[] = {0, 1, 2, 3, 12, CPU_LR, CPU_PC};
    struct core *core = &unwinder->core;
    uint32_t code = core->r[CPU_LR];
    uint32_t frame = code & RETURN_TO_PROCESS_STACK ? core->other_sp : core->r[CPU_SP];
    unwinder->frame.interrupted_by = core_exception(core);
    for (uint32_t i = 0; i <= sizeof framed; i++) {
        if (!core_read(core, frame + 4 * i, 4,
                       i < sizeof framed ? &core->r[framed[i]] : &core->xpsr)) {
            return false;
        }
    }
    core->r[CPU_SP] = frame + (code & RETURN_WITHOUT_FPU ? BASIC_FRAME_BYTES : FPU_FRAME_BYTES) +
                      (core->xpsr & XPSR_FRAME_PADDED ? 4 : 0);
    unwinder->frame.address = core->r[CPU_PC];
    unwinder->link_is_live = true;
    // A return to thread mode ends the nesting, whatever a damaged frame says.
    return !(code & RETURN_TO_PROCESS_STACK) || core_exception(core) == CPU_THREAD_MODE;
}

static bool leave_function(struct unwinder *unwinder)
{
    struct core *core = &unwinder->core;
    struct thumb_call call;
    if (!thumb_call_before(core, core->r[CPU_LR], &call)) {
        return false;
    }
    core->r[CPU_PC] = call.address;
    unwinder->frame.address = call.address;
    unwinder->frame.interrupted_by = 0;
    unwinder->link_is_live = false;
    return true;
}

bool unwinder_next(struct unwinder *unwinder)
{
    struct core caller = unwinder->core;
    enum outcome outcome = unwind_by_table(unwinder, &caller);
    if (outcome == NO_TABLE) {
        unwinder->frame.is_guess = true;
        bool found = unwind_by_prologue(unwinder, &caller) || unwind_by_search(unwinder, &caller);
        outcome = found ? FOUND : OUTERMOST;
    }
    // Each frame lies above the last, so that even a damaged stack comes to an end.
    uint32_t sp = unwinder->core.r[CPU_SP];
    if (outcome == OUTERMOST || caller.r[CPU_SP] < sp ||
        (caller.r[CPU_SP] == sp && !unwinder->link_is_live)) {
        return false;
    }
    unwinder->core = caller;
    return ends_exception(&caller, caller.r[CPU_LR]) ? leave_exception(unwinder)
                                                     : leave_function(unwinder);
}
