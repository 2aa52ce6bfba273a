#include "game_over.h"

#include "dialogue.h"
#include "game_clock.h"
#include "game_screen.h"
#include "load_test.h"
#include "viewer.h"

// The user has yet to make this move on the wooden board.
static void show_last_move(struct session *session)
{
    struct console *console = &session->console;
    struct screen screen;
    game_screen_draw(&screen, &session->game, console->drivers.battery.weak);
    game_screen_add_prompt(&screen, "<EN>");
    console_show(console, &screen, SCREEN_DIALOGUE, "last move");
    console_wait_key(console, KEYS(EN));
}

static enum key show_result(struct session *session, enum ending ending, uint32_t more_keys)
{
    enum colour mover = position_side(&session->game.position);
    struct dialogue result = {"INFO", ending_reason(ending, mover),
                              ending_result(ending, mover)->display,
                              KEYS(EN) | KEYS(POS) | more_keys};
    enum key key = dialogue_answer(&session->console, &result);
    if (key == KEY_POS) {
        viewer_position(&session->console, &session->game.position);
        viewer_game(&session->console, &session->game);
    }
    return key;
}

// False if the user takes the other choice.
static bool offer_new_game(struct session *session, const char *other_choice)
{
    if (!dialogue_ask(&session->console, "new game: EN", other_choice)) {
        return false;
    }
    load_test_before_game(&session->console);
    session_new_game(session);
    return true;
}

static void offer_new_game_or_take_back(struct session *session)
{
    while (!offer_new_game(session, "take back: CL") && !session_take_back(session)) {
        console_signal(&session->console, SIGNAL_REFUSED);
    }
}

void game_over_by_moves(struct session *session, enum ending ending)
{
    announce_ending(&session->game, ending);
    if (session->computer_has_just_moved) {
        show_last_move(session);
    } else {
        console_signal(&session->console, SIGNAL_NOTICE);
    }
    show_result(session, ending, 0);
    offer_new_game_or_take_back(session);
}

void game_over_on_time(struct session *session)
{
    struct game *game = &session->game;
    announce_ending(game, ending_on_time(game));
    console_interrupt(&session->console, SIGNAL_NOTICE);
    show_result(session, ending_on_time(game), 0);
    if (!offer_new_game(session, "go on in TPM: CL")) {
        game->settings.values[SETTING_MODE] = MODE_TIME_PER_MOVE;
        game_clock_begin_turn(game);
        announce_ending(game, ENDING_NONE);
        session_update(session);
    }
}

bool game_over_by_resignation(struct session *session)
{
    console_interrupt(&session->console, SIGNAL_NOTICE);
    enum key key = KEY_POS;
    while (key == KEY_POS) {
        key = show_result(session, ENDING_RESIGNED, KEYS(CL));
    }
    if (key == KEY_CL) {
        session->game.resignation_declined = true;
        return false;
    }
    announce_ending(&session->game, ENDING_RESIGNED);
    offer_new_game_or_take_back(session);
    return true;
}
