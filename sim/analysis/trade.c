#include "trade.h"

#include "allocation.h"
#include "chess_words.h"
#include "exchange.h"
#include "tactics.h"

#include <stdlib.h>

// A gain must start this early to be the move's doing, and last this long to be real.
#define STARTS_WITHIN_PLIES 4
#define LASTS_FOR_PLIES 8

static int lead_in(const struct position *position, enum colour side, enum piece_type type)
{
    return bitboard_count(position_pieces(position, side, type)) -
           bitboard_count(position_pieces(position, colour_other(side), type));
}

static void count_pieces(struct trade *trade, const struct position *before,
                         const struct position *after)
{
    enum colour side = position_side(before);
    int *pieces = trade->pieces;
    trade->centipawns = 0;
    for (enum piece_type type = PAWN; type < KING; type++) {
        pieces[type] = lead_in(after, side, type) - lead_in(before, side, type);
        trade->centipawns += pieces[type] * exchange_piece_values[type];
    }
    while (pieces[KNIGHT] * pieces[BISHOP] < 0) {
        int step = pieces[KNIGHT] > 0 ? 1 : -1;
        pieces[KNIGHT] -= step;
        pieces[BISHOP] += step;
    }
}

// A line may end in the middle of an exchange, which is then played out.
static chess_move next_move(const struct position *position, const struct variation *line,
                            size_t ply)
{
    return ply < line->length ? line->moves[ply] : tactics_best_capture(position);
}

static bool changes_material(const struct position *position, chess_move move)
{
    return move != NO_MOVE &&
           (position_is_capture(position, move) || move_promotion(move) != NO_PIECE_TYPE);
}

// Material is counted only where the dust has settled: no check, and no capture or check to come.
static bool is_settled(const struct position *position, chess_move next)
{
    return next == NO_MOVE || !(position_in_check(position) || changes_material(position, next) ||
                                position_gives_check(position, next));
}

// Of the settled counts from the first uneven one on, the most modest. If one is even or favours
// the other side, the material only went back and forth.
struct trade trade_along(const struct position *position, const struct variation *line)
{
    struct trade least = {0};
    struct trade now = {0};
    struct position after = *position;
    size_t first_change = 0;
    for (size_t ply = 0; ply < ANALYSIS_LINE_LIMIT; ply++) {
        chess_move move = next_move(&after, line, ply);
        if (move == NO_MOVE) {
            break;
        }
        now.proof.moves[ply] = move;
        if (changes_material(&after, move)) {
            now.proof.length = ply + 1;
            first_change = first_change == 0 ? ply + 1 : first_change;
        }
        position_play(&after, move);
        if (!is_settled(&after, next_move(&after, line, ply + 1))) {
            continue;
        }
        count_pieces(&now, position, &after);
        if (least.centipawns != 0 && now.centipawns * least.centipawns <= 0) {
            return (struct trade){0};
        }
        if (now.centipawns == 0) {
            first_change = 0;
        } else if (least.centipawns == 0 ? first_change <= STARTS_WITHIN_PLIES
                                         : abs(now.centipawns) < abs(least.centipawns)) {
            least = now;
        }
        if (ply + 1 >= LASTS_FOR_PLIES) {
            break;
        }
    }
    return least;
}

static void say_count(int count, enum piece_type type, struct text_buffer *text)
{
    static const char *const numbers[] = {"", "a", "two", "three", "four", "five", "six"};
    if (count == 1 && type == QUEEN) {
        text_append(text, "the");
    } else if (count < (int)COUNT_OF(numbers)) {
        text_append(text, numbers[count]);
    } else {
        text_append_format(text, "%d", count);
    }
    text_append_format(text, " %s%s", words_piece(type), count > 1 ? "s" : "");
}

static void say_pieces(const int *pieces, int sign, const char *lead, struct text_buffer *text)
{
    for (enum piece_type type = QUEEN; type >= PAWN; type--) {
        if (pieces[type] * sign > 0) {
            text_append(text, lead);
            say_count(pieces[type] * sign, type, text);
            lead = " and ";
        }
    }
}

void trade_say(const struct trade *trade, struct text_buffer *text)
{
    const int *pieces = trade->pieces;
    int sign = trade->centipawns > 0 ? 1 : -1;
    if (pieces[ROOK] == sign && pieces[KNIGHT] + pieces[BISHOP] == -sign && pieces[QUEEN] == 0 &&
        pieces[PAWN] == 0) {
        text_append(text, "the exchange");
        return;
    }
    say_pieces(pieces, sign, "", text);
    say_pieces(pieces, -sign, " for ", text);
}
