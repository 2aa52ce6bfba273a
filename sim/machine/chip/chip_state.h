// The chip's state, and what its parts offer each other. Private to this layer.
#pragma once

#include "board.h"
#include "chip.h"
#include "chip_time.h"
#include "cpu.h"
#include "memory_map.h"
#include "problem.h"
#include "processor.h"

#define CHIP_ITM 0xE0000000U
#define CHIP_ITM_BYTES 0x1000U

enum port {
    PORT_A,
    PORT_B,
    PORT_C,
    PORT_COUNT
};

struct systick {
    uint32_t control, reload;
    uint32_t value; // at the tick `counted_to`
    uint64_t counted_to;
    int64_t interrupts_at; // or NEVER
};

// What a reset clears.
struct peripherals {
    uint32_t registers[CHIP_PERIPHERAL_BYTES / 4];
    struct systick systick;
    uint32_t demcr, dwt_control, dwt_offset;
    bool watchdog_started, watchdog_unlocked;
    int64_t byte_sent_at; // by the USART, or NEVER
    uint32_t lcd_pins;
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
    uint8_t ccm[CHIP_CCM_BYTES];
    uint8_t sram[CHIP_SRAM_BYTES];
};

// `state` and `peripherals` are plain data, so that a snapshot is a copy.
struct chip {
    struct processor processor;
    struct board *board;
    struct cpu *cpu;
    struct chip_probes probes;
    struct chip_pin_levels probed_levels; // as last told
    struct flash_copy *flash_copy;        // NULL, or the same bytes as `flash`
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

// --- The bus and the memories

struct cpu_bus chip_bus(struct chip *chip);
void chip_map_flash(struct chip *chip);
void chip_map_ram(struct chip *chip);
void chip_forget_flash_copy(struct chip *chip); // call when the flash changes
void chip_follow_memory_faults(struct chip *chip);
uint8_t chip_faulty_sram_read(struct chip *chip, uint32_t offset);
void chip_faulty_sram_write(struct chip *chip, uint32_t offset, uint8_t byte);

// --- The peripherals. Addresses are of whole words. During a write, board->now is up to date.

void chip_rcc_reset(struct chip *chip);
void chip_rcc_write(struct chip *chip, uint32_t address, uint32_t value);
uint32_t chip_rcc_apb2_divider(struct chip *chip);

void chip_gpio_reset(struct chip *chip);
uint32_t chip_gpio_read(struct chip *chip, uint32_t address);
void chip_gpio_write(struct chip *chip, uint32_t address, uint32_t value);

// The pins of a port that the chip drives high, drives low, and pulls up.
struct port_drive {
    uint32_t high, low, pulled_up;
};

struct port_drive chip_gpio_drive(struct chip *chip, enum port port);
bool chip_gpio_has_function(struct chip *chip, enum port port, uint32_t pin, uint32_t function);

// The board's wiring.
uint32_t chip_pins_sense(struct chip *chip, enum port port);
void chip_pins_update(struct chip *chip);
void chip_pins_tell_probe(struct chip *chip);
void chip_pins_send_serial(struct chip *chip, uint8_t byte);

void chip_systick_reset(struct chip *chip);
uint32_t chip_systick_read(struct chip *chip, uint32_t address);
void chip_systick_write(struct chip *chip, uint32_t address, uint32_t value);
void chip_systick_count_to(struct chip *chip, uint64_t tick); // and plan the next interrupt

uint32_t chip_dwt_read(struct chip *chip, uint32_t address);
void chip_dwt_write(struct chip *chip, uint32_t address, uint32_t value);

uint32_t chip_itm_read(struct chip *chip, uint32_t address);
void chip_itm_write(struct chip *chip, uint32_t address, uint32_t size, uint32_t value);

void chip_iwdg_reset(struct chip *chip);
void chip_iwdg_write(struct chip *chip, uint32_t address, uint32_t value);

uint32_t chip_pwr_read(struct chip *chip, uint32_t address);
bool chip_pwr_unlocks_backup(struct chip *chip);

uint8_t chip_backup_read(struct chip *chip, uint32_t offset);
void chip_backup_write(struct chip *chip, uint32_t offset, uint8_t byte);
uint32_t chip_rtc_read(struct chip *chip, uint32_t address);
void chip_rtc_write(struct chip *chip, uint32_t address, uint32_t value);

uint32_t chip_adc_read(struct chip *chip, uint32_t address);
void chip_adc_write(struct chip *chip, uint32_t address, uint32_t value);

void chip_dac_write(struct chip *chip, uint32_t address, uint32_t value);

void chip_usart_reset(struct chip *chip);
void chip_usart_write(struct chip *chip, uint32_t address, uint32_t value);
void chip_usart_finish_byte(struct chip *chip);
