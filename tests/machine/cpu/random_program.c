#include "random_program.h"

#include "allocation.h"
#include "cpu_decode.h"
#include "cpu_effects.h"

#define MOST_PIECES 24
#define FAVOURITE_CLASSES 6

struct author {
    struct seeded *dice;
    const struct cpu_decoder *decoder;
    struct program *program;
    // With few classes to a program, instructions of one kind meet often.
    const struct code_class *favourites[FAVOURITE_CLASSES];
    uint32_t subroutine; // in halfwords
};

static uint32_t below(struct author *author, size_t count)
{
    return (uint32_t)seeded_between(author->dice, 0, (int32_t)count - 1);
}

static void put(struct author *author, uint32_t opcode)
{
    struct program *program = author->program;
    if (opcode > UINT16_MAX) {
        program->halfwords[program->count++] = (uint16_t)(opcode >> 16);
    }
    program->halfwords[program->count++] = (uint16_t)opcode;
}

// MOVW or MOVT.
static void put_half(struct author *author, uint32_t opcode, uint32_t number, uint32_t half)
{
    put(author, opcode | (half >> 11 & 1) << 26 | (half >> 12) << 16 | (half >> 8 & 7) << 12 |
                    number << 8 | (half & 0xFF));
}

static void put_constant(struct author *author, uint32_t number, uint32_t value)
{
    put_half(author, 0xF2400000, number, value & 0xFFFF);
    put_half(author, 0xF2C00000, number, value >> 16);
}

// In halfwords, from a branch that is put next.
static uint32_t distance_to(const struct author *author, size_t target)
{
    return (uint32_t)(target - author->program->count - 2);
}

static uint32_t any_opcode(struct author *author)
{
    // What compilers use most: narrow data processing, high registers, and narrow accesses.
    static const struct code_class common[] = {
        {"", CLASS_COMPUTES, "00xx xxxx xxxx xxxx"}, {"", CLASS_COMPUTES, "0010 1xxx 0000 000x"},
        {"", CLASS_COMPUTES, "0100 00xx xxxx xxxx"}, {"", CLASS_COMPUTES, "0100 01xx xxxx x0xx"},
        {"", CLASS_ACCESSES, "0101 xxxx xxxx xxxx"}, {"", CLASS_ACCESSES, "011x x00x xxxx xxxx"},
        {"", CLASS_ACCESSES, "1100 xxxx xxxx xxxx"}, {"", CLASS_ACCESSES, "1001 x0xx 000x xxxx"},
        {"", CLASS_COMPUTES, "1011 0000 x000 xxxx"}, {"", CLASS_COMPUTES, "1011 1010 xxxx xxxx"},
    };
    if (below(author, 2) == 0) {
        return random_opcode(author->dice, &common[below(author, COUNT_OF(common))]);
    }
    return random_opcode(author->dice, author->favourites[below(author, FAVOURITE_CLASSES)]);
}

static uint32_t straight_opcode(struct author *author, struct instruction *instruction)
{
    for (;;) {
        uint32_t opcode = any_opcode(author);
        *instruction = cpu_decode(author->decoder, opcode, 0, 0);
        if (instruction->operation != OP_UNKNOWN && !effects_branches(instruction)) {
            return opcode;
        }
    }
}

// Mostly near a memory, often at its very edge, and depending on what the register held.
static void aim(struct author *author, uint32_t number)
{
    static const uint32_t places[] = {MACHINE_RAM, MACHINE_RAM, SECOND_RAM, MACHINE_ROM};
    uint32_t place = places[below(author, COUNT_OF(places))];
    switch (below(author, 5)) {
    case 0:
        put_constant(author, number,
                     place + MACHINE_BYTES * below(author, 2) + below(author, 32) - 16);
        break;
    case 1:
        put(author, 0xF10D0000 | number << 8 | 4 * below(author, 16)); // add it, sp, #
        break;
    case 2:
        put(author, 0xF0005040 | number << 16 | number << 8); // and it, #0x30000000
        break;
    default:
        put(author, 0xF400607F | number << 16 | number << 8); // and it, #0xFF0
        put_half(author, 0xF2C00000, number, place >> 16);
    }
}

static void put_straight(struct author *author)
{
    struct instruction instruction;
    uint32_t opcode = straight_opcode(author, &instruction);
    if (effects_access(&instruction).bytes > 0 && instruction.n < CPU_SP && below(author, 8) != 0) {
        if (instruction.m < CPU_SP) {
            put(author, 0xF000003C | instruction.m << 16 | instruction.m << 8); // and m, #60
        }
        aim(author, instruction.n);
        if (below(author, 2) == 0) {
            put(author, opcode); // the second finds its base checked already
        }
    }
    put(author, opcode);
}

