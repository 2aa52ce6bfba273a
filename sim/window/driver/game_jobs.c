// The jobs of a few keys each.

#include "job_runners.h"

#include "operator.h"

bool run_move(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct input_queue *inputs = &driver->model->inputs;
    if (!operator_can_move(driver->device, problem)) {
        return false;
    }
    if (!situation_of(driver->device)->has_game ||
        !rules_is_legal(&situation_of(driver->device)->game.position, job->move)) {
        return FAIL(problem, "the device's position has changed, so that move was not typed");
    }
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int count = operator_move_keys(job->move, keys);
    input_queue_press(inputs, PAD_CL, false); // half a move may be typed already
    for (int i = 0; i < count; i++) {
        input_queue_press(inputs, keys[i], false);
    }
    bool running = true;
    while (running && !input_queue_is_done(inputs, driver->device)) {
        running = driver_step(driver);
    }
    model_refresh(driver->model);
    return running;
}

// Clocks can only be chosen in a new game, and sides take effect only in the next. The order of
// enum preference has the time mode before what depends on it.
static bool start_by_plan(struct device *device, const struct game_plan *plan,
                          struct problem *problem)
{
    const struct situation *situation = situation_of(device);
    bool has_changed = false;
    bool going = operator_new_game(device, problem);
    for (enum preference preference = 0; going && preference < PREFERENCE_COUNT; preference++) {
        int choice = plan->choices[preference];
        if (game_plan_uses(plan, situation, preference) &&
            situation_choice(situation, preference) != choice) {
            going = operator_choose(device, preference, choice, true, problem);
            has_changed = true;
        }
    }
    return going && (!has_changed || operator_new_game(device, problem));
}

bool run_new_game(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    if (!start_by_plan(driver->device, &job->plan, problem)) {
        return false;
    }
    model->game.saved_game_declined = true;
    game_keeper_leave(&model->keeper);
    game_record_set_file(&model->game.record, NULL);
    model_refresh(model);
    model_face_the_player(model);
    return true;
}

bool run_take_back(struct driver *driver, const struct job *job, struct problem *problem)
{
    (void)job;
    return operator_take_back(driver->device, problem);
}

bool run_continue(struct driver *driver, const struct job *job, struct problem *problem)
{
    (void)job;
    if (!operator_continue(driver->device, problem)) {
        return false;
    }
    driver->model->game.saved_game_declined = true;
    model_refresh(driver->model);
    model_face_the_player(driver->model);
    return true;
}

bool run_read_game(struct driver *driver, const struct job *job, struct problem *problem)
{
    (void)job;
    return operator_learn_game(driver->device, problem);
}

bool run_resign(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    struct situation room;
    (void)job;
    model_refresh(model);
    if (present_game_is_over(&model->game) || present_game_is_fresh(&model->game)) {
        return FAIL(problem, "there is no game in progress");
    }
    if (!operator_stop_clocks(driver->device, problem)) {
        return false;
    }
    model_refresh(model);
    model->game.is_resigned = true;
    game_keeper_follow(&model->keeper, present_game_judge(&model->game, driver->device, &room));
    model_refresh(model);
    return true;
}
