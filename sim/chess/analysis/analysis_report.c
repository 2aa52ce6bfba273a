// The results as lines for a terminal.

#include "analysis_text.h"

#include "notation.h"
#include "san.h"

#include <string.h>

#define WIDTH 79

// Appends the words to the present line and to as many further ones as they need, ends the line,
// and empties `words`.
static void end_line_with(struct text_buffer *text, struct text_buffer *words)
{
    const char *line_feed = strrchr(text_string(text), '\n');
    size_t indent = line_feed != NULL ? strlen(line_feed + 1) : text->length;
    size_t column = indent;
    for (struct span rest = span_of(text_string(words)); !span_is_empty(rest);) {
        struct span word = span_take_word(&rest);
        if (span_starts_with_one_of(word, DIGITS) && word.end[-1] == '.') {
            word.end = span_take_word(&rest).end; // a move stays with its number
        }
        if (column > indent && column + 1 + span_length(word) > WIDTH) {
            text_append_format(text, "\n%*s", (int)indent, "");
            column = indent;
        } else if (column > indent) {
            text_append_char(text, ' ');
            column++;
        }
        text_append_bytes(text, word.start, span_length(word));
        column += span_length(word);
    }
    text_append_char(text, '\n');
    text_free(words);
}

static void report_sentences(const struct analysis *analysis,
                             void (*say)(const struct analysis *, struct text_buffer *),
                             struct text_buffer *text)
{
    struct text_buffer words = {0};
    say(analysis, &words);
    text_append(text, "  ");
    end_line_with(text, &words);
}

static void report_line(const char *caption, const struct position *position,
                        const struct variation *line, struct text_buffer *text)
{
    struct text_buffer words = {0};
    san_append_line(&words, position, line->moves, line->length);
    text_append_format(text, "  %s: ", caption);
    end_line_with(text, &words);
}

static void report_move(const char *label, const struct position *position,
                        const struct rated_move *move, struct text_buffer *text)
{
    struct text_buffer words = {0};
    analysis_say_reasons(move, &words);
    text_append_format(text, "  %s  %-7s %6s  ", label, san_write(position, move->move).text,
                       analysis_label(move->verdict).text);
    end_line_with(text, &words);
}

static struct verdict_label in_pawns(int centipawns)
{
    return analysis_label((struct verdict){.centipawns = centipawns});
}

static void report_term(const struct analysis_term *term, struct text_buffer *text)
{
    text_append_format(text, "  %-16s%8s%8s%12s\n", term->name, in_pawns(term->value[WHITE]).text,
                       in_pawns(term->value[BLACK]).text,
                       in_pawns(term->value[WHITE] - term->value[BLACK]).text);
}

static void report_brief_state(const struct analysis *analysis, struct text_buffer *text)
{
    report_sentences(analysis, analysis_say_state, text);
}

static void report_full_state(const struct analysis *analysis, struct text_buffer *text)
{
    const struct analysis_state *state = &analysis->state;
    report_sentences(analysis, analysis_say_range, text);
    report_line("Best line", &analysis->position, &state->best_line, text);
    text_append_format(text, "\n  %-16s%8s%8s%12s\n", "Before search", "White", "Black",
                       "Difference");
    for (size_t i = 0; i < state->term_count; i++) {
        report_term(&state->terms[i], text);
    }
    report_term(&state->total, text);
}

static void report_rank(const struct analysis *analysis, int rank, struct text_buffer *text)
{
    const struct territory *territory = &analysis->territory;
    text_append_format(text, "  %d ", rank + 1);
    for (int square = square_make(0, rank); square <= square_make(7, rank); square++) {
        enum piece piece = position_piece_at(&analysis->position, square);
        text_append_format(text, "%c%c", piece != NO_PIECE ? notation_piece_letter(piece) : '.',
                           bitboard_has(territory->winnable, square) ? '!' : ' ');
    }
    text_append_format(text, "    %d", rank + 1);
    for (int square = square_make(0, rank); square <= square_make(7, rank); square++) {
        text_append_format(text, " %c", analysis_owner_sign(territory, square));
    }
}

