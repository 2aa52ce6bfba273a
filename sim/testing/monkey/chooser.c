#include "chooser.h"

#include "allocation.h"
#include "json_writer.h"
#include "operator.h"
#include "random_faults.h"

#define ACTIONS_PER_FAULT 120

// Just over the firmware's debouncing. A search costs the host a hundred times as much as waiting
// does, so the keys that start and end one are tapped as briefly as this.
#define BRIEF "16ms"

struct turn {
    struct seeded *random;
    const struct situation *situation;
    const struct key_paths *paths;
    struct text_buffer *action;
};

// Keys to tap, or else something to work out.
struct choice {
    int weight;
    const char *keys;
    void (*act)(const struct turn *turn);
};

static int32_t below(struct seeded *random, int32_t count)
{
    return seeded_between(random, 0, count - 1);
}

// --- Steps

static void tap(const struct turn *turn, const char *keys)
{
    json_write_open(turn->action, NULL, '{');
    text_append_format(turn->action, "\"keys\": \"%s\", \"now\": true}", keys);
}

static void hold(const struct turn *turn, const char *keys, const char *duration)
{
    json_write_open(turn->action, NULL, '{');
    text_append_format(turn->action,
                       "\"press\": \"%s\"}, {\"wait\": \"%s\"}, {\"release\": \"%s\"}, "
                       "{\"wait\": \"" BRIEF "\"}",
                       keys, duration, keys);
}

static void tap_list(const struct turn *turn, const enum pad_key *keys, int count)
{
    struct text_buffer names = {0};
    for (int i = 0; i < count; i++) {
        text_append_format(&names, "%s%s", i > 0 ? " " : "", pad_key_names[keys[i]]);
    }
    tap(turn, text_string(&names));
    text_free(&names);
}

// --- Actions

static void tap_any_key(const struct turn *turn)
{
    tap(turn, pad_key_names[below(turn->random, PAD_KEY_COUNT)]);
}

static void brush_any_key(const struct turn *turn)
{
    static const char *const durations[] = {"3ms", "12ms", BRIEF, "25ms"};
    const char *key = pad_key_names[below(turn->random, PAD_KEY_COUNT)];
    hold(turn, key, durations[below(turn->random, COUNT_OF(durations))]);
}

static void press_two_keys(const struct turn *turn)
{
    struct text_buffer keys = {0};
    int first = below(turn->random, PAD_KEY_COUNT - 1);
    text_append_format(&keys, "%s %s", pad_key_names[first],
                       pad_key_names[seeded_between(turn->random, first + 1, PAD_LIGHT)]);
    hold(turn, keys.bytes, "40ms");
    text_free(&keys);
}

static void tap_item(const struct turn *turn)
{
    tap(turn, pad_key_names[seeded_between(turn->random, PAD_A1, PAD_F6)]);
}

static void tap_square(const struct turn *turn)
{
    enum pad_key file = seeded_between(turn->random, PAD_A1, PAD_H8);
    enum pad_key rank = seeded_between(turn->random, PAD_A1, PAD_H8);
    tap_list(turn, (enum pad_key[]){file, rank}, 2);
}

static void open_editor(const struct turn *turn)
{
    tap(turn, turn->paths->editor);
}

static void open_time_mode(const struct turn *turn)
{
    tap(turn, turn->paths->time_mode);
}

static void open_sides(const struct turn *turn)
{
    tap(turn, turn->paths->sides);
}

static void load_game(const struct turn *turn)
{
    tap(turn, turn->paths->load);
}

static void take_precaution(const struct turn *turn)
{
    tap(turn, "CL");
    tap(turn, turn->situation->precaution);
}

static void brush_go(const struct turn *turn)
{
    hold(turn, "GO", BRIEF);
}

static void brush_enter(const struct turn *turn)
{
    hold(turn, "EN", BRIEF);
}

static void pause_a_moment(const struct turn *turn)
{
    text_append_format(turn->action, "{\"wait\": \"%dms\"}", 1 + below(turn->random, 700));
}

// Now and then for long enough that a flag falls.
static void ponder(const struct turn *turn)
{
    int32_t longest = below(turn->random, 25) == 0 ? 2000 : 40;
    text_append_format(turn->action, "{\"wait\": \"%ds\"}", 1 + below(turn->random, longest));
}

// The best of a few at random, since games of purely random moves seldom see a mate.
static chess_move choose_move(struct seeded *random, const struct position *position,
                              const struct move_list *list)
{
    chess_move move = NO_MOVE;
    for (int tries = 0; tries < 3; tries++) {
        move = list->moves[below(random, list->count)];
        if (move_kind_of(move) != MOVE_NORMAL || position_gives_check(position, move)) {
            break;
        }
    }
    return move;
}

static void play_move(const struct turn *turn)
{
    const struct position *position = &turn->situation->game.position;
    struct move_list list = {0};
    if (turn->situation->has_game) {
        rules_legal_moves(position, &list);
    }
    if (list.count == 0) {
        tap_any_key(turn);
        return;
    }
    enum pad_key keys[OPERATOR_MOVE_KEYS];
    int count = operator_move_keys(choose_move(turn->random, position, &list), keys);
    bool is_answered = turn->situation->computer_plays[colour_other(position_side(position))];
    tap_list(turn, keys, count - is_answered);
    if (is_answered) {
        brush_enter(turn);
    }
}

