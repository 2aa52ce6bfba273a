#include "operator_hands.h"

#include <string.h>

// The longest that our firmware is busy without thinking is its start screen.
#define PATIENCE (10 * SECOND)

// More than lie on the longest way out, which is through the editor's questions.
#define MOST_SCREENS 32

#define NO_ANNOUNCEMENTS "this firmware does not announce its game"

static enum announced_screen screen_of(const struct hands *hands)
{
    return device_announced(hands->device)->screen;
}

const char *hands_obstacle(const struct device *device)
{
    const struct announced *announced = device_announced(device);
    if (device_failure(device) != NULL) {
        return device_failure(device);
    }
    if (!device_board(device)->powered) {
        return "the device has no power";
    }
    if (announced->screen == ANNOUNCED_HALTED) {
        return strncmp(announced->screen_name, "addr ", strlen("addr ")) == 0
                   ? "the device has crashed; EN restarts it"
                   : "the batteries are flat; switch off and change them";
    }
    return announced->screen == ANNOUNCED_NO_SCREEN && device_is_idle(device) ? NO_ANNOUNCEMENTS
                                                                              : NULL;
}

static bool goes_on(const struct hands *hands, bool running)
{
    const char *obstacle = hands_obstacle(hands->device);
    if (obstacle != NULL) {
        return FAIL(hands->problem, "%s", obstacle);
    }
    return running || FAIL(hands->problem, "cancelled");
}

static bool settle(const struct hands *hands)
{
    int64_t deadline = device_now(hands->device) + PATIENCE;
    bool running = true;
    while (running && !device_is_ready(hands->device) && screen_of(hands) != ANNOUNCED_THINKING) {
        if (device_now(hands->device) >= deadline) {
            bool silent = screen_of(hands) == ANNOUNCED_NO_SCREEN;
            return FAIL(hands->problem, "%s", silent ? NO_ANNOUNCEMENTS : "the device stays busy");
        }
        running = device_step(hands->device, deadline);
    }
    return goes_on(hands, running);
}

bool hands_tap(const struct hands *hands, enum pad_key key)
{
    return goes_on(hands, device_tap(hands->device, key)) && settle(hands);
}

bool hands_spell(const struct hands *hands, const char *letters)
{
    for (; *letters != '\0'; letters++) {
        if (!hands_tap(hands, *letters == 'M' ? PAD_MENU : (enum pad_key)(*letters - 'a'))) {
            return false;
        }
    }
    return true;
}

bool hands_see(const struct hands *hands, enum announced_screen screen, const char *name)
{
    return screen_of(hands) == screen &&
           strncmp(device_announced(hands->device)->screen_name, name, strlen(name)) == 0;
}

static bool fail_at_screen(const struct hands *hands)
{
    return FAIL(hands->problem, "the device says \"%s\"",
                device_announced(hands->device)->screen_name);
}

bool hands_expect(const struct hands *hands, enum announced_screen screen, const char *name)
{
    return hands_see(hands, screen, name) || fail_at_screen(hands);
}

bool hands_see_game_over(const struct hands *hands)
{
    return hands_see(hands, ANNOUNCED_DIALOGUE, "new game: EN");
}

// CL declines any question. A notice ignores it, and takes EN.
static bool close_dialogue(const struct hands *hands)
{
    char name[ANNOUNCED_TEXT_SIZE];
    memcpy(name, device_announced(hands->device)->screen_name, sizeof name);
    return hands_tap(hands, PAD_CL) &&
           (!hands_see(hands, ANNOUNCED_DIALOGUE, name) || hands_tap(hands, PAD_EN));
}

static bool close_screen(const struct hands *hands)
{
    if (screen_of(hands) == ANNOUNCED_DIALOGUE) {
        return close_dialogue(hands);
    }
    return hands_tap(hands, screen_of(hands) == ANNOUNCED_THINKING ? PAD_GO : PAD_MENU);
}

bool hands_close_all(const struct hands *hands)
{
    bool going = settle(hands);
    for (int screens = 0; going && screens < MOST_SCREENS; screens++) {
        if (screen_of(hands) == ANNOUNCED_GAME || hands_see_game_over(hands)) {
            return true;
        }
        going = close_screen(hands);
    }
    return going && FAIL(hands->problem, "the device does not answer its keys; is one held down?");
}

bool hands_reach_turn(const struct hands *hands)
{
    return hands_close_all(hands) &&
           (!hands_see_game_over(hands) || (hands_tap(hands, PAD_EN) && hands_close_all(hands)));
}

void hands_square_keys(int square, enum pad_key keys[2])
{
    keys[0] = (enum pad_key)square_file(square);
    keys[1] = (enum pad_key)square_rank(square);
}
