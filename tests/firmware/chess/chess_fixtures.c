#include "chess_fixtures.h"

#include "suite.h"

#include <stdlib.h>

#define PLIES_PER_GAME 200

struct position position_from(const char *fen)
{
    struct position position;
    const char *reason = fen_parse(&position, fen);
    ck_assert_msg(reason == NULL, "%s: %s", fen, reason);
    return position;
}

chess_move move_in(const struct position *position, const char *text)
{
    chess_move move = notation_parse_move(position, text);
    ck_assert_msg(move != NO_MOVE, "%s is not legal", text);
    return move;
}

void assert_in_random_games(int games, bool (*holds)(const struct position *))
{
    unsigned short seed[3] = {8, 0, 0};
    for (int game = 0; game < games; game++) {
        struct position position = position_from(
            game % 2 == 0 ? INITIAL_FEN
                          : "r3k2r/1Pp1p1p1/8/1P1P1P2/2p1p1p1/8/1P1P1Pp1/R3K2R w KQkq -");
        for (int ply = 0; ply < PLIES_PER_GAME; ply++) {
            if (!holds(&position)) {
                char fen[FEN_SIZE];
                fen_write(&position, fen);
                ck_abort_msg("fails in %s", fen);
            }
            struct move_list list;
            rules_legal_moves(&position, &list);
            if (list.count == 0) {
                break;
            }
            position_play(&position, list.moves[nrand48(seed) % list.count]);
        }
    }
}
