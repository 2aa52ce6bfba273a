#include "analysis_json.h"

#include "analysis_text.h"
#include "chess_words.h"
#include "json_writer.h"
#include "san.h"

// --- Members of an open object

static void write_sentences(struct text_buffer *json, const struct analysis *analysis,
                            void (*say)(const struct analysis *, struct text_buffer *))
{
    struct text_buffer words = {0};
    say(analysis, &words);
    json_write_text(json, "text", text_string(&words));
    text_free(&words);
}

static void write_verdict(struct text_buffer *json, const char *name, struct verdict verdict)
{
    json_write_open(json, name, '{');
    if (verdict.is_mate) {
        json_write_signed(json, "mate_in", verdict.mate_in);
        json_write_text(json, "winner", words_colour(verdict.centipawns > 0 ? WHITE : BLACK));
    } else {
        json_write_signed(json, "centipawns", verdict.centipawns);
    }
    text_append_char(json, '}');
}

static void write_ending(struct text_buffer *json, enum ending ending)
{
    static const char *const names[] = {
        [ENDING_MATE] = "checkmate",        [ENDING_STALEMATE] = "stalemate",
        [ENDING_MATERIAL] = "material",     [ENDING_FIFTY_MOVES] = "fifty moves",
        [ENDING_REPETITION] = "repetition",
    };
    if (ending == ENDING_NONE) {
        json_write_null(json, "ending");
    } else {
        json_write_text(json, "ending", names[ending]);
    }
}

static void write_line(struct text_buffer *json, const char *name, struct position position,
                       const struct variation *line)
{
    json_write_open(json, name, '[');
    for (size_t i = 0; i < line->length; i++) {
        json_write_text(json, NULL, san_write(&position, line->moves[i]).text);
        position_play(&position, line->moves[i]);
    }
    text_append_char(json, ']');
}

static void write_move(struct text_buffer *json, const struct position *position, chess_move move)
{
    char coordinates[NOTATION_MOVE_SIZE];
    notation_write_move(move, coordinates);
    json_write_text(json, "move", coordinates);
    json_write_text(json, "san", san_write(position, move).text);
}

static void write_rating(struct text_buffer *json, const struct position *position,
                         const struct rated_move *rated)
{
    write_move(json, position, rated->move);
    write_verdict(json, "score", rated->verdict);
    write_line(json, "line", *position, &rated->line);
    json_write_open(json, "reasons", '[');
    for (size_t i = 0; i < rated->reason_count; i++) {
        json_write_text(json, NULL, rated->reasons[i].text);
    }
    text_append_char(json, ']');
}

static void write_rated_move(struct text_buffer *json, const char *name,
                             const struct position *position, const struct rated_move *rated)
{
    json_write_open(json, name, '{');
    write_rating(json, position, rated);
    text_append_char(json, '}');
}

static void write_reply(struct text_buffer *json, struct position position,
                        const struct enquiry *enquiry)
{
    if (enquiry->reply.move != NO_MOVE) {
        position_play(&position, enquiry->asked.move);
        write_rated_move(json, "reply", &position, &enquiry->reply);
    }
}

static void write_terms(struct text_buffer *json, const struct analysis_state *state)
{
    json_write_open(json, "terms", '[');
    for (size_t i = 0; i < state->term_count; i++) {
        json_write_open(json, NULL, '{');
        json_write_text(json, "name", state->terms[i].name);
        json_write_signed(json, "white", state->terms[i].value[WHITE]);
        json_write_signed(json, "black", state->terms[i].value[BLACK]);
        text_append_char(json, '}');
    }
    text_append_char(json, ']');
}

static void write_what_if(struct text_buffer *json, const struct what_if *what_if)
{
    struct text_buffer words = {0};
    analysis_say_what_if(what_if, &words);
    json_write_text(json, "label", what_if->label);
    json_write_text(json, "text", text_string(&words));
    text_free(&words);
    write_move(json, &what_if->before, what_if->tried.move);
    json_write_flag(json, "continues", what_if->tried.continues);
    write_verdict(json, "score", what_if->verdict);
    write_ending(json, what_if->ending);
    json_write_open(json, "replies", '[');
    for (size_t i = 0; i < what_if->reply_count; i++) {
        json_write_open(json, NULL, '{');
        json_write_text(json, "label", what_if->replies[i].label);
        write_rating(json, &what_if->after, &what_if->replies[i].rated);
        text_append_char(json, '}');
    }
    text_append_char(json, ']');
}

// --- What stands between the brackets of each function's result

static void write_brief_state(struct text_buffer *json, const struct analysis *analysis)
{
    write_sentences(json, analysis, analysis_say_state);
    write_verdict(json, "score", analysis->state.verdict);
    write_ending(json, analysis->ending);
}

