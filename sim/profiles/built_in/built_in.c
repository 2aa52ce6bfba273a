// The profile of our own firmware: what its screens are about, and what its menu offers a player.

#include "built_in.h"

#include "allocation.h"

#include <ctype.h>
#include <string.h>

// --- Screens

// The first row whose words are in the screen's name counts.
static const struct {
    const char *words;
    enum screen_kind screen;
    enum screen_topic topic;
} topics[] = {
    {" resigns", SCREEN_DIALOGUE, TOPIC_RESIGNATION},
    {"new game: EN / take back", SCREEN_DIALOGUE, TOPIC_TAKE_BACK},
    {"new game: EN", SCREEN_DIALOGUE, TOPIC_PLAY_ON},
    {"game loaded", SCREEN_DIALOGUE, TOPIC_GAME_LOADED},
    {"keep the new", SCREEN_DIALOGUE, TOPIC_STORE_SETTINGS},
    {"restart", SCREEN_DIALOGUE, TOPIC_RESTART},
    {"addr ", SCREEN_HALTED, TOPIC_CRASH},
    {"", SCREEN_HALTED, TOPIC_FLAT_BATTERIES},
};

static enum screen_topic topic_of(const struct situation *situation)
{
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        if (situation->screen == topics[i].screen &&
            strstr(situation->screen_name, topics[i].words) != NULL) {
            return topics[i].topic;
        }
    }
    return TOPIC_OTHER;
}

// A dialogue names its keys in the display's last row, and not on the serial line.
static void look(struct reader *reader, const struct board *board)
{
    struct situation *situation = &reader->situation;
    char keys[LCD_ROW_TEXT_SIZE] = "";
    if (situation->screen == SCREEN_DIALOGUE) {
        lcd_frame_row_text(&board->frame, LCD_ROWS - 1, keys);
    }
    situation->is_question = strstr(keys, "<CL>") != NULL;
    situation->topic = topic_of(situation);
}

static void drop_values(char name[SITUATION_TEXT_SIZE])
{
    static const char *const value_marks[] = {"=",      ": +",        ": -",       ": 0.",
                                              ": book", " / mate in", " / within", " 0x"};
    if (name[0] >= 'a' && name[0] <= 'h' && isdigit((unsigned char)name[1])) {
        situation_keep_text(name, "(a line of moves)");
    }
    for (size_t i = 0; i < COUNT_OF(value_marks); i++) {
        char *value = strstr(name, value_marks[i]);
        if (value != NULL) {
            *value = '\0';
        }
    }
}

// --- The menu

static const struct preference_value sides[SIDES_COUNT] = {
    [SIDES_COMPUTER_BLACK] = {.word = "black"},
    [SIDES_COMPUTER_WHITE] = {.word = "white"},
    [SIDES_AT_RANDOM] = {.word = "random"},
    [SIDES_TWO_PLAYERS] = {.word = "none"},
};

static const struct preference_value strengths[] = {
    {"1K", "1K", "for a first game: it does not look ahead"},
    {"casual", "casual", "looks only a little ahead"},
    {"club", "club", "overlooks deeper tactics"},
    {"strong", "strong blur", "misjudges by up to half a pawn"},
    {"medium", "medium blur", "misjudges by up to 0.3 pawns"},
    {"light", "light blur", "misjudges by up to 0.1 pawns"},
    {"off", "full", "plays as well as it can"},
};

static const struct preference_value move_times[] = {
    {"1s", "1s", NULL},   {"5s", "5s", NULL},   {"10s", "10s", NULL},   {"20s", "20s", NULL},
    {"30s", "30s", NULL}, {"60s", "60s", NULL}, {"120s", "120s", NULL}, {"180s", "180s", NULL},
};

