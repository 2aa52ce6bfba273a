#include "cut_trial.h"

#include "loader.h"

#include <string.h>

static bool same_text(const struct text_buffer *a, const struct text_buffer *b)
{
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

// False if it is a failure. One write may hold two saves, so game and settings are judged apart.
static bool judge(const struct recovery *found, const struct recovery *old,
                  const struct recovery *new, struct cut_tally *tally, struct problem *finding)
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

static void try_cuts(struct loader *loader, const struct cut_trial *trial,
                     struct cut_verdict *verdict)
{
    verdict->old = loader_load(loader, &trial->old);
    verdict->new = loader_load(loader, &trial->new);
    verdict->tally.sees_change = !same_text(&verdict->old.game, &verdict->new.game);
    for (size_t i = 0; i < trial->count; i++) {
        struct recovery found = loader_load(loader, &trial->cuts[i]);
        struct problem finding;
        if (!judge(&found, &verdict->old, &verdict->new, &verdict->tally, &finding) &&
            verdict->tally.failed++ == 0) {
            verdict->failure = i;
            verdict->finding = finding;
            verdict->found = found;
        } else {
            recovery_free(&found);
        }
    }
}

void cut_trial_work(void *context, const struct text_buffer *request, struct text_buffer *reply)
{
    const struct firmware *firmware = context;
    const struct cut_trial *trial = (const void *)request->bytes;
    const struct profile *profile = firmware_identify(firmware);
    struct loader loader = {firmware, profile != NULL ? profile : &built_in_profile,
                            .seed = trial->seed};
    struct cut_verdict verdict = {0};
    try_cuts(&loader, trial, &verdict);
    text_append_bytes(reply, &verdict, sizeof verdict);
    recovery_pack(&verdict.old, reply);
    recovery_pack(&verdict.new, reply);
    recovery_pack(&verdict.found, reply);
    cut_verdict_free(&verdict);
    loader_free(&loader);
}

void cut_verdict_unpack(const struct text_buffer *reply, struct cut_verdict *verdict)
{
    struct packet_reader reader = {reply->bytes};
    packet_take(&reader, verdict, sizeof *verdict);
    recovery_unpack(&reader, &verdict->old);
    recovery_unpack(&reader, &verdict->new);
    recovery_unpack(&reader, &verdict->found);
}

void cut_verdict_free(struct cut_verdict *verdict)
{
    recovery_free(&verdict->old);
    recovery_free(&verdict->new);
    recovery_free(&verdict->found);
}