// --- What suits each screen. A weight of 0 ends a table.

static const struct choice while_busy[] = {
    {6, .act = pause_a_moment},
    {1, .act = tap_any_key},
    {0},
};

static const struct choice instead_of_a_move[] = {
    {25, .keys = "MENU"},      {10, .keys = "LEFT"},
    {8, .keys = "RIGHT"},      {4, .keys = "POS"},
    {5, .keys = "INFO"},       {8, .keys = "CL"},
    {4, .act = open_editor},   {4, .act = open_time_mode},
    {3, .act = load_game},     {2, .act = open_sides},
    {3, .act = brush_go},      {6, .act = tap_any_key},
    {3, .act = brush_any_key}, {1, .act = press_two_keys},
    {3, .act = ponder},        {0},
};

// A fault that is known would else end nearly every run, and hide the others.
static const struct choice near_a_known_fault[] = {
    {2, .keys = "LEFT"},
    {2, .keys = "RIGHT"},
    {3, .act = take_precaution},
    {0},
};

static const struct choice while_thinking[] = {
    {80, .act = brush_go},
    {16, .act = brush_any_key},
    {1, .act = pause_a_moment},
    {0},
};

static const struct choice in_a_dialogue[] = {
    {12, .act = brush_enter}, {6, .keys = "CL"}, {2, .keys = "POS"}, {1, .act = tap_any_key}, {0},
};

static const struct choice in_a_menu[] = {
    {24, .act = tap_item}, {2, .keys = "CL"},       {1, .keys = "EN"},
    {4, .keys = "MENU"},   {1, .act = tap_any_key}, {0},
};

static const struct choice on_an_option[] = {
    {6, .keys = "RIGHT"},
    {4, .keys = "LEFT"},
    {5, .keys = "EN"},
    {1, .keys = "CL"},
    {1, .keys = "MENU"},
    {1, .act = tap_any_key},
    {0},
};

static const struct choice in_a_viewer[] = {
    {3, .keys = "POS"},
    {2, .keys = "RIGHT"},
    {1, .keys = "LEFT"},
    {4, .keys = "EN"},
    {1, .keys = "CL"},
    {1, .act = tap_any_key},
    {0},
};

static const struct choice in_the_editor[] = {
    {40, .act = tap_square},
    {45, .keys = "EN"},
    {5, .keys = "CL"},
    {3, .keys = "LEFT"},
    {3, .keys = "RIGHT"},
    {3, .act = tap_any_key},
    {0},
};

static const struct choice *const tables[SCREEN_KIND_COUNT] = {
    [SCREEN_UNKNOWN] = while_busy,     [SCREEN_BUSY] = while_busy,
    [SCREEN_GAME] = instead_of_a_move, [SCREEN_THINKING] = while_thinking,
    [SCREEN_DIALOGUE] = in_a_dialogue, [SCREEN_MENU] = in_a_menu,
    [SCREEN_OPTION] = on_an_option,    [SCREEN_VIEWER] = in_a_viewer,
    [SCREEN_EDITOR] = in_the_editor,   [SCREEN_HALTED] = in_a_dialogue,
};

static void follow_table(const struct turn *turn, const struct choice *table)
{
    int total = 0;
    for (const struct choice *choice = table; choice->weight > 0; choice++) {
        total += choice->weight;
    }
    for (int lot = below(turn->random, total); lot >= table->weight; table++) {
        lot -= table->weight;
    }
    if (table->act != NULL) {
        table->act(turn);
    } else {
        tap(turn, table->keys);
    }
}

struct chooser chooser_of_round(uint32_t seed, uint32_t round, bool faults,
                                const struct key_paths *paths)
{
    static const int restlessness[] = {40, 2, 70, 15};
    struct chooser chooser = {
        .random = seeded_stream(seed, round), .faults = faults, .paths = paths};
    chooser.restlessness = restlessness[round % COUNT_OF(restlessness)];
    chooser.wants_two_players = below(&chooser.random, 4) > 0;
    return chooser;
}

void chooser_next_action(struct chooser *chooser, const struct device *device, uint32_t keys_left,
                         struct text_buffer *action)
{
    const struct turn turn = {&chooser->random, situation_of(device), chooser->paths, action};
    enum screen_kind screen = turn.situation->screen;
    bool is_stuck =
        !device_board(device)->powered || (screen == SCREEN_HALTED && below(turn.random, 3) == 0);
    if (keys_left < ACTION_MOST_KEYS) {
        brush_any_key(&turn);
    } else if (chooser->wants_two_players) {
        chooser->wants_two_players = false;
        text_append(action, "{\"wait_for\": {\"idle\": true}}");
        tap(&turn, chooser->paths->two_players);
    } else if (is_stuck) {
        random_faults_undo(turn.random, action);
    } else if (chooser->faults && below(turn.random, ACTIONS_PER_FAULT) == 0) {
        random_faults_choose(turn.random, action);
    } else if (screen == SCREEN_GAME && below(turn.random, 100) >= chooser->restlessness) {
        play_move(&turn);
    } else if (screen == SCREEN_GAME && turn.situation->precaution != NULL) {
        follow_table(&turn, near_a_known_fault);
    } else {
        follow_table(&turn, tables[screen]);
    }
}
