#include "trade.h"

#include "allocation.h"
#include "chess_words.h"
#include "exchange.h"
#include "tactics.h"

#include <stdlib.h>
#include <string.h>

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

// A line with its positions. One that ends in the middle of an exchange is played out, which takes
// at most a ply for each piece there is to capture.
#define PLAYED_LIMIT (ANALYSIS_LINE_LIMIT + 30)

struct played_line {
    chess_move moves[PLAYED_LIMIT];
    size_t length;
    struct position after[PLAYED_LIMIT + 1]; // so many plies
};

static void play_out(const struct position *position, const struct variation *line,
                     struct played_line *played)
{
    played->after[0] = *position;
    for (size_t ply = 0;; ply++) {
        const struct position *now = &played->after[ply];
        chess_move move = ply < line->length ? line->moves[ply] : tactics_best_capture(now);
        if (move == NO_MOVE || ply == PLAYED_LIMIT) {
            played->length = ply;
            return;
        }
        played->moves[ply] = move;
        played->after[ply + 1] = *now;
        position_play(&played->after[ply + 1], move);
    }
}

// Material is counted only where the dust has settled: `calm` plies follow that neither capture
// nor answer a check.
static bool is_settled(const struct played_line *played, size_t plies, size_t calm)
{
    for (size_t ply = plies; ply < plies + calm && ply < played->length; ply++) {
        if (position_in_check(&played->after[ply]) ||
            changes_material(&played->after[ply], played->moves[ply])) {
            return false;
        }
    }
    return true;
}

// The material that changes hands in the first plies.
static struct trade trade_within(const struct played_line *played, size_t plies)
{
    struct trade trade = {0};
    count_pieces(&trade, &played->after[0], &played->after[plies]);
    while (plies > 0 && !changes_material(&played->after[plies - 1], played->moves[plies - 1])) {
        plies--;
    }
    trade.proof.length = plies < ANALYSIS_LINE_LIMIT ? plies : ANALYSIS_LINE_LIMIT;
    memcpy(trade.proof.moves, played->moves, trade.proof.length * sizeof(chess_move));
    return trade;
}

// A calm move by each side, or in a long attack, which has no such pause, by one.
static size_t calm_to_expect(const struct played_line *played)
{
    for (size_t plies = 1; plies <= LASTS_FOR_PLIES && plies <= played->length; plies++) {
        if (is_settled(played, plies, 2)) {
            return 2;
        }
    }
    return 1;
}

// Who gains by the move itself: 1, -1 or 0. The last settled count of the first plies decides.
static int early_sign(const struct played_line *played, size_t calm)
{
    int centipawns = 0;
    size_t last_even = 0;
    for (size_t plies = 1; plies <= played->length; plies++) {
        if (!is_settled(played, plies, calm)) {
            continue;
        }
        centipawns = trade_within(played, plies).centipawns;
        if (centipawns == 0) {
            last_even = plies;
        }
        if (plies >= LASTS_FOR_PLIES) {
            break;
        }
    }
    return last_even <= EVEN_FOR_PLIES ? (centipawns > 0) - (centipawns < 0) : 0;
}

// Whether the early trade is the whole story, but for one more pawn that the side ahead picks up.
static bool tells_all(const struct trade *early, const struct trade *whole)
{
    int sign = whole->centipawns > 0 ? 1 : -1;
    int further_pawns = (whole->pieces[PAWN] - early->pieces[PAWN]) * sign;
    return early->centipawns * sign > 0 && (further_pawns == 0 || further_pawns == 1) &&
           memcmp(&early->pieces[KNIGHT], &whole->pieces[KNIGHT],
                  (KING - KNIGHT) * sizeof *early->pieces) == 0;
}

// Even swaps may follow a gain, and are no part of its proof.
static struct trade with_shortest_proof(const struct played_line *played, struct trade trade,
                                        size_t calm)
{
    for (size_t plies = 1; plies < trade.proof.length; plies++) {
        struct trade early = trade_within(played, plies);
        if (is_settled(played, plies, calm) && tells_all(&early, &trade)) {
            return early;
        }
    }
    return trade;
}

// What is claimed is what a reader counts at the end of the line. Where that ends in the middle of
// an exchange, it is the more modest of the counts before and after the rest of the exchange,
// unless the proof is short enough to be given with that rest.
struct trade trade_along(const struct position *position, const struct variation *line)
{
    struct played_line played = {0};
    play_out(position, line, &played);
    size_t calm = calm_to_expect(&played);
    int sign = early_sign(&played, calm);
    struct trade trade = trade_within(&played, played.length);
    struct trade shown = trade_within(&played, line->length);
    if (trade.proof.length > TRADE_PROOF_LIMIT &&
        shown.centipawns * sign < trade.centipawns * sign) {
        trade = shown;
    }
    return trade.centipawns * sign > 0 ? with_shortest_proof(&played, trade, calm)
                                       : (struct trade){0};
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
