#include "lcd_game.h"

#include "ending.h"

#include <stdlib.h>
#include <string.h>

// Counts the plies of a game that began at White's first move, so that it tells number and side.
static int half_moves_before(const struct position *position)
{
    return 2 * (position->move_number - 1) + (position_side(position) == BLACK);
}

void lcd_game_start(struct lcd_game *game, const struct position *start)
{
    struct position usual;
    position_set_initial(&usual);
    *game = (struct lcd_game){.is_known = true, .is_set_up = start != NULL};
    followed_game_start(&game->moves, start != NULL ? start : &usual);
}

struct lcd_ending lcd_game_ending(const struct lcd_game *game)
{
    const struct followed_game *moves = &game->moves;
    struct position position = moves->start;
    int occurrences = position.key == moves->position.key;
    for (int ply = 0; ply < moves->ply; ply++) {
        position_play(&position, moves->moves[ply]);
        occurrences += position.key == moves->position.key;
    }
    enum ending ending = game->is_known ? rules_ending(&position, occurrences) : ENDING_NONE;
    enum colour mover = position_side(&position);
    return (struct lcd_ending){ending_result(ending, mover)->pgn, ending_reason(ending, mover)};
}

bool lcd_game_has_doubtful_rights(const struct lcd_game *game)
{
    const struct position *position = &game->moves.position;
    return game->rights_are_assumed &&
           (position->castling != 0 ||
            (game->moves.ply == 0 && game->hidden_plies == 0 && position->en_passant != NO_SQUARE));
}

// --- The game screen

// Only the move numbers tell whose turn it is: White's and Black's ply have the same.
static int plies_played(const struct lcd_game *game, const struct lcd_screen *screen)
{
    int count = screen->ply_count;
    if (count < LCD_ROWS - 1) {
        return count - game->hidden_plies;
    }
    int last = screen->plies[count - 1].number;
    bool last_was_blacks = screen->plies[count - 2].number == last;
    return 2 * last - !last_was_blacks - half_moves_before(&game->moves.start);
}

static bool follow_ply(struct followed_game *moves, const struct shown_ply *shown, int ply,
                       int known_plies)
{
    followed_game_seek(moves, ply);
    chess_move move = lcd_screen_move(shown, &moves->position);
    if (move == NO_MOVE || shown->number != moves->position.move_number) {
        return false;
    }
    if (ply < known_plies) {
        followed_game_seek(moves, ply + 1);
        return move == moves->moves[ply];
    }
    return followed_game_play(moves, move);
}

static bool follow_plies(struct lcd_game *game, const struct lcd_screen *screen, enum lcd_jump jump)
{
    struct followed_game *moves = &game->moves;
    int played = plies_played(game, screen);
    int first = played - screen->ply_count;
    // Without a ply in common, there is no telling what came between.
    bool leaves_a_gap = first > 0 && first >= moves->ply;
    if (played < 0 || leaves_a_gap || (played < moves->ply && jump != JUMP_UNDO)) {
        return false;
    }
    int known_plies = jump == JUMP_REDO ? moves->length : moves->ply;
    for (int ply = first > 0 ? first : 0; ply < played; ply++) {
        if (!follow_ply(moves, &screen->plies[ply - first], ply, known_plies)) {
            return false;
        }
    }
    followed_game_seek(moves, played);
    return screen->next_number == 0 || screen->next_number == moves->position.move_number;
}

int lcd_game_follow(struct lcd_game *game, const struct lcd_screen *screen, enum lcd_jump jump)
{
    int before = game->moves.ply;
    game->is_known = game->is_known && follow_plies(game, screen, jump);
    return game->is_known && jump == JUMP_NONE ? game->moves.ply - before : 0;
}

// --- Positions

bool lcd_position_make(struct position *position, const uint8_t squares[SQUARE_COUNT],
                       enum colour mover, unsigned castling, int en_passant)
{
    position_clear(position);
    for (int square = 0; square < SQUARE_COUNT; square++) {
        position_put(position, square, (enum piece)squares[square]);
    }
    position_set_side(position, mover);
    position_set_castling(position, castling);
    if (rules_validate(position) != NULL) {
        return false;
    }
    if (en_passant != NO_SQUARE) {
        position_set_en_passant(position, en_passant);
    }
    return true;
}

static int remembered_count(const struct lcd_set_ups *set_ups)
{
    return set_ups->count < LCD_REMEMBERED_SET_UPS ? set_ups->count : LCD_REMEMBERED_SET_UPS;
}

void lcd_set_ups_add(struct lcd_set_ups *set_ups, const struct position *position)
{
    for (int i = 0; i < remembered_count(set_ups); i++) {
        if (set_ups->positions[i].key == position->key) {
            return;
        }
    }
    set_ups->positions[set_ups->count++ % LCD_REMEMBERED_SET_UPS] = *position;
}

// --- The viewers

static bool is_same_ply(const struct shown_ply *a, const struct shown_ply *b)
{
    return a->number == b->number && a->from == b->from && a->to == b->to;
}

