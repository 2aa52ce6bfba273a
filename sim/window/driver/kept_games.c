#include "kept_games.h"

#include "new_files.h"
#include "operator.h"
#include "pgn_write.h"

bool fetch_saved_game(struct driver *driver, struct problem *problem)
{
    struct model *model = driver->model;
    model_refresh(model);
    return model->game.situation.save != SAVED_AUTOMATICALLY || !model_offers_saved_game(model) ||
           operator_continue(driver->device, problem);
}

static bool is_worth_keeping(const struct model *model)
{
    const struct chess_game *game = &model->game.record.played;
    bool is_in_a_file = model->game.record.follows_file && model->file.loaded.path != NULL;
    return game->plies != NULL && game->result == CHESS_UNFINISHED && !is_in_a_file &&
           !present_game_is_fresh(&model->game) &&
           !present_game_is_offered_resignation(&model->game);
}

bool keep_unfinished_game(struct model *model, const struct job *job, struct problem *kept)
{
    model_refresh(model);
    if (job->regardless || !is_worth_keeping(model)) {
        return true;
    }
    struct problem problem;
    char *path = new_data_file("games", "unfinished", ".pgn", &problem);
    bool written = path != NULL && pgn_write_file(&model->game.record.played, path, &problem);
    if (written) {
        problem_set(kept, "The unfinished game is kept in %s", path);
    } else {
        problem_set(kept, "The unfinished game cannot be kept, so it was left alone: %s",
                    problem.text);
        notice_complain(&model->notice, kept);
        struct job again = *job;
        again.regardless = true;
        notice_offer(&model->notice, "Replace it anyway", again);
    }
    new_data_file_finish(path);
    return written;
}
