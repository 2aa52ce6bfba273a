// The chip's parts, and what they offer each other. Private to this layer.
#pragma once

#include "allocation.h"
#include "chip_rules.h"
#include "chip_state.h"

#define CHIP_RTC 0x40002800U
#define CHIP_ADC_COMMON 0x40012300U
#define CHIP_SYSCFG 0x40013800U
#define CHIP_EXTI 0x40013C00U
#define CHIP_CRC 0x40023000U
#define CHIP_FLASH_INTERFACE 0x40023C00U
#define CHIP_RNG 0x50060800U
#define CHIP_ITM 0xE0000000U
#define CHIP_DBGMCU 0xE0042000U

// A feature that a model lacks, and the bits that ask for it.
struct omission {
    uint32_t offset, bits;
    const char *feature;
};

// How a kind of part behaves. Addresses are of whole words, and board->now is up to date. Where a
// function is NULL, a register starts at 0 and keeps what is written to it.
struct model {
    const char *const *registers; // their names, word by word, with NULL for a gap
    uint32_t register_count;      // 0 if every word is a register, and none has a name
    void (*reset)(struct chip *chip, uint32_t start);
    uint32_t (*read)(struct chip *chip, uint32_t address);   // makes no difference to the run
    void (*after_read)(struct chip *chip, uint32_t address); // what a program's read sets off
    void (*write)(struct chip *chip, uint32_t address, uint32_t value);
    // Needed only beside `read` or `after_read`. If it is NULL there, nothing is known.
    struct cpu_forecast (*forecast)(struct chip *chip, uint32_t address);
    uint64_t (*may_repeat)(struct chip *chip, uint32_t address, uint32_t value); // as in cpu_bus
    bool leaves_clocks;               // no write changes a clock or a memory, or stalls the CPU
    const struct omission *omissions; // NULL, or up to one with no bits
};

// A register that changes only at the chip's events, which end a run.
#define STEADY ((struct cpu_forecast){.instructions = UINT64_MAX})
#define UNKNOWN ((struct cpu_forecast){0})

// For cpu_forecast, of a counter that counts once in so many ticks.
#define COUNTER_SPEED(ticks)                                                                       \
    (int32_t)((CPU_FORECAST_INSTRUCTIONS * TICKS_PER_INSTRUCTION + (ticks)-1) / (ticks))

#define REGISTERS(names) .registers = (names), .register_count = COUNT_OF(names)

// The offsets of the RCC's registers that switch clocks on.
enum gate_register {
    ALWAYS_CLOCKED = 0,
    AHB1 = 0x30,
    AHB2 = 0x34,
    AHB3 = 0x38,
    APB1 = 0x40,
    APB2 = 0x44,
};

struct part {
    const char *name;
    uint32_t start, size;
    const struct model *model; // NULL if there is none
    enum gate_register gate;
    uint32_t gate_bit;
};

extern const struct model chip_adc_model, chip_adc_common_model, chip_backup_registers_model,
    chip_backup_sram_model, chip_core_model, chip_crc_model, chip_dac_model, chip_dbgmcu_model,
    chip_dwt_model, chip_exti_model, chip_flash_model, chip_gpio_model, chip_itm_model,
    chip_iwdg_model, chip_pwr_model, chip_rcc_model, chip_rng_model, chip_rtc_model,
    chip_signature_model, chip_stray_model, chip_syscfg_model, chip_systick_model, chip_timer_model,
    chip_usart_model;

// Sets the time of an event, or with NEVER cancels it.
void chip_plan(struct chip *chip, enum chip_event event, int64_t due);

// The earliest that the chip or the board has planned.
static inline int64_t chip_next_event(const struct chip *chip)
{
    return time_earlier(chip->board->next_event_at,
                        time_earlier(chip->peripherals.first_due, chip->state.busy_at));
}

// --- chip_parts.c

// NULL if nothing answers there.
const struct part *chip_part_at(uint32_t address);
void chip_parts_reset(struct chip *chip);
void chip_parts_reset_some(struct chip *chip, enum gate_register gate, uint32_t bits);

