#include "diagnosis.h"

#include "allocation.h"
#include "device_chip.h"
#include "image_backtrace.h"
#include "thumb_code.h"
#include "unwinder.h"

#include <inttypes.h>

#define NULL_POINTER_REACH 0x1000U // with the offset of a member
#define LONGEST_CYCLE 32           // of functions that call each other
#define FEWEST_ROUNDS 4            // that make it a recursion
#define REGISTERS_IN_A_ROW 4

// --- Stack overflows

static bool is_ram(const struct core *core, uint32_t address)
{
    uint32_t byte = 0;
    return address >= CHIP_CCM && core_read(core, address, 1, &byte);
}

// The stack has left its bank of RAM at the lower end, or the faulting push would take it there.
static bool stack_leaves_ram(const struct incident *incident)
{
    const struct core *core = &incident->dump.core;
    uint32_t sp = core->r[CPU_SP];
    uint32_t lowest = sp;
    if (incident->kind == INCIDENT_FAULT && sp - incident->fault.address <= 0x100) {
        lowest = incident->fault.address;
    }
    return CHIP_SRAM - 1 - lowest < CHIP_SRAM_BYTES || CHIP_CCM - 1 - lowest < CHIP_SRAM_BYTES;
}

// A variable that the main stack has grown into, unless that is the stack's own array.
static const struct named_range *variable_under_stack(const struct core *core,
                                                      const struct image_symbols *symbols)
{
    uint32_t top = core_top_of_main_stack(core);
    if (core_uses_process_stack(core) || !is_ram(core, core->r[CPU_SP]) ||
        (core->r[CPU_SP] ^ (top - 1)) >> CPU_REGION_BITS != 0 || core->r[CPU_SP] >= top) {
        return NULL;
    }
    const struct named_range *variable = image_variable_at(symbols, core->r[CPU_SP]);
    return variable != image_variable_at(symbols, top - 1) ? variable : NULL;
}

// Whatever ran last, it is a recursion that has used the stack up, if there is one.
static uint32_t blame_for_overflow(const struct core *core, const struct image_symbols *symbols)
{
    uint32_t calls[LONGEST_CYCLE] = {0};
    size_t rounds[LONGEST_CYCLE] = {0};
    size_t most = 0;
    for (struct unwinder unwinder = unwinder_begin(core, symbols); unwinder_next(&unwinder);) {
        size_t i = 0;
        while (i < LONGEST_CYCLE && rounds[i] > 0 && calls[i] != unwinder.frame.address) {
            i++;
        }
        if (i < LONGEST_CYCLE) {
            calls[i] = unwinder.frame.address;
            most = ++rounds[i] > rounds[most] ? i : most;
        }
    }
    return rounds[most] >= FEWEST_ROUNDS ? calls[most] : core->r[CPU_PC];
}

// --- Faults

static bool is_bad_jump(enum cpu_fault kind)
{
    return kind == CPU_FAULT_FETCH || kind == CPU_FAULT_EXECUTE_NEVER ||
           kind == CPU_FAULT_NOT_THUMB;
}

// After a jump to nowhere, the jump is to blame, and the stack is read as it was before that.
static struct core guilty_core(const struct incident *incident)
{
    struct core core = incident->dump.core;
    if (incident->kind == INCIDENT_FAULT && is_bad_jump(incident->fault.kind)) {
        core.r[CPU_PC] = incident->fault.previous_instruction;
        core.r[CPU_SP] -= thumb_popped_bytes(&core, core.r[CPU_PC]);
    }
    return core;
}

static void append_access(struct text_buffer *text, const struct cpu_fault_record *fault)
{
    const char *access = fault->writes ? "write to" : "read from";
    if (fault->kind == CPU_FAULT_UNALIGNED) {
        text_append_format(text, "an unaligned %s 0x%08X", access, fault->address);
    } else {
        text_append_format(text, "a wild %s 0x%08X%s", access, fault->address,
                           fault->address < NULL_POINTER_REACH ? " (a null pointer)" : "");
    }
}

