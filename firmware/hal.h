// The only way out of the firmware core. The chip and the desktop each implement it.
//
// It holds no policy: raw keys, raw millivolts, LCD bytes and output bits. Debouncing, thresholds,
// signal timing and checksums are the core's. The core has no interrupts and is never re-entered.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// --- Time and the processor

// Milliseconds since the last reset, whatever the CPU clock. Wraps after 49 days.
uint32_t hal_millis(void);

// Waits at least this long, awake. For bus timing, up to some milliseconds.
void hal_delay_us(uint32_t microseconds);

// Sleeps until hal_millis() reaches the deadline, or until hal_keys() would answer differently
// than it last did.
void hal_sleep_until(uint32_t deadline_ms);

// Reports computing that the core has just done, in Cortex-M4 cycles. On the chip that time has
// passed by itself; on the desktop it passes here.
void hal_work(uint32_t cycles);

// One of 8, 144, 168, 200 and 240. After a reset the clock is 16 MHz.
void hal_set_cpu_mhz(uint32_t mhz);

// --- Resets and self-test

enum hal_reset_cause {
    HAL_RESET_POWER_ON,
    HAL_RESET_WATCHDOG,
    HAL_RESET_PIN,
    HAL_RESET_SOFTWARE,
};

enum hal_test {
    HAL_TEST_RAM,   // leaves the contents as they were
    HAL_TEST_ROM,   // the image's checksum, read at the present CPU clock
    HAL_TEST_CLOCK, // the crystal; without it the chip runs on its internal oscillator
};

// Once started, only a reset stops the watchdog.
void hal_watchdog_start(uint32_t period_ms);
void hal_watchdog_kick(void);

// Restarts, with the cause HAL_RESET_SOFTWARE.
_Noreturn void hal_reset(void);
enum hal_reset_cause hal_reset_cause(void);

// True if the part is sound. At 144 MHz or more a test takes under 100 ms.
bool hal_self_test(enum hal_test test);

// --- Inputs

#define HAL_KEY_LIGHT (UINT32_C(1) << 16)

// The contacts closed right now. Bit 4 * row + column is a matrix key, counted from the top left.
uint32_t hal_keys(void);

// One reading of the supply, noise included. The converter's step is 2.4 mV.
uint32_t hal_battery_millivolts(void);

// --- Outputs

#define HAL_OUTPUT_GREEN 0x1U
#define HAL_OUTPUT_RED 0x2U
#define HAL_OUTPUT_BUZZER 0x4U
#define HAL_OUTPUT_BACKLIGHT 0x8U

// Switches on the outputs named and switches off the others.
void hal_set_outputs(uint32_t outputs);

// One byte to the HD44780. There is no busy flag: the caller waits until the byte is executed.
void hal_lcd_command(uint8_t command);
void hal_lcd_data(uint8_t data);
void hal_lcd_contrast(uint32_t percent);

// Sends on the one-way serial line, at 500,000 baud, and returns when the text is out.
void hal_serial_write(const char *text, uint32_t length);

// --- Backup RAM

#define HAL_BACKUP_BYTES 4096U

void hal_backup_read(uint32_t offset, uint8_t *bytes, uint32_t count);

// Writes byte by byte, upwards. Power can fail at any byte, which then holds garbage.
void hal_backup_write(uint32_t offset, const uint8_t *bytes, uint32_t count);

// --- What the core offers in return

#define HAL_SRAM_BYTES (127U * 1024U) // of 128 kB; the rest is the HAL's own
#define HAL_CCM_BYTES (47U * 1024U)   // of 64 kB; the rest is the stack

// The core's whole state, in the chip's two banks. Both are 8-byte aligned and hold garbage at
// power-on. The core defines these structs; the HAL only supplies the room.
struct firmware_sram;
struct firmware_ccm;

_Noreturn void firmware_main(struct firmware_sram *sram, struct firmware_ccm *ccm);

// After a processor fault, on a fresh stack: the faulting address and the fault status register.
// hal_millis() and the other calls must still work. It trusts nothing that is in the bank.
_Noreturn void firmware_fault(struct firmware_ccm *ccm, uint32_t address, uint32_t code);
