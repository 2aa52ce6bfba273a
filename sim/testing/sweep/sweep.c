#include "sweep.h"

#include "cut_script.h"
#include "duration.h"
#include "files.h"
#include "output.h"
#include "workers.h"

#include <stdlib.h>
#include <string.h>

#define MOST_SCRIPTS 3

// Of one write, or of all. A worker replies with this, and then a script for its first failure.
struct tally {
    size_t kept_old, got_new, failed;
    size_t first_failure; // the bytes written whole before it
    struct problem finding;
};

struct progress {
    const struct sweep *sweep;
    struct result *result;
    struct tally total;
    size_t scripts;
};

// --- One write, in a worker

static struct recovery recover_after(const struct sweep *sweep, const struct backup_contents *ram)
{
    struct recovery recovery = {0};
    recovery_try(
        &recovery,
        &(struct board_setup){.seed = sweep->setup->seed, .power = POWER_BATTERY, .backup = ram},
        sweep->firmware);
    return recovery;
}

static bool same_text(const struct text_buffer *a, const struct text_buffer *b)
{
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

// False if it is a failure. One write may hold two saves, so game and settings are judged apart.
static bool judge(const struct recovery *found, const struct recovery *old,
                  const struct recovery *new, struct tally *tally, struct problem *finding)
{
    bool old_game = same_text(&found->game, &old->game);
    bool old_settings = same_text(&found->settings, &old->settings);
    if (!old_game && !same_text(&found->game, &new->game)) {
        return FAIL(finding, "neither the old game nor the new: \"%s\"", found->answer);
    }
    if (!old_settings && !same_text(&found->settings, &new->settings)) {
        return FAIL(finding, "neither the old settings nor the new");
    }
    ++*(old_game && old_settings ? &tally->kept_old : &tally->got_new);
    return true;
}

static void sweep_write(void *context, size_t index, struct text_buffer *reply)
{
    const struct sweep *sweep = ((const struct progress *)context)->sweep;
    const struct logged_write *write = &sweep->log->writes[index];
    struct backup_contents ram;
    write_log_cut(sweep->log, write, write->count, &ram);
    struct recovery old = recover_after(sweep, &write->before.contents);
    struct recovery new = recover_after(sweep, &ram);

    struct tally tally = {0};
    struct text_buffer script = {0};
    for (size_t bytes = 0; bytes < write->count; bytes++) {
        write_log_cut(sweep->log, write, bytes, &ram);
        struct recovery found = recover_after(sweep, &ram);
        struct problem finding;
        if (!judge(&found, &old, &new, &tally, &finding) && tally.failed++ == 0) {
            tally.first_failure = bytes;
            tally.finding = finding;
            cut_script_write(&script,
                             &(struct cut){sweep, write, bytes, &found, &old, &new, &finding});
        }
        recovery_free(&found);
    }
    text_append_bytes(reply, &tally, sizeof tally);
    text_append(reply, text_string(&script));
    text_free(&script);
    recovery_free(&old);
    recovery_free(&new);
}

// --- All writes

static bool save_script(struct progress *progress, uint64_t byte, const char *script,
                        struct text_buffer *message)
{
    const char *name = path_name(result_text(progress->result, RESULT_PATH));
    struct text_buffer stem = {0};
    text_append_bytes(&stem, name, strcspn(name, "."));
    char suffix[48];
    snprintf(suffix, sizeof suffix, ".cut-%llu.json", (unsigned long long)byte);
    char *path = path_with_suffix(stem.bytes, suffix);
    struct problem problem;
    bool written = output_write(path, KIND_CUT_SCRIPT, script, strlen(script), &problem);
    text_append_format(message, written ? "; see %s" : "; %s", written ? path : problem.text);
    free(path);
    text_free(&stem);
    return written;
}

static void report_failure(struct progress *progress, size_t index, const struct tally *tally,
                           const char *script)
{
    const struct logged_write *write = &progress->sweep->log->writes[index];
    struct text_buffer message = {0};
    text_append_format(&message, "%s: write %zu, at ", result_text(progress->result, RESULT_PATH),
                       index + 1);
    duration_append_clock(&message, write->time);
    text_append_format(&message, ": a cut after %zu of its %zu bytes leaves %s",
                       tally->first_failure, write->count, tally->finding.text);
    bool saved = save_script(progress, write->first + tally->first_failure, script, &message);
    struct problem problem;
    problem_set(&problem, "%s", message.bytes);
    result_fail(progress->result, saved ? STATUS_CHECK_FAILED : STATUS_BAD_INPUT, &problem);
    text_free(&message);
}

static bool collect_write(void *context, size_t index, const struct task_result *task)
{
    struct progress *progress = context;
    if (!task->finished) {
        struct problem problem;
        problem_set(&problem, "%s: write %zu: loading after a cut, the simulator %s\n%s",
                    result_text(progress->result, RESULT_PATH), index + 1, task->ending.text,
                    text_string(&task->errors));
        result_fail(progress->result, STATUS_BROKEN, &problem);
        return false;
    }
    struct tally tally;
    memcpy(&tally, task->reply.bytes, sizeof tally);
    progress->total.kept_old += tally.kept_old;
    progress->total.got_new += tally.got_new;
    progress->total.failed += tally.failed;
    if (tally.failed > 0 && progress->scripts++ < MOST_SCRIPTS) {
        report_failure(progress, index, &tally, task->reply.bytes + sizeof tally);
    }
    return true;
}

void sweep_run(const struct sweep *sweep, struct result *result)
{
    struct progress progress = {.sweep = sweep, .result = result};
    workers_run(&(struct tasks){sweep->log->write_count, sweep->jobs, &progress, sweep_write,
                                collect_write});
    const struct tally *total = &progress.total;
    text_append_format(&result->texts[RESULT_NOTE],
                       "%zu power cuts in %zu backup writes: %zu left the old contents, %zu the "
                       "new, %zu failed",
                       total->kept_old + total->got_new + total->failed, sweep->log->write_count,
                       total->kept_old, total->got_new, total->failed);
}
