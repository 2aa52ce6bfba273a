#include "move_marks.h"

#include "allocation.h"
#include "typography.h"

#include <ctype.h>

// A hyphen stands for any dash, and a small letter for its capital too.
// clang-format off
static const struct {
    const char *text;
    int glyph;
} marks[] = {
    // Check, mate, capture, en passant, and the stops of a sentence.
    {"+", 0}, {"#", 0}, {"†", 0}, {"‡", 0}, {"≠", 0}, {"ch", 0}, {"check", 0}, {"mate", 0},
    {"checkmate", 0}, {":", 0}, {"×", 0}, {"ep", 0}, {"e.p", 0}, {"i.p", 0}, {"a.p", 0},
    {".", 0}, {"…", 0},
    // The move.
    {"!", 1}, {"?", 2}, {"!!", 3}, {"‼", 3}, {"??", 4}, {"⁇", 4}, {"!?", 5}, {"⁉", 5}, {"?!", 6},
    {"⁈", 6}, {"□", 7}, {"N", 146}, {"TN", 146},
    // The position.
    {"=", 10}, {"∞", 13}, {"~", 13}, {"+=", 14}, {"+/=", 14}, {"⩲", 14}, {"=+", 15}, {"=/+", 15},
    {"⩱", 15}, {"+/-", 16}, {"±", 16}, {"-/+", 17}, {"∓", 17}, {"+-", 18}, {"-+", 19}, {"+--", 20},
    {"--+", 21}, {"⨀", 22}, {"⊙", 22}, {"○", 26}, {"⟳", 32}, {"↑", 36}, {"→", 40}, {"=∞", 44},
    {"=/∞", 44}, {"⯹", 44}, {"⇆", 132}, {"⇄", 132}, {"⨁", 138}, {"⊕", 138},
    // What follows.
    {"∆", 140}, {"Δ", 140}, {"∇", 141}, {"⌓", 142}, {"≥", 142}, {"≤", 143}, {"RR", 145},
};
// clang-format on

static bool skip_mark(struct span *text, const char *mark)
{
    for (; *mark != '\0'; mark++) {
        const char one[] = {*mark, '\0'};
        if (!span_skip(text, one) && !(*mark == '-' && typography_skip_dash(text)) &&
            !(islower((unsigned char)*mark) && span_skip_any_case(text, one))) {
            return false;
        }
    }
    return true;
}

bool move_marks_take(struct span *text, int *glyph)
{
    const struct span whole = *text;
    for (size_t i = 0; i < COUNT_OF(marks) && !span_is_empty(whole); i++) {
        struct span rest = whole;
        if (skip_mark(&rest, marks[i].text) && rest.start > text->start) {
            *text = rest;
            *glyph = marks[i].glyph;
        }
    }
    return text->start > whole.start;
}

bool move_marks_fill(struct span text)
{
    int glyph;
    while (move_marks_take(&text, &glyph)) {
    }
    return span_is_empty(text);
}
