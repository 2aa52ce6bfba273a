#include "game_tags.h"

#include <string.h>

void game_tags_set(struct chess_game *game, const bool computer_plays[COLOUR_COUNT],
                   const char *result)
{
    chess_game_set_tag(game, "White", computer_plays[WHITE] ? "CT800" : "Player");
    chess_game_set_tag(game, "Black", computer_plays[BLACK] ? "CT800" : "Player");
    for (enum chess_result each = CHESS_UNFINISHED; each <= CHESS_DRAWN; each++) {
        if (strcmp(result, chess_result_text(each)) == 0) {
            game->result = each;
        }
    }
}