void lcd_viewed_add_page(struct lcd_viewed *viewed, const struct lcd_screen *page, bool is_first)
{
    int at = is_first ? 0 : viewed->ply_count;
    for (int i = 0; i < viewed->ply_count && !is_first; i++) {
        at = is_same_ply(&viewed->plies[i], &page->plies[0]) ? i : at;
    }
    viewed->ply_count = at;
    for (int i = 0; i < page->ply_count && viewed->ply_count < SITUATION_MAX_PLIES; i++) {
        viewed->plies[viewed->ply_count++] = page->plies[i];
    }
}

// Whether the notation leads from this start to the position that was shown.
static bool replay(struct lcd_game *game, const struct position *start,
                   const struct lcd_viewed *viewed)
{
    lcd_game_start(game, start);
    for (int ply = 0; ply < viewed->ply_count; ply++) {
        if (!follow_ply(&game->moves, &viewed->plies[ply], ply, ply)) {
            return false;
        }
    }
    const struct position *position = &game->moves.position;
    return memcmp(position->squares, viewed->squares, SQUARE_COUNT) == 0 &&
           (!viewed->has_mover || position_side(position) == viewed->mover);
}

// Only if all starts that fit are the same.
static bool find_start(struct lcd_game *game, const struct lcd_viewed *viewed,
                       const struct lcd_set_ups *set_ups)
{
    bool found = replay(game, NULL, viewed);
    for (int i = 0; i < remembered_count(set_ups); i++) {
        struct lcd_game other;
        if (replay(&other, &set_ups->positions[i], viewed)) {
            if (found && other.moves.start.key != game->moves.start.key) {
                return false;
            }
            *game = found ? *game : other;
            found = true;
        }
    }
    return found;
}

// A king or a rook that has been moved or taken has lost its rights. Castling names no side, but
// that side's king has left its square, or has a ply of its own that brings it back.
static unsigned rights_left(const struct lcd_viewed *viewed)
{
    static const uint8_t lost[SQUARE_COUNT] = {
        [A1] = CASTLING_WHITE_QUEENSIDE,
        [E1] = CASTLING_WHITE_QUEENSIDE | CASTLING_WHITE_KINGSIDE,
        [H1] = CASTLING_WHITE_KINGSIDE,
        [A8] = CASTLING_BLACK_QUEENSIDE,
        [E8] = CASTLING_BLACK_QUEENSIDE | CASTLING_BLACK_KINGSIDE,
        [H8] = CASTLING_BLACK_KINGSIDE,
    };
    unsigned rights = CASTLING_ALL;
    for (int i = 0; i < viewed->ply_count; i++) {
        rights &= ~(unsigned)lost[viewed->plies[i].to];
    }
    return rights;
}

static uint16_t quiet_plies_at_end(const struct lcd_viewed *viewed)
{
    int first = viewed->ply_count;
    while (first > 0 && viewed->plies[first - 1].piece != PAWN &&
           !viewed->plies[first - 1].captures) {
        first--;
    }
    return (uint16_t)(viewed->ply_count - first);
}

static void allow_any_en_passant(struct position *position)
{
    for (int square = A6; square <= H6 && position->en_passant == NO_SQUARE; square++) {
        position_set_en_passant(position, square_relative(position_side(position), square));
    }
}

// With no start that fits, the game begins at the position that was shown.
static bool start_at_present(struct lcd_game *game, const struct lcd_viewed *viewed)
{
    int count = viewed->ply_count;
    const struct shown_ply *last = &viewed->plies[count > 0 ? count - 1 : 0];
    bool last_is_telling = count > 0 && last->piece != NO_PIECE_TYPE;
    if (!viewed->has_mover && !last_is_telling) {
        return false;
    }
    enum colour mover = viewed->has_mover
                            ? viewed->mover
                            : colour_other(piece_colour((enum piece)viewed->squares[last->to]));
    bool was_double_step =
        count > 0 && last->piece == PAWN && abs(last->from - last->to) == A3 - A1;
    struct position position;
    if (!lcd_position_make(&position, viewed->squares, mover, rights_left(viewed),
                           was_double_step ? (last->from + last->to) / 2 : NO_SQUARE)) {
        return false;
    }
    if (count == 0) {
        allow_any_en_passant(&position);
    } else {
        position.move_number = (uint16_t)(last->number + (mover == WHITE));
        position.halfmove_clock = quiet_plies_at_end(viewed);
    }
    lcd_game_start(game, &position);
    game->hidden_plies = count;
    game->rights_are_assumed = true;
    return true;
}

void lcd_game_recognise(struct lcd_game *game, const struct lcd_viewed *viewed,
                        const struct lcd_set_ups *set_ups)
{
    if (!game->is_known && viewed->has_all_plies && viewed->has_squares) {
        game->is_known = find_start(game, viewed, set_ups) || start_at_present(game, viewed);
    }
}
