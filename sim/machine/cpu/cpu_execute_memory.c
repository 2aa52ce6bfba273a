// Loads and stores. No register changes until every access has succeeded, so that a fault handler
// sees the state before the instruction.
#include "cpu_access.h"
#include "cpu_exceptions.h"
#include "cpu_execute.h"

// Single loads and stores may be unaligned, unless the program has asked for a trap.
NEVER_INLINE bool may_be_unaligned(struct cpu *cpu, const struct instruction *instruction,
                                   uint32_t address, bool writes)
{
    bool strict = (instruction->operation >= OP_LDRD && instruction->operation <= OP_STMDB) ||
                  instruction_uses_fpu(instruction);
    if (strict || (cpu->system.ccr & CPU_CCR_TRAP_UNALIGNED)) {
        cpu_abandon_access(cpu, instruction, CPU_FAULT_UNALIGNED, address, writes);
    }
    return !cpu->faulted;
}

static inline bool may_access(struct cpu *cpu, const struct instruction *instruction,
                              uint32_t address, uint32_t size, bool writes)
{
    return !cpu->faulted &&
           ((address & (size - 1)) == 0 || may_be_unaligned(cpu, instruction, address, writes));
}

NEVER_INLINE void bus_fault(struct cpu *cpu, const struct instruction *instruction,
                            uint32_t address, bool writes)
{
    cpu->system.bfar = address;
    cpu->system.cfsr |= CPU_CFSR_ADDRESS_VALID;
    cpu_abandon_access(cpu, instruction, CPU_FAULT_DATA, address, writes);
}

uint32_t cpu_load(struct cpu *cpu, const struct instruction *instruction, uint32_t address,
                  uint32_t size)
{
    uint32_t value = 0;
    if (may_access(cpu, instruction, address, size, false) &&
        !cpu_read(cpu, address, size, &value)) {
        bus_fault(cpu, instruction, address, false);
    }
    return value;
}

void cpu_store(struct cpu *cpu, const struct instruction *instruction, uint32_t address,
               uint32_t size, uint32_t value)
{
    if (may_access(cpu, instruction, address, size, true) &&
        !cpu_write(cpu, address, size, value)) {
        bus_fault(cpu, instruction, address, true);
    }
}

static void set_register(struct cpu *cpu, uint32_t number, uint32_t value)
{
    if (cpu->faulted) {
        return;
    }
    if (number == CPU_PC) {
        cpu_branch_exchange(cpu, value);
    } else {
        cpu->r[number] = value;
    }
}

static void write_back(struct cpu *cpu, const struct instruction *instruction, uint32_t base)
{
    if (instruction->indexing != INDEX_OFFSET) {
        set_register(cpu, instruction->n, base);
    }
}

static void transfer(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    uint32_t size = cpu_access_size(operation);
    uint32_t base = cpu->r[instruction->n];
    uint32_t indexed = base + alu_operand(cpu, instruction, instruction->operand).value;
    uint32_t address = instruction->indexing == INDEX_AFTER ? base : indexed;
    if (operation <= OP_LDRSB) {
        uint32_t value = cpu_load(cpu, instruction, address, size);
        write_back(cpu, instruction, indexed);
        set_register(cpu, instruction->d, cpu_extend_loaded(operation, value));
    } else if (operation == OP_LDRD) {
        uint32_t first = cpu_load(cpu, instruction, address, size);
        uint32_t second = cpu_load(cpu, instruction, address + size, size);
        set_register(cpu, instruction->d, first);
        set_register(cpu, instruction->a, second);
        write_back(cpu, instruction, indexed);
    } else {
        cpu_store(cpu, instruction, address, size, cpu->r[instruction->d]);
        if (operation == OP_STRD) {
            cpu_store(cpu, instruction, address + size, size, cpu->r[instruction->a]);
        }
        write_back(cpu, instruction, indexed);
    }
}

// The Cortex-M4's monitor is one flag: it does not remember the address.
NEVER_INLINE void transfer_exclusive(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t size = cpu_access_size(instruction->operation);
    uint32_t address = cpu->r[instruction->n] + instruction->immediate;
    bool loads = instruction->operation <= OP_LDREXB;
    if (loads) {
        set_register(cpu, instruction->d, cpu_load(cpu, instruction, address, size));
    } else if (instruction->operation != OP_CLREX) {
        if (cpu->system.exclusive) {
            cpu_store(cpu, instruction, address, size, cpu->r[instruction->d]);
        }
        set_register(cpu, instruction->a, !cpu->system.exclusive);
    }
    cpu->system.exclusive = loads;
}

// Fills `words` with the list's, from the lowest address up.
static void load_words(struct cpu *cpu, const struct instruction *instruction, uint32_t address,
                       uint32_t *words)
{
    uint32_t count = instruction->amount / 4U;
    if (address % 4 == 0 && cpu_readable(cpu, address, instruction->amount) != NULL) {
        cpu_read_words(cpu, address, words, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        words[i] = cpu_load(cpu, instruction, address + 4 * i, 4);
    }
}

NEVER_INLINE void transfer_list(struct cpu *cpu, const struct instruction *instruction)
{
    enum operation operation = instruction->operation;
    bool loads = operation == OP_LDM || operation == OP_LDMDB;
    bool descends = operation == OP_LDMDB || operation == OP_STMDB;
    uint32_t list = instruction->immediate;
    uint32_t lowest = cpu->r[instruction->n] - (descends ? instruction->amount : 0);
    uint32_t words[CPU_PC + 1] = {0};
    if (loads) {
        load_words(cpu, instruction, lowest, words);
    }
    for (uint32_t left = loads ? 0 : list, i = 0; left != 0; left &= left - 1, i++) {
        cpu_store(cpu, instruction, lowest + 4 * i, 4, cpu->r[__builtin_ctz(left)]);
    }
    // First, so that a base that is loaded too keeps the loaded value.
    write_back(cpu, instruction, descends ? lowest : lowest + instruction->amount);
    for (uint32_t left = loads ? list : 0, i = 0; left != 0; left &= left - 1, i++) {
        set_register(cpu, (uint32_t)__builtin_ctz(left), words[i]);
    }
}

void cpu_execute_memory(struct cpu *cpu, const struct instruction *instruction)
{
    if (instruction->operation <= OP_STRD) {
        transfer(cpu, instruction);
    } else if (instruction->operation <= OP_CLREX) {
        transfer_exclusive(cpu, instruction);
    } else {
        transfer_list(cpu, instruction);
    }
}

bool cpu_moves_one_word(const struct instruction *instruction)
{
    return (instruction->operation == OP_LDR || instruction->operation == OP_STR) &&
           instruction->indexing == INDEX_OFFSET && instruction->operand == OPERAND_IMMEDIATE &&
           instruction->it_state == 0 && instruction->d < CPU_SP && instruction->n < CPU_PC;
}

void cpu_execute_word(struct cpu *cpu, const struct instruction *instruction)
{
    uint32_t address = cpu->r[instruction->n] + instruction->immediate;
    if (address % 4 != 0) {
        cpu_execute(cpu, instruction);
        return;
    }
    cpu->instruction_address = instruction->address;
    cpu->pc = instruction->address + instruction->size;
    bool writes = instruction->operation == OP_STR;
    uint32_t value = cpu->r[instruction->d];
    if (writes ? cpu_write(cpu, address, 4, value) : cpu_read(cpu, address, 4, &value)) {
        cpu->r[instruction->d] = value;
    } else {
        bus_fault(cpu, instruction, address, writes);
    }
    cpu->executed++;
}
