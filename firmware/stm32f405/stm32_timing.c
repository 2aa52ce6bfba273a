// Milliseconds from SysTick, microseconds from the cycle counter, and sleep.
#include "stm32_hal.h"

#define CYCLES_PER_MS_AT_1_MHZ 1000U
#define SYSTICK_STOPPED (SYSTICK_CTRL_CORE_CLOCK | SYSTICK_CTRL_TICKINT)

// Time enough to set the next period while this one runs.
#define SHORTEST_PERIOD 64U

static volatile uint32_t milliseconds;
static uint32_t cpu_mhz;

void timing_count_millisecond(void)
{
    milliseconds++;
}

// One period of so many cycles, and whole milliseconds from then on.
static void start_ticking(uint32_t first_period, uint32_t mhz)
{
    cpu_mhz = mhz;
    SYSTICK->load = first_period > SHORTEST_PERIOD ? first_period : SHORTEST_PERIOD;
    SYSTICK->val = 0;
    SYSTICK->ctrl = SYSTICK_STOPPED | SYSTICK_CTRL_ENABLE;
    while (SYSTICK->val == 0) {
    }
    SYSTICK->load = mhz * CYCLES_PER_MS_AT_1_MHZ - 1;
}

void timing_start(uint32_t mhz)
{
    DEMCR |= DEMCR_TRCENA;
    DWT->ctrl |= DWT_CTRL_CYCCNTENA;
    start_ticking(mhz * CYCLES_PER_MS_AT_1_MHZ, mhz);
}

// What is left of the present millisecond is carried over, or the game's clocks would lose half a
// millisecond at each change.
void timing_follow_clock(uint32_t mhz)
{
    interrupts_off();
    SYSTICK->ctrl = SYSTICK_STOPPED;
    uint32_t left = SYSTICK->val != 0 ? SYSTICK->val : SYSTICK->load;
    start_ticking(left * mhz / cpu_mhz, mhz);
    interrupts_on();
}

uint32_t hal_millis(void)
{
    return milliseconds;
}

void hal_delay_us(uint32_t microseconds)
{
    uint32_t start = DWT->cyccnt;
    uint32_t cycles = microseconds * cpu_mhz;
    if (!clocks_have_crystal()) {
        cycles += cycles / 32; // the internal oscillator may be fast
    }
    while (DWT->cyccnt - start < cycles) {
    }
}

void hal_sleep_until(uint32_t deadline_ms)
{
    // With interrupts off, a tick that comes just after the test still ends the wait.
    bool waiting = true;
    while (waiting && !pins_keys_have_changed()) {
        interrupts_off();
        waiting = (int32_t)(deadline_ms - milliseconds) > 0;
        if (waiting) {
            wait_for_interrupt();
        }
        interrupts_on();
    }
}

void hal_work(uint32_t cycles)
{
    (void)cycles;
}
