#include "cpu_access.h"

#include "cpu_decode.h"

static void report(struct cpu *cpu, struct cpu_range access, uint32_t value, bool writes)
{
    if (cpu->observer.after_access != NULL && cpu_observes_access(&cpu->observer, access)) {
        cpu->observer.after_access(cpu->observer.context, cpu, access, value, writes);
    }
}

bool cpu_read(struct cpu *cpu, uint32_t address, uint32_t size, uint32_t *value)
{
    const uint8_t *bytes = cpu_readable(cpu, address, size);
    if (bytes != NULL) {
        *value = cpu_get_bytes(bytes, size);
    } else if (!cpu->bus.read(cpu->bus.context, address, size, value)) {
        return false;
    }
    report(cpu, (struct cpu_range){address, size}, *value, false);
    return true;
}

bool cpu_write(struct cpu *cpu, uint32_t address, uint32_t size, uint32_t value)
{
    uint8_t *bytes = cpu_writable(cpu, address, size);
    value = alu_unsigned(value, 8 * size);
    if (bytes != NULL) {
        cpu_put_bytes(bytes, size, value);
    } else if (!cpu->bus.write(cpu->bus.context, address, size, value)) {
        return false;
    }
    report(cpu, (struct cpu_range){address, size}, value, true);
    return true;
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