// --- The bus and the memories

struct cpu_bus chip_bus(struct chip *chip);
void chip_map_flash(struct chip *chip);
void chip_map_ram(struct chip *chip);
void chip_flash_has_changed(struct chip *chip, uint32_t offset, uint32_t size);
void chip_put_flash(struct chip *chip, uint32_t offset, uint32_t size, uint32_t value);
void chip_forget_flash_copy(struct chip *chip);
void chip_follow_memory_faults(struct chip *chip);
uint8_t chip_faulty_sram_read(struct chip *chip, uint32_t offset);

// A program's write to the flash. False is a bus fault.
bool chip_flash_program(struct chip *chip, uint32_t offset, uint32_t size, uint32_t value);
void chip_flash_check_wait_states(struct chip *chip);

// --- Clocks and power

uint32_t chip_rcc_bus_divider(struct chip *chip, enum gate_register bus);
uint32_t chip_rcc_bus_hz(struct chip *chip, enum gate_register bus);
uint32_t chip_rcc_rtc_hz(struct chip *chip);
bool chip_rcc_pll_is_on(struct chip *chip);
bool chip_rcc_has_halted(struct chip *chip, const struct part *part); // clocked once, but no more
void chip_rcc_set_stop_mode(struct chip *chip, bool stopped);

static inline bool chip_rcc_clocks(struct chip *chip, const struct part *part)
{
    return part->gate == ALWAYS_CLOCKED ||
           (*chip_register(chip, CHIP_RCC + part->gate) >> part->gate_bit & 1);
}

// A limit on a clock, raised in proportion while the core is overclocked.
uint32_t chip_clocks_limit(const struct chip *chip, uint32_t rated_hz);
void chip_pwr_check_core_clock(struct chip *chip);

// --- The backup domain

void chip_backup_follow_loss(struct chip *chip);
void chip_backup_clear_domain(struct chip *chip);
bool chip_backup_check_unlocked(struct chip *chip); // for a write; warns if it is not
void chip_backup_check_kept(struct chip *chip);
void chip_backup_write(struct chip *chip, uint32_t offset, uint8_t byte);

void chip_rtc_clear(struct chip *chip);
void chip_rtc_update(struct chip *chip); // and follow a change of its clock

// --- Pins

// Those of a port that the chip drives high, drives low, pulls up and pulls down.
struct port_drive {
    uint32_t high, low, pulled_up, pulled_down;
    uint32_t looks_high; // as `high`, but with fast PWM as a steady level
};

struct port_drive chip_gpio_drive(struct chip *chip, enum port port);
bool chip_gpio_has_function(struct chip *chip, enum port port, uint32_t pin, uint32_t function);
bool chip_gpio_is_analog(struct chip *chip, enum port port, uint32_t pin);

uint32_t chip_pins_sense(struct chip *chip, enum port port);
void chip_pins_update(struct chip *chip);      // after a change on the chip's side
void chip_pins_follow_keys(struct chip *chip); // after one on the board's
void chip_pins_check_settled(struct chip *chip, enum port port);
void chip_pins_tell_probe(struct chip *chip);
void chip_pins_send_serial(struct chip *chip, uint8_t byte);
void chip_lcd_follow_pins(struct chip *chip, struct port_drive port_b);

enum exti_line {
    EXTI_RTC_ALARM = 17,
    EXTI_RTC_WAKE_UP = 22
};

bool chip_exti_watches_pins(struct chip *chip);
void chip_exti_follow_pins(struct chip *chip);
void chip_exti_raise(struct chip *chip, enum exti_line line);

// --- Timers and others with events

void chip_systick_count_to(struct chip *chip, uint64_t tick); // and plan the next interrupt
void chip_timers_update(struct chip *chip); // call before and after a change of their clocks

// Adds what timers do to those pins of a port that are given to a function.
void chip_timers_drive(struct chip *chip, enum port port, uint32_t pins, struct port_drive *drive);

void chip_usart_finish_byte(struct chip *chip);
void chip_usart_check_clock_change(struct chip *chip);
void chip_adc_finish(struct chip *chip);
