#include "file_jobs.h"

#include "allocation.h"
#include "chess_file.h"
#include "files.h"
#include "new_files.h"
#include "operator.h"
#include "pgn_write.h"

#include <stdlib.h>
#include <string.h>

static bool is_worth_keeping(const struct desk *desk)
{
    const struct chess_game *game = &desk->score.played;
    bool is_in_a_file = desk->score.follows_file && desk->file_path != NULL;
    return game->plies != NULL && game->result == CHESS_UNFINISHED && !is_in_a_file &&
           !desk_game_is_fresh(desk);
}

bool keep_unfinished_game(struct desk *desk, const struct job *job, struct problem *kept)
{
    desk_refresh(desk);
    if (job->regardless || !is_worth_keeping(desk)) {
        return true;
    }
    struct problem problem;
    char *path = new_data_file("games", "unfinished", ".pgn", &problem);
    bool written = path != NULL && pgn_write_file(&desk->score.played, path, &problem);
    if (written) {
        problem_set(kept, "The unfinished game is kept in %s", path);
    } else {
        problem_set(kept, "The unfinished game cannot be kept, so it was left alone: %s",
                    problem.text);
        desk_complain(desk, kept);
        struct job again = *job;
        again.regardless = true;
        desk_offer(desk, "Replace it anyway", again);
    }
    free(path);
    return written;
}

#define LONGEST_START (10 * SECOND)

// Only then has the firmware said whether it holds a saved game.
static bool wait_for_start(struct device *device)
{
    int64_t deadline = device_now(device) + LONGEST_START;
    bool running = true;
    while (running && device_now(device) < deadline && !device_is_ready(device) &&
           device_announced(device)->screen != ANNOUNCED_THINKING) {
        running = device_step(device, deadline);
    }
    return running;
}

// Typing would overwrite an automatic save that the user has not looked at yet.
static bool fetch_saved_game(struct desk *desk, struct problem *problem)
{
    struct device *device = desk->rig.device;
    if (!wait_for_start(device)) {
        return FAIL(problem, "the device did not start");
    }
    desk_refresh(desk);
    return desk->announced.save != ANNOUNCED_SAVE_AUTOMATIC || !desk_has_game_to_continue(desk) ||
           operator_continue(device, problem);
}

// Types the first plies of the game. `story` gets what the user should know of the outcome.
static bool type_game(struct desk *desk, const struct chess_game *game, size_t plies,
                      struct text_buffer *story, struct problem *problem)
{
    // The score sheet may change, and with it `game`, as soon as time passes.
    struct position start = game->plies[0].position;
    chess_move *moves = allocate_zeroed(plies + 1, sizeof *moves);
    for (size_t i = 0; i < plies; i++) {
        moves[i] = game->plies[i + 1].move;
    }
    desk->saved_game_declined = true;
    desk->jobs.total = (int)plies;
    bool typed =
        operator_type_game(desk->rig.device, &start, moves, (int)plies, &desk->jobs.done, problem);
    free(moves);
    desk_refresh(desk);
    size_t done = (size_t)desk->jobs.done;
    if (typed && done < plies) {
        text_append_format(story, "The device ended the game at %s (%s); the file goes on. ",
                           done > 0 ? chess_game_move_name(&desk->score.played, done).text : "once",
                           desk->announced.reason);
    }
    return typed;
}

static void adopt_file(struct desk *desk, struct incoming_file *file)
{
    free(desk->file_path);
    desk->file_path = file->path;
    desk->file_number = file->number;
    file->path = NULL;
    score_sheet_set_file(&desk->score, &file->game);
    score_sheet_update(&desk->score, &desk->announced);
}

