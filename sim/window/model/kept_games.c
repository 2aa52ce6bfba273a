#include "kept_games.h"

#include "new_files.h"
#include "operator.h"
#include "pgn_write.h"

#include <stdlib.h>

bool fetch_saved_game(struct desk *desk, struct problem *problem)
{
    desk_refresh(desk);
    return desk->situation.save != SAVED_AUTOMATICALLY || !desk_has_game_to_continue(desk) ||
           operator_continue(desk->rig.device, problem);
}

static bool is_worth_keeping(const struct desk *desk)
{
    const struct chess_game *game = &desk->score.played;
    bool is_in_a_file = desk->score.follows_file && desk->file_path != NULL;
    return game->plies != NULL && game->result == CHESS_UNFINISHED && !is_in_a_file &&
           !desk_game_is_fresh(desk) && !desk_is_offered_resignation(desk);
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
