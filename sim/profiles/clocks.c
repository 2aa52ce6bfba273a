#include "clocks.h"

#include "lcd_screen.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_TIME 100000 // seconds or minutes; a profile's file may hold any word

int clocks_seconds(const char *word)
{
    char *unit;
    long number = strtol(word, &unit, 10);
    number = number > 0 && number <= LONGEST_TIME ? number : 0;
    return (int)number * (strstr(unit, "min") != NULL ? 60 : 1);
}

static int chosen_seconds(const struct situation *situation, enum preference preference)
{
    int choice = situation_choice(situation, preference);
    return choice < 0
               ? 0
               : clocks_seconds(situation_values(situation, preference)->values[choice].word);
}

struct time_control clocks_control(const struct situation *situation, enum colour side)
{
    bool is_human = !situation->computer_plays[side];
    struct time_control control = {
        .move_seconds = is_human ? 0 : chosen_seconds(situation, PREFERENCE_MOVE_TIME),
        .game_seconds = chosen_seconds(situation, PREFERENCE_GAME_TIME),
    };
    if (control.game_seconds > 0) {
        control.increment = chosen_seconds(situation, PREFERENCE_INCREMENT);
    }
    if (control.game_seconds > 0 && is_human) {
        int factor = 1 + situation_choice(situation, PREFERENCE_FACTOR);
        control.game_seconds *= factor > 0 ? factor : 1;
        control.increment += chosen_seconds(situation, PREFERENCE_BONUS);
    }
    return control;
}

// The "4:59" or "1:30:00" that ends the row. What is typed may stand right before it.
static void read_clock(const char *row, int *seconds)
{
    const char *part = row + strlen(row);
    while (part > row && strchr("0123456789:", part[-1]) != NULL) {
        part--;
    }
    if (strchr(part, ':') == NULL || strlen(part) > strlen("99:59:59")) {
        return;
    }
    char *end;
    *seconds = (int)strtol(part, &end, 10);
    while (*end == ':') {
        *seconds = 60 * *seconds + (int)strtol(end + 1, &end, 10);
    }
}

// Before the first move the display may have only the mover's clock.
static void start_game(struct clocks *clocks, const struct situation *situation)
{
    clocks->count_down = situation_choice(situation, PREFERENCE_GAME_TIME) >= 0;
    for (enum colour side = WHITE; side <= BLACK; side++) {
        clocks->seconds[side] = clocks_control(situation, side).game_seconds;
    }
}

// The serial line may be a moment ahead of the display, so the rows decide whose clock is which.
static enum colour mover_on(const struct lcd_screen *screen)
{
    bool shares_number =
        screen->ply_count > 0 && screen->plies[screen->ply_count - 1].number == screen->next_number;
    return shares_number ? BLACK : WHITE;
}

void clocks_follow(struct clocks *clocks, const struct device *device)
{
    const struct situation *situation = situation_of(device);
    struct lcd_screen screen;
    lcd_screen_read(&screen, &device_board(device)->frame);
    clocks->run = situation->screen == SCREEN_GAME || situation->screen == SCREEN_THINKING;
    clocks->running = position_side(&situation->game.position);
    if (!situation->has_game) {
        *clocks = (struct clocks){0};
    } else if (clocks->count_down && strstr(situation->reason, "time") != NULL) {
        clocks->seconds[clocks->running] = 0; // the fallen flag's box hides the clock
    } else if (screen.layout == LAYOUT_GAME && screen.next_number != 0) {
        enum colour mover = screen.has_two_clocks ? mover_on(&screen) : clocks->running;
        if (clocks->count_down && !screen.has_two_clocks) {
            *clocks = (struct clocks){.run = clocks->run, .running = clocks->running};
        }
        if (situation->game.ply == 0) {
            start_game(clocks, situation);
        }
        clocks->count_down |= screen.has_two_clocks;
        read_clock(screen.rows[LCD_ROWS - 1], &clocks->seconds[mover]);
        read_clock(screen.rows[LCD_ROWS - 2], &clocks->seconds[colour_other(mover)]);
    }
}
