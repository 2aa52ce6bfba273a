#include "chess_fixtures.h"

#include "suite.h"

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
