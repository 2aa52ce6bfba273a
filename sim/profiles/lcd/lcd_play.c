// What each picture says about the game.

#include "lcd_reader.h"

#include <string.h>

static bool has_role(const struct lcd_news *news, role_set roles)
{
    return (news->roles & roles) != 0;
}

static void give_computer(struct situation *situation, enum colour side)
{
    situation->computer_plays[side] = true;
    situation->computer_plays[colour_other(side)] = false;
}

static void forget_viewers(struct lcd_memory *memory)
{
    memory->viewed.has_all_plies = false;
    memory->viewed.has_squares = false;
}

static void forget_game(struct lcd_memory *memory)
{
    memory->game.is_known = false;
    forget_viewers(memory);
}

static void start_game(const struct lcd_news *news)
{
    lcd_game_start(&news->memory->game, NULL);
    lcd_settings_start_game(news);
    forget_viewers(news->memory);
    news->memory->has_undone = false;
    news->memory->is_confused = false;
}

// --- The editor

static void see_editor(const struct lcd_news *news)
{
    struct lcd_editor *editor = &news->memory->editor;
    if (has_role(news, ROLE(ASKS_SIDE))) {
        *editor = (struct lcd_editor){.is_open = true, .mover = WHITE, .en_passant = NO_SQUARE};
    }
    if (has_role(news, ROLE(EN_PASSANT_PAGE))) {
        editor->en_passant = notation_parse_square(news->screen->rows[2]);
    }
    if (news->screen->layout == LAYOUT_POSITION) {
        memcpy(editor->squares, news->screen->squares, sizeof editor->squares);
    }
    editor->mover = has_role(news, ROLE(BLACK_MOVES)) ? BLACK : editor->mover;
    editor->castling |= (unsigned)(news->roles >> ROLE_MAY_CASTLE) & CASTLING_ALL;
}

// Declining the last question, and a refusal, both show on the very next picture.
static void see_editor_close(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    const struct lcd_editor *editor = &memory->editor;
    if ((memory->roles & ROLE(ASKS_TO_USE_POSITION)) == 0 || news->screen->layout == LAYOUT_MENU ||
        has_role(news, ROLE(EDITOR_PAGE) | ROLE(POSITION_REFUSED) | ROLE(ASKS_TO_USE_POSITION)) ||
        news->key == PAD_MENU || memory->screen.is_torn) {
        return;
    }
    struct position position;
    forget_game(memory);
    memory->is_confused = false;
    if (lcd_position_make(&position, editor->squares, editor->mover, editor->castling,
                          editor->en_passant)) {
        lcd_game_start(&memory->game, &position);
        lcd_set_ups_add(&memory->lasting.set_ups, &position);
    }
}

// --- The viewers

static void see_position(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    struct lcd_viewed *viewed = &memory->viewed;
    if (memory->game.is_known &&
        memcmp(news->screen->squares, memory->game.moves.position.squares, SQUARE_COUNT) != 0) {
        forget_game(memory);
    }
    // Opened from the game screen, it has the mover below.
    if (memory->screen.layout != LAYOUT_POSITION) {
        viewed->has_mover = memory->screen.layout == LAYOUT_GAME;
        viewed->mover = news->screen->below;
    }
    viewed->has_squares = true;
    memcpy(viewed->squares, news->screen->squares, SQUARE_COUNT);
}

static bool is_notation(const struct lcd_screen *screen, role_set roles)
{
    return screen->layout == LAYOUT_NOTATION || (roles & ROLE(NO_MOVES)) != 0;
}

static void see_viewers(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    if (is_notation(news->screen, news->roles)) {
        if (!memory->shows_mate_line) {
            lcd_viewed_add_page(&memory->viewed, news->screen,
                                !is_notation(&memory->screen, memory->roles));
            memory->viewed.has_all_plies = !has_role(news, ROLE(MORE_PAGES));
        }
        return;
    }
    memory->shows_mate_line = has_role(news, ROLE(MATE_LINE_FOLLOWS));
    if (news->screen->layout == LAYOUT_POSITION && !memory->editor.is_open) {
        see_position(news);
    }
    if (!memory->is_confused) {
        const struct reader *elder = news->reader->elder;
        const struct lcd_memory *witness =
            elder != NULL ? (const struct lcd_memory *)elder->memory : memory;
        lcd_game_recognise(&memory->game, &memory->viewed, &witness->lasting.set_ups);
    }
}

