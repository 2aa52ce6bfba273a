// Routes the accesses that miss the CPU's map of flash and RAM. Where nothing answers is a bus
// fault.
#include "chip_parts.h"

#include "cpu_access.h"

// Each word of an alias stands for one bit of the megabyte 32 MB below the alias's start.
#define SRAM_ALIAS 0x22000000U
#define PERIPHERAL_ALIAS 0x42000000U
#define ALIAS_BYTES 0x2000000U

static bool is_within(uint32_t address, uint32_t size, uint32_t start, uint32_t bytes)
{
    return address - start <= bytes - size;
}

static uint32_t mask_of(uint32_t size)
{
    return UINT32_MAX >> (32 - 8 * size);
}

// --- Registers. A model sees whole words; a narrower write keeps the rest of what is read.

static uint32_t read_word(struct chip *chip, const struct part *part, uint32_t address)
{
    if (part->model != NULL && part->model->read != NULL) {
        return part->model->read(chip, address);
    }
    return is_within(address, 4, CHIP_PERIPHERALS, CHIP_PERIPHERAL_BYTES)
               ? *chip_register(chip, address)
               : 0;
}

static void write_word(struct chip *chip, const struct part *part, uint32_t address, uint32_t value)
{
    if (part->model != NULL && part->model->write != NULL) {
        part->model->write(chip, address, value);
    } else if (is_within(address, 4, CHIP_PERIPHERALS, CHIP_PERIPHERAL_BYTES)) {
        *chip_register(chip, address) = value;
    }
}

static bool has_register(const struct part *part, uint32_t address)
{
    const struct model *model = part->model;
    uint32_t index = (address - part->start) / 4;
    return model->register_count == 0 ||
           (index < model->register_count && model->registers[index] != NULL);
}

// The access under way goes to no model, to no register, or to a part without its clock.
NEVER_INLINE void warn_of_access(struct chip *chip, const struct part *part)
{
    struct access access = chip->access;
    if (part->model == NULL) {
        chip_warn_of(chip, (struct breach){RULE_UNMODELLED, part->start, access},
                     "%s is not modelled", part->name);
    } else if (!has_register(part, access.address)) {
        uint32_t block = access.address / CHIP_BLOCK_BYTES;
        chip_warn_of(chip, (struct breach){RULE_RESERVED, block, access},
                     "The address 0x%08X is reserved", access.address);
    } else {
        chip_warn_of(chip, (struct breach){RULE_CLOCK_GATE, part->start, access},
                     "%s is used while its clock is off", part->name);
    }
}

NEVER_INLINE void check_omissions(struct chip *chip, const struct part *part, uint32_t address,
                                  uint32_t value)
{
    const struct omission *first = part->model->omissions;
    for (const struct omission *each = first; each->bits != 0; each++) {
        if (address == part->start + each->offset && (value & each->bits) != 0) {
            uint32_t subject = part->start + 1 + (uint32_t)(each - first);
            chip_warn_of(chip, (struct breach){RULE_UNMODELLED, subject, chip->access},
                         "%s's %s is not modelled", part->name, each->feature);
        }
    }
}

// --- Whatever is at an address. Memories take any alignment, registers only their own.

static bool is_backup_sram(uint32_t address, uint32_t size)
{
    return is_within(address, size, CHIP_BACKUP_SRAM, BACKUP_RAM_BYTES);
}

static const struct part *part_for(uint32_t address, uint32_t size)
{
    bool is_memory = address < CHIP_SRAM || is_backup_sram(address, size);
    return is_memory || (address & (size - 1)) == 0 ? chip_part_at(address) : NULL;
}

NEVER_INLINE struct bus_route find_route(uint32_t address, uint32_t size)
{
    const struct part *part = part_for(address, size);
    bool is_register = part != NULL && part->model != NULL && has_register(part, address);
    return (struct bus_route){address, (uint8_t)size, is_register, part};
}

// Firmware uses the same few registers again and again, so the latest routes are kept.
static inline struct bus_route route_to(struct chip *chip, uint32_t address, uint32_t size)
{
    struct bus_route *route = &chip->routes[address % ROUTE_COUNT];
    if (route->address != address || route->size != size) {
        *route = find_route(address, size);
    }
    return *route;
}

// Any other access to a part breaks a rule, which is counted and so has an effect each time.
static bool is_proper(struct chip *chip, struct bus_route route)
{
    return route.is_register && chip_rcc_clocks(chip, route.part);
}

