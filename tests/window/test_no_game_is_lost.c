// A seeded user works the window's model through many runs on one data folder. Each run is a
// process of its own, which is closed or killed at a random moment. A witness notes every game that
// the device shows, and at the end each must be in the folder of kept games.

#include "actions.h"
#include "allocation.h"
#include "chess_file.h"
#include "data_folder.h"
#include "driver.h"
#include "file_system.h"
#include "files.h"
#include "folders.h"
#include "operator.h"
#include "seeded.h"
#include "suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SEEDS 3
#define RUNS 16
#define MOST_DEEDS 70 // in one run

#define DATABASE "1. a3 a6 2. b3 b6 *\n\n1. h3 h6 2. g3 g6 3. f3 *\n\n1. a4 h5 2. b4 g5 *\n"
#define DATABASE_GAMES 3

// A game as text, so that the beginning of a game is the beginning of its text.
static void append_game(struct text_buffer *text, const struct chess_game *game)
{
    text_append_format(text, "\n%016llx", (unsigned long long)game->plies[0].position.key);
    for (size_t ply = 1; ply <= game->ply_count; ply++) {
        text_append_format(text, " %05u", (unsigned)game->plies[ply].move);
    }
}

static void witness(void *context, const struct device *device)
{
    static struct text_buffer last;
    const struct followed_game *shown = &situation_of(device)->game;
    struct text_buffer text = {0};
    struct chess_game game;
    (void)context;
    if (!situation_of(device)->has_game || shown->ply < 2) {
        return;
    }
    chess_game_from_moves(&game, &shown->start, shown->moves, (size_t)shown->ply, CHESS_UNFINISHED);
    append_game(&text, &game);
    if (strcmp(text.bytes, text_string(&last)) != 0) {
        FILE *notes = fopen("witness", "a");
        fputs(text.bytes, notes);
        fclose(notes);
    }
    text_free(&last);
    last = text;
    chess_game_free(&game);
}

// --- The user

struct user {
    struct seeded dice;
    struct model model;
    struct driver driver;
    int deeds_left;
    int64_t acts_at;
    bool is_killed;
};

static int pick(struct user *user, int count)
{
    return seeded_between(&user->dice, 0, count - 1);
}

static chess_move pick_move(struct seeded *dice, const struct position *position)
{
    chess_move move = NO_MOVE;
    for (int tries = 0; tries < 10000 && move == NO_MOVE; tries++) {
        int from = seeded_between(dice, 0, SQUARE_COUNT - 1);
        move = rules_find_move(position, from, seeded_between(dice, 0, SQUARE_COUNT - 1),
                               NO_PIECE_TYPE);
    }
    return move;
}

static void act(struct user *user, struct action action)
{
    struct action_queue queue = {0};
    actions_add(&queue, action);
    actions_run(&queue, &user->model);
}

static void make_move(struct user *user)
{
    struct position position;
    chess_move last;
    if (model_shown_position(&user->model, &position, &last)) {
        chess_move move = pick_move(&user->dice, &position);
        if (move != NO_MOVE) {
            act(user, (struct action){ACTION_MOVE, .move = move});
        }
    }
}

static void type_on_keypad(struct user *user)
{
    static const char *const paths[] = {
        "MENU A1 EN",                                                    // new game
        "MENU B2 A1 EN",                                                 // load
        "MENU B2 B2 EN EN MENU",                                         // save by hand
        "MENU B2 C3 EN EN MENU",                                         // erase
        "MENU B2 E5 EN EN",                                              // factory reset
        "MENU C3 B2 EN EN EN EN EN EN EN EN EN EN EN EN EN EN EN EN EN", // the editor
        "LEFT",
        "RIGHT",
        "GO",
        "EN",
        "CL",
    };
    for (const char *path = paths[pick(user, COUNT_OF(paths))]; *path != '\0';) {
        act(user, (struct action){ACTION_TAP_KEY, .number = pad_key_take(&path)});
    }
}