// --- The game screen

static bool has_entered_a_move(const struct lcd_news *news)
{
    const struct lcd_screen *before = &news->memory->screen;
    return before->layout == LAYOUT_GAME && before->entry.number != 0 && news->key == PAD_EN;
}

// No screen says who plays which side, but it shows in who moves.
static void judge_sides(const struct lcd_news *news, int new_plies)
{
    struct situation *situation = news->situation;
    enum colour mover = position_side(&news->memory->game.moves.position);
    int computers_plies = new_plies - (new_plies > 0 && has_entered_a_move(news));
    if (news->screen->is_thinking) {
        give_computer(situation, mover);
    } else if (computers_plies > 0 || situation->computer_plays[mover]) {
        give_computer(situation, colour_other(mover));
    } else if (new_plies > 0 && news->screen->next_number != 0) {
        memset(situation->computer_plays, false, sizeof situation->computer_plays);
    }
}

static enum lcd_jump jump_of(const struct lcd_news *news)
{
    if (news->memory->screen.layout == LAYOUT_GAME) {
        return news->key == PAD_LEFT ? JUMP_UNDO : news->key == PAD_RIGHT ? JUMP_REDO : JUMP_NONE;
    }
    return (news->memory->roles & ROLE(ASKS_TO_TAKE_BACK)) != 0 ? JUMP_UNDO : JUMP_NONE;
}

static void see_game_screen(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    struct lcd_game *game = &memory->game;
    enum lcd_jump jump = jump_of(news);
    // What the viewers have shown holds only for as long as the plies stay as they were.
    if (jump != JUMP_NONE ||
        memcmp(memory->last_plies, news->screen->plies, sizeof memory->last_plies) != 0) {
        forget_viewers(memory);
    }
    memcpy(memory->last_plies, news->screen->plies, sizeof memory->last_plies);
    int new_plies = lcd_game_follow(game, news->screen, jump);
    if (has_role(news, ROLE(NEW_POSITION_HEADING)) && !game->is_set_up) {
        // If the viewers agree with the game, it was the usual position that was set up.
        game->is_known &= memory->viewed.has_all_plies && memory->viewed.has_squares;
        game->is_set_up = true;
        game->rights_are_assumed = true;
    }
    // Under this heading the whole game is on the screen.
    if (has_role(news, ROLE(NEW_GAME_HEADING)) && !memory->is_confused &&
        (!game->is_known || game->is_set_up)) {
        lcd_game_start(game, NULL);
        new_plies = lcd_game_follow(game, news->screen, JUMP_NONE);
    }
    if (game->is_known) {
        judge_sides(news, new_plies);
    }
    if (new_plies > 0 && has_entered_a_move(news) && memory->lasting.save != SAVED_MANUALLY) {
        memory->lasting.save = SAVED_AUTOMATICALLY;
    }
}

// A move that ends the game never gets a row, nor does one that a page of the search hides.
static bool play_entered_move(const struct lcd_news *news)
{
    struct lcd_game *game = &news->memory->game;
    if (!has_entered_a_move(news) || !has_role(news, ROLE(ENDING) | ROLE(RESIGNS) | ROLE(SEARCH))) {
        return false;
    }
    forget_viewers(news->memory);
    chess_move move = lcd_screen_typed_move(&news->memory->screen.entry, &game->moves.position);
    if (!game->is_known || move == NO_MOVE || !followed_game_play(&game->moves, move)) {
        game->is_known = false;
    }
    return true;
}

// --- The end of the game

// The box has the reason in its first line, and the result in its second.
static void keep_ending(struct lcd_memory *memory, const char *text)
{
    const char *second = strstr(text, " / ");
    int length = second != NULL ? (int)(second - text) : 0;
    length -= length > 0 && text[length - 1] == '.';
    situation_keep_text(memory->reason, text);
    memory->reason[length] = '\0';
    const char *score = second != NULL ? second + strlen(" / ") : "";
    memory->result = strchr(score, '/') != NULL ? "1/2-1/2" : score[0] == '1' ? "1-0" : "0-1";
}

