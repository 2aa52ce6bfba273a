#include "race.h"

#include "hal.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unicorn/unicorn.h>

#define FRAME_TIME (16 * MILLISECOND) // as a window slices the time

static uint8_t their_sram[CHIP_SRAM_BYTES];
static uint8_t their_ccm[CHIP_CCM_BYTES];

static double seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static uc_engine *copy_to_unicorn(struct chip *chip)
{
    uc_engine *engine = NULL;
    uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &engine);
    uc_ctl_set_cpu_model(engine, UC_CPU_ARM_CORTEX_M4);
    memcpy(their_sram, chip->state.sram, sizeof their_sram);
    memcpy(their_ccm, chip->state.ccm, sizeof their_ccm);
    uc_mem_map_ptr(engine, CHIP_FLASH, CHIP_FLASH_BYTES, UC_PROT_READ | UC_PROT_EXEC, chip->flash);
    uc_mem_map_ptr(engine, CHIP_SRAM, CHIP_SRAM_BYTES, UC_PROT_READ | UC_PROT_WRITE, their_sram);
    uc_mem_map_ptr(engine, CHIP_CCM, CHIP_CCM_BYTES, UC_PROT_READ | UC_PROT_WRITE, their_ccm);
    for (int i = 0; i < CPU_SP; i++) {
        uc_reg_write(engine, UC_ARM_REG_R0 + i, &chip->cpu->r[i]);
    }
    uint32_t xpsr = cpu_xpsr(chip->cpu);
    uc_reg_write(engine, UC_ARM_REG_SP, &chip->cpu->r[CPU_SP]);
    uc_reg_write(engine, UC_ARM_REG_LR, &chip->cpu->r[CPU_LR]);
    uc_reg_write(engine, UC_ARM_REG_XPSR_NZCVQG, &xpsr);
    return engine;
}

static uint64_t finish_work(struct chip *chip)
{
    uint64_t before = chip->cpu->executed;
    const char *failure = NULL;
    while (chip->board->outputs.green && failure == NULL) {
        chip->board->changed = false;
        failure = chip->processor.run(&chip->processor, chip->board->now + FRAME_TIME);
    }
    return chip->cpu->executed - before;
}

static void report(uint64_t instructions, double time)
{
    printf("0 race %" PRIu64 " %f\n", instructions, time);
}

void race_chip(struct chip *chip)
{
    double start = seconds();
    uint64_t instructions = finish_work(chip);
    report(instructions, seconds() - start);
}

bool race_unicorn(struct chip *chip)
{
    uc_engine *engine = copy_to_unicorn(chip);
    double start = seconds();
    uc_err ending = uc_emu_start(engine, chip->cpu->pc | 1, 0, 0, 0);
    double time = seconds() - start;
    uc_close(engine);
    report(finish_work(chip), time);
    return ending == UC_ERR_WRITE_UNMAPPED &&
           memcmp(their_sram, chip->state.sram, HAL_SRAM_BYTES) == 0;
}