static void append_jump(struct text_buffer *text, const struct incident *incident)
{
    const struct cpu_fault_record *fault = &incident->fault;
    uint32_t target = fault->r[CPU_PC];
    const char *why = fault->kind == CPU_FAULT_NOT_THUMB ? "an even address" : "no code is there";
    if (thumb_popped_bytes(&incident->dump.core, fault->previous_instruction) > 0) {
        text_append_format(text, "a return to 0x%08X (the stack was overwritten)", target);
    } else {
        text_append_format(text, "a jump to 0x%08X (%s)", target,
                           target == 0 ? "a null pointer" : why);
    }
}

static const char *plain_name(enum cpu_fault kind)
{
    static const struct {
        enum cpu_fault kind;
        const char *name;
    } names[] = {
        {CPU_FAULT_DIVIDE_BY_ZERO, "a division by zero"},
        {CPU_FAULT_UNDEFINED, "an undefined instruction"},
        {CPU_FAULT_UNKNOWN_INSTRUCTION, "an undefined or unsupported instruction"},
        {CPU_FAULT_NO_COPROCESSOR, "a floating-point instruction with the FPU switched off"},
        {CPU_FAULT_STACKING, "an exception with the stack pointer outside the RAM"},
        {CPU_FAULT_LAZY_STACKING, "an exception frame for the FPU outside the RAM"},
        {CPU_FAULT_UNSTACKING, "a return from an exception with its frame outside the RAM"},
        {CPU_FAULT_BAD_RETURN, "an invalid return from an exception"},
        {CPU_FAULT_BREAKPOINT, "a BKPT instruction"},
        {CPU_FAULT_VECTOR_TABLE, "an exception whose vector cannot be read"},
        {CPU_FAULT_MASKED_CALL, "an SVC instruction where its handler cannot run"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].kind == kind) {
            return names[i].name;
        }
    }
    return "a fault";
}

static void append_cause(struct text_buffer *text, const struct incident *incident)
{
    enum cpu_fault kind = incident->fault.kind;
    if (incident->kind != INCIDENT_FAULT) {
        text_append(text, incident->kind == INCIDENT_WATCHDOG ? "a watchdog reset"
                                                              : "a reset by the program");
    } else if (kind == CPU_FAULT_DATA || kind == CPU_FAULT_UNALIGNED) {
        append_access(text, &incident->fault);
    } else if (is_bad_jump(kind)) {
        append_jump(text, incident);
    } else {
        text_append(text, plain_name(kind));
    }
}

static void append_where(struct text_buffer *text, const struct image_symbols *symbols,
                         uint32_t address)
{
    text_append(text, image_function_at(symbols, address) != NULL ? " in " : " at ");
    image_append_place(text, symbols, address);
}

void diagnosis_append_incident(struct text_buffer *text, const struct incident *incident,
                               const struct image_symbols *symbols)
{
    struct core core = guilty_core(incident);
    const struct named_range *overrun = variable_under_stack(&core, symbols);
    if (incident->injected) {
        text_append(text, incident->kind == INCIDENT_FAULT ? "an injected fault"
                                                           : "a reset after an injected fault");
        append_where(text, symbols, core.r[CPU_PC]);
        return;
    }
    bool leaves_ram = stack_leaves_ram(incident);
    if (leaves_ram || overrun != NULL) {
        text_append(text, "a stack overflow");
        append_where(text, symbols, blame_for_overflow(&core, symbols));
    }
    if (!leaves_ram) {
        if (overrun != NULL) {
            text_append_format(text, ", into the variable %s, and then ", overrun->name);
        }
        append_cause(text, incident);
        append_where(text, symbols, core.r[CPU_PC]);
    }
}

// --- The whole text

