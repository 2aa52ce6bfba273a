// Find mate. The device's solver may pass over a short mate for a longer one, so it is asked for
// each depth in turn.

#include "job_runners.h"

#include "operator.h"

// No further depth is begun after this much of the device's time, since each takes many times as
// long as the one before.
#define PATIENCE (20 * SECOND)

static bool may_search(const struct present_game *game, struct problem *problem)
{
    if (present_game_is_over(game)) {
        return FAIL(problem, "the game is over; pick an earlier move first");
    }
    return situation_values(&game->situation, PREFERENCE_MATE_DEPTH)->count > 0 ||
           FAIL(problem, "this firmware has no mate solver");
}

static bool deepen(struct driver *driver, int first_depth, struct mate_line *line,
                   struct problem *problem)
{
    struct job_queue *jobs = &driver->model->jobs;
    int64_t spent = 0;
    jobs->total = situation_values(situation_of(driver->device), PREFERENCE_MATE_DEPTH)->count;
    jobs->done = first_depth > 0 ? first_depth - 1 : 0;
    for (; line->length == 0 && jobs->done < jobs->total && spent < PATIENCE; jobs->done++) {
        if (!operator_choose(driver->device, PREFERENCE_MATE_DEPTH, jobs->done, false, problem)) {
            return false;
        }
        int64_t start = device_now(driver->device);
        if (!mate_finder_search(driver->device, line, problem)) {
            return false;
        }
        spent += device_now(driver->device) - start;
    }
    return true;
}

static void tell_of_no_mate(struct model *model)
{
    int depth = model->jobs.done;
    notice_tell_lasting(&model->notice, "There is no mate in %d move%s%s.", depth,
                        depth == 1 ? "" : "s", depth == 1 ? "" : " or fewer");
    if (depth < model->jobs.total) {
        notice_offer(&model->notice, "Look deeper",
                     (struct job){.kind = JOB_FIND_MATE, .number = (size_t)depth + 1});
    }
}

bool run_find_mate(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    struct mate_line line = {0};
    struct problem ignored;
    model_refresh(model);
    if (!may_search(&model->game, problem)) {
        return false;
    }
    bool searched = deepen(driver, (int)job->number, &line, problem);
    bool was_cancelled = model->jobs.cancelled;
    model->jobs.cancelled = false; // the solver has still to be stopped
    operator_set_mode_for(driver->device, PREFERENCE_MOVE_TIME, false, &ignored);
    model_refresh(model);
    if (searched && line.length > 0) {
        notice_dismiss(&model->notice);
        model_show_view(model, VIEW_STUDY);
        model->mate = (struct found_mate){model->game.situation.game.position.key, line, 0};
    } else if (searched || (was_cancelled && model->jobs.done > 0)) {
        tell_of_no_mate(model);
        return true;
    }
    return searched;
}
