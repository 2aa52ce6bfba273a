// The flash interface: wait states, erasing and programming.
//
// Any fetch from the flash waits while that is being changed. So the CPU stalls for an operation's
// typical time, and never sees it busy. The wait states are checked, but cost no time.
#include "chip_parts.h"

#include "cpu_access.h"

#include <string.h>

#define FLASH_ACR (CHIP_FLASH_INTERFACE + 0x00)
#define FLASH_KEYR (CHIP_FLASH_INTERFACE + 0x04)
#define FLASH_SR (CHIP_FLASH_INTERFACE + 0x0C)
#define FLASH_CR (CHIP_FLASH_INTERFACE + 0x10)
#define FLASH_OPTCR (CHIP_FLASH_INTERFACE + 0x14)

#define ACR_WAIT_STATES 7U
#define SR_DONE (1U << 0)
#define SR_ERROR (1U << 1)
#define SR_PROTECTION_ERROR (1U << 4)
#define SR_ALIGNMENT_ERROR (1U << 5)
#define SR_WIDTH_ERROR (1U << 6)
#define SR_SEQUENCE_ERROR (1U << 7)
#define CR_PROGRAM (1U << 0)
#define CR_ERASE_SECTOR (1U << 1)
#define CR_ERASE_ALL (1U << 2)
#define CR_START (1U << 16)
#define CR_DONE_INTERRUPT (1U << 24)
#define CR_ERROR_INTERRUPT (1U << 25)
#define CR_LOCKED (1U << 31)
#define OPTCR_AT_RESET 0x0FFFAAEDU

#define INTERRUPT 4
#define HZ_PER_WAIT_STATE 30000000U // at 2.7 to 3.6 V
#define MOST_WAIT_STATES_NEEDED 5U  // overclocked boards run with these too
#define PROGRAMMING_TIME (16 * MICROSECOND)
#define KB 1024U

static const uint32_t keys[] = {0x45670123, 0xCDEF89AB};
#define WRONG_KEY UINT32_MAX

// A run of equal sectors. The times are for 8, 16 and 32 bits at once.
struct area {
    uint32_t count, bytes;
    int32_t erase_ms[3];
};

static const struct area sectors[] = {
    {4, 16 * KB, {400, 300, 250}},
    {1, 64 * KB, {1200, 700, 550}},
    {7, 128 * KB, {2000, 1300, 1000}},
};
static const struct area whole_flash = {1, CHIP_FLASH_BYTES, {16000, 11000, 8000}};

void chip_flash_check_wait_states(struct chip *chip)
{
    uint32_t hz = chip->peripherals.clocks.core_hz;
    uint32_t set = *chip_register(chip, FLASH_ACR) & ACR_WAIT_STATES;
    uint32_t needed = (hz - 1) / HZ_PER_WAIT_STATE;
    needed = needed < MOST_WAIT_STATES_NEEDED ? needed : MOST_WAIT_STATES_NEEDED;
    if (set < needed) {
        chip_warn(chip, RULE_WAIT_STATES,
                  "At %g MHz the flash needs %u wait state%s, but FLASH_ACR has %u", in_mhz(hz),
                  needed, needed > 1 ? "s" : "", set);
    }
}

static void request_interrupt(struct chip *chip)
{
    uint32_t enabled = *chip_register(chip, FLASH_CR) / CR_DONE_INTERRUPT & (SR_DONE | SR_ERROR);
    chip_set_interrupt(chip, INTERRUPT, (*chip_register(chip, FLASH_SR) & enabled) != 0);
}

static void finish(struct chip *chip, int64_t duration)
{
    chip->peripherals.stall_ticks +=
        chip_tick_at(&chip->state.time, chip->board->now + duration) - chip_present_tick(chip);
    *chip_register(chip, FLASH_SR) |=
        *chip_register(chip, FLASH_CR) & CR_DONE_INTERRUPT ? SR_DONE : 0;
    request_interrupt(chip);
}

static void refuse(struct chip *chip, uint32_t error, const char *reason)
{
    bool interrupts = (*chip_register(chip, FLASH_CR) & CR_ERROR_INTERRUPT) != 0;
    *chip_register(chip, FLASH_SR) |= error | (interrupts ? SR_ERROR : 0);
    request_interrupt(chip);
    chip_warn_of(chip, (struct breach){RULE_FLASH, error, chip->access}, "%s", reason);
}

