#include "match_game.h"

#include "text_buffer.h"

#include <stdlib.h>

#define WON_SCORE 600
#define WON_PLIES 4
#define DRAWN_SCORE 15
#define DRAWN_PLIES 12
#define DRAWN_MOVE_LEAST 35

// For how many plies running the scores have said each result.
struct agreement {
    int plies[PLAYED_OPEN];
};

static enum played_result adjudicate(struct agreement *agreement, const struct position *position,
                                     int white_score)
{
    static const int needed[PLAYED_OPEN] = {WON_PLIES, DRAWN_PLIES, WON_PLIES};
    const bool says[PLAYED_OPEN] = {
        [PLAYED_BLACK_WON] = white_score <= -WON_SCORE,
        [PLAYED_DRAWN] =
            abs(white_score) <= DRAWN_SCORE && position->move_number >= DRAWN_MOVE_LEAST,
        [PLAYED_WHITE_WON] = white_score >= WON_SCORE,
    };
    for (int result = 0; result < PLAYED_OPEN; result++) {
        agreement->plies[result] = says[result] ? agreement->plies[result] + 1 : 0;
        if (agreement->plies[result] >= needed[result]) {
            return (enum played_result)result;
        }
    }
    return PLAYED_OPEN;
}

enum played_result match_play_game(struct uci_client *white, struct uci_client *black,
                                   const struct position *opening, bool adjudicates)
{
    struct game_state game;
    game_state_start(&game, opening);
    uci_client_new_game(white);
    uci_client_new_game(black);
    char fen[FEN_SIZE];
    fen_write(opening, fen);
    struct text_buffer setup = {0};
    text_append_format(&setup, "position fen %s moves", fen);

    struct agreement agreement = {{0}};
    enum played_result result = played_game_result(&game);
    while (result == PLAYED_OPEN) {
        bool is_white = game.position.side == WHITE;
        struct uci_answer answer =
            uci_client_ask(is_white ? white : black, text_string(&setup), &game.position);
        char move[NOTATION_MOVE_SIZE];
        notation_write_move(answer.move, move);
        text_append_format(&setup, " %s", move);
        game_state_play(&game, answer.move);
        result = played_game_result(&game);
        if (result == PLAYED_OPEN && adjudicates) {
            result =
                adjudicate(&agreement, &game.position, is_white ? answer.score : -answer.score);
        }
    }
    text_free(&setup);
    return result;
}
