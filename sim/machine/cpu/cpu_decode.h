// Turns opcodes into instructions, by the tables of cpu_encodings.h.
#pragma once

#include "cpu_instruction.h"

// The tables, prepared for quick matching. Release it with free().
struct cpu_decoder *cpu_decoder_create(void);

// A 32-bit opcode has its first halfword on top. What is no instruction gives OP_UNKNOWN.
struct instruction cpu_decode(const struct cpu_decoder *decoder, uint32_t opcode, uint32_t address,
                              uint8_t it_state);

// The same, from a cache that the opcode is checked against, so that it is never stale. The result
// is good until the next call.
const struct instruction *cpu_decode_cached(struct cpu_decoder *decoder, uint32_t opcode,
                                            uint32_t address, uint8_t it_state);

static inline bool cpu_starts_wide_opcode(uint32_t halfword)
{
    return halfword >= 0xE800;
}
