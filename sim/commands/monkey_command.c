#include "monkey_command.h"

#include "allocation.h"
#include "backtrace.h"
#include "image_request.h"
#include "options.h"
#include "output.h"
#include "packet.h"
#include "shrink.h"

#include <inttypes.h>
#include <stdio.h>

// Enough for a game of 250 moves, and few enough to shrink quickly.
#define KEYS_A_ROUND 4000
#define DEFAULT_KEYS 20000
#define DEFAULT_OUT "monkey-failure.json"

struct monkey {
    uint32_t seed, keys, jobs;
    bool faults, strict;
    const char *out;
    struct image_request image;
    struct firmware *firmware;
    const struct key_paths *paths;

    struct round_report total;
    size_t rounds;
    struct actions actions; // of the last round
};

static struct round_setup setup_of(const struct monkey *monkey, size_t round)
{
    // Another stream than the round's chooser has.
    struct seeded random = seeded_stream(monkey->seed, UINT32_MAX - (uint32_t)round);
    return (struct round_setup){monkey->firmware, (uint32_t)seeded_next(&random), monkey->strict};
}

static void describe_round(void *context, size_t index, struct text_buffer *request)
{
    (void)context;
    text_append_bytes(request, &index, sizeof index);
}

static void play_round(void *context, const struct text_buffer *request, struct text_buffer *reply)
{
    const struct monkey *monkey = context;
    size_t index = 0;
    packet_take(&(struct packet_reader){request->bytes}, &index, sizeof index);
    uint32_t keys_left = monkey->keys - (uint32_t)index * KEYS_A_ROUND;
    round_play(setup_of(monkey, index),
               chooser_of_round(monkey->seed, (uint32_t)index, monkey->faults, monkey->paths),
               keys_left < KEYS_A_ROUND ? keys_left : KEYS_A_ROUND, reply);
}

static bool collect_round(void *context, size_t index, const struct task_result *task)
{
    struct monkey *monkey = context;
    struct round_report report;
    round_read_report(task, &report);
    fputs(text_string(&task->errors), stderr);
    actions_read(&monkey->actions, setup_of(monkey, index), text_string(&task->output));

    struct round_report *total = &monkey->total;
    monkey->rounds++;
    total->finding = report.finding;
    total->keys += report.keys;
    total->moves += report.moves;
    total->games_ended += report.games_ended;
    if (report.longest_game > total->longest_game) {
        total->longest_game = report.longest_game;
    }
    screens_merge(&total->screens, &report.screens);
    return report.finding.status == STATUS_PASSED;
}

static void print_totals(const struct monkey *monkey)
{
    const struct round_report *total = &monkey->total;
    screens_print(&total->screens);
    printf("Seed %u: %" PRIu64 " keys in %zu round%s, %" PRIu64 " plies played, %" PRIu64
           " games ended, the longest game %d plies.\n",
           monkey->seed, total->keys, monkey->rounds, monkey->rounds == 1 ? "" : "s", total->moves,
           total->games_ended, total->longest_game);
}

static bool write_script(const struct monkey *monkey, const char *path, const char *about)
{
    struct problem name;
    problem_set(&name, "Monkey seed %u, round %zu: %s", monkey->seed, monkey->rounds, about);
    struct problem problem;
    bool written = actions_write(&monkey->actions, name.text, path, &problem);
    if (!written) {
        problem_print(&problem);
    }
    return written;
}

static const char *failure_path(const struct monkey *monkey)
{
    return monkey->out != NULL ? monkey->out : DEFAULT_OUT;
}

static void print_option(const char *name, const char *value)
{
    if (value != NULL) {
        printf(" %s %s", name, value);
    }
}

static int report_finding(struct monkey *monkey)
{
    const struct finding *finding = &monkey->total.finding;
    const char *path = failure_path(monkey);
    printf("FAIL in round %zu: %s\n", monkey->rounds, finding->cause.text);
    struct text_buffer backtrace = {0};
    backtrace_append(&backtrace, &finding->stack, "    ");
    fputs(text_string(&backtrace), stdout);
    text_free(&backtrace);
    size_t before = monkey->actions.count;
    // The long script first, in case the user does not wait for the short one.
    if (write_script(monkey, path, finding->cause.text)) {
        actions_shrink(&monkey->actions, finding);
        write_script(monkey, path, finding->cause.text);
        printf("Shrunk from %zu actions to %zu. To see it again: ct800-sim run", before,
               monkey->actions.count);
        print_option("--image", monkey->image.image_path);
        print_option("--symbols", monkey->image.symbols_path);
        print_option("--profile", monkey->image.profile_path);
        printf("%s %s\n", monkey->strict ? " --strict" : "", path);
    }
    return finding->status;
}

static int run_monkey(struct monkey *monkey)
{
    struct problem problem;
    const struct named_file files[] = {
        {"--out", failure_path(monkey), .kind = KIND_MONKEY_SCRIPT},
        IMAGE_FILES(&monkey->image),
    };
    if (!output_check_all(files, COUNT_OF(files), &problem) ||
        !image_request_load(&monkey->image, &monkey->firmware, &problem)) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    const struct profile *profile = firmware_identify(monkey->firmware);
    monkey->paths = &(profile != NULL ? profile : &built_in_profile)->paths;
    size_t rounds = ((size_t)monkey->keys + KEYS_A_ROUND - 1) / KEYS_A_ROUND;
    struct round_setup any_round = setup_of(monkey, 0);
    const struct task_kind kinds[] = {{play_round, monkey}, {actions_replay, &any_round}};
    workers_offer(kinds, COUNT_OF(kinds));
    workers_run(
        &(struct tasks){rounds, monkey->jobs, play_round, monkey, describe_round, collect_round});
    print_totals(monkey);
    if (monkey->total.finding.status != STATUS_PASSED) {
        return report_finding(monkey);
    }
    puts("PASS: nothing broke.");
    bool written = monkey->out == NULL || write_script(monkey, monkey->out, "nothing broke");
    return written ? STATUS_PASSED : STATUS_BAD_INPUT;
}

int monkey_command(int argc, char **argv)
{
    struct monkey monkey = {.seed = 1, .keys = DEFAULT_KEYS, .jobs = 1};
    const struct command_option options[] = {
        {"--seed", "N", "the same seed does the same (default 1)", .number = &monkey.seed, 0,
         UINT32_MAX},
        {"--keys", "N", "press this many keys (default 20000)", .number = &monkey.keys, 1,
         UINT32_MAX},
        {"--faults", NULL, "mix in power cuts, bad batteries and faults", .flag = &monkey.faults},
        {"--strict", NULL, "fail if an image breaks a rule of the real hardware",
         .flag = &monkey.strict},
        {"--out", "FILE",
         "the script of the failure (default " DEFAULT_OUT "), or of the last round",
         .text = &monkey.out},
        IMAGE_OPTIONS(&monkey.image),
        {"--jobs", "N", "play this many rounds at once", .number = &monkey.jobs, 1, WORKERS_MOST},
    };
    const struct command_usage usage = {
        .name = "monkey",
        .summary =
            "Uses the device at random and watches for a crash, a stall, an unasked reset, an\n"
            "illegal position, a write to a busy display and a damaged save. It shrinks a\n"
            "failure to a short script, and lists the screens that it has reached.",
        .options = options,
        .option_count = COUNT_OF(options),
    };
    int status;
    if (options_parse(&usage, argc, argv, NULL, &status)) {
        status = run_monkey(&monkey);
        actions_free(&monkey.actions);
        firmware_free(monkey.firmware);
    }
    return status;
}