ALWAYS_INLINE uint32_t read_part(struct chip *chip, const struct part *part, uint32_t address,
                                 uint32_t size)
{
    if (is_backup_sram(address, size)) {
        return cpu_get_bytes(&chip->board->backup.contents.bytes[address - CHIP_BACKUP_SRAM], size);
    }
    if (size == 4 && address % 4 == 0) {
        return read_word(chip, part, address);
    }
    uint64_t words = read_word(chip, part, address & ~3U);
    if (address % 4 + size > 4) {
        words |= (uint64_t)read_word(chip, part, (address & ~3U) + 4) << 32;
    }
    return (uint32_t)(words >> 8 * (address % 4)) & mask_of(size);
}

ALWAYS_INLINE void write_part(struct chip *chip, const struct part *part, uint32_t address,
                              uint32_t size, uint32_t value)
{
    if (is_backup_sram(address, size)) {
        for (uint32_t i = 0; i < size; i++) {
            chip_backup_write(chip, address - CHIP_BACKUP_SRAM + i, (uint8_t)(value >> 8 * i));
        }
        return;
    }
    uint32_t word = address & ~3U;
    uint32_t shift = 8 * (address % 4);
    uint32_t kept = size < 4 ? read_word(chip, part, word) & ~(mask_of(size) << shift) : 0;
    if (part->model != NULL && part->model->omissions != NULL) {
        check_omissions(chip, part, word, value << shift);
    }
    write_word(chip, part, word, kept | value << shift);
}

static uint32_t read_faulty_sram(struct chip *chip, uint32_t address, uint32_t size)
{
    uint32_t value = 0;
    for (uint32_t i = 0; i < size; i++) {
        value |= (uint32_t)chip_faulty_sram_read(chip, address - CHIP_SRAM + i) << 8 * i;
    }
    return value;
}

// --- Bit-banding

struct aliased_bit {
    uint32_t address; // of the unit that is accessed for it, or 0 if this is no alias
    uint32_t shift;
};

static struct aliased_bit aliased_bit(uint32_t address, uint32_t size)
{
    uint32_t alias = address & ~(ALIAS_BYTES - 1);
    if (alias != SRAM_ALIAS && alias != PERIPHERAL_ALIAS) {
        return (struct aliased_bit){0};
    }
    uint32_t bit = (address - alias) / 4;
    return (struct aliased_bit){alias - ALIAS_BYTES + bit / (8 * size) * size, bit % (8 * size)};
}

static bool read_bit(struct chip *chip, struct aliased_bit bit, uint32_t size, uint32_t *value)
{
    uint32_t unit = 0;
    bool answered = cpu_read(chip->cpu, bit.address, size, &unit);
    *value = unit >> bit.shift & 1;
    return answered;
}

static bool write_bit(struct chip *chip, struct aliased_bit bit, uint32_t size, uint32_t value)
{
    uint32_t unit = 0;
    return cpu_read(chip->cpu, bit.address, size, &unit) &&
           cpu_write(chip->cpu, bit.address, size,
                     (unit & ~(1U << bit.shift)) | (value & 1) << bit.shift);
}

// --- The CPU's side

static inline void catch_up(struct chip *chip)
{
    board_advance(chip->board, chip_time_of(&chip->state.time, chip_tick(chip)));
}

NEVER_INLINE bool read_outside_parts(struct chip *chip, uint32_t address, uint32_t size,
                                     uint32_t *value)
{
    if (is_within(address, size, CHIP_SRAM, CHIP_SRAM_BYTES)) {
        *value = read_faulty_sram(chip, address, size);
        return true;
    }
    struct aliased_bit bit = aliased_bit(address, size);
    return bit.address != 0 && read_bit(chip, bit, size, value);
}

static bool read_bus(void *context, uint32_t address, uint32_t size, uint32_t *value)
{
    struct chip *chip = context;
    struct bus_route route = route_to(chip, address, size);
    const struct part *part = route.part;
    if (part == NULL) {
        return read_outside_parts(chip, address, size, value);
    }
    // The core's own parts go by the tick, and are polled too much to pay for the board's time.
    if (address < CHIP_SYSTEM && chip->board->powered) {
        catch_up(chip);
    }
    chip->access = (struct access){address, size, chip->cpu->instruction_address};
    if (!is_proper(chip, route)) {
        warn_of_access(chip, part);
    }
    *value = read_part(chip, part, address, size);
    if (part->model != NULL && part->model->after_read != NULL) {
        part->model->after_read(chip, address & ~3U);
    }
    return true;
}

