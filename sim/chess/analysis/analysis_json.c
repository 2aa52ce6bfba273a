#include "analysis_json.h"

#include "analysis_text.h"
#include "chess_words.h"
#include "san.h"

static cJSON *append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

static void append_string(cJSON *array, const char *text)
{
    cJSON_AddItemToArray(array, cJSON_CreateString(text));
}

// Empties `words`.
static void add_text(cJSON *object, struct text_buffer *words)
{
    cJSON_AddStringToObject(object, "text", text_string(words));
    text_free(words);
}

static void add_sentences(cJSON *object, const struct analysis *analysis,
                          void (*say)(const struct analysis *, struct text_buffer *))
{
    struct text_buffer words = {0};
    say(analysis, &words);
    add_text(object, &words);
}

static void add_verdict(cJSON *object, const char *name, struct verdict verdict)
{
    cJSON *score = cJSON_AddObjectToObject(object, name);
    if (verdict.is_mate) {
        cJSON_AddNumberToObject(score, "mate_in", verdict.mate_in);
        cJSON_AddStringToObject(score, "winner",
                                words_colour(verdict.centipawns > 0 ? WHITE : BLACK));
    } else {
        cJSON_AddNumberToObject(score, "centipawns", verdict.centipawns);
    }
}

static void add_ending(cJSON *object, enum ending ending)
{
    static const char *const names[] = {
        [ENDING_MATE] = "checkmate",        [ENDING_STALEMATE] = "stalemate",
        [ENDING_MATERIAL] = "material",     [ENDING_FIFTY_MOVES] = "fifty moves",
        [ENDING_REPETITION] = "repetition",
    };
    cJSON_AddItemToObject(object, "ending",
                          ending == ENDING_NONE ? cJSON_CreateNull()
                                                : cJSON_CreateString(names[ending]));
}

static void add_line(cJSON *object, const char *name, struct position position,
                     const struct variation *line)
{
    cJSON *moves = cJSON_AddArrayToObject(object, name);
    for (size_t i = 0; i < line->length; i++) {
        append_string(moves, san_write(&position, line->moves[i]).text);
        position_play(&position, line->moves[i]);
    }
}

static void add_move(cJSON *object, const struct position *position, chess_move move)
{
    char coordinates[NOTATION_MOVE_SIZE];
    notation_write_move(move, coordinates);
    cJSON_AddStringToObject(object, "move", coordinates);
    cJSON_AddStringToObject(object, "san", san_write(position, move).text);
}

static void add_rated_move(cJSON *object, const struct position *position,
                           const struct rated_move *rated)
{
    add_move(object, position, rated->move);
    add_verdict(object, "score", rated->verdict);
    add_line(object, "line", *position, &rated->line);
    cJSON *reasons = cJSON_AddArrayToObject(object, "reasons");
    for (size_t i = 0; i < rated->reason_count; i++) {
        append_string(reasons, rated->reasons[i].text);
    }
}

static void add_term(cJSON *object, const struct analysis_term *term)
{
    cJSON_AddStringToObject(object, "name", term->name);
    cJSON_AddNumberToObject(object, "white", term->value[WHITE]);
    cJSON_AddNumberToObject(object, "black", term->value[BLACK]);
}

static cJSON *brief_state_json(const struct analysis *analysis)
{
    cJSON *object = cJSON_CreateObject();
    add_sentences(object, analysis, analysis_say_state);
    add_verdict(object, "score", analysis->state.verdict);
    add_ending(object, analysis->ending);
    return object;
}

static cJSON *full_state_json(const struct analysis *analysis)
{
    const struct analysis_state *state = &analysis->state;
    if (analysis->ending != ENDING_NONE) {
        return cJSON_CreateNull();
    }
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "depth", analysis->depth);
    cJSON *range = cJSON_AddObjectToObject(object, "range");
    cJSON_AddNumberToObject(range, "from_depth", state->first_depth);
    add_verdict(range, "lowest", state->lowest);
    add_verdict(range, "highest", state->highest);
    add_line(object, "best_line", analysis->position, &state->best_line);
    cJSON *terms = cJSON_AddArrayToObject(object, "terms");
    for (size_t i = 0; i < state->term_count; i++) {
        add_term(append_object(terms), &state->terms[i]);
    }
    cJSON_AddNumberToObject(object, "evaluation",
                            state->total.value[WHITE] - state->total.value[BLACK]);
    return object;
}

