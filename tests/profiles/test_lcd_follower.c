// Our own firmware, followed from its screens alone. A second device gets the same keys at the same
// times, and what that one says on its serial line is the referee.

#include "allocation.h"
#include "firmware.h"
#include "operator.h"
#include "suite.h"

#include <string.h>

#define PROFILE SOURCE_DIR "/tests/profiles/built-in-screens.json"
#define ACTIONS 500

static const char *const set_ups[] = {
    "r3k2r/pp3ppp/8/3pP3/8/8/PP3PPP/R3K2R w Kq d6 0 1",
    "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R b KQkq - 0 1",
    "6k1/8/6K1/8/8/8/8/R7 b - - 0 1",
    "7k/5K2/8/6Q1/8/8/8/8 w - - 0 1",
};

static struct firmware *firmware;
static struct device *device, *referee;
static struct device_observer observer;
static struct seeded chance;
static struct problem problem;
static int positions_compared, endings_seen;

static void pass_input_on(void *context, const struct device *from, const struct board_input *input)
{
    (void)context;
    device_run_to(referee, device_now(from));
    device_apply(referee, input);
}

// Whenever the firmware waits for its user, a game that is given out has to be the true one.
static void compare(void *context, const struct device *from)
{
    (void)context;
    const struct situation *followed = situation_of(from);
    const struct situation *truth = situation_of(referee);
    device_run_to(referee, device_now(from));
    if (!followed->has_game || !device_is_idle(from)) {
        return;
    }
    ck_assert_msg(strncmp(followed->fen, truth->fen, strlen(followed->fen)) == 0,
                  "%s is not %s, at \"%s\"", followed->fen, truth->fen, truth->screen_name);
    ck_assert_int_eq(followed->screen == SCREEN_GAME, truth->screen == SCREEN_GAME);
    if (truth->screen == SCREEN_GAME || truth->topic == TOPIC_TAKE_BACK) {
        ck_assert_str_eq(followed->result, truth->result);
    }
    positions_compared++;
    endings_seen += truth->topic == TOPIC_TAKE_BACK;
}

static void begin(uint32_t seed, const struct backup_contents *backup)
{
    const struct board_setup setup = {.seed = seed, .backup = backup};
    firmware = firmware_load(NULL, PROFILE, &problem);
    ck_assert_msg(firmware != NULL, "%s", problem.text);
    device = firmware_create_device(firmware, &setup);
    referee = firmware_create_device(NULL, &setup);
    observer = (struct device_observer){.before_input = pass_input_on, .after_change = compare};
    device_add_observer(device, &observer);
    chance = seeded_stream(seed, 0);
}

static void end(void)
{
    device_destroy(device);
    device_destroy(referee);
    firmware_free(firmware);
}

static void tap(const char *keys)
{
    while (*keys != '\0') {
        device_tap(device, pad_key_take(&keys));
        if (situation_of(referee)->screen != SCREEN_THINKING) {
            device_run_until_ready(device, device_now(device) + 3 * SECOND);
        }
    }
}

static void type(chess_move move)
{
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    for (int i = 0, count = operator_move_keys(move, keys); i < count; i++) {
        tap(pad_key_names[keys[i]]);
    }
}

// --- What a user does

static void play_a_move(void)
{
    struct move_list list;
    rules_legal_moves(&situation_of(referee)->game.position, &list);
    if (situation_of(referee)->screen != SCREEN_GAME) {
        tap(situation_of(referee)->screen == SCREEN_THINKING ? "GO" : "EN");
    } else if (list.count > 0) {
        tap("CL");
        type(list.moves[seeded_between(&chance, 0, list.count - 1)]);
    }
}

static void press_any_key(void)
{
    tap(pad_key_names[seeded_between(&chance, 0, PAD_KEY_COUNT - 1)]);
}

static void undo_or_redo(void)
{
    tap(seeded_between(&chance, 0, 2) > 0 ? "LEFT" : "RIGHT");
}

static void switch_off_and_on(void)
{
    device_apply(device, &(struct board_input){INPUT_POWER, .source = POWER_OFF});
    device_apply(device, &(struct board_input){INPUT_POWER, .source = POWER_BATTERY});
    device_run_until_ready(device, device_now(device) + 3 * SECOND);
}

static void load(void)
{
    if (operator_continue(device, &problem)) {
        ck_assert_msg(situation_of(device)->has_game, "%s", situation_of(device)->doubt);
    }
}

static void set_up(void)
{
    struct position position;
    fen_parse(&position, set_ups[seeded_between(&chance, 0, COUNT_OF(set_ups) - 1)]);
    ck_assert_msg(operator_enter_position(device, &position, &problem), "%s", problem.text);
}

