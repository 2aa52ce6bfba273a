// Special registers, sleeping, and the instructions that raise exceptions.
#include "cpu_exceptions.h"
#include "cpu_execute.h"

// As MRS and MSR number them. Those below SPECIAL_MSP are views of the status register.
enum special_register {
    SPECIAL_MSP = 8,
    SPECIAL_PSP = 9,
    SPECIAL_PRIMASK = 16,
    SPECIAL_BASEPRI = 17,
    SPECIAL_BASEPRI_MAX = 18,
    SPECIAL_FAULTMASK = 19,
    SPECIAL_CONTROL = 20,
};

#define SEMIHOSTING_CALL 0xAB

#define VIEW_WITH_EXCEPTION 1U
#define VIEW_WITHOUT_FLAGS 4U
#define XPSR_FLAGS 0xF8000000U
#define XPSR_GREATER_EQUAL 0x000F0000U

static uint32_t read_special(struct cpu *cpu, uint32_t number)
{
    const struct cpu_system *system = &cpu->system;
    if (number < SPECIAL_MSP) {
        uint32_t flags = cpu_xpsr(cpu) & (XPSR_FLAGS | XPSR_GREATER_EQUAL);
        return (number & VIEW_WITHOUT_FLAGS ? 0 : flags) |
               (number & VIEW_WITH_EXCEPTION ? system->exception : 0);
    }
    if (number != SPECIAL_CONTROL && !cpu_is_privileged(cpu)) {
        return 0;
    }
    switch (number) {
    case SPECIAL_MSP:
    case SPECIAL_PSP:
        return *cpu_stack_pointer(cpu, number == SPECIAL_PSP);
    case SPECIAL_PRIMASK:
        return system->primask;
    case SPECIAL_BASEPRI:
    case SPECIAL_BASEPRI_MAX:
        return system->basepri;
    case SPECIAL_FAULTMASK:
        return system->faultmask;
    case SPECIAL_CONTROL:
        return system->control;
    default:
        return 0;
    }
}

static void write_special(struct cpu *cpu, uint32_t number, uint32_t value)
{
    struct cpu_system *system = &cpu->system;
    uint32_t priority = value & CPU_PRIORITY_MASK;
    if (!cpu_is_privileged(cpu)) {
        return;
    }
    switch (number) {
    case SPECIAL_MSP:
    case SPECIAL_PSP:
        *cpu_stack_pointer(cpu, number == SPECIAL_PSP) = value & ~3U;
        break;
    case SPECIAL_PRIMASK:
        system->primask = value & 1;
        break;
    case SPECIAL_BASEPRI:
        system->basepri = priority;
        break;
    case SPECIAL_BASEPRI_MAX:
        if (priority != 0 && (priority < system->basepri || system->basepri == 0)) {
            system->basepri = priority;
        }
        break;
    case SPECIAL_FAULTMASK:
        if (system->exception != CPU_NMI && system->exception != CPU_HARD_FAULT) {
            system->faultmask = value & 1;
        }
        break;
    case SPECIAL_CONTROL:
        system->control &= CPU_CONTROL_PROCESS_STACK;
        system->control |= value & (CPU_CONTROL_UNPRIVILEGED | CPU_CONTROL_FPU_IN_USE);
        if (system->exception == CPU_THREAD_MODE) {
            cpu_select_stack(cpu, (value & CPU_CONTROL_PROCESS_STACK) != 0);
        }
        break;
    default:
        break;
    }
    cpu->attention = true; // a waiting exception may be unmasked now
}

static void move_to_special(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t number = instruction->immediate;
    uint32_t value = cpu->r[instruction->n];
    if (number >= SPECIAL_MSP) {
        write_special(cpu, number, value);
    } else if (!(number & VIEW_WITHOUT_FLAGS)) {
        uint32_t mask = (instruction->amount & 2 ? XPSR_FLAGS : 0) |
                        (instruction->amount & 1 ? XPSR_GREATER_EQUAL : 0);
        cpu_set_xpsr(cpu, (cpu_xpsr(cpu) & ~mask) | (value & mask));
    }
}

// The bits are: disable rather than enable, interrupts, faults.
static void change_masks(struct cpu *cpu, uint32_t bits)
{
    if (bits & 2) {
        write_special(cpu, SPECIAL_PRIMASK, bits >> 2);
    }
    if (bits & 1) {
        write_special(cpu, SPECIAL_FAULTMASK, bits >> 2);
    }
}

static void wait_for_event(struct cpu *cpu)
{
    if (!cpu->system.event) {
        cpu_sleep(cpu);
        cpu->system.awaits_event = true;
    }
    cpu->system.event = false;
}

static void stay_at(struct cpu *cpu, const struct instruction *instruction)
{
    cpu->pc = instruction->address;
    cpu->it_state = instruction->it_state;
    cpu->attention = true;
}

static void call_supervisor(struct cpu *cpu, const struct instruction *instruction)
{
    if (!cpu_would_take(cpu, CPU_SVCALL)) {
        cpu_record_fault(cpu, CPU_FAULT_MASKED_CALL, instruction->address, false);
    }
    cpu_demand(cpu, CPU_SVCALL);
}

static void break_at(struct cpu *cpu, const struct instruction *instruction)
{
    if (instruction->immediate == SEMIHOSTING_CALL && cpu->observer.semihost != NULL) {
        cpu->observer.semihost(cpu->observer.context, cpu);
        return;
    }
    stay_at(cpu, instruction);
    cpu_record_fault(cpu, CPU_FAULT_BREAKPOINT, cpu->pc, false);
    cpu->system.hfsr |= CPU_HFSR_DEBUG_EVENT;
    cpu_demand(cpu, CPU_HARD_FAULT);
}

void cpu_execute_system(struct cpu *cpu, const struct instruction *instruction)
{
    switch (instruction->operation) {
    case OP_WFI:
        cpu_sleep(cpu);
        break;
    case OP_WFE:
        wait_for_event(cpu);
        break;
    case OP_SEV:
        cpu->system.event = true;
        break;
    case OP_CPS:
        change_masks(cpu, instruction->immediate);
        break;
    case OP_MRS:
        cpu->r[instruction->d] = read_special(cpu, instruction->immediate);
        break;
    case OP_MSR:
        move_to_special(cpu, instruction);
        break;
    case OP_SVC:
        call_supervisor(cpu, instruction);
        break;
    case OP_BKPT:
        break_at(cpu, instruction);
        break;
    case OP_UDF:
        cpu_abandon(cpu, instruction, CPU_FAULT_UNDEFINED);
        break;
    case OP_UNKNOWN:
        stay_at(cpu, instruction);
        cpu->unknown_opcode = instruction->immediate;
        cpu_record_fault(cpu, CPU_FAULT_UNKNOWN_INSTRUCTION, cpu->pc, false);
        cpu->state = CPU_UNKNOWN_INSTRUCTION;
        break;
    default: // NOP, and IT, whose whole effect is the next IT state
        break;
    }
}
