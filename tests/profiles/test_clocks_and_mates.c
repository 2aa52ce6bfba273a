// Both read the display alone. So they run on the built-in firmware, and again on the original if
// CT800_ORIGINAL_IMAGE names it.

#include "clocks.h"
#include "firmware.h"
#include "mate_finder.h"
#include "operator.h"
#include "suite.h"

#include <stdlib.h>

#define SUCCEEDS(call) ck_assert_msg(call, "%s", problem.text)

static struct problem problem;

static void check_on(const struct firmware *firmware, void (*check)(struct device *device))
{
    struct device *device = firmware_create_device(firmware, &(struct board_setup){.seed = 1});
    SUCCEEDS(operator_choose(device, PREFERENCE_SIDES, SIDES_TWO_PLAYERS, true, &problem));
    check(device);
    device_destroy(device);
}

static void check_on_each_firmware(void (*check)(struct device *device))
{
    const char *image = getenv("CT800_ORIGINAL_IMAGE");
    check_on(NULL, check);
    if (image != NULL) {
        struct firmware *original = firmware_load(image, NULL, &problem);
        SUCCEEDS(original != NULL);
        check_on(original, check);
        firmware_free(original);
    }
}

static void wait_for(struct device *device, struct clocks *clocks, int seconds)
{
    for (int64_t end = device_now(device) + seconds * SECOND; device_now(device) < end;) {
        ck_assert(device_step(device, end));
    }
    clocks_follow(clocks, device);
}

static void play(struct device *device, const char *text)
{
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    chess_move move = notation_parse_move(&situation_of(device)->game.position, text);
    for (int i = 0, count = operator_move_keys(move, keys); i < count; i++) {
        ck_assert(device_tap(device, keys[i]));
    }
}

// Typing takes a second or two.
static void expect(const struct clocks *clocks, int white, int black)
{
    ck_assert(clocks->count_down);
    ck_assert_msg(abs(clocks->seconds[WHITE] - white) <= 3 &&
                      abs(clocks->seconds[BLACK] - black) <= 3,
                  "the clocks show %d and %d", clocks->seconds[WHITE], clocks->seconds[BLACK]);
}

static void check_clocks(struct device *device)
{
    struct clocks clocks = {0};
    SUCCEEDS(operator_choose(device, PREFERENCE_GAME_TIME, 7, true, &problem));
    SUCCEEDS(operator_choose(device, PREFERENCE_INCREMENT, 1, true, &problem));
    SUCCEEDS(operator_choose(device, PREFERENCE_BONUS, 0, true, &problem));
    SUCCEEDS(operator_new_game(device, &problem));
    struct time_control control = clocks_control(situation_of(device), WHITE);
    ck_assert(control.game_seconds == 5400 && control.increment == 10);
    wait_for(device, &clocks, 20);
    int white = clocks.seconds[WHITE] > 5405 ? 5410 : 5400; // the original adds to the first move
    expect(&clocks, white, 5400);
    play(device, "e2e4");
    wait_for(device, &clocks, 30);
    expect(&clocks, white, 5380);
    ck_assert(clocks.run && clocks.running == BLACK);
    play(device, "e7e5");
    wait_for(device, &clocks, 60);
    expect(&clocks, white - 50, 5379);

    SUCCEEDS(operator_stop_clocks(device, &problem));
    wait_for(device, &clocks, 60);
    ck_assert(!clocks.run);
    ck_assert(device_tap(device, PAD_MENU));
    wait_for(device, &clocks, 1);
    expect(&clocks, white - 51, 5379);

    SUCCEEDS(operator_set_mode_for(device, PREFERENCE_MOVE_TIME, false, &problem));
    wait_for(device, &clocks, 1);
    ck_assert(!clocks.count_down);
}

START_TEST(each_clock_is_its_sides)
{
    check_on_each_firmware(check_clocks);
}
END_TEST

static int plies_to_mate(struct device *device, const char *fen, int depth)
{
    struct position position;
    struct mate_line line;
    ck_assert_ptr_null(fen_parse(&position, fen));
    SUCCEEDS(operator_enter_position(device, &position, &problem));
    SUCCEEDS(operator_choose(device, PREFERENCE_MATE_DEPTH, depth - 1, false, &problem));
    SUCCEEDS(mate_finder_search(device, &line, &problem));
    SUCCEEDS(operator_can_move(device, &problem));
    ck_assert_str_eq(situation_of(device)->fen, fen);
    for (int i = 0; i < line.length; i++) {
        ck_assert(rules_is_legal(&position, line.moves[i]));
        position_play(&position, line.moves[i]);
    }
    ck_assert(rules_is_checkmate(&position) == (line.length > 0));
    return line.length;
}

static void check_mates(struct device *device)
{
    static const char two_mover[] = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1";
    ck_assert_int_eq(plies_to_mate(device, two_mover, 1), 0);
    ck_assert_int_eq(plies_to_mate(device, two_mover, 2), 3);
    ck_assert_int_eq(plies_to_mate(device, "6k1/8/8/8/8/8/r4PPP/6K1 b - - 0 1", 1), 1);
    // A line of two pages.
    ck_assert_int_eq(plies_to_mate(device, "6k1/8/8/2q5/8/8/5nPP/R5K1 b - - 0 1", 3), 5);
}

START_TEST(the_solvers_line_is_read)
{
    check_on_each_firmware(check_mates);
}
END_TEST

TEST_MAIN(each_clock_is_its_sides, the_solvers_line_is_read)
