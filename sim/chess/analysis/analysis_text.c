#include "analysis_text.h"

#include "allocation.h"
#include "chess_words.h"
#include "san.h"
#include "tactics.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    int least_centipawns;
    const char *words;
} leads[] = {
    {300, "is winning"},
    {150, "is much better"},
    {75, "is better"},
    {35, "is slightly better"},
};

static const char *const draws[] = {
    [ENDING_STALEMATE] = "stalemate",
    [ENDING_MATERIAL] = "insufficient material",
    [ENDING_FIFTY_MOVES] = "the 50-move rule",
    [ENDING_REPETITION] = "threefold repetition",
};

static const struct {
    const char *name;
    const char *words;
    const char *mark;
} qualities[] = {
    [QUALITY_BEST] = {"best", "the best move", ""},
    [QUALITY_GOOD] = {"good", "a good move", ""},
    [QUALITY_INACCURATE] = {"inaccuracy", "an inaccuracy", "?!"},
    [QUALITY_MISTAKE] = {"mistake", "a mistake", "?"},
    [QUALITY_BLUNDER] = {"blunder", "a blunder", "??"},
};

const char *analysis_function_name(enum analysis_function function)
{
    static const char *const names[] = {
        [ANALYSIS_BRIEF_STATE] = "Brief state", [ANALYSIS_FULL_STATE] = "Full state",
        [ANALYSIS_TERRITORY] = "Territory",     [ANALYSIS_HINTS] = "Hints",
        [ANALYSIS_ENQUIRE] = "Enquire",         [ANALYSIS_WHAT_IF] = "What if",
    };
    return names[function];
}

const char *analysis_quality_name(enum move_quality quality)
{
    return qualities[quality].name;
}

const char *analysis_quality_mark(enum move_quality quality)
{
    return qualities[quality].mark;
}

struct verdict_label analysis_label(struct verdict verdict)
{
    struct verdict_label label = {"0.00"};
    int size = abs(verdict.centipawns);
    if (verdict.is_mate && verdict.mate_in == 0) {
        label = (struct verdict_label){"mate"};
    } else if (verdict.is_mate) {
        snprintf(label.text, sizeof label.text, "#%s%d", verdict.centipawns < 0 ? "-" : "",
                 verdict.mate_in);
    } else if (size != 0) {
        snprintf(label.text, sizeof label.text, "%c%d.%02d", verdict.centipawns < 0 ? '-' : '+',
                 size / 100, size % 100);
    }
    return label;
}

char analysis_owner_sign(const struct territory *territory, int square)
{
    if (bitboard_has(territory->owned[WHITE], square)) {
        return 'W';
    }
    return bitboard_has(territory->owned[BLACK], square) ? 'b' : '.';
}

// The sentence starts in lower case, so that it can also end another.
static void say_standing(struct verdict verdict, enum ending ending, struct text_buffer *text)
{
    enum colour leader = verdict.centipawns > 0 ? WHITE : BLACK;
    if (ending == ENDING_MATE) {
        text_append_format(text, "%s has won by checkmate (%s).", words_side(leader),
                           leader == WHITE ? "1-0" : "0-1");
        return;
    }
    if (ending != ENDING_NONE) {
        text_append_format(text, "the game is drawn by %s (1/2-1/2).", draws[ending]);
        return;
    }
    if (verdict.is_mate) {
        text_append_format(text, "%s mates in %d.", words_side(leader), verdict.mate_in);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        if (abs(verdict.centipawns) >= leads[i].least_centipawns) {
            text_append_format(text, "%s %s (%s).", words_side(leader), leads[i].words,
                               analysis_label(verdict).text);
            return;
        }
    }
    text_append_format(text, "the position is level (%s).", analysis_label(verdict).text);
}

void analysis_say_state(const struct analysis *analysis, struct text_buffer *text)
{
    size_t start = text->length;
    say_standing(analysis->state.verdict, analysis->ending, text);
    text->bytes[start] = (char)toupper((unsigned char)text->bytes[start]);
}

void analysis_say_range(const struct analysis *analysis, struct text_buffer *text)
{
    const struct analysis_state *state = &analysis->state;
    if (analysis->depth == 0) {
        return;
    }
    if (state->first_depth == analysis->depth) {
        text_append_format(text, "At depth %d the score ", analysis->depth);
    } else {
        text_append_format(text, "From depth %d to %d the score ", state->first_depth,
                           analysis->depth);
    }
    if (state->lowest.centipawns == state->highest.centipawns) {
        text_append_format(text, "was %s.", analysis_label(state->lowest).text);
    } else {
        text_append_format(text, "lay between %s and %s.", analysis_label(state->lowest).text,
                           analysis_label(state->highest).text);
    }
}

// What stands before an item of a list such as "a, b and c".
static const char *joint(size_t index, size_t count)
{
    if (index == 0) {
        return "";
    }
    return index + 1 == count ? " and " : ", ";
}

