// The chip's state. Private to this layer.
#pragma once

#include "board.h"
#include "chip.h"
#include "chip_counter.h"
#include "chip_time.h"
#include "cpu.h"
#include "memory_map.h"
#include "problem.h"
#include "processor.h"

#define TIMER_COUNT 14
#define RTC_REGISTER_COUNT 20
#define ROUTE_COUNT 61 // a prime, since the parts lie at round addresses
#define GATE_REGISTER_COUNT 6

enum port {
    PORT_A,
    PORT_B,
    PORT_C,
    PORT_COUNT
};

// Nothing ticks. Each part works its state out when that is wanted, and names the next time at
// which it has something to do unasked.
enum chip_event {
    EVENT_SYSTICK,
    EVENT_BYTE_SENT,
    EVENT_CONVERTED,
    EVENT_TIMERS,
    EVENT_RTC,
    EVENT_BACKUP_UNKEPT,
    EVENT_COUNT
};

// An instruction's read or write of a register.
struct access {
    uint32_t address, size, pc;
};

struct clocks {
    uint32_t core_hz; // nominal
    int64_t pll_started_at;
    bool pll_seen_ready;
    uint32_t old_dividers;                      // RCC_CFGR as it was before them
    uint64_t dividers_settle_at;                // a tick
    uint32_t closed_gates[GATE_REGISTER_COUNT]; // clocks that were on, and are off again
};

struct systick {
    uint32_t control, reload;
    uint32_t value; // at the tick `counted_to`
    uint64_t counted_to;
};

struct dwt {
    uint32_t demcr, control;
    uint32_t offset; // from the chip's count of cycles to the counter
    bool stopped;
    uint32_t held;        // while it is
    uint32_t stale_reads; // of that value
};

struct watchdog {
    bool started, unlocked;
    int64_t reloaded_at, period;
};

struct usart {
    uint8_t shifting, waiting;
    bool is_waiting;
    uint32_t baud; // of the last byte, or 0 if the divisor has been set since
};

struct adc {
    int64_t switched_on_at;
    bool repeats; // in continuous mode, and past its first result
    bool seen_finished;
    bool stray_write; // see chip_adc.c
};

// A port's MODER and PUPDR, as sets of pins.
struct port_modes {
    uint32_t outputs, functions, analog, pulled_up, pulled_down;
};

struct pins {
    uint32_t lcd; // port B's high outputs
    int64_t lcd_enabled_at;
    uint32_t matrix_low, matrix_high;
    int64_t matrix_settles_at;
    uint32_t contacts; // the keypad's, as last seen
    uint32_t exti_levels;
};

// What a reset clears.
struct peripherals {
    uint32_t registers[CHIP_PERIPHERAL_BYTES / 4];
    int64_t due[EVENT_COUNT]; // or NEVER; only chip_plan() changes these two
    int64_t first_due;
    bool in_stop_mode;
    struct clocks clocks;
    struct systick systick;
    struct dwt dwt;
    struct watchdog watchdog;
    struct usart usart;
    struct adc adc;
    struct port_modes port_modes[PORT_COUNT];
    struct pins pins;
    struct counter counters[TIMER_COUNT];
    uint32_t used_timers; // a bit for each that has been written to
    uint32_t flash_keys;  // how many right ones have come
    uint64_t stall_ticks; // which the CPU has yet to wait for the flash
    uint32_t rng_control, rng_number;
    uint32_t dbgmcu[4];
    struct access unkept_backup; // the first while the backup regulator was off
};

// It counts the cycles of its clock, and all else follows from them.
struct rtc {
    uint32_t registers[RTC_REGISTER_COUNT];
    uint32_t keys; // how many right ones have come
    uint32_t hz;
    int64_t hz_since;
    uint64_t cycles;                    // at that time
    uint64_t set_at_cycle, set_seconds; // the calendar's start, in seconds from the year 2000
    uint64_t alarms_checked_to;         // in such seconds
    uint64_t wakes_at_cycle;
};

// Kept by the board's capacitor.
struct backup_domain {
    uint32_t losses; // the board's count when this was last cleared
    uint32_t bdcr;
    bool regulator_on;
    struct rtc rtc;
};

// What a reset leaves.
struct chip_state {
    struct chip_time time;
    uint32_t resets;      // the board's count when the chip last started
    uint32_t reset_flags; // only power-on and the firmware clear them
    int64_t busy_at;      // when being awake starts to count, or NEVER
    bool failed;
    struct problem failure;
    bool flash_faulty, ram_faulty;
    struct backup_domain backup;
    uint8_t ccm[CHIP_CCM_BYTES];
    uint8_t sram[CHIP_SRAM_BYTES];
};

// Where an access of that size goes.
struct bus_route {
    uint32_t address;
    uint8_t size;
    bool is_register;        // that a model has
    const struct part *part; // or NULL
};

// `state` and `peripherals` are plain data, so that a snapshot is a copy.
struct chip {
    struct processor processor;
    struct board *board;
    struct cpu *cpu;
    struct chip_probes probes;
    struct chip_pin_levels probed_levels; // as last told
    struct flash_copy *flash_copy;        // NULL, or the same bytes as `flash`
    struct access access;                 // the one under way
    int64_t run_ends_at;                  // no instruction of the present cpu_run() starts later
    struct bus_route routes[ROUTE_COUNT];
    struct chip_state state;
    struct peripherals peripherals;
    uint8_t flash[CHIP_FLASH_BYTES];
};

static inline uint32_t *chip_register(struct chip *chip, uint32_t address)
{
    return &chip->peripherals.registers[(address - CHIP_PERIPHERALS) / 4];
}

// The tick at which the present instruction starts.
static inline uint64_t chip_tick(const struct chip *chip)
{
    return chip->state.time.idle_ticks + chip->cpu->executed * TICKS_PER_INSTRUCTION;
}

// The tick at the board's present time. It goes on while the CPU sleeps, but not in stop mode.
static inline uint64_t chip_present_tick(const struct chip *chip)
{
    return chip->peripherals.in_stop_mode ? chip_tick(chip)
                                          : chip_tick_at(&chip->state.time, chip->board->now);
}

// When that tick will come, as things stand.
static inline int64_t chip_moment_of(const struct chip *chip, uint64_t tick)
{
    return chip->peripherals.in_stop_mode ? NEVER : chip_time_of(&chip->state.time, tick);
}

static inline void chip_set_interrupt(struct chip *chip, uint32_t number, bool requested)
{
    cpu_set_line(chip->cpu, CPU_FIRST_INTERRUPT + number, requested);
}
