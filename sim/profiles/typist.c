#include "typist.h"

#include <string.h>

// The longest that our firmware is busy without thinking is its start screen.
#define PATIENCE (10 * SECOND)

// More than lie on the longest way out, which is through the editor's questions.
#define MOST_SCREENS 32

#define NO_ANNOUNCEMENTS "this firmware does not announce its game"

static enum screen_kind screen_of(const struct typist *typist)
{
    return situation_of(typist->device)->screen;
}

const char *typist_obstacle(const struct device *device)
{
    const struct situation *situation = situation_of(device);
    if (device_failure(device) != NULL) {
        return device_failure(device);
    }
    if (!device_board(device)->powered) {
        return "the device has no power";
    }
    if (situation->screen == SCREEN_HALTED) {
        return situation->topic == TOPIC_CRASH
                   ? "the device has crashed; EN restarts it"
                   : "the batteries are flat; switch off and change them";
    }
    return situation->screen == SCREEN_UNKNOWN && device_is_idle(device) ? NO_ANNOUNCEMENTS : NULL;
}

static bool goes_on(const struct typist *typist, bool running)
{
    const char *obstacle = typist_obstacle(typist->device);
    if (obstacle != NULL) {
        return FAIL(typist->problem, "%s", obstacle);
    }
    return running || FAIL(typist->problem, "cancelled");
}

static bool settle(const struct typist *typist)
{
    int64_t deadline = device_now(typist->device) + PATIENCE;
    bool running = true;
    while (running && !device_is_ready(typist->device) && screen_of(typist) != SCREEN_THINKING) {
        if (device_now(typist->device) >= deadline) {
            bool silent = screen_of(typist) == SCREEN_UNKNOWN;
            return FAIL(typist->problem, "%s", silent ? NO_ANNOUNCEMENTS : "the device stays busy");
        }
        running = device_step(typist->device, deadline);
    }
    return goes_on(typist, running);
}

bool typist_tap(const struct typist *typist, enum pad_key key)
{
    return goes_on(typist, device_tap(typist->device, key)) && settle(typist);
}

bool typist_type(const struct typist *typist, const char *path)
{
    bool going = true;
    while (going && *path != '\0') {
        going = typist_tap(typist, pad_key_take(&path));
    }
    return going;
}

bool typist_see(const struct typist *typist, enum screen_kind screen, const char *name)
{
    return screen_of(typist) == screen &&
           strncmp(situation_of(typist->device)->screen_name, name, strlen(name)) == 0;
}

static bool fail_at_screen(const struct typist *typist)
{
    return FAIL(typist->problem, "the device says \"%s\"",
                situation_of(typist->device)->screen_name);
}

bool typist_expect(const struct typist *typist, enum screen_kind screen, const char *name)
{
    return typist_see(typist, screen, name) || fail_at_screen(typist);
}

bool typist_see_game_over(const struct typist *typist)
{
    enum screen_topic topic = situation_of(typist->device)->topic;
    return topic == TOPIC_TAKE_BACK || topic == TOPIC_PLAY_ON;
}

// CL declines any question. A notice ignores it, and takes EN.
static bool close_dialogue(const struct typist *typist)
{
    char name[SITUATION_TEXT_SIZE];
    memcpy(name, situation_of(typist->device)->screen_name, sizeof name);
    return typist_tap(typist, PAD_CL) &&
           (!typist_see(typist, SCREEN_DIALOGUE, name) || typist_tap(typist, PAD_EN));
}

static bool close_screen(const struct typist *typist)
{
    if (screen_of(typist) == SCREEN_DIALOGUE) {
        return close_dialogue(typist);
    }
    return typist_tap(typist, screen_of(typist) == SCREEN_THINKING ? PAD_GO : PAD_MENU);
}

bool typist_close_all(const struct typist *typist)
{
    bool going = settle(typist);
    for (int screens = 0; going && screens < MOST_SCREENS; screens++) {
        if (screen_of(typist) == SCREEN_GAME || typist_see_game_over(typist)) {
            return true;
        }
        going = close_screen(typist);
    }
    return going && FAIL(typist->problem, "the device does not answer its keys; is one held down?");
}

bool typist_reach_turn(const struct typist *typist)
{
    return typist_close_all(typist) && (!typist_see_game_over(typist) ||
                                        (typist_tap(typist, PAD_EN) && typist_close_all(typist)));
}

bool typist_give_up(const struct typist *typist)
{
    struct problem ignored;
    typist_close_all(&(struct typist){typist->device, &ignored});
    return false;
}

void typist_square_keys(int square, enum pad_key keys[2])
{
    keys[0] = (enum pad_key)square_file(square);
    keys[1] = (enum pad_key)square_rank(square);
}
