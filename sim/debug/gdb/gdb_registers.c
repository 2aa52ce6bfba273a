#include "gdb_registers.h"

#include "allocation.h"
#include "cpu_access.h"
#include "cpu_exceptions.h"

#define FPSCR_BITS 0xF7C0009FU

enum {
    XPSR = CPU_PC + 1,
    MSP,
    PSP,
    PRIMASK,
    BASEPRI,
    FAULTMASK,
    CONTROL,
    D0,
    FPSCR = D0 + CPU_FLOAT_REGISTER_COUNT / 2,
};

_Static_assert(FPSCR + 1 == GDB_REGISTER_COUNT, "FPSCR is the last register");

// GDB knows these features, and the registers in them, by name. A row with a `count` stands for
// that many numbered registers.
static const struct {
    const char *feature; // if one begins here
    const char *name, *type;
    int count;
} rows[] = {
    {"m-profile", "r", "uint32", .count = CPU_SP},
    {.name = "sp", "data_ptr"},
    {.name = "lr", "uint32"},
    {.name = "pc", "code_ptr"},
    {.name = "xpsr", "uint32"},
    {"m-system", .name = "msp", "data_ptr"},
    {.name = "psp", "data_ptr"},
    {.name = "primask", "uint32"},
    {.name = "basepri", "uint32"},
    {.name = "faultmask", "uint32"},
    {.name = "control", "uint32"},
    {"vfp", "d", "ieee_double", .count = FPSCR - D0},
    {.name = "fpscr", "uint32"},
};

void gdb_registers_describe(struct text_buffer *xml)
{
    text_append(xml, "<?xml version=\"1.0\"?><target version=\"1.0\">"
                     "<architecture>arm</architecture><osabi>none</osabi>");
    uint32_t number = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].feature != NULL) {
            text_append_format(xml, "%s<feature name=\"org.gnu.gdb.arm.%s\">",
                               i > 0 ? "</feature>" : "", rows[i].feature);
        }
        for (int index = 0; index == 0 || index < rows[i].count; index++) {
            text_append_format(xml, "<reg name=\"%s", rows[i].name);
            if (rows[i].count > 0) {
                text_append_format(xml, "%d", index);
            }
            text_append_format(xml, "\" bitsize=\"%zu\" type=\"%s\"/>",
                               8 * gdb_register_size(number++), rows[i].type);
        }
    }
    text_append(xml, "</feature></target>");
}

size_t gdb_register_size(uint32_t number)
{
    return number >= D0 && number < FPSCR ? 8 : 4;
}

static uint32_t read_word(const struct cpu *cpu, uint32_t number)
{
    const struct cpu_system *system = &cpu->system;
    bool on_process_stack = (system->control & CPU_CONTROL_PROCESS_STACK) != 0;
    switch (number) {
    case CPU_PC:
        return cpu->pc;
    case XPSR:
        return cpu_xpsr(cpu);
    case MSP:
    case PSP:
        return on_process_stack == (number == PSP) ? cpu->r[CPU_SP] : system->other_sp;
    case PRIMASK:
        return system->primask;
    case BASEPRI:
        return system->basepri;
    case FAULTMASK:
        return system->faultmask;
    case CONTROL:
        return system->control;
    case FPSCR:
        return cpu->fpu.fpscr;
    default:
        return cpu->r[number];
    }
}

static void write_control(struct cpu *cpu, uint32_t value)
{
    cpu_select_stack(cpu, (value & CPU_CONTROL_PROCESS_STACK) &&
                              cpu->system.exception == CPU_THREAD_MODE);
    cpu->system.control &= CPU_CONTROL_PROCESS_STACK;
    cpu->system.control |= value & (CPU_CONTROL_UNPRIVILEGED | CPU_CONTROL_FPU_IN_USE);
}

static void write_word(struct cpu *cpu, uint32_t number, uint32_t value)
{
    struct cpu_system *system = &cpu->system;
    switch (number) {
    case CPU_SP:
        cpu->r[CPU_SP] = value & ~3U;
        break;
    case CPU_PC:
        cpu->pc = value & ~1U;
        break;
    case XPSR:
        cpu_set_xpsr(cpu, value);
        break;
    case MSP:
    case PSP:
        *cpu_stack_pointer(cpu, number == PSP) = value & ~3U;
        break;
    case PRIMASK:
        system->primask = value & 1;
        break;
    case BASEPRI:
        system->basepri = value & CPU_PRIORITY_MASK;
        break;
    case FAULTMASK:
        system->faultmask = value & 1;
        break;
    case CONTROL:
        write_control(cpu, value);
        break;
    case FPSCR:
        cpu->fpu.fpscr = value & FPSCR_BITS;
        break;
    default:
        cpu->r[number] = value;
    }
}

void gdb_register_read(const struct cpu *cpu, uint32_t number, uint8_t *bytes)
{
    if (gdb_register_size(number) == 4) {
        cpu_put_bytes(bytes, 4, read_word(cpu, number));
        return;
    }
    for (uint32_t half = 0; half < 2; half++) {
        cpu_put_bytes(bytes + 4 * half, 4, cpu->fpu.s[2 * (number - D0) + half]);
    }
}

void gdb_register_write(struct cpu *cpu, uint32_t number, const uint8_t *bytes)
{
    if (gdb_register_size(number) == 4) {
        write_word(cpu, number, cpu_get_bytes(bytes, 4));
        return;
    }
    for (uint32_t half = 0; half < 2; half++) {
        cpu->fpu.s[2 * (number - D0) + half] = cpu_get_bytes(bytes + 4 * half, 4);
    }
}
