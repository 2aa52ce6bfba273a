// A CPU with a little ROM and RAM, and its system registers. All the rest is a bus fault.
//
// The ROM is full of endless loops. Exception n's vector points at MACHINE_HANDLER(n).
#pragma once

#include "cpu.h"

#include <stddef.h>

#define MACHINE_ROM 0x08000000U
#define MACHINE_RAM 0x20000000U
#define MACHINE_BYTES 4096U // of each
#define MACHINE_HANDLER(exception) (MACHINE_ROM + 0x100 + 0x20 * (exception))
#define MACHINE_START (MACHINE_ROM + 0x800)
#define MACHINE_STACK (MACHINE_RAM + 0x800)

#define MACHINE_FPU_ON 0x00F00000U // in CPACR
#define ENDLESS_LOOP 0xE7FE

struct machine {
    struct cpu *cpu;
    uint8_t rom[MACHINE_BYTES];
    uint8_t ram[MACHINE_BYTES];
};

// Starts at MACHINE_START, with the stack at MACHINE_STACK.
void machine_init(struct machine *machine);

void machine_put_code(struct machine *machine, uint32_t address, const uint16_t *halfwords,
                      size_t count);

#define MACHINE_CODE(machine, address, ...)                                                        \
    machine_put_code(machine, address, (const uint16_t[]){__VA_ARGS__},                            \
                     sizeof((const uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t))
