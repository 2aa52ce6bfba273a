#include "player_tags.h"

#include "chess_words.h"
#include "clocks.h"

#include <stdio.h>
#include <string.h>

const char *player_tags_level(const struct situation *situation)
{
    enum preference preference =
        situation_rating(situation) > 0 ? PREFERENCE_RATING : PREFERENCE_STRENGTH;
    int choice = situation_choice(situation, preference);
    return choice < 0 ? "" : situation_values(situation, preference)->values[choice].label;
}

static void set_side_tag(struct chess_game *game, enum colour side, const char *ending,
                         const char *value)
{
    char name[32];
    snprintf(name, sizeof name, "%s%s", words_side(side), ending);
    chess_game_set_tag(game, name, value);
}

struct control_text {
    char text[32];
};

static struct control_text as_pgn(struct time_control control)
{
    struct control_text pgn = {""};
    if (control.move_seconds > 0) {
        snprintf(pgn.text, sizeof pgn.text, "1/%d", control.move_seconds);
    } else if (control.increment > 0) {
        snprintf(pgn.text, sizeof pgn.text, "%d+%d", control.game_seconds, control.increment);
    } else if (control.game_seconds > 0) {
        snprintf(pgn.text, sizeof pgn.text, "%d", control.game_seconds);
    }
    return pgn;
}

// PGN has one time control for both. Where the human's differs, it gets the tag that engine
// tournaments use for that.
static void set_time_tags(struct chess_game *game, const struct situation *situation)
{
    const bool *computer_plays = situation->computer_plays;
    enum colour first = computer_plays[BLACK] ? BLACK : WHITE;
    struct control_text common = as_pgn(clocks_control(situation, first));
    struct control_text other = as_pgn(clocks_control(situation, colour_other(first)));
    if (common.text[0] != '\0') {
        chess_game_set_tag(game, "TimeControl", common.text);
    }
    if (other.text[0] != '\0' && strcmp(common.text, other.text) != 0) {
        set_side_tag(game, colour_other(first), "TimeControl", other.text);
    }
}

void player_tags_set(struct chess_game *game, const struct situation *situation, const char *player)
{
    const bool *computer_plays = situation->computer_plays;
    set_time_tags(game, situation);
    if (computer_plays[WHITE] == computer_plays[BLACK]) {
        return;
    }
    enum colour computer = computer_plays[WHITE] ? WHITE : BLACK;
    const char *level = player_tags_level(situation);
    set_side_tag(game, colour_other(computer), "", player[0] != '\0' ? player : PLAYER_NAME);
    if (level[0] != '\0') {
        chess_game_set_tag(game, "Level", level);
    }
    if (situation_rating(situation) > 0) {
        set_side_tag(game, computer, "Elo", level);
    }
}
