#include "cpu_system_control.h"

#include "cpu_exceptions.h"
#include "cpu_float.h"
#include "cpu_fpu_context.h"

// The interrupt controller has five banks of bits, one bit an interrupt.
#define NVIC_BANKS 0xE000E100U
#define NVIC_BANK_BYTES 0x80U
enum bank {
    SET_ENABLE,
    CLEAR_ENABLE,
    SET_PENDING,
    CLEAR_PENDING,
    ACTIVE,
    BANK_COUNT
};

#define NVIC_IPR 0xE000E400U
#define SCB_CPUID 0xE000ED00U
#define SCB_ICSR 0xE000ED04U
#define SCB_VTOR 0xE000ED08U
#define SCB_AIRCR 0xE000ED0CU
#define SCB_SCR 0xE000ED10U
#define SCB_CCR 0xE000ED14U
#define SCB_SHPR1 0xE000ED18U
#define SCB_SHCSR 0xE000ED24U
#define SCB_CFSR 0xE000ED28U
#define SCB_HFSR 0xE000ED2CU
#define SCB_MMFAR 0xE000ED34U
#define SCB_BFAR 0xE000ED38U
#define SCB_CPACR 0xE000ED88U
#define NVIC_STIR 0xE000EF00U
#define FPU_FPCCR 0xE000EF34U
#define FPU_FPCAR 0xE000EF38U
#define FPU_FPDSCR 0xE000EF3CU
#define FPU_MVFR0 0xE000EF40U
#define FPU_MVFR1 0xE000EF44U

#define INTERRUPT_COUNT (CPU_EXCEPTION_COUNT - CPU_FIRST_INTERRUPT)
#define CORTEX_M4_R0P1 0x410FC241U
#define FPU_FEATURES_0 0x10110021U
#define FPU_FEATURES_1 0x11000011U
#define CPACR_WRITABLE 0x00F00000U

#define ICSR_ONLY_ONE_ACTIVE (1U << 11)
#define ICSR_SYSTICK_CLEAR (1U << 25)
#define ICSR_SYSTICK_SET (1U << 26)
#define ICSR_PENDSV_CLEAR (1U << 27)
#define ICSR_PENDSV_SET (1U << 28)
#define ICSR_NMI_SET (1U << 31)
#define AIRCR_WRITE_KEY 0x05FAU
#define AIRCR_READ_KEY 0xFA05U
#define AIRCR_SYSTEM_RESET (1U << 2)
#define SHCSR_FIRST_ENABLE 16

static bool is_bank(uint32_t address)
{
    uint32_t offset = address - NVIC_BANKS;
    return offset / NVIC_BANK_BYTES < BANK_COUNT && offset % NVIC_BANK_BYTES < INTERRUPT_COUNT / 8;
}

static uint32_t first_in_bank_word(uint32_t address)
{
    return CPU_FIRST_INTERRUPT + address % NVIC_BANK_BYTES * 8;
}

static uint32_t pack(const bool *flags, uint32_t count)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < count; i++) {
        bits |= (uint32_t)flags[i] << i;
    }
    return bits;
}

static uint32_t read_bank(const struct cpu_system *system, uint32_t address)
{
    const bool *const banks[BANK_COUNT] = {system->enabled, system->enabled, system->pending,
                                           system->pending, system->active};
    return pack(banks[(address - NVIC_BANKS) / NVIC_BANK_BYTES] + first_in_bank_word(address), 32);
}

static void write_bank(struct cpu *cpu, uint32_t address, uint32_t bits)
{
    enum bank bank = (address - NVIC_BANKS) / NVIC_BANK_BYTES;
    for (uint32_t exception = first_in_bank_word(address); bits != 0; exception++, bits >>= 1) {
        if (!(bits & 1)) {
            continue;
        }
        if (bank == SET_ENABLE || bank == CLEAR_ENABLE) {
            cpu->system.enabled[exception] = bank == SET_ENABLE;
        } else if (bank == SET_PENDING) {
            cpu_pend(cpu, exception);
        } else if (bank == CLEAR_PENDING &&
                   (!cpu->system.line_high[exception] || cpu->system.active[exception])) {
            cpu_unpend(cpu, exception);
        }
    }
}

// The first of the four exceptions whose priorities are in this word, or 0 if it holds none.
static uint32_t first_in_priority_word(uint32_t address)
{
    if (address >= SCB_SHPR1 && address < SCB_SHCSR) {
        return CPU_MEMORY_FAULT + (address - SCB_SHPR1);
    }
    return address - NVIC_IPR < INTERRUPT_COUNT ? CPU_FIRST_INTERRUPT + (address - NVIC_IPR) : 0;
}

static uint32_t read_icsr(const struct cpu_system *system)
{
    return system->exception | (system->active_count <= 1 ? ICSR_ONLY_ONE_ACTIVE : 0) |
           cpu_most_urgent(system) << 12 | (system->pending[CPU_SYSTICK] ? ICSR_SYSTICK_SET : 0) |
           (system->pending[CPU_PENDSV] ? ICSR_PENDSV_SET : 0) |
           (system->pending[CPU_NMI] ? ICSR_NMI_SET : 0);
}

static void change_request(struct cpu *cpu, uint32_t exception, uint32_t set, uint32_t clear)
{
    if (set != 0) {
        cpu_pend(cpu, exception);
    } else if (clear != 0) {
        cpu_unpend(cpu, exception);
    }
}