static void click_button(struct user *user)
{
    static const enum command_id buttons[] = {COMMAND_RESIGN,    COMMAND_TAKE_BACK,
                                              COMMAND_CONTINUE,  COMMAND_PREVIOUS_PLY,
                                              COMMAND_FIRST_PLY, COMMAND_PLAY_ON};
    command_run(&user->model, buttons[pick(user, COUNT_OF(buttons))]);
}

static void start_game(struct user *user)
{
    struct game_plan plan = model_next_plan(&user->model);
    plan.choices[PREFERENCE_SIDES] = pick(user, SIDES_COUNT);
    plan.choices[PREFERENCE_RATING] = pick(user, 3);
    plan.on_clocks = pick(user, 3) == 0;
    act(user, (struct action){ACTION_START_GAME, .plan = plan});
}

static void set_up_position(struct user *user)
{
    const struct setup_edit edit = {SETUP_PUT, NO_PIECE, pick(user, SQUARE_COUNT)};
    command_run(&user->model, COMMAND_SET_UP);
    act(user, (struct action){ACTION_EDIT_SETUP, .edit = edit});
    act(user, (struct action){.kind = ACTION_FINISH_SETUP});
}

static void open_game(struct user *user)
{
    static const char *const texts[] = {"1. f3 e5 2. g4 Qh4#", "1. f3 e5 2. g4",
                                        "4k3/p7/8/8/8/8/4P3/4K3 w - -"};
    if (pick(user, 4) == 0) {
        set_up_position(user);
    } else if (pick(user, 2) == 0) {
        model_open_text(&user->model, texts[pick(user, COUNT_OF(texts))]);
    } else if (user->model.file.loaded.path != NULL && user->model.game.record.file.has_next) {
        model_open_neighbour(&user->model, true);
    } else {
        model_open_first_file(&user->model, "database.pgn");
    }
}

static void disturb(struct user *user)
{
    size_t inputs = recorder_recording(user->model.recorder)->count;
    if (pick(user, 2) == 0 && inputs > 0) {
        model_start(&user->model,
                    (struct job){JOB_REWIND, .number = (size_t)pick(user, (int)inputs)});
    } else {
        model_apply(&user->model, (struct board_input){.kind = INPUT_POWER, .source = POWER_OFF});
        model_apply(&user->model, (struct board_input){.kind = INPUT_POWER, .source = POWER_USB});
    }
}

// In the place of the window's hook.
static bool pace(void *context, const struct device *device, int64_t *until)
{
    static void (*const deeds[])(struct user *) = {
        make_move,    make_move,  make_move, make_move,      make_move,      make_move,
        make_move,    make_move,  make_move, type_on_keypad, type_on_keypad, click_button,
        click_button, start_game, open_game, disturb,
    };
    struct user *user = context;
    struct model *model = &user->model;
    int64_t now = device_now(device);
    if (now >= user->acts_at || now + MINUTE < user->acts_at) {
        if (user->deeds_left-- <= 0 && user->is_killed) {
            raise(SIGKILL);
        }
        model_refresh(model);
        driver_keep_files(&user->driver);
        if (user->deeds_left < 0) {
            command_run(model, COMMAND_QUIT);
        } else if (model->jobs.count < 2) {
            deeds[pick(user, COUNT_OF(deeds))](user);
        }
        user->acts_at = now + (1 + pick(user, 2000)) * MILLISECOND;
    }
    *until = time_earlier(*until, user->acts_at);
    if (!model->jobs.running) {
        *until = time_earlier(*until, input_queue_due(&model->inputs, device, false));
    }
    return !model->closed;
}

// --- Runs

// As `run --backup` does: it leaves a saved game that no window has ever shown.
static void play_with_no_window(struct user *user, struct device *device,
                                struct backup_file *backup)
{
    struct problem problem;
    struct position position;
    chess_move moves[3];
    int typed;
    position_set_initial(&position);
    const struct position start = position;
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        moves[i] = pick_move(&user->dice, &position);
        position_play(&position, moves[i]);
    }
    // The shortest thinking time, for the runs that follow, keeps the test quick.
    if (operator_choose(device, PREFERENCE_MOVE_TIME, 0, true, &problem) &&
        operator_type_game(device, &start, moves, COUNT_OF(moves), &typed, &problem) &&
        situation_of(device)->save == SAVED_AUTOMATICALLY) {
        witness(NULL, device);
        backup_file_update(backup, &device_board(device)->backup.contents, &problem);
    }
}

