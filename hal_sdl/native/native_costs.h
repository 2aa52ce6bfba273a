// What the HAL's own work costs on the chip, in Cortex-M4 cycles.
// Measured, and written here, by scripts/calibrate.sh.
#pragma once

#define NATIVE_START_UP_CYCLES 2582
#define NATIVE_RAM_TEST_CYCLES 1007423
#define NATIVE_ROM_TEST_CYCLES 2703804
#define NATIVE_BACKUP_BYTE_CYCLES 8