static void append_registers(struct text_buffer *text, const struct core *core, const char *indent)
{
    static const char *const names[] = {"r0", "r1", "r2",  "r3",  "r4",  "r5", "r6", "r7",
                                        "r8", "r9", "r10", "r11", "r12", "sp", "lr", "pc"};
    text_append_format(text, "%sRegisters:\n", indent);
    for (size_t row = 0; row < COUNT_OF(names); row += REGISTERS_IN_A_ROW) {
        text_append(text, indent);
        for (size_t i = row; i < row + REGISTERS_IN_A_ROW; i++) {
            text_append_format(text, "  %-4s 0x%08X", names[i], core->r[i]);
        }
        text_append_char(text, '\n');
    }
    text_append_format(text, "%s  xpsr 0x%08X  %-4s 0x%08X\n", indent, core->xpsr,
                       core_uses_process_stack(core) ? "msp" : "psp", core->other_sp);
}

static void append_incident(struct text_buffer *text, const struct incident *incident,
                            const struct image_symbols *symbols, const char *indent)
{
    text_append_format(text, "%sAt %" PRId64 " ms the image had ", indent,
                       incident->time / MILLISECOND);
    diagnosis_append_incident(text, incident, symbols);
    text_append(text, ".\n");
    if (incident->injected) {
        return;
    }
    struct core core = guilty_core(incident);
    image_backtrace_append(text, &core, symbols, indent);
    if (incident->kind == INCIDENT_FAULT) {
        append_registers(text, &incident->dump.core, indent);
    }
}

static void append_present(struct text_buffer *text, const struct cpu *cpu,
                           const struct image_symbols *symbols, const char *indent)
{
    struct core core = core_of(cpu);
    bool sleeps = cpu->state == CPU_SLEEPING;
    core.r[CPU_PC] -= sleeps ? 2 : 0; // the WFI, and not what follows it
    const struct named_range *overrun = variable_under_stack(&core, symbols);
    text_append_format(text, "%sThe image %s", indent, sleeps ? "sleeps" : "is running");
    append_where(text, symbols, core.r[CPU_PC]);
    if (cpu->first_fault.happened && cpu->system.exception >= CPU_HARD_FAULT &&
        cpu->system.exception <= CPU_USAGE_FAULT) {
        text_append(text, ", and has not left the fault's handler.\n");
        return;
    }
    if (overrun != NULL) {
        text_append_format(text, ", after a stack overflow into the variable %s", overrun->name);
    }
    text_append(text, cpu->system.primask != 0 && !sleeps ? ", with interrupts off.\n" : ".\n");
    image_backtrace_append(text, &core, symbols, indent);
}

// A loop of restarts says the same thing again and again.
static bool repeats(const struct incident *first, const struct incident *latest)
{
    return first != NULL && first->kind == latest->kind &&
           first->dump.core.r[CPU_PC] == latest->dump.core.r[CPU_PC];
}

void diagnosis_append(struct text_buffer *text, const struct device *device,
                      const struct image_symbols *symbols, bool always, const char *indent)
{
    const struct cpu *cpu = device_cpu(device);
    if (cpu == NULL) {
        return;
    }
    struct incidents incidents = device_incidents(device);
    if (incidents.first != NULL) {
        append_incident(text, incidents.first, symbols, indent);
    }
    if (incidents.latest != NULL && !repeats(incidents.first, incidents.latest)) {
        append_incident(text, incidents.latest, symbols, indent);
    }
    bool has_place =
        device_board(device)->powered && device_failure(device) == NULL && cpu->executed > 0;
    if (has_place && (always || !device_is_idle(device))) {
        append_present(text, cpu, symbols, indent);
    }
}

void diagnosis_append_brief(struct text_buffer *text, const struct device *device,
                            const struct image_symbols *symbols)
{
    struct incidents incidents = device_incidents(device);
    const struct incident *blamed = incidents.first;
    if (device_failure(device) != NULL && incidents.latest != NULL &&
        incidents.latest->kind == INCIDENT_FAULT) {
        blamed = incidents.latest;
    }
    if (blamed != NULL) {
        text_append(text, device_failure(device) != NULL ? "; the cause is " : ", after ");
        diagnosis_append_incident(text, blamed, symbols);
    }
}
