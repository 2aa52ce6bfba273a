#include "play_on.h"

#include "allocation.h"
#include "kept_games.h"
#include "operator.h"

#include <stdlib.h>

bool type_game(struct desk *desk, const struct chess_game *game, size_t plies,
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
                           desk->situation.reason);
    }
    return typed;
}

// Taking back keeps the sides and the clocks. Against the computer it leads to the user's turns
// from any screen, and between two players it goes by full moves.
static bool can_take_back_to(const struct desk *desk, size_t ply)
{
    const struct chess_game *game = &desk->score.played;
    if (ply >= game->ply_count) {
        return false;
    }
    enum colour side = position_side(&game->plies[ply].position);
    if (desk->situation.computer_plays[colour_other(side)]) {
        return true;
    }
    return (game->ply_count - ply) % 2 == 0 && desk->situation.screen == SCREEN_GAME;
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
    game_record_set_file(&desk->score, NULL);
    struct text_buffer story = {0};
    bool typed = type_game(desk, game, job->number, &story, problem);
    game_record_set_file(&desk->score, &file);
    game_record_update(&desk->score, &desk->situation);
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
    const struct chess_game *game = game_record_game(&desk->score);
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