static void write_full_state(struct text_buffer *json, const struct analysis *analysis)
{
    const struct analysis_state *state = &analysis->state;
    json_write_signed(json, "depth", analysis->depth);
    json_write_open(json, "range", '{');
    json_write_signed(json, "from_depth", state->first_depth);
    write_verdict(json, "lowest", state->lowest);
    write_verdict(json, "highest", state->highest);
    text_append_char(json, '}');
    write_line(json, "best_line", analysis->position, &state->best_line);
    write_terms(json, state);
    json_write_signed(json, "evaluation", state->total.value[WHITE] - state->total.value[BLACK]);
}

static void write_territory(struct text_buffer *json, const struct analysis *analysis)
{
    const struct territory *territory = &analysis->territory;
    write_sentences(json, analysis, analysis_say_territory);
    json_write_signed(json, "white", bitboard_count(territory->owned[WHITE]));
    json_write_signed(json, "black", bitboard_count(territory->owned[BLACK]));
    json_write_open(json, "map", '[');
    for (int rank = 7; rank >= 0; rank--) {
        char row[8 + 1] = "";
        for (int file = 0; file < 8; file++) {
            row[file] = analysis_owner_sign(territory, square_make(file, rank));
        }
        json_write_text(json, NULL, row);
    }
    text_append_char(json, ']');
    json_write_open(json, "winnable", '[');
    for (bitboard squares = territory->winnable; squares != 0;) {
        json_write_text(json, NULL, words_square(bitboard_pop(&squares)).text);
    }
    text_append_char(json, ']');
}

static void write_hints(struct text_buffer *json, const struct analysis *analysis)
{
    for (size_t i = 0; i < analysis->hints.count; i++) {
        write_rated_move(json, NULL, &analysis->position, &analysis->hints.moves[i]);
    }
}

static void write_enquiry(struct text_buffer *json, const struct analysis *analysis)
{
    const struct enquiry *enquiry = &analysis->enquiry;
    write_sentences(json, analysis, analysis_say_enquiry);
    json_write_text(json, "quality", analysis_quality_name(enquiry->quality));
    write_rating(json, &analysis->position, &enquiry->asked);
    write_rated_move(json, "best", &analysis->position, &enquiry->best);
    write_reply(json, analysis->position, enquiry);
}

static void write_what_ifs(struct text_buffer *json, const struct analysis *analysis)
{
    for (size_t i = 0; i < analysis->what_if_count; i++) {
        json_write_open(json, NULL, '{');
        write_what_if(json, &analysis->what_ifs[i]);
        text_append_char(json, '}');
    }
}

void analysis_write_json(const struct analysis *analysis, struct text_buffer *json)
{
    static const struct member {
        const char *name;
        const char *brackets;
        void (*write)(struct text_buffer *json, const struct analysis *analysis);
        bool is_null_after_the_end;
    } members[] = {
        [ANALYSIS_BRIEF_STATE] = {"brief_state", "{}", write_brief_state, false},
        [ANALYSIS_FULL_STATE] = {"full_state", "{}", write_full_state, true},
        [ANALYSIS_TERRITORY] = {"territory", "{}", write_territory, false},
        [ANALYSIS_HINTS] = {"hints", "[]", write_hints, false},
        [ANALYSIS_ENQUIRE] = {"enquire", "{}", write_enquiry, true},
        [ANALYSIS_WHAT_IF] = {"what_if", "[]", write_what_ifs, false},
    };
    const struct member *member = &members[analysis->function];
    if (member->is_null_after_the_end && analysis->ending != ENDING_NONE) {
        json_write_null(json, member->name);
        return;
    }
    json_write_open(json, member->name, member->brackets[0]);
    member->write(json, analysis);
    text_append_char(json, member->brackets[1]);
}

// --- The review

static void write_reviewed_move(struct text_buffer *json, const struct review *review, size_t ply)
{
    const struct position *before = &review->game.plies[ply - 1].position;
    const struct enquiry *move = review_move(review, ply);
    struct text_buffer words = {0};
    analysis_say_judgement(before, move, &words);
    json_write_open(json, NULL, '{');
    json_write_whole(json, "ply", ply);
    write_rating(json, before, &move->asked);
    json_write_text(json, "quality", analysis_quality_name(move->quality));
    json_write_text(json, "best", san_write(before, move->best.move).text);
    json_write_text(json, "text", words.bytes);
    if (move->quality != QUALITY_BEST) {
        write_rated_move(json, "better", before, &move->best);
    }
    write_reply(json, *before, move);
    text_append_char(json, '}');
    text_free(&words);
}

void analysis_write_review_json(const struct review *review, struct text_buffer *json)
{
    json_write_open(json, "review", '[');
    for (size_t ply = 1; ply <= review->game.ply_count; ply++) {
        write_reviewed_move(json, review, ply);
    }
    text_append_char(json, ']');
    json_write_open(json, "summary", '{');
    for (enum colour side = WHITE; side <= BLACK; side++) {
        struct review_tally tally = review_tally(review, side);
        json_write_open(json, words_colour(side), '{');
        for (enum move_quality quality = QUALITY_BEST; quality <= QUALITY_BLUNDER; quality++) {
            json_write_whole(json, analysis_quality_name(quality), tally.by_quality[quality]);
        }
        text_append_char(json, '}');
    }
    text_append_char(json, '}');
}
