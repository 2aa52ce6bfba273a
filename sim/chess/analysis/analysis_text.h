// The results of analysis.h in plain English, for the window and for `analyse` alike.
// The functions that take a text append whole sentences to it, with no line feed.
#pragma once

#include "analysis.h"
#include "review.h"
#include "text_buffer.h"

struct verdict_label {
    char text[16];
};

// "Brief state", "What if".
const char *analysis_function_name(enum analysis_function function);

// In pawns or as a mate, from White's side: "+0.35", "0.00", "#3", "#-2", and "mate" for one that
// is on the board.
struct verdict_label analysis_label(struct verdict verdict);

// "best", "good", "inaccuracy", "mistake", "blunder".
const char *analysis_quality_name(enum move_quality quality);

// What follows a move of this quality: "?!", "?" or "??", and "" for a good or the best one.
const char *analysis_quality_mark(enum move_quality quality);

// 'W' for White's square, 'b' for Black's and '.' for nobody's.
char analysis_owner_sign(const struct territory *territory, int square);

// "White is slightly better (+0.45)." "Black mates in 3." "The game is drawn by stalemate
// (1/2-1/2)."
void analysis_say_state(const struct analysis *analysis, struct text_buffer *text);

// "From depth 9 to 12 the score lay between +0.20 and +0.45." Nothing if there was no search.
void analysis_say_range(const struct analysis *analysis, struct text_buffer *text);

// "White controls 24 squares and Black 19. Black threatens the knight on f3."
void analysis_say_territory(const struct analysis *analysis, struct text_buffer *text);

// "saves the queen and gives check". Not a sentence: it follows the name of the move.
void analysis_say_reasons(const struct rated_move *move, struct text_buffer *text);

// "Qxf7+ (-6.10) is a blunder. It loses the queen for a pawn after 3... Kxf7. Best is ..."
void analysis_say_enquiry(const struct analysis *analysis, struct text_buffer *text);

// The same of any enquiry about a move in this position.
void analysis_say_judgement(const struct position *position, const struct enquiry *enquiry,
                            struct text_buffer *text);

// Its first part, which does not give the better move away.
void analysis_say_quality(const struct position *position, const struct enquiry *enquiry,
                          struct text_buffer *text);

// "After 1. e4 the position is level (+0.20)."
void analysis_say_what_if(const struct what_if *what_if, struct text_buffer *text);

// The function's name and its result, as lines for a terminal. Each ends in a line feed. The full
// state is what it adds to the brief one.
void analysis_report(const struct analysis *analysis, struct text_buffer *text);

// --- The review

// "White made 2 inaccuracies, 1 mistake and no blunder in 31 moves."
void analysis_say_tally(const struct review *review, enum colour side, struct text_buffer *text);

// A finished review as lines for a terminal.
void analysis_report_review(const struct review *review, struct text_buffer *text);
