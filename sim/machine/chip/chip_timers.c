// TIM1 to TIM14: their clocks, interrupts and pins. The counting is in chip_counter.c.
#include "chip_parts.h"

#define CCER_ENABLE 1U // four bits a channel; its complementary output's are two further up
#define CCER_ACTIVE_LOW 2U
#define BDTR_OUTPUTS_ON (1U << 15)

// PWM above this rate is a steady, if dimmer, light to a person, and to the board.
#define FASTEST_VISIBLE_HZ 100U

// No sleep is longer, and the time of any such tick fits its type.
#define FARTHEST_PLAN_SECONDS 1000000U

enum kind {
    PLAIN,
    WIDE,    // counts with 32 bits
    ADVANCED // has repetitions, complementary outputs and a main switch for its outputs
};

static const struct instance {
    uint32_t start;
    enum kind kind;
    uint32_t channels;
    uint32_t update_interrupt, match_interrupt;
} instances[TIMER_COUNT] = {
    {0x40010000, ADVANCED, 4, 25, 27}, // TIM1
    {0x40000000, WIDE, 4, 28, 28},     // TIM2
    {0x40000400, PLAIN, 4, 29, 29},    // TIM3
    {0x40000800, PLAIN, 4, 30, 30},    // TIM4
    {0x40000C00, WIDE, 4, 50, 50},     // TIM5
    {0x40001000, PLAIN, 0, 54, 54},    // TIM6
    {0x40001400, PLAIN, 0, 55, 55},    // TIM7
    {0x40010400, ADVANCED, 4, 44, 46}, // TIM8
    {0x40014000, PLAIN, 2, 24, 24},    // TIM9
    {0x40014400, PLAIN, 1, 25, 25},    // TIM10
    {0x40014800, PLAIN, 1, 26, 26},    // TIM11
    {0x40001800, PLAIN, 2, 43, 43},    // TIM12
    {0x40001C00, PLAIN, 1, 44, 44},    // TIM13
    {0x40002000, PLAIN, 1, 45, 45},    // TIM14
};

// All pins with a timer's output, but for those of the display, the key matrix and the analog
// signals.
static const struct route {
    enum port port;
    uint32_t pin, function;
    uint32_t timer, channel; // from 1
    bool complementary;
} routes[] = {
    {PORT_A, 0, 1, 2, 1, false},  {PORT_A, 0, 2, 5, 1, false},   {PORT_A, 1, 1, 2, 2, false},
    {PORT_A, 1, 2, 5, 2, false},  {PORT_A, 2, 1, 2, 3, false},   {PORT_A, 2, 2, 5, 3, false},
    {PORT_A, 2, 3, 9, 1, false},  {PORT_A, 5, 1, 2, 1, false},   {PORT_A, 6, 2, 3, 1, false},
    {PORT_A, 6, 9, 13, 1, false}, {PORT_A, 7, 2, 3, 2, false},   {PORT_A, 7, 9, 14, 1, false},
    {PORT_A, 8, 1, 1, 1, false},  {PORT_A, 9, 1, 1, 2, false},   {PORT_A, 10, 1, 1, 3, false},
    {PORT_A, 11, 1, 1, 4, false}, {PORT_A, 15, 1, 2, 1, false},  {PORT_B, 0, 2, 3, 3, false},
    {PORT_B, 0, 1, 1, 2, true},   {PORT_B, 0, 3, 8, 2, true},    {PORT_B, 1, 2, 3, 4, false},
    {PORT_B, 1, 1, 1, 3, true},   {PORT_B, 1, 3, 8, 3, true},    {PORT_B, 3, 1, 2, 2, false},
    {PORT_B, 4, 2, 3, 1, false},  {PORT_B, 15, 9, 12, 2, false}, {PORT_B, 15, 1, 1, 3, true},
    {PORT_B, 15, 3, 8, 3, true},  {PORT_C, 9, 2, 3, 4, false},   {PORT_C, 9, 3, 8, 4, false},
};

// --- One timer

static uint32_t index_at(uint32_t address)
{
    uint32_t index = 0;
    while (address - instances[index].start >= CHIP_BLOCK_BYTES) {
        index++;
    }
    return index;
}

static uint32_t *registers_of(struct chip *chip, uint32_t index)
{
    return chip_register(chip, instances[index].start);
}

// On a bus with a divider, timers run at twice the bus's clock.
static struct timer timer_of(struct chip *chip, uint32_t index)
{
    const struct part *part = chip_part_at(instances[index].start);
    uint32_t cycles = (chip_rcc_bus_divider(chip, part->gate) + 1) / 2;
    return (struct timer){
        .counter = &chip->peripherals.counters[index],
        .registers = registers_of(chip, index),
        .highest = instances[index].kind == WIDE ? UINT32_MAX : UINT16_MAX,
        .clock_ticks = chip_rcc_has_halted(chip, part) ? 0 : cycles * TICKS_PER_CYCLE,
    };
}

static struct timer present_timer(struct chip *chip, uint32_t index)
{
    struct timer timer = timer_of(chip, index);
    counter_count_to(timer, chip_present_tick(chip));
    timer.registers[TIM_SR] &= (TIM_UPDATE << (instances[index].channels + 1)) - 1;
    return timer;
}

static struct counter_pattern pattern_of(struct chip *chip, struct timer timer, uint32_t channel)
{
    uint64_t ticks =
        (uint64_t)chip->peripherals.clocks.core_hz * TICKS_PER_CYCLE / FASTEST_VISIBLE_HZ;
    return counter_pattern(timer, channel, chip->peripherals.in_stop_mode ? 0 : ticks);
}

// --- Pins