static void choose_sides(void)
{
    int sides = seeded_between(&chance, 0, 2) > 0 ? SIDES_TWO_PLAYERS : SIDES_COMPUTER_WHITE;
    ck_assert_msg(operator_choose(device, PREFERENCE_SIDES, sides, true, &problem), "%s",
                  problem.text);
    ck_assert_int_eq(situation_choice(situation_of(referee), PREFERENCE_SIDES), sides);
}

static void take_back(void)
{
    operator_take_back(device, &problem);
}

START_TEST(whatever_is_done_the_game_is_right)
{
    static void (*const actions[])(void) = {
        press_any_key, press_any_key, press_any_key,     undo_or_redo, undo_or_redo,
        take_back,     load,          switch_off_and_on, set_up,       choose_sides,
    };
    for (uint32_t seed = 1; seed <= 4; seed++) {
        begin(seed, NULL);
        choose_sides();
        for (int i = 0; i < ACTIONS; i++) {
            size_t lot = (size_t)seeded_between(&chance, 0, 4 * COUNT_OF(actions));
            (lot < COUNT_OF(actions) ? actions[lot] : play_a_move)();
            if (situation_of(referee)->screen == SCREEN_GAME) {
                ck_assert_msg(operator_learn_game(device, &problem), "%s", problem.text);
            }
        }
        end();
    }
    ck_assert_int_gt(positions_compared, 5000);
    ck_assert_int_gt(endings_seen, 5);
}
END_TEST

// --- A set-up game that was saved before the device was made

static void continue_elsewhere(const char *fen, const char *const *moves, size_t count)
{
    struct position position;
    fen_parse(&position, fen);
    begin(1, NULL);
    ck_assert(operator_choose(device, PREFERENCE_SIDES, SIDES_TWO_PLAYERS, true, &problem));
    ck_assert(operator_enter_position(device, &position, &problem));
    for (size_t i = 0; i < count; i++) {
        type(notation_parse_move(&situation_of(device)->game.position, moves[i]));
    }
    struct backup_contents backup = device_board(device)->backup.contents;
    end();
    begin(1, &backup);
    device_run_until_ready(device, 3 * SECOND);
    ck_assert_int_eq(situation_of(device)->save, SAVED_AUTOMATICALLY);
    ck_assert_msg(operator_continue(device, &problem), "%s", problem.text);
}

START_TEST(its_start_is_found_by_undoing)
{
    static const char *const moves[] = {"a1a7", "e8d8", "a7b7", "d8c8"};
    continue_elsewhere("4k3/pp6/8/8/8/8/8/R5K1 w - - 0 1", moves, COUNT_OF(moves));
    ck_assert_str_eq(situation_of(device)->fen, "2k5/1R6/8/8/8/8/8/6K1 w - - 1 3");
    ck_assert_int_eq(situation_of(device)->game.start.key, situation_of(referee)->game.start.key);
    ck_assert_ptr_null(situation_of(device)->doubt);
    end();
}
END_TEST

START_TEST(a_single_ply_cannot_be_undone_so_the_game_starts_after_it)
{
    static const char *const moves[] = {"a1a7", "e8d8", "a7b7"};
    continue_elsewhere("4k3/pp6/8/8/8/8/8/R5K1 w - - 0 1", moves, COUNT_OF(moves));
    ck_assert_str_eq(situation_of(device)->fen, "3k4/1R6/8/8/8/8/8/6K1 b - - 0 2");
    ck_assert_int_eq(situation_of(device)->game.ply, 2);
    end();
}
END_TEST

START_TEST(castling_rights_that_no_screen_shows_are_not_claimed)
{
    static const char *const moves[] = {"a2a3", "e8d8"};
    continue_elsewhere("4k3/8/8/8/8/8/P7/4K2R w - - 0 1", moves, COUNT_OF(moves));
    ck_assert_str_eq(situation_of(device)->fen, "3k4/8/8/8/8/P7/8/4K2R w");
    ck_assert_ptr_nonnull(strstr(situation_of(device)->doubt, "castling"));
    tap("H8 A1 H8 B2 EN");
    ck_assert_str_eq(situation_of(device)->fen, "3k4/8/8/8/8/P7/7R/4K3 b - - 2 2");
    end();
}
END_TEST

START_TEST(the_usual_position_can_be_a_set_up_too)
{
    static const char *const moves[] = {"c2c4", "h7h5"};
    continue_elsewhere("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kq - 0 1", moves,
                       COUNT_OF(moves));
    ck_assert_str_eq(situation_of(device)->fen, "rnbqkbnr/ppppppp1/8/7p/2P5/8/PP1PPPPP/RNBQKBNR w");
    end();
}
END_TEST

TEST_MAIN(whatever_is_done_the_game_is_right, the_usual_position_can_be_a_set_up_too,
          its_start_is_found_by_undoing, a_single_ply_cannot_be_undone_so_the_game_starts_after_it,
          castling_rights_that_no_screen_shows_are_not_claimed)