// The logarithm of the bytes that are handled at once.
static uint32_t width(struct chip *chip)
{
    return *chip_register(chip, FLASH_CR) >> 8 & 3;
}

// While it is locked, a write can only be a wild one, which is best stopped at once.
bool chip_flash_program(struct chip *chip, uint32_t offset, uint32_t size, uint32_t value)
{
    uint32_t control = *chip_register(chip, FLASH_CR);
    if (control & CR_LOCKED) {
        return false;
    }
    if (!(control & CR_PROGRAM)) {
        refuse(chip, SR_SEQUENCE_ERROR, "The flash is written while PG in FLASH_CR is 0");
    } else if (size != 1U << width(chip)) {
        refuse(chip, SR_WIDTH_ERROR,
               "The flash is written with another width than PSIZE in FLASH_CR");
    } else if (offset % size != 0) {
        refuse(chip, SR_ALIGNMENT_ERROR, "The flash is written at an unaligned address");
    } else {
        uint32_t result = cpu_get_bytes(&chip->flash[offset], size) & value;
        if (result != value) {
            chip_warn(chip, RULE_FLASH,
                      "0x%X is written over flash that is not erased, which gives 0x%X", value,
                      result);
        }
        chip_put_flash(chip, offset, size, result);
        finish(chip, PROGRAMMING_TIME);
    }
    return true;
}

static void erase(struct chip *chip, uint32_t offset, const struct area *area)
{
    memset(&chip->flash[offset], 0xFF, area->bytes);
    chip_flash_has_changed(chip, offset, area->bytes);
    finish(chip, area->erase_ms[width(chip) < 2 ? width(chip) : 2] * MILLISECOND);
}

static void erase_sector(struct chip *chip, uint32_t number)
{
    uint32_t offset = 0;
    for (const struct area *run = sectors; run < sectors + COUNT_OF(sectors); run++) {
        if (number < run->count) {
            erase(chip, offset + number * run->bytes, run);
            return;
        }
        number -= run->count;
        offset += run->count * run->bytes;
    }
    refuse(chip, SR_PROTECTION_ERROR, "A sector beyond the last, number 11, is to be erased");
}

static void write_cr(struct chip *chip, uint32_t value)
{
    uint32_t *control = chip_register(chip, FLASH_CR);
    if (*control & CR_LOCKED) {
        if (value & (CR_PROGRAM | CR_START)) {
            chip_warn_of(chip, (struct breach){RULE_LOCKED, FLASH_CR, chip->access},
                         "FLASH_CR is written while it is locked");
        }
        return;
    }
    *control = value & ~CR_START;
    if ((value & CR_START) && (value & CR_ERASE_ALL)) {
        erase(chip, 0, &whole_flash);
    } else if ((value & CR_START) && (value & CR_ERASE_SECTOR)) {
        erase_sector(chip, value >> 3 & 0xF);
    }
}

static void take_key(struct chip *chip, uint32_t key)
{
    uint32_t *taken = &chip->peripherals.flash_keys;
    if (*taken == WRONG_KEY || key != keys[*taken]) {
        *taken = WRONG_KEY;
        chip_warn_of(chip, (struct breach){RULE_FLASH, FLASH_KEYR, chip->access},
                     "A wrong key locks the flash until the next reset");
    } else if (++*taken == COUNT_OF(keys)) {
        *taken = 0;
        *chip_register(chip, FLASH_CR) &= ~CR_LOCKED;
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    if (address == FLASH_ACR) {
        *chip_register(chip, FLASH_ACR) = value;
        chip_flash_check_wait_states(chip);
    } else if (address == FLASH_KEYR) {
        take_key(chip, value);
    } else if (address == FLASH_SR) {
        *chip_register(chip, FLASH_SR) &= ~value;
    } else if (address == FLASH_CR) {
        write_cr(chip, value);
    }
    request_interrupt(chip);
}

static void reset(struct chip *chip, uint32_t start)
{
    (void)start;
    *chip_register(chip, FLASH_CR) = CR_LOCKED;
    *chip_register(chip, FLASH_OPTCR) = OPTCR_AT_RESET;
}

static const char *const names[] = {"ACR", "KEYR", "OPTKEYR", "SR", "CR", "OPTCR"};

static const struct omission omissions[] = {{0x08, UINT32_MAX, "programming of option bytes"}, {0}};

const struct model chip_flash_model = {REGISTERS(names), .reset = reset, .write = write_register,
                                       .omissions = omissions};
