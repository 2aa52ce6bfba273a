#include "trade.h"

#include "allocation.h"
#include "chess_words.h"
#include "exchange.h"
#include "tactics.h"

#include <stdlib.h>

// A gain must start early to be the move's doing, and last to be real.
#define EVEN_FOR_PLIES 2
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

static bool changes_material(const struct position *position, chess_move move)
{
    return position_is_capture(position, move) || move_promotion(move) != NO_PIECE_TYPE;
}

// A line with its positions. One that ends in the middle of an exchange is played out.
struct played_line {
    struct variation line;
    struct position after[ANALYSIS_LINE_LIMIT + 1]; // so many plies
    bool is_cut_short;
};

static void play_out(const struct position *position, const struct variation *line,
                     struct played_line *played)
{
    played->after[0] = *position;
    for (size_t ply = 0;; ply++) {
        const struct position *now = &played->after[ply];
        chess_move move = ply < line->length ? line->moves[ply] : tactics_best_capture(now);
        if (move == NO_MOVE || ply == ANALYSIS_LINE_LIMIT) {
            played->line.length = ply;
            played->is_cut_short = move != NO_MOVE;
            return;
        }
        played->line.moves[ply] = move;
        played->after[ply + 1] = *now;
        position_play(&played->after[ply + 1], move);
    }
}

// Material is counted only where the dust has settled: `calm` plies follow that neither capture
// nor answer a check.
static bool is_settled(const struct played_line *played, size_t plies, size_t calm)
{
    if (plies == played->line.length) {
        return !played->is_cut_short;
    }
    for (size_t ply = plies; ply < plies + calm && ply < played->line.length; ply++) {
        if (position_in_check(&played->after[ply]) ||
            changes_material(&played->after[ply], played->line.moves[ply])) {
            return false;
        }
    }
    return true;
}

// The material that changes hands in the first plies.
static struct trade trade_within(const struct played_line *played, size_t plies)
{
    struct trade trade = {.proof = played->line};
    count_pieces(&trade, &played->after[0], &played->after[plies]);
    while (plies > 0 &&
           !changes_material(&played->after[plies - 1], played->line.moves[plies - 1])) {
        plies--;
    }
    trade.proof.length = plies;
    return trade;
}

// A calm move by each side, or in a long attack, which has no such pause, by one.
static size_t calm_to_expect(const struct played_line *played)
{
    for (size_t plies = 1; plies <= LASTS_FOR_PLIES && plies <= played->line.length; plies++) {
        if (is_settled(played, plies, 2)) {
            return 2;
        }
    }
    return 1;
}

// The last settled count decides who gains. Of the counts that lead up to it with the same sign,
// the most modest is the one to claim: what comes later is no longer this move's doing.
struct trade trade_along(const struct position *position, const struct variation *line)
{
    struct played_line played = {0};
    struct trade claim = {0};
    size_t last_even = 0;
    play_out(position, line, &played);
    size_t calm = calm_to_expect(&played);
    for (size_t plies = 1; plies <= played.line.length; plies++) {
        if (!is_settled(&played, plies, calm)) {
            continue;
        }
        struct trade now = trade_within(&played, plies);
        if (now.centipawns == 0) {
            last_even = plies;
        }
        if (now.centipawns * claim.centipawns <= 0 || abs(now.centipawns) < abs(claim.centipawns)) {
            claim = now;
        }
        if (plies >= LASTS_FOR_PLIES) {
            break;
        }
    }
    return claim.centipawns != 0 && last_even <= EVEN_FOR_PLIES ? claim : (struct trade){0};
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
