#include "command_runners.h"

// Only one thing at a time has a say in what the chessboard shows and takes.
static void clear_chessboard(struct model *model)
{
    model_show_view(model, VIEW_PLAY);
    model_show_view(model, VIEW_STUDY);
}

void command_advise(struct model *model, int function)
{
    if (!command_finds_game(model)) {
        return;
    }
    bool suits_play = function == ANALYSIS_HINTS && model->ui.view == VIEW_PLAY;
    model->ui.device_alone = false;
    model_show_view(model, suits_play ? VIEW_PLAY : VIEW_STUDY);
    model->review.retry = (struct retry){0};
    model->mate = (struct found_mate){0};
    advice_toggle(&model->advice, (enum analysis_function)function);
}

void command_review(struct model *model, int unused)
{
    const struct chess_game *game = game_record_game(&model->game.record);
    struct problem problem;
    (void)unused;
    if (model->review.review != NULL && model->ui.view == VIEW_STUDY) {
        game_review_end(&model->review);
    } else if (game == NULL || game->ply_count == 0) {
        notice_tell(&model->notice, "There are no moves to review.");
    } else if (model->review.review != NULL || game_review_start(&model->review, game, &problem)) {
        clear_chessboard(model);
        model->advice.hints_on = false;
    } else {
        notice_complain(&model->notice, &problem);
    }
}

static bool has_review(struct model *model)
{
    if (model->review.review == NULL) {
        notice_tell(&model->notice, "Review the game first.");
    }
    return model->review.review != NULL;
}

void command_find_mistake(struct model *model, int direction)
{
    struct game_record *record = &model->game.record;
    if (!has_review(model)) {
        return;
    }
    size_t from = model->review.retry.ply > 0 ? model->review.retry.ply : record->viewed;
    size_t ply = game_review_find_mistake(&model->review, from, direction > 0);
    if (ply > 0) {
        clear_chessboard(model);
        game_record_step(record, (int)ply - (int)record->viewed);
    } else {
        notice_tell(&model->notice, "The review has found no mistake%s.",
                    review_is_finished(model->review.review) ? "" : " so far");
    }
}

// A second time, it gives up and shows the better move.
void command_try_again(struct model *model, int unused)
{
    struct game_record *record = &model->game.record;
    size_t ply = record->viewed;
    (void)unused;
    if (!has_review(model)) {
        return;
    }
    if (model->review.retry.ply > 0) {
        model_show_answer(model);
    } else if (game_review_move(&model->review, ply) == NULL) {
        notice_tell(&model->notice, "Pick a move that has been reviewed.");
    } else {
        clear_chessboard(model);
        model->advice.hints_on = false;
        model->review.retry.ply = ply;
        game_record_step(record, -1);
    }
}

void command_set_up(struct model *model, int unused)
{
    struct position position;
    chess_move last_move;
    bool was_open = model->setup.is_open;
    (void)unused;
    if (!model_shown_position(model, &position, &last_move)) {
        position_set_initial(&position);
    }
    clear_chessboard(model);
    if (!was_open) {
        position_setup_open(&model->setup, &position);
    }
}

static bool go_to_shown_position(struct model *model)
{
    const struct present_game *game = &model->game;
    if (!command_finds_game(model)) {
        return false;
    }
    if (game->clocks.count_down && !present_game_is_fresh(game) && !present_game_is_over(game)) {
        notice_tell(&model->notice, "A search for a mate would end this game's clocks.");
        return false;
    }
    if (game_record_is_browsing(&game->record) || game->is_resigned) {
        model_start(model, (struct job){.kind = JOB_GO_TO, .number = game->record.viewed});
    }
    return true;
}

void command_find_mate(struct model *model, int unused)
{
    (void)unused;
    if (model->mate.line.length > 0) {
        clear_chessboard(model);
    } else if (model->setup.is_open ? model_finish_setup(model) : go_to_shown_position(model)) {
        clear_chessboard(model);
        command_start_job(model, JOB_FIND_MATE);
    }
}
