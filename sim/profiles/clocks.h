// The players' clocks, as the display shows them, and the time control behind them. They are kept
// apart from the situation, which would otherwise change every second.
#pragma once

#include "situation.h"

// Start with a zeroed struct.
struct clocks {
    bool count_down;           // what is left; otherwise, the time of the side's last turn
    int seconds[COLOUR_COUNT]; // as last seen
    bool run;
    enum colour running;
};

// Takes over what the display shows now. While that is no clock, the times stay.
void clocks_follow(struct clocks *clocks, const struct device *device);

// In seconds. All are 0 if the side's time is not limited in one of these ways, or not known.
struct time_control {
    int move_seconds;
    int game_seconds, increment;
};

// With the bonus and the factor, if the side is a human's.
struct time_control clocks_control(const struct situation *situation, enum colour side);

// Of a menu's word such as "5min" or "10s". 0 for one with no number, such as "off".
int clocks_seconds(const char *word);
