// Random games between two people on the original firmware, whose image CT800_ORIGINAL_IMAGE names.
// The test keeps a record of its own, which the profile never sees, and compares at every ply.
// CT800_ORIGINAL_GAMES says how many games, if not three. Many need CK_FORK=no, for no time-out.

#include "allocation.h"
#include "firmware.h"
#include "operator.h"
#include "suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SKIPPED 77
#define ACTIONS_A_GAME 90
#define SUCCEEDS(call) ck_assert_msg(call, "game %d: %s", game_number, problem.text)

static struct firmware *firmware;
static struct device *device;
static struct problem problem;
static struct seeded chance;
static int game_number;

static struct {
    struct position positions[ACTIONS_A_GAME + 1];
    int ply, length;
    bool is_saved; // a new game or a set-up is not, until its first move
} record;

static struct {
    int plies, undos, redos, loads, power_cycles, new_devices, set_ups, endings;
} done;

static int below(int count)
{
    return seeded_between(&chance, 0, count - 1);
}

static void tap(enum pad_key key)
{
    device_tap(device, key);
    device_run_until_ready(device, device_now(device) + 5 * SECOND);
}

static enum ending ending_of_record(void)
{
    int occurrences = 0;
    for (int ply = 0; ply <= record.ply; ply++) {
        occurrences += record.positions[ply].key == record.positions[record.ply].key;
    }
    return rules_ending(&record.positions[record.ply], occurrences);
}

// Only the rights of a set-up that was saved on another device may be left out.
static void compare(void)
{
    const struct situation *situation = situation_of(device);
    char fen[FEN_SIZE];
    fen_write(&record.positions[record.ply], fen);
    ck_assert_msg(situation->has_game, "game %d: %s", game_number, situation->doubt);
    if (situation->doubt != NULL) {
        ck_assert_ptr_nonnull(strstr(situation->doubt, "castling"));
        fen[strcspn(fen, " ") + strlen(" w")] = '\0';
    }
    ck_assert_msg(strcmp(situation->fen, fen) == 0, "game %d: %s is not %s", game_number,
                  situation->fen, fen);
    ck_assert_int_eq(situation_game_is_over(situation), ending_of_record() != ENDING_NONE);
}

static chess_move random_move(const struct position *position)
{
    struct move_list list;
    rules_legal_moves(position, &list);
    chess_move move = list.moves[below(list.count)];
    for (int tries = 0; tries < 4 && move_kind_of(move) == MOVE_NORMAL; tries++) {
        move = position_gives_check(position, move) ? move : list.moves[below(list.count)];
    }
    return move;
}

static void start_record(const struct position *start)
{
    record.positions[0] = *start;
    record.ply = 0;
    record.length = 0;
    record.is_saved = false;
}

// --- The actions

static void play_a_move(void)
{
    chess_move move = random_move(&record.positions[record.ply]);
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    for (int i = 0, count = operator_move_keys(move, keys); i < count; i++) {
        tap(keys[i]);
    }
    record.positions[record.ply + 1] = record.positions[record.ply];
    record.length = ++record.ply;
    position_play(&record.positions[record.ply], move);
    record.is_saved = true;
    done.plies++;
}

static void undo(void)
{
    tap(PAD_LEFT);
    done.undos += record.ply >= 2;
    record.ply -= record.ply >= 2 ? 2 : 0;
}

static void redo(void)
{
    tap(PAD_RIGHT);
    done.redos += record.ply + 2 <= record.length;
    record.ply += record.ply + 2 <= record.length ? 2 : 0;
}

static void undo_and_redo(void)
{
    undo();
    compare();
    redo();
}

static void load(void)
{
    if (record.is_saved) {
        SUCCEEDS(operator_continue(device, &problem));
        done.loads++;
    }
}

static void switch_off_and_load(void)
{
    if (record.is_saved) {
        device_apply(device, &(struct board_input){INPUT_POWER, .source = POWER_OFF});
        device_apply(device, &(struct board_input){INPUT_POWER, .source = POWER_BATTERY});
        load();
        done.power_cycles++;
    }
}

// As after closing the window: nothing is remembered but the backup RAM.
static void load_on_a_new_device(void)
{
    if (record.is_saved) {
        struct backup_contents backup = device_board(device)->backup.contents;
        device_destroy(device);
        device = firmware_create_device(firmware, &(struct board_setup){.backup = &backup});
        load();
        done.new_devices++;
    }
}

// A position from some way into a random game.
static void set_up(void)
{
    struct position position;
    position_set_initial(&position);
    for (int plies = below(160); plies > 0; plies--) {
        struct position next = position;
        position_play(&next, random_move(&position));
        next.halfmove_clock = 0;
        next.move_number = 1;
        position = rules_ending(&next, 1) == ENDING_NONE ? next : position;
    }
    SUCCEEDS(operator_enter_position(device, &position, &problem));
    start_record(&position);
    done.set_ups++;
}

static void play_a_game(void)
{
    static void (*const others[])(void) = {
        undo, undo, undo, undo_and_redo,       undo_and_redo,
        redo, redo, load, switch_off_and_load, load_on_a_new_device};
    struct position initial;
    position_set_initial(&initial);
    SUCCEEDS(operator_new_game(device, &problem));
    start_record(&initial);
    if (game_number % 2 == 0) {
        set_up();
    }
    for (int i = 0; i < ACTIONS_A_GAME && ending_of_record() == ENDING_NONE; i++) {
        compare();
        size_t lot = (size_t)below(7 * COUNT_OF(others));
        (lot < COUNT_OF(others) ? others[lot] : play_a_move)();
    }
    compare();
    done.endings += ending_of_record() != ENDING_NONE;
}

START_TEST(random_games_match_the_record_at_every_ply)
{
    const char *wanted = getenv("CT800_ORIGINAL_GAMES");
    int games = wanted != NULL ? (int)strtol(wanted, NULL, 10) : 3;
    firmware = firmware_load(getenv("CT800_ORIGINAL_IMAGE"), NULL, &problem);
    SUCCEEDS(firmware != NULL);
    device = firmware_create_device(firmware, &(struct board_setup){.seed = 1});
    SUCCEEDS(operator_choose(device, PREFERENCE_SIDES, SIDES_TWO_PLAYERS, true, &problem));
    for (game_number = 1; game_number <= games; game_number++) {
        chance = seeded_stream((uint32_t)game_number, 0);
        play_a_game();
    }
    printf("%d games, %d ended: %d plies, %d undos, %d redos, %d set-ups, %d loads (%d after a "
           "power cycle, %d on a new device)\n",
           games, done.endings, done.plies, done.undos, done.redos, done.set_ups, done.loads,
           done.power_cycles, done.new_devices);
    fflush(stdout);
    ck_assert(done.undos > 0 && done.loads > 0);
    device_destroy(device);
    firmware_free(firmware);
}
END_TEST

int main(void)
{
    if (getenv("CT800_ORIGINAL_IMAGE") == NULL) {
        puts("Skipped: CT800_ORIGINAL_IMAGE names no image.");
        return SKIPPED;
    }
    return suite_run(__FILE__,
                     (const TTest *const[]){random_games_match_the_record_at_every_ply, NULL});
}
