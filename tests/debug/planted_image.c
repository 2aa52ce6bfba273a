// A firmware with one bug on each key. The tests find a line by the word in its comment.
//
// It greets on the LCD and on each console, and counts the ticks and the keys. With WATCHDOG it
// starts one, and with RESTART its fault handler resets the chip.
#include "stm32_registers.h"

#include <stdbool.h>
#include <stddef.h>

#define NOT_INLINED __attribute__((noinline))
#define ITM_PORT (*(volatile uint8_t *)0xE0000000)
#define ROW_FIELDS 0x00055U
#define COLUMN_FIELDS 0x15400U

extern uint32_t stack_top[], data_image[], data_start[], data_end[], bss_end[];
void start_from_reset(void);

static volatile uint32_t ticks, key_pins, keys_seen, zero, result;
static volatile bool divide_in_tick;
static uint32_t *volatile nowhere = (uint32_t *)0x30000004;
static void (*volatile callback)(void);

static volatile struct {
    uint8_t name[4];
    uint32_t level;
} settings = {.level = 3};

// --- The bugs

static inline void store(uint32_t *where, uint32_t value)
{
    *where = value; // WILD
}

NOT_INLINED static void write_wildly(void)
{
    store(nowhere, 1); // WILD_CALL
    result = 1;
}

NOT_INLINED static uint32_t recurse(uint32_t depth)
{ // OVERFLOW_ENTRY
    volatile uint32_t room[8];
    room[0] = depth;
    return depth < UINT32_MAX ? recurse(depth + 1) + room[0] : 0; // OVERFLOW
}

NOT_INLINED static void hang(void)
{
    while (zero == 0) { // HANG
    }
}

NOT_INLINED static uint32_t divide(uint32_t by)
{
    return ticks / by; // DIVIDE
}

NOT_INLINED static void call_back(void)
{
    callback(); // NULL_CALL
    result = 2;
}

NOT_INLINED static void rename_player(void)
{
    for (size_t i = 0; i <= sizeof settings.name + zero; i++) {
        settings.name[i] = 'x'; // CORRUPT
    }
}

NOT_INLINED static void act(uint32_t pins)
{
    keys_seen++;                // EVERY_KEY
    if (pins == 0x021) {        // A1
        write_wildly();         // ACT_WILD
    } else if (pins == 0x041) { // B2
        result = recurse(0);    // ACT_OVERFLOW
    } else if (pins == 0x081) { // C3
        hang();                 // ACT_HANG
    } else if (pins == 0x101) { // D4
        result = divide(zero);  // ACT_DIVIDE
    } else if (pins == 0x022) { // E5
        call_back();
    } else if (pins == 0x042) { // F6
        rename_player();
    } else if (pins == 0x082) { // G7
        divide_in_tick = true;
        hang();
    }
    result = settings.level; // ACT_END
}

// --- The rest

NOT_INLINED static void delay_us(uint32_t microseconds)
{
    uint32_t start = DWT->cyccnt;
    while (DWT->cyccnt - start < microseconds * 16) {
    }
}

static void send(bool is_data, uint32_t byte, uint32_t wait_us)
{
    GPIOB->bsrr = 0x7FE0U << 16 | byte << 7 | (uint32_t)is_data << 5;
    delay_us(1);
    GPIOB->bsrr = 1 << 6;
    delay_us(2);
    GPIOB->bsrr = 1 << (16 + 6);
    delay_us(wait_us);
}

static void show(const char *text, uint32_t digit)
{
    send(false, 0x80, 80);
    for (; *text != '\0'; text++) {
        send(true, (uint8_t)*text, 80);
    }
    send(true, '0' + digit % 10, 80);
}

NOT_INLINED __attribute__((naked)) static void
semihost(__attribute__((unused)) uint32_t request, __attribute__((unused)) const void *argument)
{
    __asm__("bkpt 0xAB\nbx lr");
}

static void greet(void)
{
    for (const char *text = "by ITM\n"; *text != '\0'; text++) {
        ITM_PORT = (uint8_t)*text;
    }
    const char text[] = "by semihosting\n";
    const uint32_t block[] = {1, (uint32_t)text + 2, sizeof text - 3};
    semihost(3, "b");
    semihost(4, "y");
    semihost(5, block);
}

static uint32_t low_pins(uint32_t driven_fields, uint32_t sensed_fields, uint32_t sensed)
{
    GPIOC->moder = driven_fields;
    GPIOC->pupdr = sensed_fields;
    delay_us(30);
    return ~GPIOC->idr & sensed;
}

static void tick(void)
{
    ticks++; // TICK
    uint32_t columns = low_pins(ROW_FIELDS, COLUMN_FIELDS, 0x1E0);
    key_pins = columns != 0 ? columns | low_pins(COLUMN_FIELDS, ROW_FIELDS, 0x00F) : 0;
    if (divide_in_tick) {
        result = divide(zero); // TICK_DIVIDE
    }
}

static void handle_fault(void)
{
#ifdef RESTART
    SCB->aircr = SCB_AIRCR_SYSTEM_RESET;
#endif
    for (;;) {
    }
}

static void start_chip(void)
{
    for (uint32_t *word = data_start; word < bss_end; word++) {
        *(volatile uint32_t *)word = word < data_end ? data_image[word - data_start] : 0;
    }
    RCC->ahb1enr |= RCC_AHB1ENR_GPIO_A_TO_C;
    *(volatile uint32_t *)0xE000EDFC = 1 << 24;
    DWT->ctrl = 1;
    SCB->ccr = SCB_CCR_STKALIGN | SCB_CCR_DIV_0_TRP;
    GPIOB->moder |= 0x15555400;
    delay_us(50000);
    send(false, 0x38, 6000);
    send(false, 0x38, 200);
    send(false, 0x38, 80);
    send(false, 0x0C, 80);
    send(false, 0x01, 3000);
    SYSTICK->load = 2 * 10000 - 1;
    SYSTICK->val = 0;
    SYSTICK->ctrl = SYSTICK_CTRL_ENABLE | SYSTICK_CTRL_TICKINT;
#ifdef WATCHDOG
    IWDG->kr = IWDG_KR_START;
#endif
}

void start_from_reset(void)
{
    start_chip();
    greet();
    for (;;) {
        show("level ", settings.level); // SHOW
        for (uint32_t held = key_pins; key_pins == 0 || key_pins == held;) {
            held = key_pins;
            IWDG->kr = IWDG_KR_RELOAD;
            wait_for_interrupt();
        }
        act(key_pins); // MAIN
    }
}

__attribute__((section(".vectors"), used)) static const struct {
    uint32_t *stack;
    void (*handlers[15])(void);
} vectors = {stack_top, {start_from_reset, [2] = handle_fault, [14] = tick}};
