// The jobs that bring the device to a ply of a game, by taking moves back or by typing them.

#include "job_runners.h"

#include "allocation.h"
#include "files.h"
#include "operator.h"

#include <stdlib.h>

// Types the game's first plies. `story` gets what the user should know of the outcome.
static bool type_game(struct driver *driver, const struct chess_game *game, size_t plies,
                      struct text_buffer *story, struct problem *problem)
{
    struct model *model = driver->model;
    // The record may change, and with it `game`, as soon as time passes.
    struct position start = game->plies[0].position;
    chess_move *moves = allocate_zeroed(plies + 1, sizeof *moves);
    for (size_t i = 0; i < plies; i++) {
        moves[i] = game->plies[i + 1].move;
    }
    model->game.saved_game_declined = true;
    model->jobs.total = (int)plies;
    bool typed =
        operator_type_game(driver->device, &start, moves, (int)plies, &model->jobs.done, problem);
    free(moves);
    model_refresh(model);
    size_t done = (size_t)model->jobs.done;
    if (typed && done < plies) {
        text_append_format(story, "The device ended the game at %s (%s); the file goes on. ",
                           done > 0 ? chess_game_move_name(&model->game.record.played, done).text
                                    : "once",
                           model->game.situation.reason);
    }
    return typed;
}

// Taking back keeps the sides and the clocks. Against the computer it leads to the user's turns
// from any screen, and between two players it goes by full moves.
static bool can_take_back_to(const struct present_game *present, size_t ply)
{
    const struct chess_game *game = &present->record.played;
    if (ply >= game->ply_count) {
        return false;
    }
    enum colour side = position_side(&game->plies[ply].position);
    if (present->situation.computer_plays[colour_other(side)]) {
        return true;
    }
    return (game->ply_count - ply) % 2 == 0 && present->situation.screen == SCREEN_GAME;
}

static bool retype_to(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    // The new game that typing starts with would make the record forget its file.
    struct chess_game file = model->game.record.file;
    const struct chess_game *game =
        model->game.record.follows_file ? &file : &model->game.record.played;
    model->game.record.file = (struct chess_game){0};
    game_record_set_file(&model->game.record, NULL);
    struct text_buffer story = {0};
    bool typed = type_game(driver, game, job->number, &story, problem);
    game_record_set_file(&model->game.record, &file);
    game_record_update(&model->game.record, &model->game.situation);
    notice_tell_lasting(&model->notice, "%sYou play both sides until you let the CT800 move.",
                        text_string(&story));
    text_free(&story);
    return typed;
}

bool run_play_on(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    model_refresh(model);
    while (can_take_back_to(&model->game, job->number)) {
        if (!operator_take_back(driver->device, problem)) {
            return false;
        }
        model_refresh(model);
    }
    const struct chess_game *game = game_record_game(&model->game.record);
    if (game == NULL || job->number > game->ply_count) {
        return FAIL(problem, "the game has changed meanwhile");
    }
    return job->number == model->game.record.played.ply_count || retype_to(driver, job, problem);
}

// The game is listed as a file's would be.
bool run_go_to(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    struct game_record *record = &model->game.record;
    model_refresh(model);
    if (game_record_game(record) == NULL || job->number > game_record_game(record)->ply_count) {
        return FAIL(problem, "the game has changed meanwhile");
    }
    if (!record->follows_file) {
        struct chess_game copy;
        chess_game_copy(&copy, &record->played, record->played.ply_count);
        game_record_set_file(record, &copy);
        game_record_update(record, &model->game.situation);
        model->file.loaded.number = 0;
    }
    return retype_to(driver, job, problem);
}

static void adopt_incoming(struct model *model)
{
    struct game_record *record = &model->game.record;
    game_record_set_file(record, &model->file.incoming);
    game_record_update(record, &model->game.situation);
    open_file_note_loaded(&model->file);
    // A game is read from White's side, and a position is solved from the mover's.
    const struct chess_game *game = game_record_game(record);
    model->ui.flipped =
        game != NULL && game->ply_count == 0 && position_side(&game->plies[0].position) == BLACK;
}

static void introduce(const struct open_file *file, struct text_buffer *story)
{
    const char *path = file->incoming_place.path;
    if (file->incoming_place.number == 0) {
        text_append(story, "The position is on the CT800. ");
        return;
    }
    text_append_format(story, "Loaded %s. ", path != NULL ? path_name(path) : "the pasted text");
    if (file->incoming.warning.text[0] != '\0') {
        text_append_format(story, "%s. ", file->incoming.warning.text);
    }
    if (path == NULL && file->incoming_place.number > 1) {
        text_append_format(story, "Only its game %zu is used. ", file->incoming_place.number);
    } else if (path == NULL && file->incoming.has_next) {
        text_append(story, "Only its first game is used; open a file to see the others. ");
    }
}

bool run_load(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    const struct chess_game *game = &model->file.incoming;
    (void)job;
    game_keeper_add_incoming(&model->keeper, game, model->file.incoming_place.path != NULL);
    struct text_buffer story = {0};
    introduce(&model->file, &story);
    bool typed = type_game(driver, game, game->ply_count, &story, problem);
    if (typed) {
        adopt_incoming(model);
        notice_tell_lasting(&model->notice, "%.*s", (int)story.length - 1, story.bytes);
    } else {
        notice_tell_lasting(&model->notice, "Not loaded: %s.",
                            model->jobs.cancelled ? "cancelled" : problem->text);
        problem->text[0] = '\0';
    }
    text_free(&story);
    return typed;
}
