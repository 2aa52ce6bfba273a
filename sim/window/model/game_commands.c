#include "command_runners.h"

#include "commands.h"
#include "game_export.h"

#include <SDL_clipboard.h>
#include <string.h>

bool command_finds_game(struct model *model)
{
    if (game_record_game(&model->game.record) == NULL) {
        notice_tell(&model->notice, "There is no game on the board.");
        return false;
    }
    return true;
}

void command_start_job(struct model *model, int kind)
{
    model_start(model, (struct job){.kind = (enum job_kind)kind});
}

void command_plan_game(struct model *model, int sheet)
{
    model->plan = model_next_plan(model);
    model->ui.sheet = (enum sheet)sheet;
}

void command_play_on(struct model *model, int unused)
{
    (void)unused;
    if (game_record_is_browsing(&model->game.record)) {
        model_start(model, (struct job){.kind = JOB_PLAY_ON, .number = model->game.record.viewed});
    } else {
        notice_tell(&model->notice, "The CT800 is at this move. Pick another in the list first.");
    }
}

// Another list may have been looked at since the listed game was chosen.
void command_list_games(struct model *model, int sheet)
{
    struct game_browser *browser = &model->file.browser;
    const char *path = model->file.loaded.path;
    bool is_one_of_many = model_has_neighbour(model, false) || model_has_neighbour(model, true);
    struct problem problem;
    if (!is_one_of_many && (browser->index == NULL || browser->list->count == 1)) {
        command_list_kept_games(model, sheet);
    } else if (!is_one_of_many || (browser->index != NULL && strcmp(browser->path, path) == 0) ||
               game_browser_open_file(browser, path, &problem)) {
        model->ui.sheet = (enum sheet)sheet;
    } else {
        notice_complain(&model->notice, &problem);
    }
}

void command_list_kept_games(struct model *model, int sheet)
{
    struct problem problem;
    if (game_browser_open_kept(&model->file.browser, &problem)) {
        model->ui.sheet = (enum sheet)sheet;
    } else {
        notice_tell_why(&model->notice, &problem);
    }
}

void command_turn_game(struct model *model, int direction)
{
    if (model_has_neighbour(model, direction > 0)) {
        model_open_neighbour(model, direction > 0);
    } else {
        notice_tell(&model->notice, "There is no %s game.", direction > 0 ? "later" : "earlier");
    }
}

void command_paste(struct model *model, int unused)
{
    (void)unused;
    char *text = SDL_GetClipboardText();
    if (text == NULL || text[0] == '\0') {
        notice_tell(&model->notice, "The clipboard holds no text.");
    } else {
        model_open_text(model, text);
    }
    SDL_free(text);
}

void command_copy(struct model *model, int id)
{
    if (!command_finds_game(model)) {
        return;
    }
    struct text_buffer text = {0};
    if (id == COMMAND_COPY_FEN) {
        char fen[FEN_SIZE];
        fen_write(&game_record_game(&model->game.record)->plies[model->game.record.viewed].position,
                  fen);
        text_append(&text, fen);
    } else {
        game_export_write(model, &text);
    }
    model->ui.sheet = SHEET_NONE;
    if (SDL_SetClipboardText(text_string(&text)) == 0) {
        notice_tell(&model->notice, "Copied the %s.",
                    id == COMMAND_COPY_FEN ? "position as FEN" : "game as PGN");
    } else {
        notice_tell(&model->notice, "Nothing was copied: %s", SDL_GetError());
    }
    text_free(&text);
}
