#include "sweep.h"

#include "allocation.h"
#include "cut_script.h"
#include "cut_trial.h"
#include "duration.h"
#include "files.h"
#include "firmware.h"
#include "host_clock.h"
#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_SCRIPTS 3
#define PROGRESS_INTERVAL (2 * SECOND)

// Some cuts in one write: after `first` bytes, and then at the sweep's distance.
struct share {
    size_t write, first, count;
};

struct progress {
    const struct sweep *sweep;
    struct result *result;
    struct share *shares;
    size_t share_count, share_capacity, cut_count;
    struct cut_tally total;
    size_t scripts, last_failed_write;
    int64_t started_at, told_at; // on the host's clock
};

static void describe_share(void *context, size_t index, struct text_buffer *request)
{
    const struct progress *progress = context;
    const struct sweep *sweep = progress->sweep;
    const struct share *share = &progress->shares[index];
    const struct logged_write *write = &sweep->log->writes[share->write];
    struct cut_trial *trial = allocate_zeroed(1, sizeof *trial);
    trial->seed = sweep->setup->seed;
    trial->old = write->before.contents;
    write_log_cut(sweep->log, write, write->count, &trial->new);
    for (; trial->count < share->count; trial->count++) {
        write_log_cut(sweep->log, write, share->first + trial->count * sweep->every,
                      &trial->cuts[trial->count]);
    }
    text_append_bytes(request, trial, sizeof *trial);
    free(trial);
}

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

static void report_failure(struct progress *progress, const struct share *share,
                           const struct cut_verdict *verdict)
{
    const struct logged_write *write = &progress->sweep->log->writes[share->write];
    size_t bytes = share->first + verdict->failure * progress->sweep->every;
    struct text_buffer script = {0};
    cut_script_write(&script, &(struct cut){progress->sweep, write, bytes, &verdict->found,
                                            &verdict->old, &verdict->new, &verdict->finding});
    struct text_buffer message = {0};
    text_append_format(&message, "%s: write %zu, at ", result_text(progress->result, RESULT_PATH),
                       share->write + 1);
    duration_append_clock(&message, write->time);
    text_append_format(&message, ": a cut after %zu of its %zu bytes leaves %s", bytes,
                       write->count, verdict->finding.text);
    bool saved = save_script(progress, write->first + bytes, script.bytes, &message);
    struct problem problem;
    problem_set(&problem, "%s", message.bytes);
    result_fail(progress->result, saved ? STATUS_CHECK_FAILED : STATUS_BAD_INPUT, &problem);
    text_free(&message);
    text_free(&script);
}

static size_t cuts_of(const struct cut_tally *tally)
{
    return tally->kept_old + tally->got_new + tally->failed;
}

static void tell_progress(struct progress *progress)
{
    int64_t now = host_clock_now();
    size_t done = cuts_of(&progress->total);
    if (now - progress->told_at >= PROGRESS_INTERVAL && done < progress->cut_count) {
        double seconds_a_cut = (double)(now - progress->started_at) / SECOND / (double)done;
        fprintf(stderr, "%s: %zu of %zu power cuts tried, about %.0f s left\n",
                result_text(progress->result, RESULT_PATH), done, progress->cut_count,
                seconds_a_cut * (double)(progress->cut_count - done));
        progress->told_at = now;
    }
}

static bool collect_share(void *context, size_t share, const struct task_result *task)
{
    struct progress *progress = context;
    size_t index = progress->shares[share].write;
    if (!task->finished) {
        struct problem problem;
        problem_set(&problem, "%s: write %zu: loading after a cut, the simulator %s\n%s",
                    result_text(progress->result, RESULT_PATH), index + 1, task->ending.text,
                    text_string(&task->errors));
        result_fail(progress->result, STATUS_BROKEN, &problem);
        return false;
    }
    struct cut_verdict verdict;
    cut_verdict_unpack(&task->reply, &verdict);
    struct cut_tally tally = verdict.tally;
    progress->total.kept_old += tally.kept_old;
    progress->total.got_new += tally.got_new;
    progress->total.failed += tally.failed;
    progress->total.sees_change |= tally.sees_change;
    bool is_first_of_write = progress->scripts == 0 || progress->last_failed_write != index;
    if (tally.failed > 0 && is_first_of_write && progress->scripts++ < MOST_SCRIPTS) {
        progress->last_failed_write = index;
        report_failure(progress, &progress->shares[share], &verdict);
    }
    cut_verdict_free(&verdict);
    tell_progress(progress);
    return true;
}

// The sampled bytes run on from write to write, so that they fall on other places in each.
static void share_out(struct progress *progress)
{
    const struct sweep *sweep = progress->sweep;
    for (size_t index = 0; index < sweep->log->write_count; index++) {
        const struct logged_write *write = &sweep->log->writes[index];
        size_t first = (sweep->every - write->first % sweep->every) % sweep->every;
        for (; first < write->count; first += CUTS_IN_A_TRIAL * sweep->every) {
            size_t left = (write->count - first - 1) / sweep->every + 1;
            struct share share = {index, first, left < CUTS_IN_A_TRIAL ? left : CUTS_IN_A_TRIAL};
            progress->shares = allocate_room(progress->shares, &progress->share_capacity,
                                             progress->share_count + 1, sizeof share);
            progress->shares[progress->share_count++] = share;
            progress->cut_count += share.count;
        }
    }
}

static void fail_blind(struct result *result, const char *why)
{
    struct problem problem;
    problem_set(&problem, "%s: the sweep has checked nothing: %s", result_text(result, RESULT_PATH),
                why);
    result_fail(result, STATUS_CHECK_FAILED, &problem);
}

void sweep_run(const struct sweep *sweep, struct result *result)
{
    if (sweep->log->write_count == 0) {
        fail_blind(result, "the script made the firmware write nothing to its backup memory");
        return;
    }
    int64_t now = host_clock_now();
    struct progress progress = {sweep, result, .started_at = now, .told_at = now};
    share_out(&progress);
    if (firmware_image(sweep->firmware) != NULL) {
        fprintf(stderr, "%s: %zu power cuts to try; --every N tries fewer\n",
                result_text(result, RESULT_PATH), progress.cut_count);
    }
    workers_run(&(struct tasks){progress.share_count, sweep->jobs, cut_trial_work, &progress,
                                describe_share, collect_share});
    free(progress.shares);
    const struct cut_tally *total = &progress.total;
    if (!total->sees_change && result->status == STATUS_PASSED &&
        firmware_identify(sweep->firmware) == NULL) {
        fail_blind(result, "this image shows the same before and after each of its writes");
    }
    text_append_format(&result->texts[RESULT_NOTE],
                       "%zu power cuts in %zu backup writes: %zu left the old contents, %zu the "
                       "new, %zu failed",
                       cuts_of(total), sweep->log->write_count, total->kept_old, total->got_new,
                       total->failed);
}
