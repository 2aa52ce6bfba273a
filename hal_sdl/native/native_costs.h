// What the HAL's own work costs on the chip, in Cortex-M4 cycles.
#pragma once

#define NATIVE_START_UP_CYCLES 2000
#define NATIVE_RAM_TEST_CYCLES 1000000
#define NATIVE_ROM_TEST_CYCLES 1000000
#define NATIVE_BACKUP_BYTE_CYCLES 8
