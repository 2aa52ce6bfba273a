#include "workload.h"

#include "engine.h"
#include "fen.h"
#include "hal.h"
#include "mate.h"

#include <string.h>

struct firmware_sram {
    struct engine_memory memory;
};

struct firmware_ccm {
    union {
        struct engine engine;
        struct mate_solver solver;
        uint8_t backup[HAL_BACKUP_BYTES];
    };
};

_Static_assert(sizeof(struct firmware_sram) <= HAL_SRAM_BYTES, "fits the bank");
_Static_assert(sizeof(struct firmware_ccm) <= HAL_CCM_BYTES, "fits the bank");

static void start_work(void)
{
    hal_set_outputs(HAL_OUTPUT_GREEN);
}

static void stop_work(void)
{
    hal_set_outputs(0);
}

static void send_number(uint32_t number)
{
    char text[11];
    char *first = text + sizeof text;
    do {
        *--first = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    *--first = ' ';
    hal_serial_write(first, (uint32_t)(text + sizeof text - first));
}

static void send_line(const char *word, const uint64_t *numbers, uint32_t count)
{
    hal_serial_write(word, (uint32_t)strlen(word));
    for (uint32_t i = 0; i < count; i++) {
        send_number((uint32_t)numbers[i]);
    }
    hal_serial_write("\n", 1);
}

static struct engine_poll poll_search(void *context, uint32_t cycles)
{
    const struct engine *engine = context;
    hal_work(cycles);
    stop_work();
    send_line("work", engine->report.work, WORK_EVENT_COUNT);
    start_work();
    return (struct engine_poll){0};
}

static void search(struct engine *engine, const struct job *job, const struct position *position)
{
    struct engine_request request = {
        .position = position,
        .max_depth = job->depth,
        .analysis = true,
        .poll = job->kind == JOB_SEARCH ? poll_search : NULL,
        .context = engine,
    };
    start_work();
    const struct engine_report *report = engine_think(engine, &request);
    stop_work();
    send_line("result", (const uint64_t[]){report->best.moves[0], report->nodes}, 2);
}

static bool poll_mate(void *context, uint32_t cycles)
{
    const struct mate_solver *solver = context;
    hal_work(cycles);
    stop_work();
    send_line("work", solver->events, MATE_EVENT_COUNT);
    start_work();
    return false;
}

static void solve(struct mate_solver *solver, struct engine_memory *memory, const struct job *job,
                  const struct position *position)
{
    struct mate_request request = {
        .depth = job->depth,
        .memory = memory,
        .memory_size = sizeof *memory,
        .poll = poll_mate,
        .context = solver,
    };
    struct mate_result result;
    start_work();
    mate_solve(solver, position, &request, &result);
    stop_work();
    send_line("result", (const uint64_t[]){result.moves > 0 ? result.line[0] : 0, result.moves}, 2);
}

static void finish_hal_work(const char *name, uint64_t units)
{
    stop_work();
    send_line(name, &units, 1);
}

static void exercise_hal(uint8_t *backup)
{
    start_work();
    hal_self_test(HAL_TEST_RAM);
    finish_hal_work("RAM_TEST", 1);
    start_work();
    hal_self_test(HAL_TEST_ROM);
    finish_hal_work("ROM_TEST", 1);
    start_work();
    hal_backup_read(0, backup, HAL_BACKUP_BYTES);
    hal_backup_write(0, backup, HAL_BACKUP_BYTES);
    finish_hal_work("BACKUP_BYTE", 2 * HAL_BACKUP_BYTES);
}

static _Noreturn void finish(const char *word)
{
    send_line(word, NULL, 0);
    send_line("end", NULL, 0);
    for (;;) {
        hal_sleep_until(hal_millis() + 1000);
    }
}

_Noreturn void firmware_main(struct firmware_sram *sram, struct firmware_ccm *ccm)
{
    start_work(); // the time from the reset up to here counts as work too
    hal_delay_us(1);
    finish_hal_work("START_UP", 1);
    hal_set_cpu_mhz(WORKLOAD_MHZ);
    struct job job;
    struct position position;
    hal_backup_read(0, (uint8_t *)&job, sizeof job);
    if (job.kind == JOB_HAL) {
        exercise_hal(ccm->backup);
    } else if (fen_parse(&position, job.fen) != NULL) {
        finish("bad-position");
    } else if (job.kind == JOB_MATE) {
        solve(&ccm->solver, &sram->memory, &job, &position);
    } else {
        hal_set_cpu_mhz(job.kind == JOB_RACE ? RACE_MHZ : WORKLOAD_MHZ);
        engine_init(&ccm->engine, &sram->memory);
        search(&ccm->engine, &job, &position);
    }
    finish("done");
}

_Noreturn void firmware_fault(struct firmware_ccm *ccm, uint32_t address, uint32_t code)
{
    (void)ccm;
    send_line("fault", (const uint64_t[]){address, code}, 2);
    finish("failed");
}
