#include "game_export.h"

#include "file_system.h"
#include "files.h"
#include "pgn_append.h"
#include "pgn_write.h"
#include "review_pgn.h"

bool game_export_has_review(const struct model *model)
{
    return model->review.review != NULL && review_is_finished(model->review.review);
}

// The user may have typed a name since the review began.
static void write_reviewed(const struct model *model, struct text_buffer *text)
{
    const struct chess_game *listed = game_record_game(&model->game.record);
    struct chess_game annotated;
    review_annotate(model->review.review, &annotated);
    for (size_t i = 0; i < listed->tag_count; i++) {
        chess_game_set_tag(&annotated, listed->tags[i].name, listed->tags[i].value);
    }
    annotated.result = listed->result;
    pgn_write(&annotated, text);
    chess_game_free(&annotated);
}

void game_export_write(const struct model *model, struct text_buffer *text)
{
    if (game_export_has_review(model) && !model->chooser.leaves_out_review) {
        write_reviewed(model, text);
    } else {
        pgn_write(game_record_export(&model->game.record), text);
    }
}

static bool append_games(const struct text_buffer *text, const char *path, struct problem *problem)
{
    const struct chess_text pgn = {path, text->bytes, text->length, CHESS_FORMAT_PGN};
    bool appended = true;
    bool has_next = true;
    for (size_t number = 1; appended && has_next; number++) {
        struct chess_game game = {0};
        appended =
            chess_text_read(&pgn, number, &game, problem) && pgn_append_file(&game, path, problem);
        has_next = game.has_next;
        chess_game_free(&game);
    }
    return appended;
}

bool game_export_save(struct model *model, const char *path, struct problem *problem)
{
    struct text_buffer text = {0};
    bool all_kept = game_keeper_secure(&model->keeper);
    if (game_record_game(&model->game.record) != NULL &&
        (all_kept || !present_game_is_fresh(&model->game))) {
        game_export_write(model, &text);
    }
    game_keeper_append_unkept(&model->keeper, &text);
    bool saved = text.length == 0    ? FAIL(problem, "there is no game to save")
                 : file_exists(path) ? append_games(&text, path, problem)
                                     : file_write(path, text.bytes, text.length, problem);
    if (saved) {
        game_keeper_drop_unkept(&model->keeper);
    }
    text_free(&text);
    return saved;
}
