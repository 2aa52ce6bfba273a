#include "file_verbs.h"

#include "chess_file.h"
#include "front_panel.h"
#include "game_tags.h"
#include "loose_fen.h"
#include "operator.h"
#include "pgn_write.h"

#include <stdlib.h>
#include <string.h>

// --- Reading

static bool read_game(const struct step *step, struct chess_game *game, struct problem *problem)
{
    if (step->verb == VERB_LOAD) {
        char *path = script_path_in(step);
        bool read = chess_file_read(path, step->game, game, problem);
        free(path);
        return read;
    }
    struct span text = span_of(step->value->valuestring);
    struct position position;
    if (!loose_fen_read(&text, &position, problem)) {
        return false;
    }
    chess_game_start(game, &position);
    return true;
}

static bool name_one_file(const struct step *a, const struct step *b)
{
    char *first = script_path_in(a);
    char *second = script_path_in(b);
    bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

static bool is_exported(const struct script *script, const struct step *load)
{
    for (const struct script_file *file = script->files; file != NULL; file = file->next) {
        for (size_t i = 0; i < file->step_count; i++) {
            if (file->steps[i].verb == VERB_EXPORT && name_one_file(&file->steps[i], load)) {
                return true;
            }
        }
    }
    return false;
}

static bool check_step(const struct script *script, const struct step *step,
                       struct problem *problem)
{
    if (step->verb != VERB_POSITION && step->verb != VERB_LOAD) {
        return true;
    }
    struct chess_game game = {0};
    bool sound =
        read_game(step, &game, problem) || (step->verb == VERB_LOAD && is_exported(script, step));
    chess_game_free(&game);
    if (!sound) {
        json_blame_value(&(struct json_reader){&step->file->document, problem}, step->value);
    }
    return sound;
}

bool file_verbs_check(const struct script *script, struct problem *problem)
{
    for (const struct script_file *file = script->files; file != NULL; file = file->next) {
        for (size_t i = 0; i < file->step_count; i++) {
            if (!check_step(script, &file->steps[i], problem)) {
                return false;
            }
        }
    }
    return true;
}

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
                    step->value->valuestring, device_announced(device)->reason,
                    chess_game_move_name(game, (size_t)typed + 1).text);
        problem_print(problem);
    }
    return done;
}

bool run_typing(struct runner *runner, const struct step *step)
{
    struct chess_game game = {0};
    struct problem problem;
    if (!read_game(step, &game, &problem)) {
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
    chess_game_free(&game);
    return ready && runner_went_on(runner, true) &&
           (typed || RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "%s", problem.text));
}

// --- Writing

bool run_export(struct runner *runner, const struct step *step)
{
    const struct announced *announced = device_announced(runner->device);
    if (announced->screen == ANNOUNCED_NO_SCREEN || announced->screen == ANNOUNCED_BUSY) {
        if (!runner_wait_until_ready(runner)) {
            return false;
        }
    }
    if (!announced->has_game) {
        return RUNNER_FAIL(runner, STATUS_CHECK_FAILED, "the device has announced no game");
    }
    struct chess_game game;
    chess_game_from_moves(&game, &announced->game.start, announced->game.moves,
                          (size_t)announced->game.ply, CHESS_UNFINISHED);
    game_tags_set(&game, announced->computer_plays, announced->result);
    const char *name = runner->steps[0]->file->name;
    if (name != NULL) {
        chess_game_set_tag(&game, "Event", name);
    }
    char *path = script_path_in(step);
    struct problem problem;
    bool written = pgn_write_file(&game, path, &problem);
    free(path);
    chess_game_free(&game);
    return written || RUNNER_FAIL(runner, STATUS_BAD_INPUT, "%s", problem.text);
}

bool run_screenshot(struct runner *runner, const struct step *step)
{
    char *path = script_path_in(step);
    struct problem problem;
    bool saved = front_panel_save_png(device_board(runner->device), path, &problem);
    free(path);
    return saved || RUNNER_FAIL(runner, STATUS_BAD_INPUT, "%s", problem.text);
}
