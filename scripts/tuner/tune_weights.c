// Fits the evaluation's weights and its network to the positions of self-play.

#include "allocation.h"
#include "exit_status.h"
#include "files.h"
#include "options.h"
#include "training.h"

static bool read_all(struct samples *samples, const struct word_list *files, float result_share,
                     struct problem *problem)
{
    for (size_t i = 0; i < files->count; i++) {
        if (!samples_read(samples, files->words[i], result_share, problem)) {
            return false;
        }
    }
    return samples->count >= HELD_OUT_PART || FAIL(problem, "too few positions");
}

static bool write_source(const char *folder, const char *name, const struct text_buffer *body,
                         struct problem *problem)
{
    struct text_buffer path = {0};
    struct text_buffer text = {0};
    text_append_format(&path, "%s/%s", folder, name);
    text_append_format(&text,
                       "// Written by scripts/tuner from the engine's games against itself. "
                       "See docs/engine.md.\n\n%s",
                       body->bytes);
    bool written = file_write(path.bytes, text.bytes, text.length, problem);
    text_free(&path);
    text_free(&text);
    return written;
}

static bool write_model(const char *folder, const struct evaluation_model *model,
                        struct problem *problem)
{
    struct text_buffer weights = {0};
    struct text_buffer network = {0};
    weights_write(&model->weights, &weights);
    network_write(&model->network, &network);
    bool written = write_source(folder, "eval_weights.c", &weights, problem) &&
                   write_source(folder, "network_weights.c", &network, problem);
    text_free(&weights);
    text_free(&network);
    return written;
}

int main(int argc, char **argv)
{
    uint32_t steps = 40000;
    uint32_t result_percent = 10;
    const char *folder = ".";
    const struct command_option options[] = {
        {"--into", "DIR", "where the two files go (default: here)", .text = &folder},
        {"--steps", "N", "of the optimiser (default 40000)", .number = &steps, .minimum = 1,
         .maximum = UINT32_MAX},
        {"--result", "PERCENT", "of the target that is the game's result (default 10)",
         .number = &result_percent, .minimum = 0, .maximum = 100},
    };
    const struct command_usage usage = {
        .name = "tune-weights",
        .operands = "FILE...",
        .summary = "Fit the evaluation, and write eval_weights.c and network_weights.c.",
        .fewest_operands = 1,
        .most_operands = SIZE_MAX,
        .options = options,
        .option_count = COUNT_OF(options),
        .standalone = true,
    };
    static struct word_list files;
    int status = 0;
    if (!options_parse(&usage, argc, argv, &files, &status)) {
        return status;
    }
    static struct samples samples;
    struct problem problem;
    if (!file_make_folder(folder, &problem) ||
        !read_all(&samples, &files, (float)result_percent / 100, &problem)) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    static struct evaluation_model model;
    training_fit(&model, &samples, steps);
    if (!write_model(folder, &model, &problem)) {
        problem_print(&problem);
        return STATUS_BROKEN;
    }
    return STATUS_PASSED;
}
