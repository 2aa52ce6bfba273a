#include "language_choice.h"

#include "typography.h"

#include <string.h>

// How often a game is read in one language, with different choices in its doubts. A wrong choice
// mostly fails within a few moves, so real games need far fewer.
#define READINGS_MOST 64

struct reading {
    struct lettering lettering;
    struct chess_game game; // as far as it was read; all zeros if there is no reading yet
    bool is_whole;
    size_t line;
    struct problem problem;
};

// Moves `from` into `to`.
static void replace(struct reading *to, struct reading *from)
{
    chess_game_free(&to->game);
    *to = *from;
    from->game = (struct chess_game){0};
}

static void read_once(const struct game_text *text, struct lettering lettering,
                      struct reading *reading)
{
    const char *encoding = lettering.language->encoding;
    struct text_buffer decoded = {0};
    chess_game_free(&reading->game);
    *reading = (struct reading){.lettering = lettering, .line = text->line};
    chess_game_start(&reading->game, NULL);
    reading->game.plies[0].line = text->line;
    text_append_bytes(&decoded, text->bytes.start, span_length(text->bytes));
    if (encoding_decode(&decoded, encoding != NULL ? encoding : text->reader->encoding,
                        &reading->problem)) {
        typography_make_spaces_plain(&decoded, 0);
        reading->is_whole =
            text->reader->read(span_of(decoded.bytes), &reading->line, &reading->lettering,
                               &reading->game, &reading->problem);
    }
    text_free(&decoded);
}

// The first ply in which the games differ, or 0. Both games have it.
static size_t first_difference(const struct chess_game *a, const struct chess_game *b)
{
    for (size_t ply = 1; ply <= a->ply_count && ply <= b->ply_count; ply++) {
        if (a->plies[ply].move != b->plies[ply].move) {
            return ply;
        }
    }
    return 0;
}

// --- One language

// Changes the last choice that is still the likelier one, and forgets those after it.
static bool choose_anew(struct lettering *next, int doubt_count)
{
    for (int doubt = doubt_count - 1; doubt >= 0; doubt--) {
        uint32_t bit = (uint32_t)1 << doubt;
        if ((next->choices & bit) == 0) {
            next->choices = (next->choices & (bit - 1)) | bit;
            return true;
        }
    }
    return false;
}

static void warn_of_other_meaning(struct chess_game *game, const struct chess_game *other)
{
    size_t ply = first_difference(game, other);
    if (ply > 0) {
        chess_game_warn(game, "letter case does not tell %s from %s, and the first is taken",
                        chess_game_move_name(game, ply).text,
                        chess_game_move_name(other, ply).text);
    }
}

// The likeliest reading that is whole, or else the one that gets furthest.
static void read_in(const struct game_text *text, struct lettering lettering, struct reading *best)
{
    struct reading other = {0};
    read_once(text, lettering, best);
    int doubt_count = best->lettering.doubt_count;
    for (int count = 1; count < READINGS_MOST && choose_anew(&lettering, doubt_count); count++) {
        read_once(text, lettering, &other);
        doubt_count = other.lettering.doubt_count;
        if (best->is_whole && other.is_whole) {
            warn_of_other_meaning(&best->game, &other.game);
            break;
        }
        if (!best->is_whole && (other.is_whole || other.game.ply_count > best->game.ply_count)) {
            replace(best, &other);
        }
    }
    chess_game_free(&other.game);
}

// --- All languages

// Without this, an English king's illegal `Kf3` would be a Russian knight's legal one.
static bool suits_alphabet(const struct reading *reading)
{
    return reading->lettering.has_other_alphabet ||
           !chess_language_is_not_latin(reading->lettering.language);
}

// A mistake in an English game can be a legal move in another language, which then fails later.
static bool explains_better(const struct reading *failed, const struct reading *best)
{
    return failed->lettering.has_foreign_letter && failed->game.ply_count > best->game.ply_count;
}

