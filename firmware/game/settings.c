#include "settings.h"

#define MINUTES 60
#define HOURS 3600

static const struct setting_value off_on[] = {{"off", 0}, {"on", 1}};

static const struct setting_value modes[] = {
    {"time per move", 0}, {"game in", 0}, {"tournament", 0}, {"analysis", 0}, {"mate in", 0},
};

static const struct setting_value move_times[] = {
    {"1s", 1},   {"5s", 5},   {"10s", 10},   {"20s", 20},
    {"30s", 30}, {"60s", 60}, {"120s", 120}, {"180s", 180},
};

static const struct setting_value game_times[] = {
    {"5min", 5 * MINUTES},   {"10min", 10 * MINUTES}, {"15min", 15 * MINUTES},
    {"20min", 20 * MINUTES}, {"30min", 30 * MINUTES}, {"45min", 45 * MINUTES},
    {"60min", 60 * MINUTES}, {"90min", 90 * MINUTES},
};

// The time for the first 40 moves. game_clock.c has what is added later.
static const struct setting_value tournaments[] = {
    {"40/90+30", 90 * MINUTES},
    {"40/120+30", 120 * MINUTES},
    {"40/120+60", 120 * MINUTES},
    {"40/120,20/60+30", 120 * MINUTES},
};

static const struct setting_value analysis_times[] = {{"fixed at 9 hours", 9 * HOURS}};

static const struct setting_value mate_depths[] = {
    {"1 move", 1},  {"2 moves", 2}, {"3 moves", 3}, {"4 moves", 4},
    {"5 moves", 5}, {"6 moves", 6}, {"7 moves", 7}, {"8 moves", 8},
};

static const struct setting_value delays[] = {{"off", 0}, {"10s", 10}, {"20s", 20}, {"30s", 30}};
static const struct setting_value bonuses[] = {{"off", 0}, {"15s", 15}};
static const struct setting_value factors[] = {{"x1", 1}, {"x2", 2}, {"x3", 3}, {"x4", 4}};

static const struct setting_value colours[] = {
    {"none", 0},
    {"white", 0},
    {"black", 0},
    {"random", 0},
};

static const struct setting_value blurs[] = {
    {"off", 0}, {"light", 0}, {"medium", 0}, {"strong", 0}, {"club", 0}, {"casual", 0}, {"1K", 0},
};

static const struct setting_value turbo_values[] = {
    {"eco", 144},
    {"off", 168},
    {"turbo", 200},
    {"hyper", 240},
};

static const struct setting_value contrasts[] = {
    {"0%", 0},   {"10%", 10}, {"20%", 20}, {"30%", 30}, {"40%", 40},   {"50%", 50},
    {"60%", 60}, {"70%", 70}, {"80%", 80}, {"90%", 90}, {"100%", 100},
};

static const struct setting_value lights[] = {{"off", 0}, {"auto", 0}, {"on", 0}};
static const struct setting_value beeps[] = {{"off", 0}, {"click", 0}, {"computer", 0}, {"on", 0}};

static const struct setting_value ratings[] = {
    {"off", 0},     {"600", 600},   {"700", 700},   {"800", 800},   {"900", 900},   {"1000", 1000},
    {"1100", 1100}, {"1200", 1200}, {"1300", 1300}, {"1400", 1400}, {"1500", 1500}, {"1600", 1600},
    {"1700", 1700}, {"1800", 1800}, {"1900", 1900}, {"2000", 2000}, {"2100", 2100}, {"2200", 2200},
    {"2300", 2300}, {"2400", 2400}, {"2500", 2500}, {"2600", 2600},
};

#define VALUES(list) list, sizeof(list) / sizeof((list)[0])

const struct setting_info setting_infos[SETTING_COUNT] = {
    [SETTING_BOOK] = {"book", VALUES(off_on), 1},
    [SETTING_MODE] = {"mode", VALUES(modes), MODE_TIME_PER_MOVE},
    [SETTING_TIME_PER_MOVE] = {"time per move", VALUES(move_times), 2},
    [SETTING_GAME_IN] = {"game in", VALUES(game_times), 4},
    [SETTING_TOURNAMENT] = {"tournament", VALUES(tournaments), 3},
    [SETTING_ANALYSIS] = {"analysis", VALUES(analysis_times), 0},
    [SETTING_MATE_IN] = {"mate in", VALUES(mate_depths), 3},
    [SETTING_SOFT_TPM] = {"soft TPM", VALUES(off_on), 1},
    [SETTING_FISCHER_DELAY] = {"Fischer delay", VALUES(delays), 0},
    [SETTING_PLAYER_BONUS] = {"player bonus", VALUES(bonuses), 1},
    [SETTING_PLAYER_FACTOR] = {"player factor", VALUES(factors), 0},
    [SETTING_COLOUR] = {"colour", VALUES(colours), COMPUTER_BLACK},
    [SETTING_BLUR] = {"blur", VALUES(blurs), 0},
    [SETTING_TURBO] = {"turbo", VALUES(turbo_values), TURBO_OFF},
    [SETTING_DISP] = {"disp", VALUES(contrasts), 5},
    [SETTING_LIGHT] = {"light", VALUES(lights), LIGHT_AUTO},
    [SETTING_BEEP] = {"beep", VALUES(beeps), BEEP_ON},
    [SETTING_RATING] = {"rating", VALUES(ratings), 0},
};

void settings_reset(struct settings *settings)
{
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        settings->values[setting] = setting_infos[setting].factory;
    }
}

bool settings_are_defaults(const struct settings *settings)
{
    for (int32_t setting = 0; setting < SETTING_COUNT; setting++) {
        if (settings->values[setting] != setting_infos[setting].factory) {
            return false;
        }
    }
    return true;
}

const char *settings_text(const struct settings *settings, enum setting setting)
{
    return setting_infos[setting].values[settings->values[setting]].text;
}

uint32_t settings_amount(const struct settings *settings, enum setting setting)
{
    return setting_infos[setting].values[settings->values[setting]].amount;
}

enum mode settings_mode(const struct settings *settings)
{
    return settings->values[SETTING_MODE];
}

enum setting settings_details(const struct settings *settings)
{
    return SETTING_TIME_PER_MOVE + settings->values[SETTING_MODE];
}

bool settings_have_clocks(const struct settings *settings)
{
    return settings_mode(settings) == MODE_GAME_IN || settings_mode(settings) == MODE_TOURNAMENT;
}

bool setting_is_comfort(enum setting setting)
{
    return setting == SETTING_DISP || setting == SETTING_LIGHT || setting == SETTING_BEEP;
}