static uint32_t read_shcsr(const struct cpu_system *system)
{
    const bool *active = system->active;
    return (uint32_t)active[CPU_MEMORY_FAULT] | (uint32_t)active[CPU_BUS_FAULT] << 1 |
           (uint32_t)active[CPU_USAGE_FAULT] << 3 | (uint32_t)active[CPU_SVCALL] << 7 |
           (uint32_t)active[CPU_PENDSV] << 10 | (uint32_t)active[CPU_SYSTICK] << 11 |
           pack(&system->enabled[CPU_MEMORY_FAULT], 3) << SHCSR_FIRST_ENABLE;
}

static uint32_t read_control_block(const struct cpu *cpu, uint32_t address)
{
    const struct cpu_system *system = &cpu->system;
    switch (address) {
    case SCB_CPUID:
        return CORTEX_M4_R0P1;
    case SCB_ICSR:
        return read_icsr(system);
    case SCB_VTOR:
        return system->vtor;
    case SCB_AIRCR:
        return AIRCR_READ_KEY << 16 | system->priority_group << 8;
    case SCB_SCR:
        return system->scr;
    case SCB_CCR:
        return system->ccr;
    case SCB_SHCSR:
        return read_shcsr(system);
    case SCB_CFSR:
        return system->cfsr;
    case SCB_HFSR:
        return system->hfsr;
    case SCB_MMFAR:
        return system->mmfar;
    case SCB_BFAR:
        return system->bfar;
    case SCB_CPACR:
        return system->cpacr;
    case FPU_FPCCR:
        return cpu->fpu.fpccr;
    case FPU_FPCAR:
        return cpu->fpu.fpcar;
    case FPU_FPDSCR:
        return cpu->fpu.fpdscr;
    case FPU_MVFR0:
        return FPU_FEATURES_0;
    case FPU_MVFR1:
        return FPU_FEATURES_1;
    default:
        return 0;
    }
}

static void write_aircr(struct cpu *cpu, uint32_t value)
{
    if (value >> 16 != AIRCR_WRITE_KEY) {
        return;
    }
    cpu->system.priority_group = value >> 8 & 7;
    if (value & AIRCR_SYSTEM_RESET) {
        cpu->state = CPU_WANTS_RESET;
    }
}

static void write_control_block(struct cpu *cpu, uint32_t address, uint32_t value)
{
    struct cpu_system *system = &cpu->system;
    switch (address) {
    case SCB_ICSR:
        change_request(cpu, CPU_SYSTICK, value & ICSR_SYSTICK_SET, value & ICSR_SYSTICK_CLEAR);
        change_request(cpu, CPU_PENDSV, value & ICSR_PENDSV_SET, value & ICSR_PENDSV_CLEAR);
        change_request(cpu, CPU_NMI, value & ICSR_NMI_SET, 0);
        break;
    case SCB_VTOR:
        system->vtor = value & 0x3FFFFF80;
        break;
    case SCB_AIRCR:
        write_aircr(cpu, value);
        break;
    case SCB_SCR:
        system->scr = value;
        break;
    case SCB_CCR:
        system->ccr = value;
        break;
    case SCB_SHCSR:
        for (uint32_t i = 0; i < 3; i++) {
            system->enabled[CPU_MEMORY_FAULT + i] = (value >> (SHCSR_FIRST_ENABLE + i) & 1) != 0;
        }
        break;
    case SCB_CFSR:
        system->cfsr &= ~value;
        break;
    case SCB_HFSR:
        system->hfsr &= ~value;
        break;
    case SCB_MMFAR:
        system->mmfar = value;
        break;
    case SCB_BFAR:
        system->bfar = value;
        break;
    case SCB_CPACR:
        system->cpacr = value & CPACR_WRITABLE;
        break;
    case FPU_FPCCR:
        cpu->fpu.fpccr = value & CPU_FPCCR_WRITABLE;
        break;
    case FPU_FPCAR:
        cpu->fpu.fpcar = value & ~7U;
        break;
    case FPU_FPDSCR:
        cpu->fpu.fpdscr = value & FPSCR_MODES;
        break;
    case NVIC_STIR:
        change_request(cpu, CPU_FIRST_INTERRUPT + value, value < INTERRUPT_COUNT, 0);
        break;
    default:
        break;
    }
}

uint32_t cpu_system_read(const struct cpu *cpu, uint32_t address)
{
    uint32_t first = first_in_priority_word(address);
    if (first != 0) {
        uint32_t value = 0;
        for (uint32_t i = 0; i < 4; i++) {
            value |= (uint32_t)cpu->system.priority[first + i] << 8 * i;
        }
        return value;
    }
    return is_bank(address) ? read_bank(&cpu->system, address) : read_control_block(cpu, address);
}

void cpu_system_write(struct cpu *cpu, uint32_t address, uint32_t value)
{
    uint32_t first = first_in_priority_word(address);
    if (first != 0) {
        for (uint32_t i = 0; i < 4; i++) {
            cpu->system.priority[first + i] = value >> 8 * i & CPU_PRIORITY_MASK;
        }
    } else if (is_bank(address)) {
        write_bank(cpu, address, value);
    } else {
        write_control_block(cpu, address, value);
    }
    cpu->attention = true;
}
