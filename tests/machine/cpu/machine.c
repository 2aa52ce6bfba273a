#include "machine.h"

#include "cpu_access.h"
#include "cpu_system_control.h"

#include <string.h>

#define VECTOR_COUNT 32

static bool is_system_register(uint32_t address, uint32_t size)
{
    return address >> 12 == 0xE000E && size == 4;
}

static bool read_bus(void *context, uint32_t address, uint32_t size, uint32_t *value)
{
    const struct machine *machine = context;
    *value = cpu_system_read(machine->cpu, address);
    return is_system_register(address, size);
}

static bool write_bus(void *context, uint32_t address, uint32_t size, uint32_t value)
{
    struct machine *machine = context;
    if (is_system_register(address, size)) {
        cpu_system_write(machine->cpu, address, value);
    }
    return is_system_register(address, size);
}

void machine_init(struct machine *machine)
{
    memset(machine->ram, 0, sizeof machine->ram);
    for (uint32_t offset = 0; offset < MACHINE_BYTES; offset += 2) {
        cpu_put_bytes(machine->rom + offset, 2, ENDLESS_LOOP);
    }
    cpu_put_bytes(machine->rom, 4, MACHINE_STACK);
    cpu_put_bytes(machine->rom + 4, 4, MACHINE_START | 1);
    for (uint32_t exception = CPU_NMI; exception < VECTOR_COUNT; exception++) {
        cpu_put_bytes(&machine->rom[4 * exception], 4, MACHINE_HANDLER(exception) | 1);
    }
    machine->cpu =
        cpu_create((struct cpu_bus){.context = machine, .read = read_bus, .write = write_bus});
    cpu_map(machine->cpu, MACHINE_ROM, machine->rom, MACHINE_BYTES, CPU_MEMORY_CODE);
    cpu_map(machine->cpu, MACHINE_RAM, machine->ram, MACHINE_BYTES, CPU_MEMORY_RAM);
    cpu_reset(machine->cpu, MACHINE_ROM);
}

void machine_put_code(struct machine *machine, uint32_t address, const uint16_t *halfwords,
                      size_t count)
{
    uint8_t *memory = address >= MACHINE_RAM ? machine->ram : machine->rom;
    for (size_t i = 0; i < count; i++) {
        cpu_put_bytes(&memory[address % MACHINE_BYTES + 2 * i], 2, halfwords[i]);
    }
    cpu_map(machine->cpu, MACHINE_ROM, machine->rom, MACHINE_BYTES, CPU_MEMORY_CODE);
}