static bool load_incoming(struct desk *desk, const struct job *job, struct problem *problem)
{
    struct incoming_file *file = &desk->incoming;
    struct problem kept = {""};
    if (!fetch_saved_game(desk, problem) || !keep_unfinished_game(desk, job, &kept)) {
        return false;
    }
    struct text_buffer story = {0};
    text_append_format(&story, "Loaded %s. ",
                       file->path != NULL ? path_name(file->path) : "the pasted text");
    if (file->game.warning.text[0] != '\0') {
        text_append_format(&story, "%s. ", file->game.warning.text);
    }
    bool typed = type_game(desk, &file->game, file->game.ply_count, &story, problem);
    if (typed) {
        adopt_file(desk, file);
        desk_tell_lasting(desk, "%s%s", text_string(&story), kept.text);
    } else {
        desk_tell_lasting(desk, "Not loaded: %s. %s",
                          desk->jobs.cancelled ? "cancelled" : problem->text, kept.text);
        problem->text[0] = '\0';
    }
    text_free(&story);
    return typed;
}

static bool may_open(struct desk *desk)
{
    for (size_t i = 0; i < desk->jobs.count; i++) {
        if (desk->jobs.waiting[i].run == load_incoming) {
            desk_tell(desk, "Another game is still being typed.");
            return false;
        }
    }
    return desk_may_act(desk);
}

static void queue_typing(struct desk *desk, struct incoming_file file)
{
    chess_game_free(&desk->incoming.game);
    free(desk->incoming.path);
    desk->incoming = file;
    desk->sheet = SHEET_NONE;
    desk_dismiss(desk);
    desk_start(
        desk, (struct job){.run = load_incoming, .pace = JOB_FLAT_OUT, .doing = "Typing the game"});
}

void open_chess_file(struct desk *desk, const char *path, size_t number)
{
    struct chess_game game;
    struct problem problem;
    if (!may_open(desk)) {
        return;
    }
    if (chess_file_read(path, number, &game, &problem)) {
        queue_typing(desk, (struct incoming_file){game, allocate_text(path), number});
    } else {
        desk_complain(desk, &problem);
    }
}

void open_chess_text(struct desk *desk, const char *text)
{
    const struct chess_text pasted = {"clipboard", text, strlen(text), CHESS_FORMAT_BY_CONTENT};
    struct chess_game game;
    struct problem problem;
    if (!may_open(desk)) {
        return;
    }
    if (chess_text_read(&pasted, 1, &game, &problem)) {
        queue_typing(desk, (struct incoming_file){game, NULL, 1});
    } else {
        desk_complain(desk, &problem);
    }
}

// Taking back keeps the sides and the clocks, but it goes by full moves.
static bool can_take_back_to(const struct desk *desk, size_t ply)
{
    size_t present = desk->score.played.ply_count;
    return ply < present && (present - ply) % 2 == 0 && desk->announced.screen == ANNOUNCED_GAME;
}

static bool retype_to(struct desk *desk, const struct job *job, struct problem *problem)
{
    struct problem kept = {""};
    if (!desk->score.follows_file && !keep_unfinished_game(desk, job, &kept)) {
        return false;
    }
    // The new game that typing starts with would make the score sheet forget its file.
    struct chess_game file = desk->score.file;
    const struct chess_game *game = desk->score.follows_file ? &file : &desk->score.played;
    desk->score.file = (struct chess_game){0};
    score_sheet_set_file(&desk->score, NULL);
    struct text_buffer story = {0};
    bool typed = type_game(desk, game, job->number, &story, problem);
    score_sheet_set_file(&desk->score, &file);
    score_sheet_update(&desk->score, &desk->announced);
    desk_tell_lasting(desk, "%sYou play both sides until you let the CT800 move. %s",
                      text_string(&story), kept.text);
    text_free(&story);
    return typed;
}

static bool play_on(struct desk *desk, const struct job *job, struct problem *problem)
{
    desk_refresh(desk);
    while (can_take_back_to(desk, job->number)) {
        if (!operator_take_back(desk->rig.device, problem)) {
            return false;
        }
        desk_refresh(desk);
    }
    const struct chess_game *game = score_sheet_game(&desk->score);
    if (game == NULL || job->number > game->ply_count) {
        return FAIL(problem, "the game has changed meanwhile");
    }
    return job->number == desk->score.played.ply_count || retype_to(desk, job, problem);
}

struct job job_play_on(size_t ply)
{
    return (struct job){
        .run = play_on, .pace = JOB_FLAT_OUT, .doing = "Going to that move", .number = ply};
}
