// What a debug probe answers to BKPT 0xAB, by Arm's semihosting specification. There is a console
// to write to and a clock. The host's files are out of reach, so no run depends on them.
#pragma once

#include "cpu.h"

struct semihosting_host {
    int64_t now;
    void *context;
    void (*print)(void *context, uint8_t byte);
};

// Takes the request from r0 and r1, and leaves the answer in r0.
void semihosting_answer(struct cpu *cpu, const struct semihosting_host *host);
