#include "semihosting.h"

#include "core.h"
#include "virtual_time.h"

enum request {
    SYS_OPEN = 0x01,
    SYS_CLOSE = 0x02,
    SYS_WRITEC = 0x03,
    SYS_WRITE0 = 0x04,
    SYS_WRITE = 0x05,
    SYS_READ = 0x06,
    SYS_ISTTY = 0x09,
    SYS_FLEN = 0x0C,
    SYS_CLOCK = 0x10,
    SYS_TIME = 0x11,
};

#define REFUSED UINT32_MAX
#define CONSOLE_HANDLE 1
#define CONSOLE_NAME (':' | 't' << 8 | 't' << 16) // with its NUL, as a word

// Most requests point at a block of words.
static uint32_t argument(const struct core *core, uint32_t index)
{
    uint32_t value = 0;
    core_read(core, core->r[1] + 4 * index, 4, &value);
    return value;
}

// Returns how many of the bytes are not written.
static uint32_t print_bytes(const struct core *core, uint32_t address, uint32_t count,
                            const struct semihosting_host *host)
{
    for (uint32_t byte = 0; count > 0 && core_read(core, address++, 1, &byte); count--) {
        host->print(host->context, (uint8_t)byte);
    }
    return count;
}

static uint32_t length_of_string(const struct core *core, uint32_t address)
{
    uint32_t length = 0;
    for (uint32_t byte = 0; core_read(core, address + length, 1, &byte) && byte != 0;) {
        length++;
    }
    return length;
}

static uint32_t open_file(const struct core *core)
{
    uint32_t name = 0;
    core_read(core, argument(core, 0), 4, &name);
    return name == CONSOLE_NAME ? CONSOLE_HANDLE : REFUSED;
}

static uint32_t answer(const struct core *core, const struct semihosting_host *host)
{
    switch (core->r[0]) {
    case SYS_OPEN:
        return open_file(core);
    case SYS_WRITEC:
        return print_bytes(core, core->r[1], 1, host);
    case SYS_WRITE0:
        return print_bytes(core, core->r[1], length_of_string(core, core->r[1]), host);
    case SYS_WRITE:
        return print_bytes(core, argument(core, 1), argument(core, 2), host);
    case SYS_READ:
        return argument(core, 2); // nothing is read, which means the end of the input
    case SYS_ISTTY:
        return 1;
    case SYS_CLOSE:
    case SYS_FLEN:
        return 0;
    case SYS_CLOCK:
        return (uint32_t)(host->now / (10 * MILLISECOND));
    case SYS_TIME:
        return (uint32_t)(host->now / SECOND);
    default:
        return REFUSED;
    }
}

void semihosting_answer(struct cpu *cpu, const struct semihosting_host *host)
{
    struct core core = core_of(cpu);
    cpu->r[0] = answer(&core, host);
}
