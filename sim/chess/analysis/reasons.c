#include "reasons.h"

#include "chess_words.h"
#include "exchange.h"
#include "move_facts.h"
#include "rules.h"
#include "san.h"
#include "tactics.h"
#include "trade.h"
#include "verdict.h"

#include <stdarg.h>
#include <stdio.h>

void facts_add(const struct move_facts *facts, const char *format, ...)
{
    struct rated_move *rated = facts->rated;
    if (rated->reason_count == ANALYSIS_REASON_LIMIT) {
        return;
    }
    struct reason *reason = &rated->reasons[rated->reason_count++];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason->text, sizeof reason->text, format, arguments);
    va_end(arguments);
}

// True if the move decides the game, so that nothing else about it matters.
static bool add_outcome(const struct move_facts *facts, enum ending ending)
{
    static const char *const endings[] = {
        [ENDING_MATE] = "mates",
        [ENDING_STALEMATE] = "draws by stalemate",
        [ENDING_MATERIAL] = "draws, as too little is left to mate",
        [ENDING_FIFTY_MOVES] = "draws by the 50-move rule",
        [ENDING_REPETITION] = "draws by repetition",
    };
    struct verdict verdict = facts->rated->verdict;
    const struct variation *line = &facts->rated->line;
    struct position turn;
    chess_move mate = tactics_mate_in_one(facts->after, facts->opponent, &turn);
    if (ending != ENDING_NONE) {
        facts_add(facts, "%s", endings[ending]);
    } else if (mate != NO_MOVE) {
        facts_add(facts, "allows mate by %s", san_write(&turn, mate).text);
    } else if (verdict_mates(verdict, facts->side)) {
        facts_add(facts, "mates in %d", verdict.mate_in);
    } else if (verdict.is_mate && line->length > 1) {
        facts_add(facts, "allows mate in %d, starting with %s", verdict.mate_in,
                  san_write(facts->after, line->moves[1]).text);
    } else if (verdict.is_mate) {
        facts_add(facts, "allows mate in %d", verdict.mate_in);
    }
    return facts->rated->reason_count > 0;
}

static void add_trade(const struct move_facts *facts, const char *verb, const struct trade *trade)
{
    struct text_buffer text = {0};
    trade_say(trade, &text);
    size_t length = trade->proof.length;
    if (length > 1 && length <= TRADE_PROOF_LIMIT) {
        text_append(&text, " after ");
        san_append_line(&text, facts->after, trade->proof.moves + 1, length - 1);
    }
    facts_add(facts, "%s %s", verb, text.bytes);
    text_free(&text);
}

// A capture that wins nothing in the end.
static void add_capture(const struct move_facts *facts)
{
    const struct variation *line = &facts->rated->line;
    enum piece_type taken = position_captured(facts->before, facts->move);
    bool is_retaken = line->length > 1 && move_to(line->moves[1]) == facts->to;
    if (is_retaken && taken == facts->type) {
        facts_add(facts, "trades %ss", words_piece(taken));
    } else if (is_retaken && exchange_piece_values[taken] == exchange_piece_values[facts->type]) {
        facts_add(facts, "trades a %s for a %s", words_piece(facts->type), words_piece(taken));
    } else if (move_is_en_passant(facts->move)) {
        facts_add(facts, "takes a pawn en passant");
    } else {
        facts_add(facts, "takes the %s on %s", words_piece(taken), words_square(facts->to).text);
    }
}

// A new piece is not a won piece, so a promotion that stands is named by itself.
static void add_promotion(const struct move_facts *facts, struct trade *trade)
{
    enum piece_type type = move_promotion(facts->move);
    facts_add(facts, "promotes to a %s", words_piece(type));
    if (trade->pieces[type] > 0) {
        trade->pieces[type]--;
        trade->pieces[PAWN]++;
        trade->centipawns -= exchange_piece_values[type] - exchange_piece_values[PAWN];
    }
}

static bool add_later_promotion(const struct move_facts *facts, const struct trade *trade)
{
    for (size_t ply = 1; ply < trade->proof.length; ply++) {
        chess_move move = trade->proof.moves[ply];
        int sign = ply % 2 == 0 ? 1 : -1;
        if (move_promotion(move) == QUEEN && trade->pieces[QUEEN] * sign > 0) {
            facts_add(facts, sign > 0 ? "gets a new queen on %s" : "lets a pawn queen on %s",
                      words_square(move_to(move)).text);
            return true;
        }
    }
    return false;
}

