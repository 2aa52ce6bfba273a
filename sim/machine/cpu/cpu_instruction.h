// A decoded instruction: what the decoder hands to the executors. The many encodings of one
// operation all end in the same form. Names follow the ARMv7-M Architecture Reference Manual.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// clang-format off
enum operation {
    // d = n OP operand
    OP_AND, OP_BIC, OP_ORR, OP_ORN, OP_EOR, OP_MOV, OP_MVN, OP_ADD, OP_ADC, OP_SUB, OP_SBC, OP_RSB,
    OP_TST, OP_TEQ, OP_CMP, OP_CMN,
    // d = n shifted by m
    OP_LSL, OP_LSR, OP_ASR, OP_ROR,
    // Bits and bytes
    OP_MOVT, OP_BFI, OP_SBFX, OP_UBFX, OP_CLZ, OP_RBIT, OP_REV, OP_REV16, OP_REVSH,
    OP_SXTAB, OP_SXTAH, OP_UXTAB, OP_UXTAH,
    // Multiply and divide. `a` is the addend; a 64-bit value is in d (high) and a (low).
    OP_MLA, OP_MLS, OP_SDIV, OP_UDIV, OP_SMULL, OP_UMULL, OP_SMLAL, OP_UMLAL, OP_UMAAL,
    OP_SMLAXY, OP_SMLAWY, OP_SMLAD, OP_SMLSD, OP_SMMLA, OP_SMMLS, OP_SMLALXY, OP_SMLALD, OP_SMLSLD,
    // Saturating and packed arithmetic
    OP_SSAT, OP_USAT, OP_SSAT16, OP_USAT16, OP_QADD, OP_QSUB, OP_QDADD, OP_QDSUB,
    OP_ADD8, OP_SUB8, OP_ADD16, OP_SUB16, OP_ASX, OP_SAX,
    OP_SEL, OP_USADA8, OP_PKH, OP_SXTAB16, OP_UXTAB16,
    // Memory at n + operand. `d` is loaded or stored; `a` is a second word or STREX's status.
    OP_LDR, OP_LDRH, OP_LDRSH, OP_LDRB, OP_LDRSB, OP_STR, OP_STRH, OP_STRB, OP_LDRD, OP_STRD,
    OP_LDREX, OP_LDREXH, OP_LDREXB, OP_STREX, OP_STREXH, OP_STREXB, OP_CLREX,
    // The immediate is the list of registers, and the amount is their size in bytes.
    OP_LDM, OP_LDMDB, OP_STM, OP_STMDB,
    // The immediate is the target.
    OP_B, OP_BL, OP_CBZ, OP_CBNZ,
    OP_BX, OP_BLX, OP_TBB, OP_TBH, OP_IT,
    OP_NOP, OP_WFI, OP_WFE, OP_SEV, OP_CPS, OP_MRS, OP_MSR, OP_SVC, OP_BKPT, OP_UDF,
    // The FPU: sd = sn OP sm
    OP_VMLA, OP_VMLS, OP_VNMLA, OP_VNMLS, OP_VFMA, OP_VFMS, OP_VFNMA, OP_VFNMS,
    OP_VADD, OP_VSUB, OP_VMUL, OP_VNMUL, OP_VDIV, OP_VSQRT,
    OP_VMOV, OP_VMOV_IMMEDIATE, OP_VABS, OP_VNEG,
    // The immediate picks the upper half, a signed integer, or a format.
    OP_VCVT_FROM_HALF, OP_VCVT_TO_HALF, OP_VCVT_FROM_INTEGER, OP_VCVT_TO_INTEGER, OP_VCVTR,
    OP_VCVT_FROM_FIXED, OP_VCVT_TO_FIXED,
    OP_VCMP, OP_VCMP_ZERO, // the immediate is 1 for VCMPE
    // Between d and sd, and between a and the next one if there is an a
    OP_VMOV_TO_CORE, OP_VMOV_FROM_CORE, OP_VMSR, OP_VMRS, OP_VMRS_FLAGS,
    // `amount` bytes of registers from sd on, at n + immediate. VLDR and VSTR are cases of these.
    OP_VLDM, OP_VSTM,
    OP_UNKNOWN, // the immediate is the opcode
    OPERATION_COUNT,
};

enum condition {
    CONDITION_EQ, CONDITION_NE, CONDITION_CS, CONDITION_CC, CONDITION_MI, CONDITION_PL,
    CONDITION_VS, CONDITION_VC, CONDITION_HI, CONDITION_LS, CONDITION_GE, CONDITION_LT,
    CONDITION_GT, CONDITION_LE, CONDITION_ALWAYS,
};
// clang-format on

// The second operand.
enum operand {
    OPERAND_LSL, // m, shifted by `amount`, which is not 0
    OPERAND_LSR,
    OPERAND_ASR,
    OPERAND_ROR,
    OPERAND_RRX,
    OPERAND_REGISTER,
    OPERAND_IMMEDIATE,
    OPERAND_ROTATED_IMMEDIATE, // its top bit is the shifter's carry
    OPERAND_COUNT,
};

enum indexing {
    INDEX_OFFSET, // the base stays
    INDEX_BEFORE, // the base is updated, then used
    INDEX_AFTER,  // the base is used, then updated
    INDEXING_COUNT,
};

// The enums are held in bytes, since the size of this struct sets the interpreter's speed.
struct instruction {
    uint32_t address;
    uint32_t immediate;
    uint8_t operation;
    uint8_t d, n, m, a;
    uint8_t sd, sn, sm; // registers of the FPU
    uint8_t operand;
    uint8_t amount; // of a shift, or where a bit field starts
    uint8_t indexing;
    bool sets_flags;
    uint8_t condition;
    uint8_t it_state; // before it executes
    uint8_t size;     // 2 or 4 bytes
};

// The IT state that the following instruction starts with.
static inline uint8_t instruction_next_it_state(const struct instruction *instruction)
{
    uint8_t state = instruction->it_state;
    if (instruction->operation == OP_IT) {
        return (uint8_t)instruction->immediate;
    }
    return (uint8_t)((state & 7) == 0 ? 0 : (state & 0xE0) | (state << 1 & 0x1F));
}

static inline bool instruction_uses_fpu(const struct instruction *instruction)
{
    return instruction->operation >= OP_VMLA && instruction->operation <= OP_VSTM;
}
