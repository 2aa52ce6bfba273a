// What only a desktop can do to the window, and xdotool cannot: dropping, and the close button.
// The events are put into SDL's queue, on its invisible video driver.

#include "suite.h"
#include "window.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LONG_GAME "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 *"
#define LONG_GAME_PLIES 14

struct scene {
    int at_ply;
    SDL_Event then; // happens once the device has got that far
    int64_t close_at;
};

static const SDL_Event close_button = {
    .window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}};

// The scene starts at the ply, and the close button follows a second later. The window is held up
// meanwhile, so that it has handled the event before the device goes on.
static bool direct(void *context, const struct device *device, int64_t *until)
{
    struct scene *scene = context;
    if (scene->close_at == NEVER && situation_of(device)->game.ply == scene->at_ply) {
        scene->close_at = device_now(device) + SECOND;
        SDL_PushEvent(&scene->then);
        SDL_Delay(110);
    } else if (device_now(device) >= scene->close_at) {
        SDL_PushEvent(&(SDL_Event){.window = close_button.window});
    }
    *until = time_earlier(*until, device_now(device) + SECOND);
    return true;
}

// Returns how many plies the device ends up with.
static int play_scene(SDL_EventType drop, const char *dropped, struct scene scene)
{
    struct problem problem;
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    const struct window_options options = {.speed = 10, .record_path = "/dev/null"};
    const struct board_setup setup = {.seed = 1};
    struct window *window = window_open(&options, &problem);
    ck_assert_msg(window != NULL, "%s", problem.text);
    struct device *device = firmware_create_device(NULL, &setup);
    struct device_observer director = {.context = &scene, .pace = direct};
    scene.close_at = NEVER;
    device_add_observer(device, &director);
    ck_assert_msg(window_attach(window, device, &setup, NULL, NULL, &problem), "%s", problem.text);
    SDL_Event event = {.drop = {.type = drop}};
    SDL_asprintf(&event.drop.file, "%s", dropped); // the window frees it
    SDL_PushEvent(&event);
    ck_assert_int_eq(window_hand_over(window, NULL), 0);
    int plies = situation_of(device)->game.ply;
    window_close(window);
    device_destroy(device);
    return plies;
}

START_TEST(a_dropped_file_is_typed)
{
    char path[] = "/tmp/ct800-dropped-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    fputs(LONG_GAME, file);
    fclose(file);
    int plies = play_scene(SDL_DROPFILE, path,
                           (struct scene){.at_ply = LONG_GAME_PLIES, .then = close_button});
    unlink(path);
    ck_assert_int_eq(plies, LONG_GAME_PLIES);
}
END_TEST

START_TEST(escape_cancels_the_typing_of_dropped_text)
{
    const SDL_Event escape = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_ESCAPE}}};
    ck_assert_int_eq(
        play_scene(SDL_DROPTEXT, LONG_GAME, (struct scene){.at_ply = 4, .then = escape}), 4);
}
END_TEST

TEST_MAIN(a_dropped_file_is_typed, escape_cancels_the_typing_of_dropped_text)
