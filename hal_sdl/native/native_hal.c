// hal.h on the simulated board.

#include "hal.h"
#include "native_core.h"
#include "native_costs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define LCD_STROBE_TIME (2 * MICROSECOND)
#define SERIAL_BYTE_TIME (20 * MICROSECOND)

static_assert(HAL_BACKUP_BYTES == BACKUP_RAM_BYTES, "one backup RAM");
static_assert(HAL_KEY_LIGHT == 1U << PAD_LIGHT, "the key bits are passed on as they are");

static struct board *board(void)
{
    return native_chip()->board;
}

// --- Time and the processor

// The chip's own idea of the time since its reset.
static int64_t chip_time(void)
{
    int64_t passed = board()->now - native_chip()->started_at;
    bool fast = native_chip()->on_internal_oscillator;
    return fast ? passed + passed / BOARD_INTERNAL_OSCILLATOR_ERROR : passed;
}

// How long it really takes for the chip to count this duration, rounded up.
static int64_t true_duration(int64_t counted)
{
    bool fast = native_chip()->on_internal_oscillator;
    return fast ? counted - counted / (BOARD_INTERNAL_OSCILLATOR_ERROR + 1) : counted;
}

uint32_t hal_millis(void)
{
    return (uint32_t)(chip_time() / MILLISECOND);
}

void hal_delay_us(uint32_t microseconds)
{
    native_work(microseconds * MICROSECOND);
}

void hal_sleep_until(uint32_t deadline_ms)
{
    int64_t now_ms = chip_time() / MILLISECOND;
    int32_t ahead_ms = (int32_t)(deadline_ms - (uint32_t)now_ms);
    native_sleep(native_chip()->started_at + true_duration((now_ms + ahead_ms) * MILLISECOND));
}

void hal_work(uint32_t cycles)
{
    native_work(true_duration(cycles * MICROSECOND / board()->mhz));
}

void hal_set_cpu_mhz(uint32_t mhz)
{
    board_set_mhz(board(), mhz);
    native_check_reset();
}

// --- Resets and self-test

void hal_watchdog_start(uint32_t period_ms)
{
    native_chip()->watchdog_period = period_ms * MILLISECOND;
    hal_watchdog_kick();
}

void hal_watchdog_kick(void)
{
    if (native_chip()->watchdog_period > 0) {
        board_feed_watchdog(board(), native_chip()->watchdog_period);
    }
}

_Noreturn void hal_reset(void)
{
    board_reset(board(), RESET_SOFTWARE);
    native_check_reset();
    abort(); // not reached: the reset above is seen there
}

enum hal_reset_cause hal_reset_cause(void)
{
    static const enum hal_reset_cause causes[] = {
        [RESET_POWER_ON] = HAL_RESET_POWER_ON,
        [RESET_WATCHDOG] = HAL_RESET_WATCHDOG,
        [RESET_PIN] = HAL_RESET_PIN,
        [RESET_SOFTWARE] = HAL_RESET_SOFTWARE,
    };
    return causes[board()->reset_cause];
}

bool hal_self_test(enum hal_test test)
{
    switch (test) {
    case HAL_TEST_RAM:
        hal_work(NATIVE_RAM_TEST_CYCLES);
        return !board()->faults[FAULT_RAM];
    case HAL_TEST_ROM:
        hal_work(NATIVE_ROM_TEST_CYCLES);
        return !board_flash_is_faulty(board());
    case HAL_TEST_CLOCK:
        return !native_chip()->on_internal_oscillator;
    }
    return false;
}

// --- Inputs

uint32_t hal_keys(void)
{
    native_chip()->keys_last_read = board()->contacts.closed;
    return board()->contacts.closed;
}

uint32_t hal_battery_millivolts(void)
{
    uint32_t code = supply_read_adc(&board()->supply, board()->now);
    return code * SUPPLY_ADC_RANGE_MILLIVOLTS / SUPPLY_ADC_MAX;
}

// --- Outputs

void hal_set_outputs(uint32_t outputs)
{
    board_set_outputs(board(), (struct board_outputs){
                                   .green = (outputs & HAL_OUTPUT_GREEN) != 0,
                                   .red = (outputs & HAL_OUTPUT_RED) != 0,
                                   .buzzer = (outputs & HAL_OUTPUT_BUZZER) != 0,
                                   .backlight = (outputs & HAL_OUTPUT_BACKLIGHT) != 0,
                               });
    native_check_reset();
}

void hal_lcd_command(uint8_t command)
{
    native_work(LCD_STROBE_TIME);
    board_write_lcd(board(), false, command);
}

void hal_lcd_data(uint8_t data)
{
    native_work(LCD_STROBE_TIME);
    board_write_lcd(board(), true, data);
}

void hal_lcd_contrast(uint32_t percent)
{
    board_set_contrast(board(), percent);
}

void hal_serial_write(const char *text, uint32_t length)
{
    for (uint32_t i = 0; i < length; i++) {
        native_work(SERIAL_BYTE_TIME);
        board_write_serial(board(), (uint8_t)text[i]);
    }
}

// --- Backup RAM

// On the chip an access beyond the end is a bus fault.
static void check_backup_range(uint32_t offset, uint32_t count)
{
    if (offset > HAL_BACKUP_BYTES || count > HAL_BACKUP_BYTES - offset) {
        board()->faults[FAULT_CRASH] = true;
        native_check_reset();
    }
}

void hal_backup_read(uint32_t offset, uint8_t *bytes, uint32_t count)
{
    check_backup_range(offset, count);
    hal_work(count * NATIVE_BACKUP_BYTE_CYCLES);
    memcpy(bytes, board()->backup.contents.bytes + offset, count);
}

void hal_backup_write(uint32_t offset, const uint8_t *bytes, uint32_t count)
{
    check_backup_range(offset, count);
    for (uint32_t i = 0; i < count; i++) {
        hal_work(NATIVE_BACKUP_BYTE_CYCLES);
        board_write_backup(board(), offset + i, bytes[i]);
        native_check_reset();
    }
}