static void drive_pin(struct chip *chip, const struct route *route, struct port_drive *drive)
{
    uint32_t channel = route->channel - 1;
    struct timer timer = present_timer(chip, route->timer - 1);
    uint32_t both = timer.registers[TIM_CCER] >> 4 * channel;
    uint32_t setting = route->complementary ? both >> 2 : both;
    bool is_advanced = instances[route->timer - 1].kind == ADVANCED;
    if (!(setting & CCER_ENABLE) ||
        (is_advanced && !(timer.registers[TIM_BDTR] & BDTR_OUTPUTS_ON))) {
        return;
    }
    // A complementary output is the complement only while its partner is enabled too.
    bool inverted =
        ((setting & CCER_ACTIVE_LOW) != 0) != (route->complementary && (both & CCER_ENABLE));
    bool high = timer.counter->active[channel] != inverted;
    struct counter_pattern pattern = pattern_of(chip, timer, channel);
    bool ever_high = inverted ? pattern.ever_inactive : pattern.ever_active;
    drive->high |= (uint32_t)high << route->pin;
    drive->low |= (uint32_t)!high << route->pin;
    drive->looks_high |= (uint32_t)(pattern.is_fast ? ever_high : high) << route->pin;
}

void chip_timers_drive(struct chip *chip, enum port port, uint32_t pins, struct port_drive *drive)
{
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        const struct route *route = &routes[i];
        if (route->port == port && (pins >> route->pin & 1) &&
            chip_gpio_has_function(chip, port, route->pin, route->function)) {
            drive_pin(chip, route, drive);
        }
    }
}

// --- Events. A timer that nobody waits for needs none.

static bool has_watched_edges(struct chip *chip, struct timer timer)
{
    bool watched = chip->probes.pins_changed != NULL || chip_exti_watches_pins(chip);
    for (uint32_t channel = 0; channel < COUNTER_CHANNELS; channel++) {
        bool enabled =
            (timer.registers[TIM_CCER] >> 4 * channel & (CCER_ENABLE | CCER_ENABLE << 2)) != 0;
        if (enabled && (watched || !pattern_of(chip, timer, channel).is_fast)) {
            return true;
        }
    }
    return false;
}

static int64_t next_event(struct chip *chip, struct timer timer)
{
    bool awaited =
        (timer.registers[TIM_DIER] & ~timer.registers[TIM_SR] & (TIM_UPDATE | TIM_MATCHES)) != 0;
    uint64_t tick = 0;
    if ((!awaited && !has_watched_edges(chip, timer)) || !counter_next_change(timer, &tick)) {
        return NEVER;
    }
    uint64_t farthest =
        timer.counter->counted_to + chip->state.time.hz * TICKS_PER_CYCLE * FARTHEST_PLAN_SECONDS;
    return chip_moment_of(chip, tick < farthest ? tick : farthest);
}

// Some timers share an interrupt.
static bool is_requested(struct chip *chip, uint32_t interrupt)
{
    uint32_t requests = 0;
    for (uint32_t i = 0; i < TIMER_COUNT; i++) {
        const uint32_t *registers = registers_of(chip, i);
        uint32_t flags = (instances[i].update_interrupt == interrupt ? TIM_UPDATE : 0) |
                         (instances[i].match_interrupt == interrupt ? TIM_MATCHES : 0);
        requests |= registers[TIM_SR] & registers[TIM_DIER] & flags;
    }
    return requests != 0;
}

static void request_interrupts(struct chip *chip, const struct instance *instance)
{
    chip_set_interrupt(chip, instance->update_interrupt,
                       is_requested(chip, instance->update_interrupt));
    chip_set_interrupt(chip, instance->match_interrupt,
                       is_requested(chip, instance->match_interrupt));
}

void chip_timers_update(struct chip *chip)
{
    uint32_t used = chip->peripherals.used_timers;
    if (used == 0) {
        return;
    }
    int64_t next = NEVER;
    for (uint32_t i = 0; i < TIMER_COUNT; i++) {
        if (used >> i & 1) {
            next = time_earlier(next, next_event(chip, present_timer(chip, i)));
            request_interrupts(chip, &instances[i]);
        }
    }
    chip_plan(chip, EVENT_TIMERS, next);
    chip_pins_update(chip);
}

// --- The registers

static void reset(struct chip *chip, uint32_t start)
{
    counter_reset(timer_of(chip, index_at(start)));
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    return present_timer(chip, index_at(address)).registers[address % CHIP_BLOCK_BYTES / 4];
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    uint32_t index = index_at(address);
    enum timer_register word = address % CHIP_BLOCK_BYTES / 4;
    if (word != TIM_RCR || instances[index].kind == ADVANCED) {
        counter_write(present_timer(chip, index), word, value);
    }
    chip->peripherals.used_timers |= 1U << index;
    chip_timers_update(chip);
}

static const char *const names[] = {"CR1",   "CR2",  "SMCR", "DIER", "SR",  "EGR",  "CCMR1",
                                    "CCMR2", "CCER", "CNT",  "PSC",  "ARR", "RCR",  "CCR1",
                                    "CCR2",  "CCR3", "CCR4", "BDTR", "DCR", "DMAR", "OR"};

static const struct omission omissions[] = {
    {4 * TIM_SMCR, 1U << 14 | 7, "slave mode or external clock"},
    {4 * TIM_DIER, 0x7F00, "DMA"},
    {4 * TIM_CCMR1, 0x0303, "input capture"},
    {4 * TIM_CCMR2, 0x0303, "input capture"},
    {4 * TIM_BDTR, 1U << 12 | 0xFF, "break input or dead time"},
    {0},
};

const struct model chip_timer_model = {
    REGISTERS(names),        .reset = reset,         .read = read_register,
    .write = write_register, .omissions = omissions,
};