static void add_material(const struct move_facts *facts, struct trade trade, int capture_square,
                         bool is_sound)
{
    if (move_promotion(facts->move) != NO_PIECE_TYPE) {
        add_promotion(facts, &trade);
    }
    if (add_later_promotion(facts, &trade)) {
        return;
    }
    if (trade.centipawns < 0) {
        add_trade(facts, is_sound ? "gives up" : "loses", &trade);
    } else if (facts->to == capture_square) {
        facts_add(facts, "takes back on %s", words_square(facts->to).text);
    } else if (trade.centipawns > 0) {
        add_trade(facts, "wins", &trade);
    } else if (position_is_capture(facts->before, facts->move)) {
        add_capture(facts);
    }
}

// Whether the line comes round to a position again, with a check at each of this side's moves.
static bool checks_for_ever(const struct move_facts *facts)
{
    const struct variation *line = &facts->rated->line;
    struct game_state game_state;
    game_state_start(&game_state, facts->before);
    for (size_t ply = 0; ply < line->length && facts->rated->verdict.centipawns == 0; ply++) {
        game_state_play(&game_state, line->moves[ply]);
        if (ply % 2 == 0 && !position_in_check(&game_state.position)) {
            return false;
        }
        if (game_state_repetitions(&game_state) > 0) {
            return true;
        }
    }
    return false;
}

static void add_answer_to_check(const struct move_facts *facts)
{
    struct move_list legal;
    rules_legal_moves(facts->before, &legal);
    if (legal.count == 1) {
        facts_add(facts, "is the only legal move");
    } else if (position_in_check(facts->before) &&
               !position_is_capture(facts->before, facts->move)) {
        facts_add(facts, facts->type == KING ? "steps out of check" : "blocks the check");
    }
}

static void add_defences(const struct move_facts *facts)
{
    struct position turn;
    chess_move threat = tactics_mate_in_one(facts->before, facts->opponent, &turn);
    if (threat != NO_MOVE) {
        facts_add(facts, "stops the threat of %s", san_write(&turn, threat).text);
    }
    add_answer_to_check(facts);
}

// Where material is won or lost, that is the point: it comes last, after the means at most.
static void add_reasons_in_play(const struct move_facts *facts, int capture_square, bool is_sound)
{
    struct trade trade = trade_along(facts->before, &facts->rated->line);
    if (checks_for_ever(facts)) {
        facts_add(facts, "draws by perpetual check");
    } else if (trade.centipawns == 0) {
        add_material(facts, trade, capture_square, is_sound);
        add_defences(facts);
        facts_add_rescue(facts);
        facts_add_attacks(facts, true);
        facts_add_strategy(facts);
    } else {
        facts->rated->needs_no_refutation = trade.centipawns < 0;
        add_defences(facts);
        if (trade.centipawns > 0 || is_sound) {
            facts_add_attacks(facts, false);
        }
        facts->rated->makes_no_point = trade.centipawns < 0 && facts->rated->reason_count == 0;
        add_material(facts, trade, capture_square, is_sound);
    }
    if (facts->rated->reason_count == 0) {
        facts->rated->makes_no_point = true;
        facts_add(facts, "is a quiet %s move", words_piece(facts->type));
    }
}

void reasons_find(const struct game_state *game_state, struct verdict best,
                  struct rated_move *rated)
{
    struct game_state next = *game_state;
    game_state_play(&next, rated->move);
    enum colour side = position_side(&game_state->position);
    const struct move_facts facts = {
        .before = &game_state->position,
        .after = &next.position,
        .side = side,
        .opponent = colour_other(side),
        .move = rated->move,
        .from = move_from(rated->move),
        .to = move_to(rated->move),
        .type = position_type_at(&game_state->position, move_from(rated->move)),
        .rated = rated,
    };
    rated->reason_count = 0;
    rated->makes_no_point = false;
    rated->needs_no_refutation = add_outcome(&facts, game_state_ending(&next));
    if (!rated->needs_no_refutation) {
        bool is_sound = verdict_quality(rated->verdict, best, side) == QUALITY_GOOD;
        add_reasons_in_play(&facts, game_state->capture_square, is_sound);
    }
}
