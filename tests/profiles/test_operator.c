#include "allocation.h"
#include "firmware.h"
#include "operator.h"
#include "suite.h"

#include <string.h>

#define INITIAL_FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

static struct device *device;
static const struct situation *situation;
static struct problem problem;

#define SUCCEEDS(call) ck_assert_msg(call, "%s", problem.text)

static void switch_on(void)
{
    device = firmware_create_device(NULL, &(struct board_setup){.seed = 1});
    situation = situation_of(device);
}

static struct position position_of(const char *fen)
{
    struct position position;
    ck_assert_ptr_null(fen_parse(&position, fen));
    return position;
}

// Returns how many of the moves, separated by spaces, the device took.
static int type_game(const char *fen, const char *texts)
{
    struct position start = position_of(fen);
    struct position position = start;
    chess_move moves[32];
    int count = 0;
    for (const char *at = texts; *at != '\0'; at += strspn(at, " ")) {
        char text[NOTATION_MOVE_SIZE] = "";
        size_t length = strcspn(at, " ");
        memcpy(text, at, length);
        at += length;
        moves[count] = notation_parse_move(&position, text);
        ck_assert_msg(moves[count] != NO_MOVE, "%s", text);
        position_play(&position, moves[count++]);
    }
    int typed;
    SUCCEEDS(operator_type_game(device, &start, moves, count, &typed, &problem));
    return typed;
}

START_TEST(enters_positions_with_all_their_rights)
{
    static const char *const fens[] = {
        "r3k2r/8/8/3pP3/8/8/8/R3K2R w Kq d6 0 1",
        "r3k2r/8/8/8/3pP3/8/8/R3K2R b Qk - 0 1",
        "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",
        INITIAL_FEN,
    };
    switch_on();
    for (size_t i = 0; i < COUNT_OF(fens); i++) {
        struct position position = position_of(fens[i]);
        SUCCEEDS(operator_enter_position(device, &position, &problem));
        ck_assert_str_eq(situation->fen, fens[i]);
        SUCCEEDS(operator_can_move(device, &problem));
    }
    device_destroy(device);
}
END_TEST

START_TEST(types_a_game_whatever_is_stored_and_leaves_that_alone)
{
    switch_on();
    SUCCEEDS(operator_set_option(device, "colour", "white", true, &problem));
    SUCCEEDS(operator_set_option(device, "mode", "game in", true, &problem));
    ck_assert_int_eq(type_game(INITIAL_FEN, "a2a4 b7b5 a4b5 a7a6 b5a6 c8b7 a6b7 e7e6 b7a8n"), 9);
    ck_assert_str_eq(situation->fen, "Nn1qkbnr/2pp1ppp/4p3/8/8/8/1PPPPPPP/RNBQKBNR b KQk - 0 5");
    ck_assert(!situation->computer_plays[WHITE] && !situation->computer_plays[BLACK]);

    SUCCEEDS(operator_new_game(device, &problem));
    ck_assert(situation->computer_plays[WHITE]);
    ck_assert_str_eq(situation_setting(situation, "mode"), "game in");
    device_destroy(device);
}
END_TEST

START_TEST(stops_where_the_device_ends_the_game_and_takes_back)
{
    switch_on();
    ck_assert_int_eq(type_game(INITIAL_FEN, "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4"), 8);
    ck_assert(!operator_can_move(device, &problem));
    ck_assert_str_eq(problem.text, "the game is over: repetition");
    ck_assert_str_eq(situation->result, "1/2-1/2");

    for (int ply = 7; ply >= 1; ply -= 2) {
        SUCCEEDS(operator_take_back(device, &problem));
        ck_assert_int_eq(situation->game.ply, ply);
    }
    ck_assert(!operator_take_back(device, &problem));
    device_destroy(device);
}
END_TEST

START_TEST(finds_its_way_out_of_the_editor_and_continues_the_saved_game)
{
    switch_on();
    ck_assert(!operator_continue(device, &problem));
    ck_assert_str_eq(problem.text, "the device says \"no saved game\"");
    type_game(INITIAL_FEN, "e2e4 e7e5");
    SUCCEEDS(operator_new_game(device, &problem));

    static const enum pad_key keys[] = {PAD_MENU, PAD_C3, PAD_B2, PAD_EN, PAD_E5};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        device_tap(device, keys[i]);
    }
    ck_assert(!operator_can_move(device, &problem));
    SUCCEEDS(operator_continue(device, &problem));
    ck_assert_int_eq(situation->game.ply, 2);
    device_destroy(device);
}
END_TEST

// No flow can say this, since which game gets which side depends on the battery's noise.
START_TEST(colour_random_gives_the_computer_either_side)
{
    switch_on();
    SUCCEEDS(operator_set_option(device, "colour", "random", true, &problem));
    int games_as_white = 0;
    for (int game = 0; game < 40; game++) {
        SUCCEEDS(operator_new_game(device, &problem));
        ck_assert(situation->computer_plays[WHITE] != situation->computer_plays[BLACK]);
        games_as_white += situation->computer_plays[WHITE];
    }
    ck_assert(games_as_white >= 8 && games_as_white <= 32);
    device_destroy(device);
}
END_TEST

START_TEST(says_why_it_cannot_act)
{
    switch_on();
    type_game(INITIAL_FEN, "e2e4 e7e5");
    static const char *const refusals[][3] = {
        {"mode", "game in", "the device says \"only at the start / of a game\""},
        {"game in", "5min", "the time mode is time per move, not game in"},
        {"blur", "heavy", "'heavy' is no value of blur"},
        {"volume", "11", "the device has no option 'volume'"},
    };
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        ck_assert(!operator_set_option(device, refusals[i][0], refusals[i][1], true, &problem));
        ck_assert_str_eq(problem.text, refusals[i][2]);
        SUCCEEDS(operator_can_move(device, &problem));
    }
    SUCCEEDS(operator_set_option(device, "disp", "0%", false, &problem));
    ck_assert_uint_eq(device_board(device)->contrast, 0);

    device_apply(device, &(struct board_input){.kind = INPUT_POWER, .source = POWER_OFF});
    ck_assert(!operator_new_game(device, &problem));
    ck_assert_str_eq(problem.text, "the device has no power");
    device_destroy(device);
}
END_TEST

TEST_MAIN(enters_positions_with_all_their_rights,
          types_a_game_whatever_is_stored_and_leaves_that_alone,
          stops_where_the_device_ends_the_game_and_takes_back,
          finds_its_way_out_of_the_editor_and_continues_the_saved_game,
          colour_random_gives_the_computer_either_side, says_why_it_cannot_act)