static void report_territory(const struct analysis *analysis, struct text_buffer *text)
{
    static const char *const legend[8] = {
        [7] = "    W  White attacks it more",
        [6] = "    b  Black attacks it more",
        [5] = "    !  can be won by exchange",
    };
    report_sentences(analysis, analysis_say_territory, text);
    text_append(text, "\n");
    for (int rank = 7; rank >= 0; rank--) {
        report_rank(analysis, rank, text);
        text_append_format(text, "%s\n", legend[rank] != NULL ? legend[rank] : "");
    }
    text_append(text, "    a b c d e f g h       a b c d e f g h\n");
}

static void report_hints(const struct analysis *analysis, struct text_buffer *text)
{
    for (size_t i = 0; i < analysis->hints.count; i++) {
        const char rank[] = {(char)('1' + i), '\0'};
        report_move(rank, &analysis->position, &analysis->hints.moves[i], text);
    }
}

static void report_enquiry(const struct analysis *analysis, struct text_buffer *text)
{
    report_sentences(analysis, analysis_say_enquiry, text);
    report_line("Expected", &analysis->position, &analysis->enquiry.asked.line, text);
}

static void report_what_ifs(const struct analysis *analysis, struct text_buffer *text)
{
    for (size_t i = 0; i < analysis->what_if_count; i++) {
        const struct what_if *what_if = &analysis->what_ifs[i];
        struct text_buffer words = {0};
        analysis_say_what_if(what_if, &words);
        text_append_format(text, "  %s  ", what_if->label);
        end_line_with(text, &words);
        for (size_t reply = 0; reply < what_if->reply_count; reply++) {
            text_append(text, "   ");
            report_move(what_if->replies[reply].label, &what_if->after,
                        &what_if->replies[reply].rated, text);
        }
    }
}

void analysis_report(const struct analysis *analysis, struct text_buffer *text)
{
    static void (*const reporters[])(const struct analysis *, struct text_buffer *) = {
        [ANALYSIS_BRIEF_STATE] = report_brief_state, [ANALYSIS_FULL_STATE] = report_full_state,
        [ANALYSIS_TERRITORY] = report_territory,     [ANALYSIS_HINTS] = report_hints,
        [ANALYSIS_ENQUIRE] = report_enquiry,         [ANALYSIS_WHAT_IF] = report_what_ifs,
    };
    text_append_format(text, "%s\n", analysis_function_name(analysis->function));
    if (analysis->ending != ENDING_NONE && analysis->function != ANALYSIS_TERRITORY) {
        report_brief_state(analysis, text);
    } else {
        reporters[analysis->function](analysis, text);
    }
}

// --- The review

static void report_reviewed_move(const struct review *review, size_t ply, struct text_buffer *text)
{
    const struct position *before = &review->game.plies[ply - 1].position;
    const struct enquiry *move = review_move(review, ply);
    struct text_buffer words = {0};
    text_append_format(&words, "%s%s", chess_game_move_name(&review->game, ply).text,
                       analysis_quality_mark(move->quality));
    text_append_format(text, "  %-16s%6s  ", words.bytes,
                       analysis_label(review_verdict(review, ply)).text);
    text_truncate(&words, 0);
    if (move->quality > QUALITY_GOOD) {
        analysis_say_judgement(before, move, &words);
    } else {
        text_append(&words, analysis_quality_name(move->quality));
    }
    end_line_with(text, &words);
}

void analysis_report_review(const struct review *review, struct text_buffer *text)
{
    text_append(text, "Review\n");
    for (size_t ply = 1; ply <= review->game.ply_count; ply++) {
        report_reviewed_move(review, ply, text);
    }
    text_append(text, "\n");
    for (enum colour side = WHITE; side <= BLACK; side++) {
        text_append(text, "  ");
        analysis_say_tally(review, side, text);
        text_append(text, "\n");
    }
}