static void put_it_block(struct author *author, uint32_t last_opcode)
{
    struct instruction instruction;
    uint32_t mask = 1 + below(author, 15);
    put(author, 0xBF00 | below(author, CONDITION_ALWAYS) << 4 | mask);
    for (; (mask & 7) != 0; mask <<= 1) {
        put(author, straight_opcode(author, &instruction));
    }
    put(author, last_opcode != 0 ? last_opcode : straight_opcode(author, &instruction));
}

static void put_skip(struct author *author)
{
    size_t branch = author->program->count;
    put(author, 0);
    put_straight(author);
    put(author, 0xBF00); // nop, since no CBZ goes to the next instruction
    uint32_t distance = (uint32_t)(author->program->count - branch - 2);
    uint32_t on_flags = 0xD000 | below(author, CONDITION_ALWAYS) << 8 | distance;
    uint32_t on_zero = 0xB100 | below(author, 2) << 11 | distance << 3 | below(author, 8);
    author->program->halfwords[branch] = (uint16_t)(below(author, 4) == 0 ? on_zero : on_flags);
}

static void put_call(struct author *author)
{
    if (below(author, 2) == 0) {
        put(author, 0xF7FFF800 | (distance_to(author, author->subroutine) & 0x7FF)); // bl
    } else {
        put_constant(author, 9, (MACHINE_START + 2 * author->subroutine) | 1);
        put(author, 0x47C8); // blx r9
    }
}

static void put_switch(struct author *author)
{
    bool by_halfwords = below(author, 2) == 0;
    put(author, 0xF0000001 | below(author, 8) << 16); // and r0, any, #1
    put(author, by_halfwords ? 0xE8DFF010 : 0xE8DFF000);
    put(author, by_halfwords ? 0x00020003 : 0x0201);
    put(author, 0x3101); // adds r1, #1
}

// A word is stored and loaded again, and anything may happen between.
static void put_round_trip(struct author *author)
{
    struct instruction instruction;
    uint32_t word = below(author, 2);
    put(author, 0x9000 | below(author, 8) << 8 | word); // str any, [sp, #]
    put(author, straight_opcode(author, &instruction));
    put(author, 0x9800 | below(author, 8) << 8 | word); // ldr any, [sp, #]
}

static void put_piece(struct author *author, bool may_call)
{
    uint32_t choice = below(author, 16);
    if (choice < 3) {
        put_it_block(author, 0);
    } else if (choice < 6) {
        put_skip(author);
    } else if (choice == 6 && may_call) {
        put_call(author);
    } else if (choice == 8) {
        put_round_trip(author);
    } else if (choice == 7) {
        put_switch(author);
    } else {
        put_straight(author);
    }
}

static void put_subroutine(struct author *author)
{
    static const uint32_t returns[][2] = {
        {0xBF00, 0x4770},     // nop ... bx lr
        {0xB510, 0xBD10},     // push {r4, lr} ... pop {r4, pc}
        {0xB500, 0xF85DFB04}, // push {lr} ... ldr pc, [sp], #4
    };
    const uint32_t *pair = returns[below(author, COUNT_OF(returns))];
    author->subroutine = (uint32_t)author->program->count;
    put(author, pair[0]);
    put_piece(author, false);
    if (below(author, 2) == 0) {
        put_it_block(author, pair[1]);
    }
    put(author, pair[1]);
}

void random_program(struct seeded *dice, const struct cpu_decoder *decoder, struct program *program)
{
    struct author author = {.dice = dice, .decoder = decoder, .program = program};
    size_t first_class = below(&author, code_class_count);
    for (size_t i = 0; i < FAVOURITE_CLASSES; i++) {
        size_t neighbour = (first_class + below(&author, 12)) % code_class_count;
        author.favourites[i] =
            &code_classes[i % 3 != 0 ? neighbour : below(&author, code_class_count)];
    }
    program->count = 1;
    put_subroutine(&author);
    size_t start = program->count;
    program->halfwords[0] = (uint16_t)(0xE000 | (start - 2));
    for (uint32_t pieces = 1 + below(&author, MOST_PIECES); pieces > 0; pieces--) {
        put_piece(&author, true);
    }
    put(&author, 0xE000 | (distance_to(&author, start) & 0x7FF));
}