static void run_program(uint32_t seed, uint32_t number, bool has_rule)
{
    static struct user user;
    struct problem problem;
    user.dice = seeded_stream(seed, number);
    user.deeds_left = pick(&user, MOST_DEEDS);
    user.is_killed = pick(&user, 2) == 0;
    user.driver = (struct driver){.model = &user.model,
                                  .observer = {&user, .after_change = witness, .pace = pace}};
    struct backup_file *backup = backup_file_open("backup.ct800", &problem);
    const struct board_setup setup = {.seed = number, .backup = backup_file_contents(backup)};
    struct device *device = firmware_create_device(NULL, &setup);
    if (number % 5 == 0 && number + 1 < RUNS) {
        play_with_no_window(&user, device, backup);
    } else {
        driver_attach(&user.driver, device, &setup, NULL, backup, "/dev/null", &problem);
        if (!has_rule) {
            user.driver.keeper_observer.after_change = NULL;
        }
        user.model.scripted = false;
        driver_run(&user.driver);
        driver_detach(&user.driver);
    }
    backup_file_close(backup);
    _exit(0);
}

static void append_games_of(struct text_buffer *games, const char *path, size_t count)
{
    for (size_t number = 1; number <= count; number++) {
        struct chess_game game;
        struct problem problem;
        ck_assert_msg(chess_file_read(path, number, &game, &problem), "%s", problem.text);
        append_game(games, &game);
        chess_game_free(&game);
    }
}

static void append_kept_game(void *games, const char *name)
{
    char *path = path_beside("ct800-sim/games/", name);
    append_games_of(games, path, 1);
    free(path);
}

static void remove_tree(void *folder, const char *name)
{
    struct text_buffer path = {0};
    text_append_format(&path, "%s/%s", (const char *)folder, name);
    folder_visit(path.bytes, remove_tree, path.bytes);
    remove(path.bytes);
    text_free(&path);
}

// Returns how many of the witness's notes are in no file.
static int count_lost_games(uint32_t seed, bool has_rule)
{
    char folder[] = "/tmp/ct800-games-XXXXXX";
    struct problem problem;
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    setenv("XDG_DATA_HOME", folder, 1);
    ck_assert(file_write("database.pgn", DATABASE, strlen(DATABASE), &problem));
    for (uint32_t number = 0; number < RUNS; number++) {
        int status;
        if (fork() == 0) {
            run_program(seed, number, has_rule);
        }
        wait(&status);
        ck_assert(WIFSIGNALED(status) ? WTERMSIG(status) == SIGKILL : WEXITSTATUS(status) == 0);
    }
    struct text_buffer games = {0};
    struct text_buffer notes = {0};
    append_games_of(&games, "database.pgn", DATABASE_GAMES);
    folder_visit("ct800-sim/games", append_kept_game, &games);
    ck_assert(file_read("witness", 1 << 24, &notes, &problem));
    int noted = 0;
    int lost = 0;
    for (char *note = strtok(notes.bytes, "\n"); note != NULL; note = strtok(NULL, "\n")) {
        noted++;
        lost += strstr(games.bytes, note) == NULL;
    }
    printf("seed %u, rule %s: %d of %d lost\n", seed, has_rule ? "on" : "off", lost, noted);
    fflush(stdout);
    ck_assert_int_gt(noted, 50);
    text_free(&games);
    text_free(&notes);
    remove_tree("/tmp", path_name(folder));
    return lost;
}

START_TEST(every_game_of_two_plies_is_found_again)
{
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        ck_assert_int_eq(count_lost_games(seed, true), 0);
    }
}
END_TEST

START_TEST(without_the_rule_games_are_lost)
{
    ck_assert_int_gt(count_lost_games(1, false), 0);
}
END_TEST

TEST_MAIN(every_game_of_two_plies_is_found_again, without_the_rule_games_are_lost)
