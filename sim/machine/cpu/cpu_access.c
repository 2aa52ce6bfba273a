#include "cpu_access.h"

#include "cpu_decode.h"

void cpu_report_access(struct cpu *cpu, struct cpu_range access, uint32_t value, bool writes)
{
    if (cpu_observes_access(&cpu->observer, access)) {
        cpu->observer.after_access(cpu->observer.context, cpu, access, value, writes);
    }
}

// Reading stops at the first failure, and writing goes on.
bool cpu_read_each_word(struct cpu *cpu, uint32_t address, uint32_t *words, uint32_t count)
{
    bool read = true;
    for (uint32_t i = 0; read && i < count; i++) {
        read = cpu_read(cpu, address + 4 * i, 4, &words[i]);
    }
    return read;
}

bool cpu_write_each_word(struct cpu *cpu, uint32_t address, const uint32_t *words, uint32_t count)
{
    bool written = true;
    for (uint32_t i = 0; i < count; i++) {
        written &= cpu_write(cpu, address + 4 * i, 4, words[i]);
    }
    return written;
}

bool cpu_fetch(const struct cpu *cpu, uint32_t address, uint32_t *opcode)
{
    const uint8_t *first = cpu_readable(cpu, address, 2);
    if (first == NULL || !cpu->executable[address >> CPU_REGION_BITS]) {
        return false;
    }
    *opcode = cpu_get_bytes(first, 2);
    if (!cpu_starts_wide_opcode(*opcode)) {
        return true;
    }
    const uint8_t *second = cpu_readable(cpu, address + 2, 2);
    if (second != NULL) {
        *opcode = *opcode << 16 | cpu_get_bytes(second, 2);
    }
    return second != NULL;
}

bool cpu_never_executes(uint32_t address)
{
    return (address >= 0x40000000 && address < 0x60000000) || address >= 0xA0000000;
}