static const struct preference_value ratings[] = {
    {"600", "600", "a beginner, who leaves pieces hanging"},
    {"700", "700", NULL},
    {"800", "800", NULL},
    {"900", "900", NULL},
    {"1000", "1000", "a casual player, who misses simple threats"},
    {"1100", "1100", NULL},
    {"1200", "1200", NULL},
    {"1300", "1300", NULL},
    {"1400", "1400", NULL},
    {"1500", "1500", "a club player, who misses combinations"},
    {"1600", "1600", NULL},
    {"1700", "1700", NULL},
    {"1800", "1800", "a strong club player"},
    {"1900", "1900", NULL},
    {"2000", "2000", NULL},
    {"2100", "2100", "the rating that the real CT800 is given"},
    {"2200", "2200", NULL},
    {"2300", "2300", NULL},
    {"2400", "2400", "a master"},
    {"2500", "2500", NULL},
    {"2600", "2600", NULL},
    {"off", "full", "plays as well as it can"},
};

// A value that a player calls as the menu does.
#define PLAIN(word)                                                                                \
    {                                                                                              \
        word, word, NULL                                                                           \
    }

static const struct preference_value game_times[] = {
    PLAIN("5min"),  PLAIN("10min"), PLAIN("15min"), PLAIN("20min"),
    PLAIN("30min"), PLAIN("45min"), PLAIN("60min"), PLAIN("90min"),
};

static const struct preference_value increments[] = {PLAIN("off"), PLAIN("10s"), PLAIN("20s"),
                                                     PLAIN("30s")};
static const struct preference_value bonuses[] = {PLAIN("off"), PLAIN("15s")};
static const struct preference_value factors[] = {PLAIN("x1"), PLAIN("x2"), PLAIN("x3"),
                                                  PLAIN("x4")};

static const struct preference_value mate_depths[] = {
    PLAIN("1 move"),  PLAIN("2 moves"), PLAIN("3 moves"), PLAIN("4 moves"),
    PLAIN("5 moves"), PLAIN("6 moves"), PLAIN("7 moves"), PLAIN("8 moves"),
};

static const struct preference_values preferences[PREFERENCE_COUNT] = {
    [PREFERENCE_SIDES] = {"colour", NULL, sides, COUNT_OF(sides)},
    [PREFERENCE_STRENGTH] = {"blur", NULL, strengths, COUNT_OF(strengths)},
    [PREFERENCE_MOVE_TIME] = {"time per move", "time per move", move_times, COUNT_OF(move_times)},
    [PREFERENCE_RATING] = {"rating", NULL, ratings, COUNT_OF(ratings)},
    [PREFERENCE_GAME_TIME] = {"game in", "game in", game_times, COUNT_OF(game_times)},
    [PREFERENCE_INCREMENT] = {"Fischer delay", NULL, increments, COUNT_OF(increments)},
    [PREFERENCE_BONUS] = {"player bonus", NULL, bonuses, COUNT_OF(bonuses)},
    [PREFERENCE_FACTOR] = {"player factor", NULL, factors, COUNT_OF(factors)},
    [PREFERENCE_MATE_DEPTH] = {"mate in", "mate in", mate_depths, COUNT_OF(mate_depths)},
};

const struct profile built_in_profile = {
    .name = "ct800-sim",
    .memory_size = sizeof(struct serial_reader),
    .forget = serial_reader_forget,
    .hear = serial_reader_hear,
    .look = look,
    .new_game = built_in_new_game,
    .ask_to_load = built_in_ask_to_load,
    .set_option = built_in_set_option,
    .enter_position = built_in_enter_position,
    .preferences = preferences,
    .mode_option = "mode",
    .paths = {.editor = "MENU C3 B2",
              .time_mode = "MENU D4 A1",
              .sides = "MENU E5 A1",
              .load = "MENU B2 A1",
              .two_players = "MENU E5 A1 LEFT LEFT EN MENU EN"},
    .drop_values = drop_values,
    .screen_forms = &built_in_screen_forms,
    .spare_copies = 1,
    .save_is_damaged = built_in_save_is_damaged,
    .recover = built_in_recover,
    .describe_save = built_in_describe_save,
};
