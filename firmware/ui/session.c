#include "session.h"

#include "dialogue.h"
#include "game_clock.h"

#include <stddef.h>
#include <string.h>

void session_init(struct session *session, struct engine_memory *engine_memory)
{
    memset(session, 0, sizeof *session);
    session->engine_memory = engine_memory;
    console_init(&session->console);
    announcer_init(&session->announcer);
    storage_init(&session->storage);
    console_apply_settings(&session->console, &session->storage.settings);
}

// A Weyl sequence through the finaliser of MurmurHash3: any seed will do, 0 included.
uint32_t session_random(struct session *session)
{
    session->random += UINT32_C(0x9E3779B9);
    uint32_t mixed = session->random;
    mixed = (mixed ^ mixed >> 16) * UINT32_C(0x85EBCA6B);
    mixed = (mixed ^ mixed >> 13) * UINT32_C(0xC2B2AE35);
    return mixed ^ mixed >> 16;
}

void session_update(struct session *session)
{
    console_apply_settings(&session->console, &session->game.settings);
    announce_status(&session->announcer, &session->game, session->storage.kind);
}

void session_reset_engine(struct session *session)
{
    engine_init(&session->engine, session->engine_memory);
}

// The position did not come about by a move, so what led up to the old one is void.
static void forget_turn(struct session *session)
{
    session->entry.count = 0;
    session->computer_has_just_moved = false;
    session->last_search = (struct last_search){.kind = SEARCH_NONE};
    session->handover.ply = -1;
    session->clock_ticked_at = session->console.play_ms;
}

static void begin_game(struct session *session, bool is_saved)
{
    session->game_is_saved = is_saved;
    forget_turn(session);
    session_reset_engine(session);
    session->game_seed = session_random(session);
    announce_game(&session->game);
    session_update(session);
}

void session_new_game(struct session *session)
{
    session->game.settings = session->storage.settings;
    enum computer_side computer = session->game.settings.values[SETTING_COLOUR];
    if (computer == COMPUTER_RANDOM) {
        computer = session_random(session) % 2 == 0 ? COMPUTER_WHITE : COMPUTER_BLACK;
    }
    game_start(&session->game, NULL, computer);
    begin_game(session, false);
}

void session_start_from(struct session *session, const struct position *position)
{
    bool two_humans = session->game.settings.values[SETTING_COLOUR] == COMPUTER_NONE;
    enum computer_side opponent = game_side_of(colour_other(position_side(position)));
    game_start(&session->game, position, two_humans ? COMPUTER_NONE : opponent);
    begin_game(session, false);
}

enum save_kind session_load(struct session *session)
{
    // Each saved index needs the sorted legal moves. For a long game at the waiting clock, that
    // would outlast the watchdog.
    drivers_set_mhz(&session->console.drivers, CPU_RATED_MHZ);
    enum save_kind kind = storage_load(&session->storage, &session->game);
    if (kind == SAVE_AUTOMATIC || kind == SAVE_MANUAL) {
        begin_game(session, true);
    }
    session_update(session);
    return kind;
}

void session_play(struct session *session, chess_move move, enum notifier notifier)
{
    struct game *game = &session->game;
    // Switching on alone must never overwrite a saved game.
    bool unprompted_first_move = game_is_first_move(game, game->ply) &&
                                 game_is_computers_turn(game) && session->handover.ply < 0;
    session_tick_clock(session);
    game_play(game, move, notifier);
    if (!unprompted_first_move) {
        session_auto_save(session);
    }
    session->entry.count = 0;
    session->computer_has_just_moved = false;
    announce_move(game);
}

void session_play_computers_move(struct session *session, chess_move move, enum notifier notifier)
{
    session_play(session, move, notifier);
    session->computer_has_just_moved = true;
    console_signal(&session->console, SIGNAL_MOVE);
    console_light(&session->console, BACKLIGHT_SHORT_MS);
}

void session_auto_save(struct session *session)
{
    storage_save(&session->storage, &session->game, SAVE_AUTOMATIC);
    session->game_is_saved = true;
    session_update(session);
}

void session_hand_over(struct session *session)
{
    struct game *game = &session->game;
    session->handover = (struct handover){game->ply, game->computer};
    game->computer = game_side_of(position_side(&game->position));
    game_clock_begin_turn(game);
    session_update(session);
}

bool session_seek(struct session *session, int32_t ply)
{
    struct game *game = &session->game;
    bool is_redo = ply > game->ply;
    if (!game_seek(game, ply)) {
        return false;
    }
    forget_turn(session);
    session->computer_has_just_moved =
        is_redo && game_is_computers(game, game_mover(game, ply - 1));
    session_auto_save(session);
    announce_ply(game);
    return true;
}

bool session_take_back(struct session *session)
{
    struct game *game = &session->game;
    int32_t ply = game->ply - 1;
    if (ply >= 0 && game_is_computers(game, game_mover(game, ply))) {
        ply--;
    }
    if (session->handover.ply >= 0 && session->handover.ply > ply) {
        ply = session->handover.ply;
        game->computer = session->handover.computer_before;
    }
    return session_seek(session, ply);
}

void session_tick_clock(struct session *session)
{
    game_clock_tick(&session->game, session->console.play_ms - session->clock_ticked_at);
    session->clock_ticked_at = session->console.play_ms;
}

bool session_tell_battery_news(struct session *session)
{
    bool weak = session->console.drivers.battery.weak;
    if (weak == session->told_of_weak_batteries) {
        return false;
    }
    session->told_of_weak_batteries = weak;
    if (weak) {
        dialogue_notify(&session->console, SIGNAL_ALARM, "weak batteries", "change them soon");
    } else {
        dialogue_notify(&session->console, SIGNAL_NOTICE, "batteries are", "good again");
    }
    return true;
}
