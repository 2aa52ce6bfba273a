#include "file_verbs.h"

#include "file_check.h"
#include "front_panel.h"
#include "operator.h"
#include "pgn_write.h"
#include "png_file.h"

#include <stdlib.h>

// --- Typing

static bool type_moves(struct device *device, const struct step *step,
                       const struct chess_game *game, struct problem *problem)
{
    chess_move *moves = allocate_zeroed(game->ply_count + 1, sizeof *moves);
    for (size_t ply = 0; ply < game->ply_count; ply++) {
        moves[ply] = game->plies[ply + 1].move;
    }
    int typed = 0;
    bool done = operator_type_game(device, &game->plies[0].position, moves, (int)game->ply_count,
                                   &typed, problem);
    free(moves);
    if (done && (size_t)typed < game->ply_count) {
        problem_set(problem, "%s: the device ends the game (%s) before move %s",
                    step->value->valuestring, situation_of(device)->reason,
                    chess_game_move_name(game, (size_t)typed + 1).text);
        problem_print(problem);
    }
    return done;
}

bool run_typing(struct runner *runner, const struct step *step)
{
    struct chess_game game = {0};
    struct problem problem;
    if (!file_check_read_game(step, &game, &problem)) {
        return RUNNER_FAIL(runner, STATUS_BAD_INPUT, "%s", problem.text);
    }
    if (game.warning.text[0] != '\0') {
        problem_print(&game.warning);
    }
    struct device *device = runner->device;
    bool ready = runner_wait_until_ready(runner);
    bool typed =
        ready && (step->verb == VERB_LOAD
                      ? type_moves(device, step, &game, &problem)
                      : operator_enter_position(device, &game.plies[0].position, &problem));
    game_record_free(&runner->record);
    game_record_set_file(&runner->record, step->verb == VERB_LOAD ? &game : NULL);
    game_record_update(&runner->record, situation_of(device));
    chess_game_free(&game);
    if (!ready || !runner_check_device(runner, true)) {
        return false;
    }
    if (!situation_of(device)->has_game) {
        runner_fail_without_game(runner, "none can be typed in");
        return !typed &&
               FAIL(&runner->failure.cause, "%s (%s)", runner->failure.cause.text, problem.text);
    }
    return typed || RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "%s", problem.text);
}

// --- Writing

bool run_export(struct runner *runner, const struct step *step)
{
    const struct situation *situation = situation_of(runner->device);
    if (situation->screen == SCREEN_UNKNOWN || situation->screen == SCREEN_BUSY) {
        if (!runner_wait_until_ready(runner)) {
            return false;
        }
    }
    struct problem problem;
    if (!operator_learn_game(runner->device, &problem)) {
        return runner_check_device(runner, true) &&
               runner_fail_without_game(runner, "there is none to export");
    }
    // A loaded game keeps its own tags. Any other has no date, which would differ from run to run.
    struct game_record *record = &runner->record;
    game_record_update(record, situation);
    const char *name = runner->steps[0]->file->name;
    chess_game_set_tag(&record->played, "Event", name != NULL ? name : "?");
    chess_game_set_tag(&record->played, "Date", "????.??.??");
    char *path = script_path_in(step);
    bool written = pgn_write_file(game_record_export(record), path, &problem);
    free(path);
    return written || RUNNER_FAIL(runner, STATUS_BAD_INPUT, "%s", problem.text);
}

bool run_screenshot(struct runner *runner, const struct step *step)
{
    char *path = script_path_in(step);
    struct problem problem;
    size_t size = 0;
    uint8_t *png = front_panel_encode_png(device_board(runner->device), &size);
    bool saved = png_file_write(path, png, size, &problem);
    free(path);
    return saved || RUNNER_FAIL(runner, STATUS_BAD_INPUT, "%s", problem.text);
}
