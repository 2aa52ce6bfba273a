#include "probe.h"

#include <string.h>

#include "chip.h"
#include "cpu_access.h"
#include "text_buffer.h"

#define CODE 0x200U
#define INTERRUPT_COUNT 82U
#define LOOP 0xE7FE
#define ACCESS_TIME (2 * MICROSECOND)

// Offsets from CODE. A load or store of n bytes is 4 * (n / 2) further on.
enum routine {
    LOAD = 0,
    STORE = 12,
    SLEEP = 24,
    TICK = 28,
    FAULT = 32,
    START = 34,
    INTERRUPT = 36,
};

// clang-format off
static const uint16_t code[] = {
    0x7801, LOOP, 0x8801, LOOP, 0x6801, LOOP, // ldrb, ldrh, ldr r1, [r0]
    0x7001, LOOP, 0x8001, LOOP, 0x6001, LOOP, // strb, strh, str r1, [r0]
    0xBF30, 0xE7FD,                           // wfi, again and again
    0x3401, 0x4770,                           // adds r4, #1; bx lr
    LOOP, LOOP,
    0x3401, 0x602E, 0x4770,                   // adds r4, #1; str r6, [r5]; bx lr
};
// clang-format on

struct board board;
struct chip *chip;
static struct text_buffer received;
static struct text_buffer warnings;
static const char *failure;

static uint32_t address_of(uint32_t routine)
{
    return CHIP_FLASH + CODE + routine;
}

static void receive(void *context, uint8_t byte)
{
    text_append_char(context, (char)byte);
}

void probe_start(void)
{
    static struct flash_image image;
    memset(image.bytes, 0xFF, sizeof image.bytes);
    for (size_t i = 0; i < sizeof code / sizeof code[0]; i++) {
        cpu_put_bytes(&image.bytes[CODE + 2 * i], 2, code[i]);
    }
    cpu_put_bytes(image.bytes, 4, CHIP_CCM + CHIP_CCM_BYTES);
    cpu_put_bytes(&image.bytes[4], 4, address_of(START) | 1);
    cpu_put_bytes(&image.bytes[4 * CPU_HARD_FAULT], 4, address_of(FAULT) | 1);
    cpu_put_bytes(&image.bytes[4 * CPU_SYSTICK], 4, address_of(TICK) | 1);
    for (size_t i = 0; i < INTERRUPT_COUNT; i++) {
        cpu_put_bytes(&image.bytes[4 * (CPU_FIRST_INTERRUPT + i)], 4, address_of(INTERRUPT) | 1);
    }
    board_init(&board, &(struct board_setup){.seed = 1, .power = POWER_USB});
    board.probes = (struct board_probes){.context = &received, .serial_byte = receive};
    chip = (struct chip *)chip_create(&board, &image);
    failure = NULL;
    probe_pass(MICROSECOND);
}

void probe_stop(void)
{
    chip->processor.destroy(&chip->processor);
    text_free(&received);
    text_free(&warnings);
}

void probe_pass(int64_t duration)
{
    int64_t until = board.now + duration;
    do {
        board.changed = false;
        if (board.powered) {
            failure = chip->processor.run(&chip->processor, until);
        } else {
            board_advance(&board, until);
        }
    } while (board.now < until && failure == NULL);
}

void probe_apply(struct board_input input)
{
    board_apply(&board, &input);
    probe_pass(0);
}

static uint32_t call(uint32_t routine, uint32_t r0, uint32_t r1)
{
    chip->cpu->pc = address_of(routine);
    chip->cpu->r[0] = r0;
    chip->cpu->r[1] = r1;
    probe_pass(ACCESS_TIME);
    return chip->cpu->r[1];
}

uint32_t peek_sized(uint32_t address, uint32_t size)
{
    return call(LOAD + 4 * (size / 2), address, 0);
}

void poke_sized(uint32_t address, uint32_t size, uint32_t value)
{
    call(STORE + 4 * (size / 2), address, value);
}

uint32_t peek(uint32_t address)
{
    return peek_sized(address, 4);
}

void poke(uint32_t address, uint32_t value)
{
    poke_sized(address, 4, value);
}

void probe_sleep(void)
{
    call(SLEEP, 0, 0);
}

void probe_enable_interrupt(uint32_t number, struct acknowledgement acknowledgement)
{
    chip->cpu->r[5] = acknowledgement.address;
    chip->cpu->r[6] = acknowledgement.value;
    poke(0xE000E100 + number / 32 * 4, 1U << number % 32);
}

const char *probe_warnings(void)
{
    text_truncate(&warnings, 0);
    for (uint32_t i = 0; i < board.warnings.count; i++) {
        text_append_format(&warnings, "%s ", board.warnings.list[i].rule);
    }
    return text_string(&warnings);
}

uint32_t probe_interrupts(void)
{
    return chip->cpu->r[4];
}

const char *probe_received(void)
{
    return text_string(&received);
}

const char *probe_failure(void)
{
    return failure;
}
