#include "inspect_command.h"

#include "allocation.h"
#include "backup_choice.h"
#include "backup_format.h"
#include "exit_status.h"
#include "options.h"
#include "profile.h"

#include <stdio.h>
#include <stdlib.h>

static int refuse(const struct problem *problem)
{
    problem_print(problem);
    return STATUS_BAD_INPUT;
}

static int print_contents(const struct firmware *firmware, const struct backup_contents *contents)
{
    const struct profile *profile = firmware_identify(firmware);
    if (profile == NULL) {
        return refuse(
            &(struct problem){"no profile understands this image, so it cannot be asked"});
    }
    if (profile == &built_in_profile && backup_choice_writer(contents) == WRITTEN_BY_ANOTHER) {
        puts("Another firmware wrote this, in its own layout. To see what it holds, name that\n"
             "firmware's flash image with --image.");
        return STATUS_PASSED;
    }
    if (profile != &built_in_profile && backup_choice_writer(contents) == WRITTEN_BY_OUR_FIRMWARE) {
        puts("The built-in firmware wrote this. To see it as that does, leave out --image.\n");
    }
    struct text_buffer text = {0};
    bool is_sound = profile->describe_save(firmware, contents, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
    return is_sound ? STATUS_PASSED : STATUS_CHECK_FAILED;
}

static int inspect(const char *path, const char *image_path, const char *profile_path)
{
    struct backup_contents contents;
    struct problem problem;
    if (backup_format_read(path, &contents, &problem) != BACKUP_FILE_SOUND) {
        return refuse(&problem);
    }
    struct firmware *firmware = firmware_load(image_path, profile_path, &problem);
    int status = firmware != NULL ? print_contents(firmware, &contents) : refuse(&problem);
    firmware_free(firmware);
    return status;
}

int inspect_command(int argc, char **argv)
{
    const char *image_path = NULL;
    const char *profile_path = NULL;
    const struct command_option options[] = {
        {"--image", "FILE", "ask this flash image, if it wrote the backup", .text = &image_path},
        {"--profile", "FILE", "read the firmware's screens by this file", .text = &profile_path},
    };
    const struct command_usage usage = {
        .name = "inspect",
        .operands = "BACKUP",
        .summary = "Prints the settings and the saved game of a backup file, the game as PGN.\n"
                   "The window's own file is backup.ct800 in ~/.local/share/ct800-sim, or on\n"
                   "Windows in %APPDATA%\\ct800-sim.",
        .fewest_operands = 1,
        .most_operands = 1,
        .options = options,
        .option_count = COUNT_OF(options),
    };
    struct word_list operands;
    int status;
    if (options_parse(&usage, argc, argv, &operands, &status)) {
        status = inspect(operands.words[0], image_path, profile_path);
        free(operands.words);
    }
    return status;
}
