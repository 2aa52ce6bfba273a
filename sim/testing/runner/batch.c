#include "batch.h"

#include "allocation.h"
#include "host_clock.h"
#include "script_paths.h"
#include "virtual_time.h"

#include <stdio.h>
#include <stdlib.h>

static struct result *add_result(struct batch *batch, const char *path)
{
    batch->results =
        allocate_room(batch->results, &batch->capacity, batch->count + 1, sizeof *batch->results);
    struct result *result = &batch->results[batch->count++];
    *result = (struct result){0};
    text_append(&result->texts[RESULT_PATH], path);
    return result;
}

void batch_find_scripts(struct batch *batch, const struct word_list *operands)
{
    for (size_t i = 0; i < operands->count; i++) {
        struct script_paths found = {0};
        struct problem problem;
        if (!script_paths_add(&found, operands->words[i], &problem)) {
            result_fail(add_result(batch, operands->words[i]), STATUS_BAD_INPUT, &problem);
        }
        for (size_t j = 0; j < found.count; j++) {
            add_result(batch, found.paths[j]);
        }
        script_paths_free(&found);
    }
    batch->has_several = batch->count > 1;
}

static void run_one(const struct batch *batch, struct result *result)
{
    if (result->status == STATUS_PASSED) {
        int64_t start = host_clock_now();
        batch->run_script(batch->context, result);
        result->host_seconds = (double)(host_clock_now() - start) / SECOND;
    }
}

static void describe(void *context, size_t index, struct text_buffer *request)
{
    const struct batch *batch = context;
    text_append_bytes(request, &batch->has_several, sizeof batch->has_several);
    result_pack(&batch->results[index], request);
}

void batch_work(void *context, const struct text_buffer *request, struct text_buffer *reply)
{
    struct batch *batch = context;
    struct packet_reader reader = {request->bytes};
    struct result result;
    packet_take(&reader, &batch->has_several, sizeof batch->has_several);
    result_unpack(&reader, &result);
    run_one(batch, &result);
    result_pack(&result, reply);
    result_free(&result);
}

static bool collect(void *context, size_t index, const struct task_result *task)
{
    struct batch *batch = context;
    struct result *result = &batch->results[index];
    fwrite(text_string(&task->output), 1, task->output.length, stdout);
    fputs(text_string(&task->errors), stderr);
    if (task->finished) {
        result_free(result);
        result_unpack(&(struct packet_reader){task->reply.bytes}, result);
    } else {
        struct problem problem;
        problem_set(&problem, "%s: the simulator failed: it %s", result_text(result, RESULT_PATH),
                    task->ending.text);
        result_fail(result, STATUS_BROKEN, &problem);
    }
    batch->collect(batch->context, result);
    result_print(result);
    return true;
}

void batch_run(struct batch *batch)
{
    if (batch->in_this_process) {
        for (size_t i = 0; i < batch->count; i++) {
            run_one(batch, &batch->results[i]);
            batch->collect(batch->context, &batch->results[i]);
            result_print(&batch->results[i]);
        }
    } else {
        workers_run(
            &(struct tasks){batch->count, batch->jobs, batch_work, batch, describe, collect});
    }
    if (batch->has_several) {
        result_print_summary(batch->results, batch->count);
    }
}

enum exit_status batch_status(const struct batch *batch)
{
    enum exit_status worst = STATUS_PASSED;
    for (size_t i = 0; i < batch->count; i++) {
        worst = batch->results[i].status > worst ? batch->results[i].status : worst;
    }
    return worst;
}

void batch_free(struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++) {
        result_free(&batch->results[i]);
    }
    free(batch->results);
}
