#include "play_command.h"

#include "allocation.h"
#include "backup_choice.h"
#include "chess_file.h"
#include "debug_tools.h"
#include "exit_status.h"
#include "host_clock.h"
#include "image_request.h"
#include "options.h"
#include "output.h"
#include "seeded.h"
#include "window.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct play_request {
    struct window_options window;
    const char *chess_file, *backup_path;
    struct image_request image;
    struct debug_request debug;
    struct debug_tools *tools; // NULL once the firmware has been changed
    uint32_t seed;
};

// Each start brings other openings. The recording notes the seed.
static uint32_t fresh_seed(void)
{
    struct seeded random = seeded_stream((uint32_t)time(NULL), (uint32_t)host_clock_now());
    return (uint32_t)seeded_next(&random);
}

static struct backup_file *open_backup(struct window *window, const struct play_request *request,
                                       const struct firmware *firmware)
{
    struct problem notice = {""};
    char *usual = request->backup_path == NULL ? backup_choice_usual_path(firmware, &notice) : NULL;
    const char *path = request->backup_path != NULL ? request->backup_path : usual;
    struct backup_file *backup = path == NULL ? NULL : backup_choice_open(firmware, path, &notice);
    if (notice.text[0] != '\0') {
        window_warn(window, &notice);
    }
    free(usual);
    return backup;
}

static int refuse(const struct problem *problem)
{
    problem_print(problem);
    return STATUS_BAD_INPUT;
}

static int hand_over(struct window *window, const struct play_request *request,
                     struct device *device)
{
    if (request->tools == NULL) {
        return window_hand_over(window, request->chess_file);
    }
    debug_tools_attach(request->tools, device, "the window", window);
    struct result result = {.status =
                                (enum exit_status)window_hand_over(window, request->chess_file)};
    debug_tools_detach(request->tools, &result);
    if (result.texts[RESULT_HEADLINE].length > 0) {
        fprintf(stderr, "ct800-sim: %s\n", result_text(&result, RESULT_HEADLINE));
    }
    result_free(&result);
    return result.status;
}

static int play_firmware(struct window *window, const struct play_request *request,
                         const struct firmware *firmware)
{
    struct problem problem;
    struct backup_file *backup = open_backup(window, request, firmware);
    const struct board_setup setup = {
        .seed = request->seed,
        .power = POWER_BATTERY,
        .backup = backup == NULL ? NULL : backup_file_contents(backup),
    };
    struct device *device = firmware_create_device(firmware, &setup);
    int status = window_attach(window, device, &setup, firmware, backup, &problem)
                     ? hand_over(window, request, device)
                     : refuse(&problem);
    window_detach(window);
    device_destroy(device);
    if (backup != NULL) {
        backup_file_close(backup);
    }
    return status;
}

// The files on the command line go with the first firmware only.
static int play(struct play_request request, const struct firmware *named)
{
    struct problem problem;
    request.window.is_users = true;
    request.window.image_path = request.image.image_path;
    struct window *window = window_open(&request.window, &problem);
    if (window == NULL) {
        return refuse(&problem);
    }
    struct firmware *chosen = NULL;
    bool has_chosen = window_take_firmware(window, &chosen);
    int status;
    do {
        status = play_firmware(window, &request, has_chosen ? chosen : named);
        firmware_free(chosen);
        request.chess_file = NULL;
        request.backup_path = NULL;
        request.tools = NULL;
        has_chosen = window_take_firmware(window, &chosen);
    } while (has_chosen);
    window_close(window);
    return status;
}

// A mistake on the command line is answered there, before a window opens or a file is touched.
// A faulty game with others behind it is left to the window, which offers those.
static bool check_chess_file(const char *path, const struct chess_language *language,
                             struct problem *problem)
{
    struct chess_game game = {0};
    bool has_a_game =
        path == NULL || chess_file_read_in(path, 1, language, &game, problem) || game.has_next;
    chess_game_free(&game);
    return has_a_game;
}

static bool check_outputs(const struct play_request *request, struct problem *problem)
{
    const struct named_file files[] = {
        {"--record", request->window.record_path, .kind = KIND_RECORDING},
        {"--watch", request->window.watch_path, .kind = KIND_WATCH},
        {"--backup", request->backup_path, .kind = KIND_BACKUP},
        IMAGE_FILES(&request->image),
        DEBUG_FILES(&request->debug),
        {"play", request->chess_file, .is_input = true},
    };
    return output_check_all(files, COUNT_OF(files), problem);
}

static int check_and_play(struct play_request *request)
{
    struct problem problem;
    if (!check_outputs(request, &problem) ||
        !check_chess_file(request->chess_file, request->window.language, &problem)) {
        return refuse(&problem);
    }
    struct firmware *firmware = NULL;
    if (image_request_load(&request->image, &firmware, &problem)) {
        request->tools = debug_tools_open(&request->debug, firmware, &problem);
    }
    int status = request->tools != NULL ? play(*request, firmware) : refuse(&problem);
    debug_tools_close(request->tools);
    firmware_free(firmware);
    return status;
}

int play_command(int argc, char **argv)
{
    struct play_request request = {.seed = fresh_seed()};
    const char *speed = "1";
    const char *language = NULL;
    const struct command_option options[] = {
        {"--record", "OUT", "record here, and not in the data folder",
         .text = &request.window.record_path},
        {"--speed", "N|max", "a multiple of real time; max only shortens thinking", .text = &speed},
        {"--seed", "N", "for all that is random (default: a new one each time)",
         .number = &request.seed, .maximum = UINT32_MAX},
        {"--backup", "FILE", "keep the backup RAM here, and not in the data folder",
         .text = &request.backup_path},
        IMAGE_OPTIONS(&request.image),
        DEBUG_OPTIONS(&request.debug),
        {"--language", "NAME", "of chess files' piece letters (default: the one that fits)",
         .text = &language},
        {"--watch", "OUT", "write what the window shows, as JSON Lines",
         .text = &request.window.watch_path},
    };
    const struct command_usage usage = {
        .name = "play",
        .operands = "[FILE]",
        .summary = "Opens the window. FILE is a PGN, FEN, EPD or CHX file to type into the device.",
        .most_operands = 1,
        .options = options,
        .option_count = COUNT_OF(options),
    };
    struct word_list operands = {0};
    struct problem problem;
    int status = STATUS_PASSED;
    if (options_parse(&usage, argc, argv, &operands, &status)) {
        request.chess_file = operands.count > 0 ? operands.words[0] : NULL;
        status = window_parse_speed(speed, &request.window.speed, &problem) &&
                         chess_language_from_option(language, &request.window.language, &problem)
                     ? check_and_play(&request)
                     : options_refuse(&usage, problem.text);
    }
    free(operands.words);
    return status;
}
