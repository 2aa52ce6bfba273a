#include "san.h"

#include "chess_words.h"
#include "rules.h"

static bool names_origin(const struct written_move *written)
{
    return written->from_file != NOT_WRITTEN && written->from_rank != NOT_WRITTEN;
}

// No letter means a pawn, except in coordinates, where it means whatever stands there.
static enum piece_type written_type(const struct written_move *written)
{
    if (written->piece != NO_PIECE_TYPE) {
        return written->piece;
    }
    return names_origin(written) ? NO_PIECE_TYPE : PAWN;
}

static bool fits(int written, int actual)
{
    return written == NOT_WRITTEN || written == actual;
}

static bool fits_squares(const struct written_move *written, chess_move move)
{
    return fits(written->from_file, square_file(move_from(move))) &&
           fits(written->from_rank, square_rank(move_from(move))) &&
           fits(written->to_file, square_file(move_to(move))) &&
           fits(written->to_rank, square_rank(move_to(move)));
}

static bool fits_promotion(const struct written_move *written, chess_move move)
{
    if (written->promotion != NO_PIECE_TYPE) {
        return move_promotion(move) == written->promotion;
    }
    return move_promotion(move) == NO_PIECE_TYPE || move_promotion(move) == QUEEN;
}

static bool matches(const struct position *position, const struct written_move *written,
                    chess_move move)
{
    if (written->castling != WRITTEN_NO_CASTLING) {
        bool is_short = move_to(move) > move_from(move);
        return move_is_castling(move) && is_short == (written->castling == WRITTEN_SHORT_CASTLING);
    }
    enum piece_type type = position_type_at(position, move_from(move));
    if (!fits_squares(written, move) || !fits_promotion(written, move) ||
        (written_type(written) != NO_PIECE_TYPE && written_type(written) != type)) {
        return false;
    }
    // `d5` is never a capture, and `Kg1` is not castling.
    if (type == PAWN && written->from_file == NOT_WRITTEN) {
        return written->captures == position_is_capture(position, move);
    }
    return !move_is_castling(move) || names_origin(written);
}

static void explain_castling(const struct position *position, bool is_short,
                             struct problem *problem)
{
    enum colour side = position_side(position);
    unsigned right = is_short ? CASTLING_WHITE_KINGSIDE : CASTLING_WHITE_QUEENSIDE;
    int rook = square_relative(side, is_short ? H1 : A1);
    if ((position->castling & (side == WHITE ? right : right << 2)) == 0) {
        problem_set(problem, "%s has no right to castle %s", words_side(side),
                    is_short ? "kingside" : "queenside");
    } else if ((bitboard_between(position->king[side], rook) & position_occupied(position)) != 0) {
        problem_set(problem, "a piece stands between the king and the rook");
    } else if (position_in_check(position)) {
        problem_set(problem, "the king cannot castle out of check");
    } else {
        problem_set(problem, "the king would cross or reach an attacked square");
    }
}

static bool only_check_forbids(const struct position *position, const struct written_move *written)
{
    chess_move moves[MOVES_MAX];
    const chess_move *end = movegen_quiet(position, movegen_noisy(position, moves));
    for (const chess_move *move = moves; move < end; move++) {
        if (matches(position, written, *move)) {
            return true;
        }
    }
    return false;
}

static void explain_no_such_move(const struct position *position,
                                 const struct written_move *written, struct problem *problem)
{
    struct text_buffer text = {0};
    text_append_format(&text, "no %s %s", words_colour(position_side(position)),
                       words_piece(written_type(written)));
    if (names_origin(written)) {
        text_append_format(&text, " on %c%d", 'a' + written->from_file, written->from_rank + 1);
    } else if (written->from_file != NOT_WRITTEN) {
        text_append_format(&text, " on the %c-file", 'a' + written->from_file);
    } else if (written->from_rank != NOT_WRITTEN) {
        text_append_format(&text, " on rank %d", written->from_rank + 1);
    }
    if (written->to_rank == NOT_WRITTEN) {
        text_append_format(&text, " can capture on the %c-file", 'a' + written->to_file);
    } else {
        text_append_format(&text, " can %s %c%d", written->captures ? "capture on" : "move to",
                           'a' + written->to_file, written->to_rank + 1);
    }
    problem_set(problem, "%s%s", text.bytes,
                written->promotion != NO_PIECE_TYPE ? " and promote" : "");
    text_free(&text);
}