static void see_ending(const struct lcd_news *news, bool has_played)
{
    struct lcd_memory *memory = news->memory;
    if (news->screen->layout == LAYOUT_GAME) {
        memory->reason[0] = '\0';
        if (news->screen->next_number == 0) {
            struct lcd_ending ending = lcd_game_ending(&memory->game);
            situation_keep_text(memory->reason, ending.reason);
            memory->result = ending.result;
        }
    } else if (has_role(news, ROLE(ENDING) | ROLE(FLAG_FALLEN))) {
        keep_ending(memory, news->screen->text);
    } else if ((memory->roles & ROLE(RESIGNS)) != 0 && has_role(news, ROLE(RESIGNATION_ACCEPTED))) {
        keep_ending(memory, memory->screen.text);
    } else if (has_role(news, ROLE(GAME_STARTS) | ROLE(LOADED) | ROLE(SEARCH))) {
        memory->reason[0] = '\0';
    }
    // Nothing that was seen has ended it, so a move has been missed.
    bool follows_last_move =
        memory->screen.layout == LAYOUT_GAME && memory->screen.next_number == 0;
    if (has_role(news, ROLE(ENDING)) && !has_played && !follows_last_move &&
        lcd_game_ending(&memory->game).reason[0] == '\0') {
        forget_game(memory);
    }
}

// --- All together

void lcd_play_see(const struct lcd_news *news)
{
    struct lcd_memory *memory = news->memory;
    see_editor(news);
    see_editor_close(news);
    if (news->screen->layout == LAYOUT_GAME || news->screen->layout == LAYOUT_MENU ||
        has_role(news, ROLE(ENDING))) {
        memory->editor.is_open = false;
    }
    if (has_role(news, ROLE(GAME_STARTS))) {
        start_game(news);
    }
    // The original does not redraw after a load or a set-up that follows an undo. From then on its
    // screen and its legal moves belong to one game, and its position to another.
    if (has_role(news, ROLE(LOADED)) || news->screen->is_torn) {
        memory->is_confused = news->screen->is_torn;
        forget_game(memory);
    }
    memory->has_undone &= !has_entered_a_move(news);

    see_viewers(news);
    bool has_played = play_entered_move(news);
    if (news->screen->layout == LAYOUT_GAME) {
        see_game_screen(news);
    } else if (has_role(news, ROLE(SEARCH) | ROLE(RESIGNS)) && memory->game.is_known) {
        give_computer(news->situation, position_side(&memory->game.moves.position));
    }
    see_ending(news, has_played);
}

static const char *doubt_of(const struct lcd_memory *memory)
{
    if (memory->is_confused) {
        return "the firmware has mixed up two games, as it does when a load or a set-up follows "
               "an undo; start a new game, or load again";
    }
    if (!memory->game.is_known) {
        return "the position cannot be told from the display until the viewers are read";
    }
    if (lcd_game_has_doubtful_rights(&memory->game)) {
        return "no screen shows this game's castling and en passant rights, so all that are "
               "possible are assumed";
    }
    return memory->lasting.knows_version
               ? NULL
               : "this version of the firmware is unknown, so its menus may not be understood";
}

void lcd_play_publish(struct reader *reader)
{
    const struct lcd_memory *memory = lcd_memory_of(reader);
    const struct lcd_game *game = &memory->game;
    struct situation *situation = &reader->situation;
    situation_keep_game(situation, game->is_known ? &game->moves : NULL);
    situation->save = memory->lasting.save;
    bool is_starting = situation->screen == SCREEN_BUSY;
    situation->doubt = is_starting ? NULL : doubt_of(memory);
    if (game->is_known && memory->reason[0] != '\0') {
        situation_keep_text(situation->reason, memory->reason);
        situation_keep_text(situation->result, memory->result);
    }
    if (game->is_known && lcd_game_has_doubtful_rights(game)) {
        situation->fen[strcspn(situation->fen, " ") + strlen(" w")] = '\0';
    }
}
