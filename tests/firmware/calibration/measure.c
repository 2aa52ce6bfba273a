// Runs one job of workload.h and prints its lines, each after the cycles that it took.
//
//     measure native|IMAGE search|mate|hal DEPTH FEN
//     measure IMAGE profile DEPTH FEN     also prints "pc ADDRESS" for samples of a search
//     measure IMAGE translator|interpreter|unicorn DEPTH FEN     see race.h
#include "chip.h"
#include "chip_state.h"
#include "files.h"
#include "flash_image.h"
#include "native.h"
#include "options.h"
#include "race.h"
#include "text_buffer.h"
#include "workload.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Some hundred instructions, and no multiple of one, so that it does not fall in step with a loop.
#define SAMPLE_INTERVAL (5 * MICROSECOND + 3)

struct bench {
    struct board board;
    struct processor *processor;
    struct text_buffer line;
    int64_t work; // in nanoseconds times MHz
    bool has_worked, ended, sampling;
};

static void receive(void *context, uint8_t byte)
{
    struct bench *bench = context;
    if (byte != '\n') {
        text_append_char(&bench->line, (char)byte);
        return;
    }
    printf("%" PRId64 " %s\n", bench->work / MICROSECOND, text_string(&bench->line));
    bench->ended = strcmp(text_string(&bench->line), "end") == 0;
    bench->work = 0;
    text_truncate(&bench->line, 0);
}

// Runs to the next change on the board.
static void step(struct bench *bench)
{
    struct board *board = &bench->board;
    bench->has_worked |= board->outputs.green;
    int64_t mhz = board->outputs.green || !bench->has_worked ? board->mhz : 0;
    int64_t start = board->now;
    int64_t until = start + (bench->sampling ? SAMPLE_INTERVAL : HOUR);
    board->changed = false;
    const char *failure = bench->processor->run(bench->processor, until);
    if (failure != NULL) {
        fprintf(stderr, "measure: %s\n", failure);
        exit(EXIT_FAILURE);
    }
    bench->work += (board->now - start) * mhz;
    if (bench->sampling && board->outputs.green && board->now == until) {
        printf("0 pc %" PRIu32 "\n", ((struct chip *)bench->processor)->cpu->pc);
    }
}

static bool read_job(char **arguments, struct job *job)
{
    static const struct {
        const char *name;
        enum job_kind kind;
    } kinds[] = {{"search", JOB_SEARCH},    {"profile", JOB_RACE}, {"translator", JOB_RACE},
                 {"interpreter", JOB_RACE}, {"unicorn", JOB_RACE}, {"mate", JOB_MATE},
                 {"hal", JOB_HAL}};
    uint32_t depth = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (strcmp(arguments[0], kinds[i].name) == 0 &&
            options_parse_number(arguments[1], 0, UINT8_MAX, &depth)) {
            *job = (struct job){.kind = (uint8_t)kinds[i].kind, .depth = (uint8_t)depth};
            return snprintf(job->fen, sizeof job->fen, "%s", arguments[2]) < (int)sizeof job->fen;
        }
    }
    return false;
}

static struct processor *create_processor(struct board *board, const char *name)
{
    if (strcmp(name, "native") == 0) {
        return native_create(board);
    }
    struct problem problem;
    struct text_buffer file = {0};
    struct flash_image *image = NULL;
    if (file_read(name, FLASH_IMAGE_FILE_LIMIT, &file, &problem)) {
        image = flash_image_parse(name, (const uint8_t *)text_string(&file), file.length, &problem);
    }
    text_free(&file);
    if (image == NULL) {
        problem_print(&problem);
        exit(EXIT_FAILURE);
    }
    struct processor *processor = chip_create(board, image);
    flash_image_free(image);
    return processor;
}

int main(int argc, char **argv)
{
    struct job job;
    if (argc != 5 || !read_job(argv + 2, &job) ||
        (job.kind == JOB_RACE && strcmp(argv[1], "native") == 0)) {
        fputs("usage: measure native|IMAGE KIND DEPTH FEN\n", stderr);
        return EXIT_FAILURE;
    }
    static struct bench bench;
    static struct backup_contents backup;
    memcpy(backup.bytes, &job, sizeof job);
    board_init(&bench.board, &(struct board_setup){.power = POWER_USB, .backup = &backup});
    bench.board.probes = (struct board_probes){.context = &bench, .serial_byte = receive};
    cpu_choose_usual_method(strcmp(argv[2], "interpreter") == 0 ? CPU_INTERPRET : CPU_TRANSLATE);
    bench.processor = create_processor(&bench.board, argv[1]);
    bench.sampling = strcmp(argv[2], "profile") == 0;
    bool racing = job.kind == JOB_RACE && !bench.sampling;
    bool fair = true;
    while (!bench.ended) {
        step(&bench);
        if (!racing || !bench.board.outputs.green || bench.board.mhz != RACE_MHZ) {
            continue;
        }
        if (strcmp(argv[2], "unicorn") == 0) {
            fair = race_unicorn((struct chip *)bench.processor);
        } else {
            race_chip((struct chip *)bench.processor);
        }
    }
    bench.processor->destroy(bench.processor);
    text_free(&bench.line);
    return fair ? EXIT_SUCCESS : EXIT_FAILURE;
}
