#include "cpu_fpu_context.h"

#include "cpu_access.h"
#include "cpu_exceptions.h"
#include "cpu_float.h"

#include <string.h>

#define FRAMED_REGISTERS 16

#define CPACR_FPU_SHIFT 20
#define ACCESS_PRIVILEGED 1U
#define ACCESS_FULL 3U

// What FPCCR notes of the interrupted code.
#define FPCCR_UNPRIVILEGED (1U << 1)
#define FPCCR_THREAD (1U << 3)
#define FPCCR_HARD_FAULT_READY (1U << 4)
#define FPCCR_MEMORY_FAULT_READY (1U << 5)
#define FPCCR_BUS_FAULT_READY (1U << 6)

bool cpu_fpu_is_enabled(const struct cpu *cpu)
{
    uint32_t access = cpu->system.cpacr >> CPACR_FPU_SHIFT & 3;
    return access == ACCESS_FULL || (access == ACCESS_PRIVILEGED && cpu_is_privileged(cpu));
}

static bool starts_context(const struct cpu *cpu)
{
    return (cpu->fpu.fpccr & CPU_FPCCR_AUTOMATIC) &&
           !(cpu->system.control & CPU_CONTROL_FPU_IN_USE);
}

bool cpu_fpu_is_claimed(const struct cpu *cpu)
{
    return cpu_fpu_is_enabled(cpu) && !(cpu->fpu.fpccr & CPU_FPCCR_LAZY_PENDING) &&
           !starts_context(cpu);
}

static bool save(struct cpu *cpu, uint32_t address)
{
    bool saved = true;
    for (uint32_t i = 0; i <= FRAMED_REGISTERS; i++) {
        uint32_t value = i < FRAMED_REGISTERS ? cpu->fpu.s[i] : cpu->fpu.fpscr;
        saved &= cpu_write(cpu, address + 4 * i, 4, value);
    }
    return saved;
}

bool cpu_fpu_claim(struct cpu *cpu)
{
    struct cpu_fpu *fpu = &cpu->fpu;
    if (fpu->fpccr & CPU_FPCCR_LAZY_PENDING) {
        fpu->fpccr &= ~CPU_FPCCR_LAZY_PENDING;
        if (!save(cpu, fpu->fpcar)) {
            return false;
        }
    }
    if (starts_context(cpu)) {
        fpu->fpscr = (fpu->fpscr & ~FPSCR_MODES) | fpu->fpdscr;
        cpu->system.control |= CPU_CONTROL_FPU_IN_USE;
    }
    return true;
}

bool cpu_fpu_push(struct cpu *cpu, uint32_t address)
{
    struct cpu_fpu *fpu = &cpu->fpu;
    if (!(fpu->fpccr & CPU_FPCCR_LAZY)) {
        return save(cpu, address);
    }
    fpu->fpcar = address;
    fpu->fpccr = (fpu->fpccr & CPU_FPCCR_AUTOMATIC) | CPU_FPCCR_LAZY | CPU_FPCCR_LAZY_PENDING |
                 (cpu_is_privileged(cpu) ? 0 : FPCCR_UNPRIVILEGED) |
                 (cpu->system.exception == CPU_THREAD_MODE ? FPCCR_THREAD : 0) |
                 (cpu_would_take(cpu, CPU_HARD_FAULT) ? FPCCR_HARD_FAULT_READY : 0) |
                 (cpu_would_take(cpu, CPU_MEMORY_FAULT) ? FPCCR_MEMORY_FAULT_READY : 0) |
                 (cpu_would_take(cpu, CPU_BUS_FAULT) ? FPCCR_BUS_FAULT_READY : 0);
    return true;
}

bool cpu_fpu_pop(struct cpu *cpu, uint32_t address)
{
    struct cpu_fpu *fpu = &cpu->fpu;
    if (fpu->fpccr & CPU_FPCCR_LAZY_PENDING) { // the handler left the registers alone
        fpu->fpccr &= ~CPU_FPCCR_LAZY_PENDING;
        return true;
    }
    uint32_t words[FRAMED_REGISTERS + 1];
    for (uint32_t i = 0; i <= FRAMED_REGISTERS; i++) {
        if (!cpu_read(cpu, address + 4 * i, 4, &words[i])) {
            return false;
        }
    }
    memcpy(fpu->s, words, FRAMED_REGISTERS * sizeof words[0]);
    fpu->fpscr = words[FRAMED_REGISTERS] & FPSCR_WRITABLE;
    return true;
}
