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
    } else {
        cpu_polling_note_read(cpu, address);
        if (!cpu->bus.read(cpu->bus.context, address, size, value)) {
            return false;
        }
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
    } else {
        cpu->polling.address = 0; // the next read is no repetition
        if (!cpu->bus.write(cpu->bus.context, address, size, value)) {
            return false;
        }
    }
    report(cpu, (struct cpu_range){address, size}, value, true);
    return true;
}

// Reading stops at the first failure, and writing goes on.
bool cpu_read_words(struct cpu *cpu, uint32_t address, uint32_t *words, uint32_t count)
{
    const uint8_t *bytes = cpu_readable(cpu, address, 4 * count);
    if (bytes != NULL && cpu->observer.after_access == NULL) {
        for (size_t i = 0; i < count; i++) {
            words[i] = cpu_get_bytes(bytes + 4 * i, 4);
        }
        return true;
    }
    bool read = true;
    for (uint32_t i = 0; read && i < count; i++) {
        read = cpu_read(cpu, address + 4 * i, 4, &words[i]);
    }
    return read;
}

bool cpu_write_words(struct cpu *cpu, uint32_t address, const uint32_t *words, uint32_t count)
{
    uint8_t *bytes = cpu_writable(cpu, address, 4 * count);
    if (bytes != NULL && cpu->observer.after_access == NULL) {
        for (size_t i = 0; i < count; i++) {
            cpu_put_bytes(bytes + 4 * i, 4, words[i]);
        }
        return true;
    }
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