NEVER_INLINE bool write_outside_parts(struct chip *chip, uint32_t address, uint32_t size,
                                      uint32_t value)
{
    if (is_within(address, size, CHIP_SRAM, CHIP_SRAM_BYTES)) {
        cpu_put_bytes(&chip->state.sram[address - CHIP_SRAM], size, value);
        return true;
    }
    if (is_within(address, size, CHIP_FLASH, CHIP_FLASH_BYTES)) {
        return chip_flash_program(chip, address - CHIP_FLASH, size, value);
    }
    struct aliased_bit bit = aliased_bit(address, size);
    return bit.address != 0 && write_bit(chip, bit, size, value);
}

// Firmware sets pins and kicks the watchdog at every tick, mostly with nothing to follow from it.
static bool may_go_on_after_write(const struct chip *chip, const struct part *part)
{
    const struct board *board = chip->board;
    return part->model != NULL && part->model->leaves_clocks && board->powered && !board->changed &&
           board->resets == chip->state.resets && chip_next_event(chip) > chip->run_ends_at;
}

static bool write_bus(void *context, uint32_t address, uint32_t size, uint32_t value)
{
    struct chip *chip = context;
    if (!chip->board->powered) { // the rest of an instruction in which the power failed
        cpu_yield(chip->cpu);
        return true;
    }
    catch_up(chip);
    chip->access = (struct access){address, size, chip->cpu->instruction_address};
    struct bus_route route = route_to(chip, address, size);
    if (route.part == NULL) {
        cpu_yield(chip->cpu);
        return write_outside_parts(chip, address, size, value);
    }
    if (!is_proper(chip, route)) {
        warn_of_access(chip, route.part);
    }
    write_part(chip, route.part, address, size, value);
    if (!may_go_on_after_write(chip, route.part)) {
        cpu_yield(chip->cpu);
    }
    return true;
}

// NULL unless the access is proper.
static const struct model *model_for(struct chip *chip, uint32_t address, uint32_t size)
{
    struct bus_route route = route_to(chip, address, size);
    return is_proper(chip, route) ? route.part->model : NULL;
}

static uint64_t may_repeat(void *context, uint32_t address, uint32_t value)
{
    const struct model *model = model_for(context, address, 4);
    return model != NULL && model->may_repeat != NULL ? model->may_repeat(context, address, value)
                                                      : 0;
}

static struct cpu_forecast forecast(void *context, uint32_t address, uint32_t size)
{
    const struct model *model = model_for(context, address, size);
    if (model != NULL && model->forecast != NULL) {
        return model->forecast(context, address & ~3U);
    }
    return model != NULL && model->read == NULL && model->after_read == NULL ? STEADY : UNKNOWN;
}

struct cpu_bus chip_bus(struct chip *chip)
{
    return (struct cpu_bus){.context = chip,
                            .read = read_bus,
                            .write = write_bus,
                            .forecast = forecast,
                            .may_repeat = may_repeat};
}

// --- A debugger's side

bool chip_peek(struct processor *processor, uint32_t address, uint32_t size, uint32_t *value)
{
    struct chip *chip = (struct chip *)processor;
    const uint8_t *bytes = cpu_readable(chip->cpu, address, size);
    const struct part *part = part_for(address, size);
    if (bytes != NULL) {
        *value = cpu_get_bytes(bytes, size);
    } else if (is_within(address, size, CHIP_SRAM, CHIP_SRAM_BYTES)) {
        *value = read_faulty_sram(chip, address, size);
    } else if (part != NULL) {
        *value = read_part(chip, part, address, size);
    } else {
        return false;
    }
    return true;
}

bool chip_poke(struct processor *processor, uint32_t address, uint32_t size, uint32_t value)
{
    struct chip *chip = (struct chip *)processor;
    uint8_t *bytes = cpu_writable(chip->cpu, address, size);
    const struct part *part = part_for(address, size);
    if (bytes != NULL) {
        cpu_put_bytes(bytes, size, value);
    } else if (is_within(address, size, CHIP_FLASH, CHIP_FLASH_BYTES)) {
        chip_put_flash(chip, address - CHIP_FLASH, size, value);
    } else if (part != NULL) {
        chip->access = (struct access){address, size, chip->cpu->pc};
        write_part(chip, part, address, size, value & mask_of(size));
    } else {
        return false;
    }
    return true;
}