static bool castles_by_squares(const struct position *position, const struct written_move *written)
{
    enum colour side = position_side(position);
    int home = square_relative(side, E1);
    return position->king[side] == home &&
           (written->piece == NO_PIECE_TYPE || written->piece == KING) &&
           written->promotion == NO_PIECE_TYPE && names_origin(written) &&
           (fits_squares(written, move_make(home, home + 2, MOVE_CASTLING)) ||
            fits_squares(written, move_make(home, home - 2, MOVE_CASTLING)));
}

static void explain_illegal(const struct position *position, const struct written_move *written,
                            struct problem *problem)
{
    enum colour side = position_side(position);
    if (rules_is_checkmate(position)) {
        problem_set(problem, "the game is over: %s is checkmated", words_side(side));
    } else if (rules_is_stalemate(position)) {
        problem_set(problem, "the game is over: %s is stalemated", words_side(side));
    } else if (written->castling != WRITTEN_NO_CASTLING) {
        explain_castling(position, written->castling == WRITTEN_SHORT_CASTLING, problem);
    } else if (castles_by_squares(position, written)) {
        explain_castling(position, written->to_file > written->from_file, problem);
    } else if (only_check_forbids(position, written)) {
        problem_set(problem, "it would leave the %s king in check", words_colour(side));
    } else {
        explain_no_such_move(position, written, problem);
    }
}

static chess_move find_move(const struct position *position, const struct written_move *written,
                            struct problem *problem)
{
    struct move_list legal;
    rules_legal_moves(position, &legal);
    chess_move found = NO_MOVE;
    for (int i = 0; i < legal.count; i++) {
        if (!matches(position, written, legal.moves[i])) {
            continue;
        }
        if (found != NO_MOVE) {
            problem_set(problem, "it is ambiguous, and could be %s or %s",
                        san_write(position, found).text, san_write(position, legal.moves[i]).text);
            return NO_MOVE;
        }
        found = legal.moves[i];
    }
    if (found == NO_MOVE) {
        explain_illegal(position, written, problem);
    }
    return found;
}

static bool chooses_less_likely(struct lettering *lettering)
{
    return lettering->doubt_count < LETTERING_CHOICE_LIMIT &&
           (lettering->choices >> lettering->doubt_count++ & 1) != 0;
}

chess_move san_read_lettered(const struct position *position, struct span text,
                             struct lettering *lettering, struct written_move *meant,
                             struct problem *problem)
{
    struct written_move meanings[WRITTEN_MEANINGS_MOST];
    size_t count = written_move_meanings(text, lettering->language, meanings);
    if (count > 0 && !lettering->ignores_case) {
        count = meanings[0].style == WRITTEN_STANDARD ? 1 : 0;
    }
    if (count == 0 && written_move_is_null(text)) {
        problem_set(problem, "it is a null move, and a side may not pass");
        return NO_MOVE;
    }
    if (count == 0) {
        problem_set(problem, "this is not a move in %s algebraic notation",
                    lettering->language->name);
        return NO_MOVE;
    }
    struct problem of_the_other;
    chess_move likelier = find_move(position, &meanings[0], problem);
    chess_move other = count > 1 ? find_move(position, &meanings[1], &of_the_other) : NO_MOVE;
    bool takes_other = other != NO_MOVE && other != likelier &&
                       (likelier == NO_MOVE || chooses_less_likely(lettering));
    *meant = meanings[takes_other ? 1 : 0];
    return takes_other ? other : likelier;
}

chess_move san_read(const struct position *position, struct span text, struct problem *problem)
{
    struct lettering english = {.language = LANGUAGE_ENGLISH, .ignores_case = true};
    struct written_move meant;
    return san_read_lettered(position, text, &english, &meant, problem);
}
