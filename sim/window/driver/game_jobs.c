// The jobs of a few keys each.

#include "job_runners.h"

#include "operator.h"
#include "profile.h"

#include <string.h>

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

bool run_new_game(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    (void)job;
    if (!operator_new_game(driver->device, problem)) {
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

bool run_set_level(struct driver *driver, const struct job *job, struct problem *problem)
{
    return operator_choose(driver->device, job->preference, (int)job->number, true, problem);
}

// A new game goes back to the stored settings, but to the user this is still the same game. The
// mode comes first, since the device takes only the present mode's details.
static bool restore_settings(struct device *device, const struct situation *former,
                             struct problem *problem)
{
    const struct situation *present = situation_of(device);
    const char *mode_option = former->profile->mode_option;
    const char *sides_option = situation_values(former, PREFERENCE_SIDES)->option;
    const char *mode = situation_setting(former, mode_option);
    if (mode[0] != '\0' && strcmp(mode, situation_setting(present, mode_option)) != 0 &&
        !operator_set_option(device, mode_option, mode, false, problem)) {
        return false;
    }
    for (int i = 0; i < former->settings.count; i++) {
        const struct named_setting *setting = &former->settings.items[i];
        struct problem refusal; // of another mode's detail, which has no effect on this game
        if (strcmp(setting->name, sides_option) != 0 &&
            strcmp(setting->value, situation_setting(present, setting->name)) != 0) {
            operator_set_option(device, setting->name, setting->value, false, &refusal);
        }
    }
    return true;
}

bool run_set_sides(struct driver *driver, const struct job *job, struct problem *problem)
{
    struct model *model = driver->model;
    if (!operator_choose(driver->device, PREFERENCE_SIDES, (int)job->number, true, problem)) {
        return false;
    }
    model_refresh(model);
    if (model->game.situation.has_game && present_game_is_fresh(&model->game)) {
        const struct situation former = model->game.situation;
        return run_new_game(driver, job, problem) &&
               restore_settings(driver->device, &former, problem);
    }
    if (job->number != SIDES_TWO_PLAYERS) {
        notice_tell_lasting(&model->notice, "That holds from the next game. To change sides in "
                                            "this one, let the CT800 move.");
        notice_offer(&model->notice, "Start it now", (struct job){.kind = JOB_NEW_GAME});
    }
    return true;
}