static void refuse_as_ambiguous(struct reading *first, const struct reading *second, size_t ply)
{
    const char *name = first->lettering.language->name;
    first->is_whole = false;
    first->line = first->game.plies[ply].line;
    problem_set(&first->problem,
                "the piece letters can be %s or %s, which make this move %s or %s: name the "
                "language with --language, with \"language\" in a script, or with the PGN tag "
                "[" PIECE_LETTERS_TAG " \"%s\"]",
                name, second->lettering.language->name,
                chess_game_move_name(&first->game, ply).text,
                chess_game_move_name(&second->game, ply).text, name);
}

// `names` has commas between the languages that fit, which all give this game.
static void warn_of_language(struct chess_game *game, const struct text_buffer *names)
{
    const char *all = text_string(names);
    const char *last = strrchr(all, ',');
    if (last == NULL) {
        chess_game_warn(game, "the piece letters are read as %s", all);
    } else {
        chess_game_warn(game, "the piece letters are read as %.*s or%s", (int)(last - all), all,
                        last + 1);
    }
}

// Tries the languages beside the English reading in `best`. False if it finds that no language
// fits; `best` is then the failure to report.
static bool read_in_others(const struct game_text *text, struct reading *best)
{
    struct lettering lettering = {.ignores_case = best->lettering.ignores_case};
    struct reading other = {0};
    struct text_buffer names = {0};
    size_t difference = 0;
    for (size_t i = 1; i < chess_language_count && difference == 0; i++) {
        lettering.language = &chess_languages[i];
        read_in(text, lettering, &other);
        if (!suits_alphabet(&other) || (best->is_whole && !other.is_whole)) {
            continue;
        }
        if (other.is_whole) {
            text_append_format(&names, "%s%s", names.length > 0 ? ", " : "",
                               lettering.language->name);
        }
        if (best->is_whole) {
            difference = first_difference(&best->game, &other.game);
        } else if (other.is_whole || explains_better(&other, best)) {
            replace(best, &other);
        }
    }
    bool is_foreign = best->lettering.language != LANGUAGE_ENGLISH;
    if (difference > 0) {
        refuse_as_ambiguous(best, &other, difference);
    } else if (is_foreign && best->is_whole) {
        warn_of_language(&best->game, &names);
    } else if (is_foreign) {
        problem_set(&best->problem, "%s (with the piece letters read as %s)", best->problem.text,
                    best->lettering.language->name);
    }
    chess_game_free(&other.game);
    text_free(&names);
    return best->is_whole || difference > 0;
}

static void choose(const struct game_text *text, const struct chess_language *named,
                   struct reading *best)
{
    for (int ignores_case = 0; ignores_case <= 1; ignores_case++) {
        struct lettering lettering = {.language = named != NULL ? named : LANGUAGE_ENGLISH,
                                      .ignores_case = ignores_case};
        read_in(text, lettering, best);
        if (named == NULL && best->lettering.tagged != NULL) {
            choose(text, best->lettering.tagged, best);
            return;
        }
        // `Pf3` is a pawn's move in English, but more likely a Dutch knight's.
        if (best->is_whole && (named != NULL || best->lettering.piece_like_ply == 0)) {
            return;
        }
        if (named == NULL && read_in_others(text, best)) {
            return;
        }
    }
}

bool language_choice_read(const struct game_text *text, const struct chess_language *named,
                          struct chess_game *game, size_t *line, struct problem *problem)
{
    struct reading best = {0};
    choose(text, named, &best);
    *line = best.line;
    if (!best.is_whole) {
        *problem = best.problem;
        chess_game_free(&best.game);
        return false;
    }
    if (best.lettering.piece_like_ply > 0 && named == NULL && best.lettering.tagged == NULL) {
        chess_game_warn(&best.game, "%s is written like a piece's move, but is read as a pawn's",
                        chess_game_move_name(&best.game, best.lettering.piece_like_ply).text);
    }
    *game = best.game;
    return true;
}
