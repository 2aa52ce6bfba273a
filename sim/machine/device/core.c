#include "core.h"

#include "cpu_access.h"
#include "cpu_exceptions.h"

#include <string.h>

#define XPSR_EXCEPTION 0x1FFU

struct core core_of(const struct cpu *cpu)
{
    struct core core = {
        .xpsr = cpu_xpsr(cpu),
        .control = cpu->system.control,
        .other_sp = cpu->system.other_sp,
        .flash = cpu->regions[CHIP_FLASH >> CPU_REGION_BITS],
        .sram = cpu->regions[CHIP_SRAM >> CPU_REGION_BITS],
        .ccm = cpu->regions[CHIP_CCM >> CPU_REGION_BITS],
    };
    memcpy(core.r, cpu->r, sizeof core.r);
    core.r[CPU_PC] = cpu->pc;
    return core;
}

struct core core_at_fault(const struct cpu *cpu)
{
    const struct cpu_fault_record *fault = &cpu->latest_fault;
    struct core core = core_of(cpu);
    memcpy(core.r, fault->r, sizeof core.r);
    core.xpsr = fault->xpsr;
    core.control = fault->control;
    core.other_sp = fault->other_sp;
    return core;
}

void core_dump_make(struct core_dump *dump, const struct core *core)
{
    dump->core = *core;
    dump->core.sram.bytes = memcpy(dump->sram, core->sram.bytes, core->sram.readable);
    dump->core.ccm.bytes = memcpy(dump->ccm, core->ccm.bytes, core->ccm.readable);
}

static const struct cpu_region *region_at(const struct core *core, uint32_t address)
{
    switch (address & ~CPU_OFFSET_MASK) {
    case 0:
    case CHIP_FLASH:
        return &core->flash;
    case CHIP_SRAM:
        return &core->sram;
    case CHIP_CCM:
        return &core->ccm;
    default:
        return NULL;
    }
}

bool core_read(const struct core *core, uint32_t address, uint32_t size, uint32_t *value)
{
    const struct cpu_region *region = region_at(core, address);
    uint32_t offset = address & CPU_OFFSET_MASK;
    if (region == NULL || offset + size > region->readable) {
        return false;
    }
    *value = cpu_get_bytes(region->bytes + offset, size);
    return true;
}

uint32_t core_exception(const struct core *core)
{
    return core->xpsr & XPSR_EXCEPTION;
}

bool core_uses_process_stack(const struct core *core)
{
    return (core->control & CPU_CONTROL_PROCESS_STACK) != 0;
}

uint32_t core_top_of_main_stack(const struct core *core)
{
    return cpu_get_bytes(core->flash.bytes, 4);
}
