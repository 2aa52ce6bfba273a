#include "cpu_execute.h"

#include "cpu_access.h"
#include "cpu_decode.h"
#include "cpu_exceptions.h"

void cpu_abandon(struct cpu *cpu, const struct instruction *instruction, enum cpu_fault fault)
{
    cpu_abandon_access(cpu, instruction, fault, instruction->address, false);
}

void cpu_abandon_access(struct cpu *cpu, const struct instruction *instruction,
                        enum cpu_fault fault, uint32_t address, bool writes)
{
    cpu->pc = instruction->address;
    cpu->it_state = instruction->it_state;
    cpu->faulted = true;
    cpu_raise_at(cpu, fault, address, writes);
}

void cpu_branch_exchange(struct cpu *cpu, uint32_t target)
{
    if (target >= CPU_FIRST_RETURN_CODE && cpu->system.exception != CPU_THREAD_MODE) {
        cpu->r[CPU_SP] &= ~3U; // the instruction may have written it
        cpu_return_from_exception(cpu, target);
        return;
    }
    cpu->pc = target & ~1U;
    cpu->thumb = (target & 1) != 0;
    cpu->attention = true;
}

static void execute_data(struct cpu *cpu, const struct instruction *instruction)
{
    struct shifted operand = alu_operand(cpu, instruction, instruction->operand);
    uint32_t result = alu_compute(cpu, instruction->operation, cpu->r[instruction->n], operand,
                                  instruction->sets_flags);
    if (instruction->d == CPU_PC) {
        cpu->pc = result & ~1U;
    } else if (!alu_only_compares(instruction->operation)) {
        cpu->r[instruction->d] = result;
    }
}

static void execute_table_branch(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t size = instruction->operation == OP_TBH ? 2 : 1;
    uint32_t address = cpu->r[instruction->n] + size * cpu->r[instruction->m];
    uint32_t halfwords = cpu_load(cpu, instruction, address, size);
    if (!cpu->faulted) {
        cpu->pc = cpu->r[CPU_PC] + 2 * halfwords;
    }
}

static void execute_branch(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    uint32_t m = cpu->r[instruction->m];
    if (operation == OP_BL || operation == OP_BLX) {
        cpu->r[CPU_LR] = cpu->pc | 1;
    }
    if (operation == OP_B || operation == OP_BL) {
        cpu->pc = instruction->immediate;
    } else if (operation == OP_BX || operation == OP_BLX) {
        cpu_branch_exchange(cpu, m);
    } else if (operation == OP_TBB || operation == OP_TBH) {
        execute_table_branch(cpu, instruction);
    } else {
        bool taken = (cpu->r[instruction->n] == 0) == (operation == OP_CBZ);
        cpu->pc = taken ? instruction->immediate : cpu->pc;
    }
}

// The families are ranges of `enum operation`.
static void dispatch(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    if (operation <= OP_CMN) {
        execute_data(cpu, instruction);
    } else if (operation <= OP_ROR) {
        cpu->r[instruction->d] = alu_shift_by_register(cpu, instruction, operation);
    } else if (operation <= OP_UXTAH) {
        cpu->r[instruction->d] = cpu_compute_bits(cpu, instruction);
    } else if (operation <= OP_SMLSLD) {
        cpu_execute_multiply(cpu, instruction);
    } else if (operation <= OP_UXTAB16) {
        cpu->r[instruction->d] = cpu_compute_packed(cpu, instruction);
    } else if (operation <= OP_STMDB) {
        cpu_execute_memory(cpu, instruction);
    } else if (operation <= OP_TBH) {
        execute_branch(cpu, instruction);
    } else if (instruction_uses_fpu(instruction)) {
        cpu_execute_float(cpu, instruction);
    } else {
        cpu_execute_system(cpu, instruction);
    }
}

const struct instruction *cpu_prepare_step(struct cpu *cpu)
{
    uint32_t opcode = 0;
    if (cpu->observer.before_instruction != NULL &&
        cpu_observes_instruction(&cpu->observer, cpu->pc)) {
        cpu->observer.before_instruction(cpu->observer.context, cpu);
        if (cpu->stopped) {
            return NULL;
        }
    }
    if (!cpu->thumb) {
        cpu_raise(cpu, CPU_FAULT_NOT_THUMB);
    } else if (!cpu_fetch(cpu, cpu->pc, &opcode)) {
        cpu_raise(cpu, cpu_never_executes(cpu->pc) ? CPU_FAULT_EXECUTE_NEVER : CPU_FAULT_FETCH);
    } else {
        return cpu_decode_cached(cpu->decoder, opcode, cpu->pc, cpu->it_state);
    }
    cpu->executed++; // so that even endless faulting reaches the limit
    return NULL;
}

void cpu_execute(struct cpu *cpu, const struct instruction *instruction)
{
    cpu->instruction_address = instruction->address;
    cpu->r[CPU_PC] = instruction->address + 4;
    cpu->pc = instruction->address + instruction->size;
    cpu->it_state = instruction_next_it_state(instruction);
    cpu->attention = false;
    cpu->faulted = false;
    if (instruction->condition == CONDITION_ALWAYS ||
        alu_holds(&cpu->flags, instruction->condition)) {
        dispatch(cpu, instruction);
    }
    cpu->r[CPU_SP] &= ~3U; // the stack pointer has no low bits
    cpu->executed++;
}

void cpu_step(struct cpu *cpu)
{
    const struct instruction *instruction = cpu_prepare_step(cpu);
    if (instruction != NULL) {
        cpu_execute(cpu, instruction);
    }
}
