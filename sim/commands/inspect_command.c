#include "inspect_command.h"

#include "backup_format.h"
#include "exit_status.h"
#include "options.h"
#include "profile.h"

#include <stdio.h>
#include <stdlib.h>

static int print_contents(const struct backup_contents *contents)
{
    struct text_buffer text = {0};
    bool is_sound = built_in_profile.describe_save(NULL, contents, &text);
    fputs(text_string(&text), stdout);
    text_free(&text);
    return is_sound ? STATUS_PASSED : STATUS_CHECK_FAILED;
}

int inspect_command(int argc, char **argv)
{
    const struct command_usage usage = {
        .name = "inspect",
        .operands = "BACKUP",
        .summary = "Prints the settings and the saved game of a backup file, the game as PGN.\n"
                   "The window's own file is ~/.local/share/ct800-sim/backup.ct800.",
        .fewest_operands = 1,
        .most_operands = 1,
    };
    struct word_list operands;
    int status;
    if (!options_parse(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    struct backup_contents contents;
    struct problem problem;
    enum backup_verdict verdict = backup_format_read(operands.words[0], &contents, &problem);
    free(operands.words);
    if (verdict != BACKUP_FILE_SOUND) {
        problem_print(&problem);
        return STATUS_BAD_INPUT;
    }
    return print_contents(&contents);
}
