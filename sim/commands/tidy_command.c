#include "tidy_command.h"

#include "encoding.h"
#include "files.h"
#include "options.h"
#include "script.h"
#include "tidy.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct tidy_request {
    const char *path, *image_path, *profile_path;
};

// The recording's own name, or else its file's.
static struct text_buffer flow_name(const struct script_file *recording)
{
    struct text_buffer name = {0};
    text_append(&name, recording->name != NULL ? recording->name : path_name(recording->path));
    if (recording->name == NULL && path_has_extension(name.bytes, ".json")) {
        text_truncate(&name, name.length - strlen(".json"));
    }
    encoding_mend(name.bytes, name.length);
    return name;
}

static enum exit_status print_flow(const struct firmware *firmware,
                                   const struct script_file *recording, struct problem *problem)
{
    struct text_buffer name = flow_name(recording);
    struct text_buffer flow = {0};
    enum exit_status status =
        tidy_recording(&(struct tidy_job){firmware, .name = name.bytes}, recording, &flow, problem);
    fputs(text_string(&flow), stdout);
    text_free(&flow);
    text_free(&name);
    return status;
}

static bool check_firmware(const struct tidy_request *request, const struct script_file *recording,
                           struct problem *problem)
{
    bool is_of_an_image = recording->firmware != NULL &&
                          strncmp(recording->firmware, "image ", strlen("image ")) == 0;
    return !is_of_an_image || request->image_path != NULL ||
           FAIL(problem, "%s was recorded with a flash image; name that with --image",
                request->path);
}

static enum exit_status tidy(const struct tidy_request *request, struct problem *problem)
{
    struct script script = {0};
    struct firmware *firmware = NULL;
    if (script_load(&script, request->path, problem) &&
        check_firmware(request, script.files, problem)) {
        firmware = firmware_load(request->image_path, request->profile_path, problem);
    }
    enum exit_status status =
        firmware != NULL ? print_flow(firmware, script.files, problem) : STATUS_BAD_INPUT;
    firmware_free(firmware);
    script_free(&script);
    return status;
}

int tidy_command(int argc, char **argv)
{
    struct tidy_request request = {0};
    const struct command_option options[] = {
        {"--image", "FILE", "the flash image that the flow is for", .text = &request.image_path},
        {"--profile", "FILE", "read its screens by this profile", .text = &request.profile_path},
    };
    const struct command_usage usage = {
        .name = "tidy",
        .operands = "RECORDING",
        .summary = "Prints a recording as a short script of moves, keys and checks, with no exact\n"
                   "times. It first runs that script, and says so if it does not pass.",
        .fewest_operands = 1,
        .most_operands = 1,
        .options = options,
        .option_count = COUNT_OF(options),
    };
    struct word_list operands;
    int status;
    if (!options_parse(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    request.path = operands.words[0];
    struct problem problem;
    status = tidy(&request, &problem);
    if (status != STATUS_PASSED) {
        problem_print(&problem);
    }
    free(operands.words);
    return status;
}
