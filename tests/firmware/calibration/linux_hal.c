// Just enough of hal.h on Linux for Arm to run the workload's JOB_RACE, so that qemu-arm can race
// on the image's own objects. The job comes from standard input, and the lines go to standard
// output. When the green LED goes out, a line "microseconds N" gives the processor time of the
// work.
#include "hal.h"

#include <stddef.h>

enum system_call {
    CALL_EXIT = 1,
    CALL_READ = 3,
    CALL_WRITE = 4,
    CALL_CLOCK_GETTIME = 263,
};

#define CLOCK_OF_PROCESS 2

_Noreturn void start_under_linux(void);

static uint64_t sram[HAL_SRAM_BYTES / 8], ccm[HAL_CCM_BYTES / 8];

static void call_linux(enum system_call call, uint32_t first, const void *second, uint32_t third)
{
    register uint32_t r0 __asm__("r0") = first;
    register const void *r1 __asm__("r1") = second;
    register uint32_t r2 __asm__("r2") = third;
    register uint32_t r7 __asm__("r7") = call;
    __asm__ volatile("svc 0" : "+r"(r0) : "r"(r1), "r"(r2), "r"(r7) : "memory");
}

_Noreturn void start_under_linux(void)
{
    firmware_main((struct firmware_sram *)sram, (struct firmware_ccm *)ccm);
}

void hal_serial_write(const char *text, uint32_t length)
{
    call_linux(CALL_WRITE, 1, text, length);
}

void hal_backup_read(uint32_t offset, uint8_t *bytes, uint32_t count) // NOLINT: Linux writes there
{
    (void)offset;
    call_linux(CALL_READ, 0, bytes, count);
}

void hal_set_outputs(uint32_t outputs)
{
    static uint32_t started;
    uint32_t time[2] = {0};
    call_linux(CALL_CLOCK_GETTIME, CLOCK_OF_PROCESS, time, 0);
    uint32_t now = time[0] * 1000000 + time[1] / 1000;
    if (outputs == 0) {
        char line[] = "microseconds 0000000000\n";
        char *digit = &line[sizeof line - 2];
        for (uint32_t rest = now - started; rest != 0; rest /= 10) {
            *--digit = (char)('0' + rest % 10);
        }
        hal_serial_write(line, sizeof line - 1);
    }
    started = now;
}

// The workload sleeps when it has finished.
void hal_sleep_until(uint32_t deadline_ms)
{
    (void)deadline_ms;
    call_linux(CALL_EXIT, 0, NULL, 0);
}

// --- What a race has no use for

uint32_t hal_millis(void)
{
    return 0;
}

void hal_delay_us(uint32_t microseconds)
{
    (void)microseconds;
}

void hal_work(uint32_t cycles)
{
    (void)cycles;
}

void hal_set_cpu_mhz(uint32_t mhz)
{
    (void)mhz;
}

bool hal_self_test(enum hal_test test)
{
    (void)test;
    return false;
}

void hal_backup_write(uint32_t offset, const uint8_t *bytes, uint32_t count)
{
    (void)offset;
    (void)bytes;
    (void)count;
}
