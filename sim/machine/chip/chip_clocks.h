// The clock tree as a function of the RCC's registers, and the rules on it. For chip_rcc.c.
#pragma once

#include "chip_parts.h"

#define RCC_CR (CHIP_RCC + 0x00)
#define RCC_PLLCFGR (CHIP_RCC + 0x04)
#define RCC_CFGR (CHIP_RCC + 0x08)

// Each ready bit is the one above its enable bit.
#define CR_INTERNAL_ON (1U << 0)
#define CR_CRYSTAL_ON (1U << 16)
#define CR_PLL_ON (1U << 24)

#define CRYSTAL_HZ 8000000U

enum clock_source {
    SOURCE_INTERNAL,
    SOURCE_CRYSTAL,
    SOURCE_PLL,
    SOURCE_MASK
};

// `cfgr` is a value of RCC_CFGR. A frequency is nominal, and 0 if the PLL's setting gives none.
uint64_t chip_clocks_core_hz(struct chip *chip, uint32_t cfgr);
bool chip_clocks_use_crystal(struct chip *chip, uint32_t cfgr);
uint32_t chip_clocks_bus_divider(uint32_t cfgr, enum gate_register bus);

// Each is called once the register holds its new value.
void chip_clocks_check_cr(struct chip *chip, uint32_t before);
void chip_clocks_check_pllcfgr(struct chip *chip, uint32_t before);
void chip_clocks_check_cfgr(struct chip *chip, uint32_t before);