static void say_winnable(const struct analysis *analysis, enum colour taker,
                         struct text_buffer *text)
{
    const struct position *position = &analysis->position;
    bitboard pieces = analysis->territory.winnable & position->by_colour[colour_other(taker)];
    size_t count = (size_t)bitboard_count(pieces);
    if (count == 0) {
        return;
    }
    text_append_format(text, " %s %s ", words_side(taker),
                       taker == position_side(position) ? "can win" : "threatens");
    for (size_t i = 0; i < count; i++) {
        int square = tactics_greatest(position, pieces);
        pieces &= ~bitboard_of(square);
        bool is_choice = i > 0 && i + 1 == count && taker == position_side(position);
        text_append_format(text, "%sthe %s on %s", is_choice ? " or " : joint(i, count),
                           words_piece(position_type_at(position, square)),
                           words_square(square).text);
    }
    text_append(text, taker == position_side(position) ? " by exchange." : ".");
}

void analysis_say_territory(const struct analysis *analysis, struct text_buffer *text)
{
    const struct territory *territory = &analysis->territory;
    int white = bitboard_count(territory->owned[WHITE]);
    text_append_format(text, "White controls %d square%s and Black %d.", white,
                       white == 1 ? "" : "s", bitboard_count(territory->owned[BLACK]));
    if (territory->winnable == 0) {
        text_append(text, " No piece can be won by exchange.");
    }
    enum colour side = position_side(&analysis->position);
    say_winnable(analysis, side, text);
    say_winnable(analysis, colour_other(side), text);
}

void analysis_say_reasons(const struct rated_move *move, struct text_buffer *text)
{
    for (size_t i = 0; i < move->reason_count; i++) {
        // "forks king and rook, and wins a rook" needs its comma.
        bool follows_an_and = i > 0 && strstr(move->reasons[i - 1].text, " and ") != NULL;
        text_append(text, follows_an_and && i + 1 == move->reason_count
                              ? ", and "
                              : joint(i, move->reason_count));
        text_append(text, move->reasons[i].text);
    }
}

void analysis_say_quality(const struct position *position, const struct enquiry *enquiry,
                          struct text_buffer *text)
{
    text_append_format(text, "%s (%s) is %s. It ", san_write(position, enquiry->asked.move).text,
                       analysis_label(enquiry->asked.verdict).text,
                       qualities[enquiry->quality].words);
    analysis_say_reasons(&enquiry->asked, text);
    if (enquiry->reply.move != NO_MOVE) {
        struct position after = *position;
        position_play(&after, enquiry->asked.move);
        text_append_format(text, ". %s replies %s, which ", words_side(position_side(&after)),
                           san_write(&after, enquiry->reply.move).text);
        analysis_say_reasons(&enquiry->reply, text);
    }
    text_append(text, ".");
}

void analysis_say_judgement(const struct position *position, const struct enquiry *enquiry,
                            struct text_buffer *text)
{
    analysis_say_quality(position, enquiry, text);
    if (enquiry->quality != QUALITY_BEST) {
        bool is_equal = enquiry->best.verdict.centipawns == enquiry->asked.verdict.centipawns;
        text_append_format(text, " %s is %s (%s), which ", is_equal ? "Just as good" : "Best",
                           san_write(position, enquiry->best.move).text,
                           analysis_label(enquiry->best.verdict).text);
        analysis_say_reasons(&enquiry->best, text);
        text_append(text, ".");
    }
}

void analysis_say_enquiry(const struct analysis *analysis, struct text_buffer *text)
{
    if (analysis->ending != ENDING_NONE) {
        analysis_say_state(analysis, text);
    } else {
        analysis_say_judgement(&analysis->position, &analysis->enquiry, text);
    }
}

void analysis_say_what_if(const struct what_if *what_if, struct text_buffer *text)
{
    text_append(text, "After ");
    if (what_if->tried.continues) {
        text_append_format(text, "%c and ", what_if->label[0] - 1);
    }
    san_append_line(text, &what_if->before, &what_if->tried.move, 1);
    text_append(text, " ");
    say_standing(what_if->verdict, what_if->ending, text);
}

void analysis_say_tally(const struct review *review, enum colour side, struct text_buffer *text)
{
    static const char *const plurals[] = {[QUALITY_INACCURATE] = "inaccuracies",
                                          [QUALITY_MISTAKE] = "mistakes",
                                          [QUALITY_BLUNDER] = "blunders"};
    struct review_tally tally = review_tally(review, side);
    text_append_format(text, "%s made ", words_side(side));
    for (enum move_quality quality = QUALITY_INACCURATE; quality <= QUALITY_BLUNDER; quality++) {
        size_t count = tally.by_quality[quality];
        text_append(text, joint(quality - QUALITY_INACCURATE, QUALITY_BLUNDER - QUALITY_GOOD));
        if (count == 0) {
            text_append_format(text, "no %s", qualities[quality].name);
        } else {
            text_append_format(text, "%zu %s", count,
                               count == 1 ? qualities[quality].name : plurals[quality]);
        }
    }
    text_append_format(text, " in %zu move%s.", tally.moves, tally.moves == 1 ? "" : "s");
}
