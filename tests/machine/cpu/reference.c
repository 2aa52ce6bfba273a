#include "reference.h"

#include "allocation.h"

#include <check.h>
#include <string.h>

#define FLAGS_MASK 0xF80F0000U

static const struct {
    const char *name;
    int id;
} registers[] = {
    {"r0", UC_ARM_REG_R0},   {"r1", UC_ARM_REG_R1},   {"r2", UC_ARM_REG_R2},
    {"r3", UC_ARM_REG_R3},   {"r4", UC_ARM_REG_R4},   {"r5", UC_ARM_REG_R5},
    {"r6", UC_ARM_REG_R6},   {"r7", UC_ARM_REG_R7},   {"r8", UC_ARM_REG_R8},
    {"r9", UC_ARM_REG_R9},   {"r10", UC_ARM_REG_R10}, {"r11", UC_ARM_REG_R11},
    {"r12", UC_ARM_REG_R12}, {"sp", UC_ARM_REG_SP},   {"lr", UC_ARM_REG_LR},
};

// The first instruction of the FPU replaces FPSCR, so have that behind us.
static void start_fpu_context(uc_engine *engine)
{
    static const uint8_t move_s0_to_s0[] = {0xB0, 0xEE, 0x40, 0x0A};
    uc_mem_write(engine, MACHINE_ROM, move_s0_to_s0, sizeof move_s0_to_s0);
    ck_assert(uc_emu_start(engine, MACHINE_ROM | 1, 0, 0, 1) == UC_ERR_OK);
}

void reference_open(struct reference *reference)
{
    // UC_MODE_MCLASS would give a Cortex-M33.
    ck_assert(uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &reference->engine) == UC_ERR_OK);
    uc_engine *engine = reference->engine;
    ck_assert(uc_ctl(engine, UC_CTL_WRITE(UC_CTL_CPU_MODEL, 1), UC_CPU_ARM_CORTEX_M4) == UC_ERR_OK);
    ck_assert(uc_mem_map(engine, MACHINE_ROM, MACHINE_BYTES, UC_PROT_READ | UC_PROT_EXEC) ==
              UC_ERR_OK);
    ck_assert(uc_mem_map_ptr(engine, MACHINE_RAM, MACHINE_BYTES, UC_PROT_READ | UC_PROT_WRITE,
                             reference->ram) == UC_ERR_OK);
    start_fpu_context(engine);
    uc_context_alloc(engine, &reference->at_reset);
    uc_context_save(engine, reference->at_reset);
}

void reference_close(struct reference *reference)
{
    uc_context_free(reference->at_reset);
    uc_close(reference->engine);
}

static uint32_t read_register(const struct reference *reference, int id)
{
    uint32_t value = 0;
    uc_reg_read(reference->engine, id, &value);
    return value;
}

static void copy_state(struct reference *reference, const struct machine *machine)
{
    uc_engine *engine = reference->engine;
    uc_context_restore(engine, reference->at_reset);
    uc_mem_write(engine, MACHINE_ROM, machine->rom, MACHINE_BYTES);
    uc_ctl(engine, UC_CTL_WRITE(UC_CTL_TB_REMOVE_CACHE, 2), (uint64_t)MACHINE_ROM,
           (uint64_t)MACHINE_ROM + MACHINE_BYTES);
    memcpy(reference->ram, machine->ram, MACHINE_BYTES);
    for (size_t i = 0; i < COUNT_OF(registers); i++) {
        uc_reg_write(engine, registers[i].id, &machine->cpu->r[i]);
    }
    uint32_t xpsr = cpu_xpsr(machine->cpu);
    uc_reg_write(engine, UC_ARM_REG_XPSR_NZCVQG, &xpsr);
    for (int i = 0; i < CPU_FLOAT_REGISTER_COUNT; i++) {
        uc_reg_write(engine, UC_ARM_REG_S0 + i, &machine->cpu->fpu.s[i]);
    }
    uc_reg_write(engine, UC_ARM_REG_FPSCR, &machine->cpu->fpu.fpscr);
}

enum outcome reference_run(struct reference *reference, const struct machine *machine, uint32_t end)
{
    copy_state(reference, machine);
    uc_err error = uc_emu_start(reference->engine, machine->cpu->pc | 1, end, 0, end == 0);
    // What goes wrong at a branch's target belongs to the next instruction.
    bool branched = end == 0 && read_register(reference, UC_ARM_REG_PC) != machine->cpu->pc;
    if (error == UC_ERR_OK || branched) {
        return OUTCOME_EXECUTED;
    }
    if (error == UC_ERR_INSN_INVALID) {
        return OUTCOME_REFUSED;
    }
    return error == UC_ERR_EXCEPTION ? OUTCOME_EXCEPTION : OUTCOME_BAD_ADDRESS;
}

const char *reference_difference(const struct reference *reference, const struct machine *machine)
{
    const struct cpu *cpu = machine->cpu;
    for (size_t i = 0; i < COUNT_OF(registers); i++) {
        // Unicorn lets the stack pointer have low bits, which the architecture does not.
        uint32_t mask = i == CPU_SP ? ~3U : ~0U;
        if ((read_register(reference, registers[i].id) & mask) != cpu->r[i]) {
            return registers[i].name;
        }
    }
    if (read_register(reference, UC_ARM_REG_PC) != cpu->pc) {
        return "pc";
    }
    if ((read_register(reference, UC_ARM_REG_XPSR) ^ cpu_xpsr(cpu)) & FLAGS_MASK) {
        return "the flags";
    }
    for (int i = 0; i < CPU_FLOAT_REGISTER_COUNT; i++) {
        if (read_register(reference, UC_ARM_REG_S0 + i) != cpu->fpu.s[i]) {
            return "a register of the FPU";
        }
    }
    if (read_register(reference, UC_ARM_REG_FPSCR) != cpu->fpu.fpscr) {
        return "FPSCR";
    }
    return memcmp(reference->ram, machine->ram, MACHINE_BYTES) != 0 ? "the RAM" : NULL;
}
