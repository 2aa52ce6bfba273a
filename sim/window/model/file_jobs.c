#include "file_jobs.h"

#include "allocation.h"
#include "chess_file.h"
#include "files.h"
#include "kept_games.h"
#include "play_on.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_START (10 * SECOND)
#define GAMES_TRIED 5 // for one that can be opened

// Only then has the firmware said whether it holds a saved game.
static bool wait_for_start(struct device *device)
{
    int64_t deadline = device_now(device) + LONGEST_START;
    bool running = true;
    while (running && device_now(device) < deadline && !device_is_ready(device) &&
           situation_of(device)->screen != SCREEN_THINKING) {
        running = device_step(device, deadline);
    }
    return running;
}

static void adopt_file(struct desk *desk, struct incoming_file *file)
{
    free(desk->file_path);
    desk->file_path = file->path;
    desk->file_number = file->number;
    desk->refused_number = 0;
    file->path = NULL;
    game_record_set_file(&desk->score, &file->game);
    game_record_update(&desk->score, &desk->situation);
}

// A game is read from White's side, and a position is solved from the mover's.
static void face_the_file(struct desk *desk)
{
    const struct chess_game *game = game_record_game(&desk->score);
    desk->flipped =
        game != NULL && game->ply_count == 0 && position_side(&game->plies[0].position) == BLACK;
}

static bool load_incoming(struct desk *desk, const struct job *job, struct problem *problem)
{
    struct incoming_file *file = &desk->incoming;
    struct problem kept = {""};
    if (!wait_for_start(desk->rig.device)) {
        return FAIL(problem, "the device did not start");
    }
    if (!fetch_saved_game(desk, problem) || !keep_unfinished_game(desk, job, &kept)) {
        return false;
    }
    struct text_buffer story = {0};
    text_append_format(&story, "Loaded %s. ",
                       file->path != NULL ? path_name(file->path) : "the pasted text");
    if (file->game.warning.text[0] != '\0') {
        text_append_format(&story, "%s. ", file->game.warning.text);
    }
    if (file->path == NULL && file->game.has_next) {
        text_append(&story, "Only its first game is used; open a file to see the others. ");
    }
    bool typed = type_game(desk, &file->game, file->game.ply_count, &story, problem);
    if (typed) {
        adopt_file(desk, file);
        face_the_file(desk);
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

static struct job job_typing(struct desk *desk, struct incoming_file file)
{
    chess_game_free(&desk->incoming.game);
    free(desk->incoming.path);
    desk->incoming = file;
    return (struct job){.run = load_incoming, .pace = JOB_FLAT_OUT, .doing = "Typing the game"};
}

static void queue_typing(struct desk *desk, struct incoming_file file)
{
    desk->sheet = SHEET_NONE;
    desk_dismiss(desk);
    desk_start(desk, job_typing(desk, file));
}

// False if the game is faulty.
static bool open_game(struct desk *desk, const char *path, size_t number)
{
    struct chess_game game;
    struct problem problem;
    if (!chess_file_read(path, number, &game, &problem)) {
        desk_complain(desk, &problem);
        return false;
    }
    queue_typing(desk, (struct incoming_file){game, allocate_text(path), number});
    return true;
}

// Without this, a faulty first game would hide all the others.
static void offer_later_game(struct desk *desk, const char *path)
{
    struct chess_game game;
    struct problem ignored;
    for (size_t number = 2; number <= GAMES_TRIED; number++) {
        if (chess_file_read(path, number, &game, &ignored)) {
            struct incoming_file file = {game, allocate_text(path), number};
            desk->sheet = SHEET_NONE;
            desk_offer(desk, "Skip it", job_typing(desk, file));
            return;
        }
    }
}

void open_chess_file(struct desk *desk, const char *path)
{
    if (may_open(desk) && !open_game(desk, path, 1)) {
        offer_later_game(desk, path);
    }
}

static void open_other_game(struct desk *desk, size_t number)
{
    if (may_open(desk) && !open_game(desk, desk->file_path, number)) {
        desk->refused_number = number;
    }
}

void open_next_game(struct desk *desk)
{
    bool skips = desk->refused_number > desk->file_number;
    open_other_game(desk, (skips ? desk->refused_number : desk->file_number) + 1);
}

void open_previous_game(struct desk *desk)
{
    bool skips = desk->refused_number > 1 && desk->refused_number < desk->file_number;
    open_other_game(desk, (skips ? desk->refused_number : desk->file_number) - 1);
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