static cJSON *territory_json(const struct analysis *analysis)
{
    const struct territory *territory = &analysis->territory;
    cJSON *object = cJSON_CreateObject();
    add_sentences(object, analysis, analysis_say_territory);
    cJSON_AddNumberToObject(object, "white", bitboard_count(territory->owned[WHITE]));
    cJSON_AddNumberToObject(object, "black", bitboard_count(territory->owned[BLACK]));
    cJSON *rows = cJSON_AddArrayToObject(object, "map");
    for (int rank = 7; rank >= 0; rank--) {
        char row[8 + 1] = "";
        for (int file = 0; file < 8; file++) {
            row[file] = analysis_owner_sign(territory, square_make(file, rank));
        }
        append_string(rows, row);
    }
    cJSON *winnable = cJSON_AddArrayToObject(object, "winnable");
    for (bitboard squares = territory->winnable; squares != 0;) {
        append_string(winnable, words_square(bitboard_pop(&squares)).text);
    }
    return object;
}

static cJSON *hints_json(const struct analysis *analysis)
{
    cJSON *array = cJSON_CreateArray();
    for (size_t i = 0; i < analysis->hints.count; i++) {
        add_rated_move(append_object(array), &analysis->position, &analysis->hints.moves[i]);
    }
    return array;
}

static cJSON *enquiry_json(const struct analysis *analysis)
{
    const struct enquiry *enquiry = &analysis->enquiry;
    if (analysis->ending != ENDING_NONE) {
        return cJSON_CreateNull();
    }
    cJSON *object = cJSON_CreateObject();
    add_sentences(object, analysis, analysis_say_enquiry);
    cJSON_AddStringToObject(object, "quality", analysis_quality_name(enquiry->quality));
    add_rated_move(object, &analysis->position, &enquiry->asked);
    add_rated_move(cJSON_AddObjectToObject(object, "best"), &analysis->position, &enquiry->best);
    if (enquiry->reply.move != NO_MOVE) {
        struct position after = analysis->position;
        position_play(&after, enquiry->asked.move);
        add_rated_move(cJSON_AddObjectToObject(object, "reply"), &after, &enquiry->reply);
    }
    return object;
}

static void add_what_if(cJSON *object, const struct what_if *what_if)
{
    struct text_buffer words = {0};
    analysis_say_what_if(what_if, &words);
    cJSON_AddStringToObject(object, "label", what_if->label);
    add_text(object, &words);
    add_move(object, &what_if->before, what_if->tried.move);
    cJSON_AddBoolToObject(object, "continues", what_if->tried.continues);
    add_verdict(object, "score", what_if->verdict);
    add_ending(object, what_if->ending);
    cJSON *replies = cJSON_AddArrayToObject(object, "replies");
    for (size_t i = 0; i < what_if->reply_count; i++) {
        cJSON *reply = append_object(replies);
        cJSON_AddStringToObject(reply, "label", what_if->replies[i].label);
        add_rated_move(reply, &what_if->after, &what_if->replies[i].rated);
    }
}

static cJSON *what_ifs_json(const struct analysis *analysis)
{
    cJSON *array = cJSON_CreateArray();
    for (size_t i = 0; i < analysis->what_if_count; i++) {
        add_what_if(append_object(array), &analysis->what_ifs[i]);
    }
    return array;
}

void analysis_add_json(const struct analysis *analysis, cJSON *object)
{
    static const struct {
        const char *name;
        cJSON *(*make)(const struct analysis *analysis);
    } members[] = {
        [ANALYSIS_BRIEF_STATE] = {"brief_state", brief_state_json},
        [ANALYSIS_FULL_STATE] = {"full_state", full_state_json},
        [ANALYSIS_TERRITORY] = {"territory", territory_json},
        [ANALYSIS_HINTS] = {"hints", hints_json},
        [ANALYSIS_ENQUIRE] = {"enquire", enquiry_json},
        [ANALYSIS_WHAT_IF] = {"what_if", what_ifs_json},
    };
    cJSON_AddItemToObject(object, members[analysis->function].name,
                          members[analysis->function].make(analysis));
}
