#include "review_pgn.h"

#include "analysis_text.h"
#include "file_kind.h"
#include "pgn_write.h"
#include "san.h"

#include <stdlib.h>
#include <string.h>

// $1 to $6 are the glyphs that judge a move, from ! to ?!.
#define LAST_JUDGING_GLYPH 6

#define BETTER_LINE_PLIES 6

static bool has_judging_glyph(const struct chess_ply *ply)
{
    const char *glyph = strchr(text_string(&ply->glyphs), '$');
    while (glyph != NULL && strtol(glyph + 1, NULL, 10) > LAST_JUDGING_GLYPH) {
        glyph = strchr(glyph + 1, '$');
    }
    return glyph != NULL;
}

static void add_score(struct chess_game *game, struct verdict verdict)
{
    const char *annotation = text_string(&game->plies[game->ply_count].annotation);
    if (strstr(annotation, "[%eval ") != NULL || (verdict.is_mate && verdict.mate_in == 0)) {
        return;
    }
    struct verdict_label label = analysis_label(verdict);
    struct text_buffer command = {0};
    text_append_format(&command, "[%%eval %s]", label.text + (label.text[0] == '+'));
    chess_game_add_comment(game, span_of(command.bytes));
    text_free(&command);
}

static void add_criticism(struct chess_game *game, const struct enquiry *move)
{
    const struct chess_ply *ply = &game->plies[game->ply_count];
    const struct position *before = &game->plies[game->ply_count - 1].position;
    if (!has_judging_glyph(ply)) {
        chess_game_add_marks(game, span_of(analysis_quality_mark(move->quality)));
    }
    struct text_buffer text = {0};
    analysis_say_judgement(before, move, &text);
    if (strstr(text_string(&ply->comment), text.bytes) == NULL) {
        const struct variation *line = &move->best.line;
        chess_game_add_comment(game, span_of(text.bytes));
        text_truncate(&text, 0);
        san_append_line(&text, before, line->moves,
                        line->length < BETTER_LINE_PLIES ? line->length : BETTER_LINE_PLIES);
        chess_game_add_variation(game, span_of(text.bytes));
    }
    text_free(&text);
}

static void add_reviewer(struct chess_game *game)
{
    const char *earlier = chess_game_tag(game, "Annotator");
    struct text_buffer names = {0};
    if (earlier != NULL && earlier[0] != '\0' && earlier[0] != '?') {
        text_append_format(&names, "%s, ", earlier);
    }
    text_append(&names, FILE_KIND_REVIEWER);
    chess_game_set_tag(game, "Annotator", names.bytes);
    text_free(&names);
}

void review_annotate(const struct review *review, struct chess_game *annotated)
{
    const struct chess_game *game = &review->game;
    chess_game_copy(annotated, game, 0);
    annotated->result = game->result;
    if (!pgn_is_review(game)) {
        add_reviewer(annotated);
    }
    for (size_t ply = 1; ply <= game->ply_count; ply++) {
        chess_game_play(annotated, game->plies[ply].move);
        chess_game_copy_annotations(annotated, game);
        const struct enquiry *move = review_move(review, ply);
        if (move != NULL) {
            add_score(annotated, review_verdict(review, ply));
        }
        if (move != NULL && move->quality > QUALITY_GOOD) {
            add_criticism(annotated, move);
        }
    }
}
