#include "game_jobs.h"

#include "desk.h"
#include "kept_games.h"
#include "operator.h"

#include <string.h>

static bool finish_taps(struct desk *desk)
{
    struct device *device = desk->rig.device;
    bool running = true;
    while (running && !tap_queue_is_done(&desk->taps, device)) {
        running = device_step(device, device_now(device) + 10 * MILLISECOND);
    }
    return running;
}

static bool type_move(struct desk *desk, const struct job *job, struct problem *problem)
{
    struct device *device = desk->rig.device;
    if (!operator_can_move(device, problem)) {
        return false;
    }
    if (!rules_is_legal(&situation_of(device)->game.position, job->move)) {
        return FAIL(problem, "the device's position has changed, so that move was not typed");
    }
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int count = operator_move_keys(job->move, keys);
    tap_queue_add(&desk->taps, PAD_CL, false); // half a move may be typed already
    for (int i = 0; i < count; i++) {
        tap_queue_add(&desk->taps, keys[i], false);
    }
    bool typed = finish_taps(desk);
    desk_refresh(desk);
    return typed;
}

struct job job_move(chess_move move)
{
    return (struct job){.run = type_move, .pace = JOB_AS_TYPED, .move = move};
}

static bool start_new_game(struct desk *desk, const struct job *job, struct problem *problem)
{
    struct problem kept = {""};
    if (!fetch_saved_game(desk, problem) || !keep_unfinished_game(desk, job, &kept) ||
        !operator_new_game(desk->rig.device, problem)) {
        return false;
    }
    desk->saved_game_declined = true;
    game_record_set_file(&desk->score, NULL);
    desk_refresh(desk);
    desk_face_the_player(desk);
    desk_tell_lasting(desk, "%s", kept.text);
    return true;
}

struct job job_new_game(void)
{
    return (struct job){.run = start_new_game, .pace = JOB_BRISK, .doing = "Starting a new game"};
}

static bool take_back(struct desk *desk, const struct job *job, struct problem *problem)
{
    (void)job;
    return operator_take_back(desk->rig.device, problem);
}

struct job job_take_back(void)
{
    return (struct job){.run = take_back, .pace = JOB_BRISK};
}

static bool continue_game(struct desk *desk, const struct job *job, struct problem *problem)
{
    (void)job;
    if (!operator_continue(desk->rig.device, problem)) {
        return false;
    }
    desk->saved_game_declined = true;
    desk_refresh(desk);
    desk_face_the_player(desk);
    return true;
}

struct job job_continue(void)
{
    return (struct job){.run = continue_game, .pace = JOB_BRISK, .doing = "Loading the saved game"};
}

static bool set_level(struct desk *desk, const struct job *job, struct problem *problem)
{
    return operator_choose(desk->rig.device, job->preference, (int)job->number, true, problem);
}

struct job job_set_level(enum preference preference, int index)
{
    return (struct job){.run = set_level,
                        .pace = JOB_BRISK,
                        .doing = "Setting the level",
                        .preference = preference,
                        .number = (size_t)index};
}

static bool set_sides(struct desk *desk, const struct job *job, struct problem *problem)
{
    if (!set_level(desk, job, problem)) {
        return false;
    }
    desk_refresh(desk);
    if (desk_game_is_fresh(desk)) {
        return start_new_game(desk, job, problem);
    }
    if (job->number != SIDES_TWO_PLAYERS) {
        desk_tell_lasting(desk, "That holds from the next game. To change sides in this one, "
                                "let the CT800 move.");
        desk_offer(desk, "Start it now", job_new_game());
    }
    return true;
}

struct job job_set_sides(enum sides side)
{
    return (struct job){.run = set_sides,
                        .pace = JOB_BRISK,
                        .doing = "Choosing sides",
                        .preference = PREFERENCE_SIDES,
                        .number = side};
}

static bool rewind_rig(struct desk *desk, const struct job *job, struct problem *problem)
{
    desk->jobs.total = (int)job->number;
    if (!rig_rewind(&desk->rig, job->number, &desk->jobs.done, problem)) {
        return false;
    }
    desk_meet_device(desk);
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if ((device_board(desk->rig.device)->keys >> key & 1) != 0) {
            device_set_key(desk->rig.device, key, false); // nobody holds it any more
        }
    }
    desk->paused = job->was_paused;
    desk_tell(desk, "Rewound. The recording goes on from here.");
    return true;
}

struct job job_rewind(size_t input)
{
    return (struct job){
        .run = rewind_rig, .pace = JOB_FLAT_OUT, .doing = "Rewinding", .number = input};
}
