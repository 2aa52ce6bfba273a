#include "typist.h"

#include "allocation.h"

#include <string.h>

// The longest that a firmware is busy without thinking is its start screen.
#define PATIENCE (10 * SECOND)

// More than lie on the longest way out, which is through the editor's questions.
#define MOST_SCREENS 32

#define NOT_FOLLOWED "the game of this firmware cannot be followed"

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
    return situation->screen == SCREEN_UNKNOWN && device_is_idle(device) ? NOT_FOLLOWED : NULL;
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
            return FAIL(typist->problem, "%s", silent ? NOT_FOLLOWED : "the device stays busy");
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
    return topic == TOPIC_TAKE_BACK || topic == TOPIC_PLAY_ON || topic == TOPIC_NEXT_GAME;
}

// CL declines any question, and MENU leaves any menu. A screen that ignores them takes EN.
static bool close_screen(const struct typist *typist)
{
    enum screen_kind screen = screen_of(typist);
    char name[SITUATION_TEXT_SIZE];
    memcpy(name, situation_of(typist->device)->screen_name, sizeof name);
    if (screen == SCREEN_THINKING) {
        return typist_tap(typist, PAD_GO);
    }
    bool may_ignore = screen == SCREEN_DIALOGUE || screen == SCREEN_VIEWER;
    return typist_tap(typist, screen == SCREEN_DIALOGUE ? PAD_CL : PAD_MENU) &&
           (!may_ignore || !typist_see(typist, screen, name) || typist_tap(typist, PAD_EN));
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

static bool answer_store_question(const struct typist *typist, bool store)
{
    return situation_of(typist->device)->topic != TOPIC_STORE_SETTINGS ||
           typist_tap(typist, store ? PAD_EN : PAD_CL);
}

bool typist_take_value(const struct typist *typist, bool store)
{
    if (!typist_tap(typist, PAD_EN) || !typist_expect(typist, SCREEN_MENU, "")) {
        return typist_give_up(typist);
    }
    return typist_tap(typist, PAD_MENU) && answer_store_question(typist, store);
}

bool typist_close_load(const struct typist *typist)
{
    if (situation_of(typist->device)->topic != TOPIC_GAME_LOADED) {
        fail_at_screen(typist);
        return typist_give_up(typist);
    }
    return typist_tap(typist, PAD_EN) && answer_store_question(typist, false);
}

static bool fill_page(const struct typist *typist, bitboard squares)
{
    while (squares != 0) {
        enum pad_key keys[2];
        typist_square_keys(bitboard_pop(&squares), keys);
        if (!typist_tap(typist, keys[0]) || !typist_tap(typist, keys[1])) {
            return false;
        }
    }
    return typist_tap(typist, PAD_EN);
}

bool typist_fill_piece_pages(const struct typist *typist, const struct position *position)
{
    static const enum piece_type pages[] = {KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN};
    bool going = true;
    for (size_t page = 0; going && page < COLOUR_COUNT * COUNT_OF(pages); page++) {
        enum colour colour = page < COUNT_OF(pages) ? WHITE : BLACK;
        going = fill_page(typist, position_pieces(position, colour, pages[page % COUNT_OF(pages)]));
    }
    return going;
}

bool typist_fill_en_passant_page(const struct typist *typist, const struct position *position)
{
    return fill_page(typist,
                     position->en_passant != NO_SQUARE ? bitboard_of(position->en_passant) : 0);
}

void typist_square_keys(int square, enum pad_key keys[2])
{
    keys[0] = (enum pad_key)square_file(square);
    keys[1] = (enum pad_key)square_rank(square);
}
