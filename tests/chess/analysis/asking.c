#include "asking.h"

#include "fen.h"
#include "san.h"

#define TEST_DEPTH 6

static chess_move read_move(const struct position *position, struct span text)
{
    struct problem problem = {0};
    chess_move move = san_read(position, text, &problem);
    ck_assert_msg(move != NO_MOVE, "%s: %s", text.start, problem.text);
    return move;
}

chess_move move_in(const struct position *position, const char *text)
{
    return read_move(position, span_of(text));
}

struct analysis_request request_for(enum analysis_function function, const char *fen,
                                    const char *moves)
{
    struct analysis_request request = {.function = function, .effort.depth = TEST_DEPTH};
    struct position position;
    ck_assert_msg(fen_parse(&position, fen) == NULL, "%s", fen);
    game_state_start(&request.game_state, &position);
    for (struct span rest = span_of(moves); !span_is_empty(rest);) {
        game_state_play(&request.game_state,
                        read_move(&request.game_state.position, span_take_word(&rest)));
    }
    return request;
}

const struct analysis *answer_to(const struct analysis_request *request)
{
    static struct analysis analysis;
    struct analyst *analyst = analyst_create(NULL, NULL);
    ck_assert(analysis_run(analyst, request, &analysis));
    analyst_destroy(analyst);
    return &analysis;
}

const char *said(const struct analysis *analysis,
                 void (*say)(const struct analysis *, struct text_buffer *))
{
    static struct text_buffer text;
    text_truncate(&text, 0);
    say(analysis, &text);
    return text_string(&text);
}
