// Routes the accesses that miss flash and RAM. What is in neither table is a bus fault.
#include "chip_state.h"

#include "allocation.h"
#include "cpu_system_control.h"

// Takes any width and alignment.
struct memory {
    uint32_t start, size;
    uint8_t (*read)(struct chip *chip, uint32_t offset);
    void (*write)(struct chip *chip, uint32_t offset, uint8_t byte);
};

// Sees whole words; a narrower write keeps the rest of what the register reads.
struct block {
    uint32_t start, size;
    uint32_t (*read)(struct chip *chip, uint32_t address);
    void (*write)(struct chip *chip, uint32_t address, uint32_t value);
};

static uint32_t read_plain(struct chip *chip, uint32_t address)
{
    return *chip_register(chip, address);
}

static void write_plain(struct chip *chip, uint32_t address, uint32_t value)
{
    *chip_register(chip, address) = value;
}

static uint32_t read_system(struct chip *chip, uint32_t address)
{
    return cpu_system_read(chip->cpu, address);
}

static void write_system(struct chip *chip, uint32_t address, uint32_t value)
{
    cpu_system_write(chip->cpu, address, value);
}

static const struct memory memories[] = {
    {CHIP_BACKUP_SRAM, BACKUP_RAM_BYTES, chip_backup_read, chip_backup_write},
    {CHIP_SRAM, CHIP_SRAM_BYTES, chip_faulty_sram_read, chip_faulty_sram_write},
};

// The first match counts. Those that firmware polls come first.
static const struct block blocks[] = {
    {CHIP_DWT, 8, chip_dwt_read, chip_dwt_write},
    {CHIP_GPIO, 3 * CHIP_BLOCK_BYTES, chip_gpio_read, chip_gpio_write},
    {CHIP_USART1, CHIP_BLOCK_BYTES, read_plain, chip_usart_write},
    {CHIP_SYSTICK, 12, chip_systick_read, chip_systick_write},
    {CHIP_IWDG, CHIP_BLOCK_BYTES, read_plain, chip_iwdg_write},
    {CHIP_RCC, CHIP_BLOCK_BYTES, read_plain, chip_rcc_write},
    {CHIP_PWR, CHIP_BLOCK_BYTES, chip_pwr_read, write_plain},
    {CHIP_ADC1, CHIP_BLOCK_BYTES, chip_adc_read, chip_adc_write},
    {CHIP_DAC, CHIP_BLOCK_BYTES, read_plain, chip_dac_write},
    {CHIP_RTC_BACKUP, 4 * BACKUP_RTC_WORDS, chip_rtc_read, chip_rtc_write},
    {CHIP_ITM, CHIP_ITM_BYTES, chip_itm_read, NULL},
    {CHIP_DEMCR, 4, chip_dwt_read, chip_dwt_write},
    {CHIP_PERIPHERALS, CHIP_PERIPHERAL_BYTES, read_plain, write_plain},
    {CHIP_SYSTEM, CHIP_SYSTEM_BYTES, read_system, write_system},
};

static const struct memory *memory_at(uint32_t address, uint32_t size)
{
    for (size_t i = 0; i < COUNT_OF(memories); i++) {
        if (address - memories[i].start <= memories[i].size - size) {
            return &memories[i];
        }
    }
    return NULL;
}

static const struct block *block_at(uint32_t address, uint32_t size)
{
    for (size_t i = 0; i < COUNT_OF(blocks) && address % size == 0; i++) {
        if (address - blocks[i].start < blocks[i].size) {
            return &blocks[i];
        }
    }
    return NULL;
}

static uint32_t mask_of(uint32_t size)
{
    return UINT32_MAX >> (32 - 8 * size);
}

static bool read_bus(void *context, uint32_t address, uint32_t size, uint32_t *value)
{
    struct chip *chip = context;
    const struct memory *memory = memory_at(address, size);
    if (memory != NULL) {
        *value = 0;
        for (uint32_t i = 0; i < size; i++) {
            *value |= (uint32_t)memory->read(chip, address - memory->start + i) << 8 * i;
        }
        return true;
    }
    const struct block *block = block_at(address, size);
    if (block != NULL) {
        *value = block->read(chip, address & ~3U) >> 8 * (address % 4) & mask_of(size);
    }
    return block != NULL;
}

static bool write_bus(void *context, uint32_t address, uint32_t size, uint32_t value)
{
    struct chip *chip = context;
    cpu_yield(chip->cpu);
    if (!chip->board->powered) {
        return true; // the rest of an instruction in which the power failed
    }
    board_advance(chip->board, chip_time_of(&chip->state.time, chip_tick(chip)));
    const struct memory *memory = memory_at(address, size);
    if (memory != NULL) {
        for (uint32_t i = 0; i < size; i++) {
            memory->write(chip, address - memory->start + i, (uint8_t)(value >> 8 * i));
        }
        return true;
    }
    const struct block *block = block_at(address, size);
    if (block != NULL && block->write == NULL) {
        chip_itm_write(chip, address, size, value);
    } else if (block != NULL) {
        uint32_t shift = 8 * (address % 4);
        uint32_t kept = size < 4 ? block->read(chip, address & ~3U) & ~(mask_of(size) << shift) : 0;
        block->write(chip, address & ~3U, kept | value << shift);
    }
    return block != NULL;
}

struct cpu_bus chip_bus(struct chip *chip)
{
    return (struct cpu_bus){chip, read_bus, write_bus};
}
