#include "sweep.h"

#include "allocation.h"
#include "cut_script.h"
#include "duration.h"
#include "files.h"
#include "firmware.h"
#include "host_clock.h"
#include "loader.h"
#include "output.h"
#include "workers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_SCRIPTS 3
#define SHARE_OF_CUTS 24 // for one worker at a time
#define PROGRESS_INTERVAL (2 * SECOND)

// Some cuts in one write: after `first` bytes, and then at the sweep's distance.
struct share {
    size_t write, first, count;
};

// Of one share, or of all. A worker replies with this, and then a script for its first failure.
struct tally {
    size_t kept_old, got_new, failed;
    bool sees_change;     // the old and the new contents can be told apart
    size_t first_failure; // the bytes written whole before it
    struct problem finding;
};

struct progress {
    const struct sweep *sweep;
    const struct profile *profile;
    struct result *result;
    struct share *shares;
    size_t share_count, share_capacity, cut_count;
    struct tally total;
    size_t scripts, last_failed_write;
    int64_t started_at, told_at; // on the host's clock
};

// --- One share, in a worker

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

static void sweep_share(void *context, size_t index, struct text_buffer *reply)
{
    const struct progress *progress = context;
    const struct sweep *sweep = progress->sweep;
    const struct share *share = &progress->shares[index];
    const struct logged_write *write = &sweep->log->writes[share->write];
    struct loader loader = {sweep->firmware, progress->profile, .seed = sweep->setup->seed};
    struct backup_contents ram;
    write_log_cut(sweep->log, write, write->count, &ram);
    struct recovery old = loader_load(&loader, &write->before.contents);
    struct recovery new = loader_load(&loader, &ram);

    struct tally tally = {.sees_change = !same_text(&old.game, &new.game)};
    struct text_buffer script = {0};
    for (size_t i = 0; i < share->count; i++) {
        size_t bytes = share->first + i * sweep->every;
        write_log_cut(sweep->log, write, bytes, &ram);
        struct recovery found = loader_load(&loader, &ram);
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
    loader_free(&loader);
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

static size_t cuts_of(const struct tally *tally)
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
    struct tally tally;
    memcpy(&tally, task->reply.bytes, sizeof tally);
    progress->total.kept_old += tally.kept_old;
    progress->total.got_new += tally.got_new;
    progress->total.failed += tally.failed;
    progress->total.sees_change |= tally.sees_change;
    bool is_first_of_write = progress->scripts == 0 || progress->last_failed_write != index;
    if (tally.failed > 0 && is_first_of_write && progress->scripts++ < MOST_SCRIPTS) {
        progress->last_failed_write = index;
        report_failure(progress, index, &tally, task->reply.bytes + sizeof tally);
    }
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
        for (; first < write->count; first += SHARE_OF_CUTS * sweep->every) {
            size_t left = (write->count - first - 1) / sweep->every + 1;
            struct share share = {index, first, left < SHARE_OF_CUTS ? left : SHARE_OF_CUTS};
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
    const struct profile *profile = firmware_identify(sweep->firmware);
    int64_t now = host_clock_now();
    struct progress progress = {sweep, profile != NULL ? profile : &built_in_profile, result,
                                .started_at = now, .told_at = now};
    share_out(&progress);
    if (firmware_image(sweep->firmware) != NULL) {
        fprintf(stderr, "%s: %zu power cuts to try; --every N tries fewer\n",
                result_text(result, RESULT_PATH), progress.cut_count);
    }
    workers_run(
        &(struct tasks){progress.share_count, sweep->jobs, &progress, sweep_share, collect_share});
    free(progress.shares);
    const struct tally *total = &progress.total;
    if (profile == NULL && !total->sees_change && result->status == STATUS_PASSED) {
        fail_blind(result, "this image shows the same before and after each of its writes");
    }
    text_append_format(&result->texts[RESULT_NOTE],
                       "%zu power cuts in %zu backup writes: %zu left the old contents, %zu the "
                       "new, %zu failed",
                       cuts_of(total), sweep->log->write_count, total->kept_old, total->got_new,
                       total->failed);
}
