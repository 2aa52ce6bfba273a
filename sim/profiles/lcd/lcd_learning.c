// Finds out what the display does not show by itself, by opening the pages that do.
//
// For the saved game that is done on a twin: a second device with a copy of the backup RAM. Loading
// replaces the game, and reading a long one takes hundreds of keys, which must not happen on a
// device that a user or a script is working.

#include "lcd_typing.h"

#include "allocation.h"
#include "game_tags.h"
#include "operator.h"
#include "pgn_write.h"

#include <stdlib.h>
#include <string.h>

// Taps the key until the screen stops changing. `*taps` counts those that changed it.
static bool tap_to_the_end(const struct typist *typist, enum pad_key key, int *taps)
{
    const struct lcd_screen *screen = &lcd_memory_at(typist)->screen;
    for (*taps = 0; *taps < SITUATION_MAX_PLIES; ++*taps) {
        struct lcd_screen before = *screen;
        if (!typist_tap(typist, key)) {
            return false;
        }
        if (memcmp(before.plies, screen->plies, sizeof before.plies) == 0) {
            break;
        }
    }
    return true;
}

static bool read_viewers(const struct typist *typist)
{
    const struct lcd_profile *profile = lcd_profile_of(situation_of(typist->device));
    int pages;
    if ((lcd_memory_at(typist)->roles & ROLE(ENDING)) != 0) {
        return typist_type(typist, "POS EN") && tap_to_the_end(typist, PAD_RIGHT, &pages) &&
               typist_tap(typist, PAD_EN);
    }
    return lcd_open(typist, profile->paths[ITEM_NOTATION]) &&
           tap_to_the_end(typist, PAD_RIGHT, &pages) && typist_close_all(typist) &&
           typist_type(typist, "POS EN");
}

// The only way to see where a set-up game began.
static bool read_from_the_start(const struct typist *typist)
{
    int undos;
    bool going = tap_to_the_end(typist, PAD_LEFT, &undos) && read_viewers(typist);
    for (; going && undos > 0; undos--) {
        going = typist_tap(typist, PAD_RIGHT);
    }
    return going;
}

bool lcd_learn_game(const struct typist *typist)
{
    const struct situation *situation = situation_of(typist->device);
    const struct lcd_memory *memory = lcd_memory_at(typist);
    if (!memory->is_confused && !situation->has_game &&
        (situation->screen == SCREEN_GAME || (memory->roles & ROLE(ENDING)) != 0)) {
        bool went_well = read_viewers(typist) &&
                         (memory->game.hidden_plies < 2 || situation->screen != SCREEN_GAME ||
                          read_from_the_start(typist));
        if (!went_well) {
            return false;
        }
    }
    return situation->has_game ||
           FAIL(typist->problem, "%s",
                situation->doubt != NULL ? situation->doubt : "the device is starting");
}

static bool learn_setting(const struct typist *typist, const char *name)
{
    const struct situation *situation = situation_of(typist->device);
    const struct lcd_setting *setting = lcd_profile_setting(lcd_profile_of(situation), name);
    return setting == NULL || situation_setting(situation, name)[0] != '\0' ||
           (lcd_open(typist, setting->path) && typist_close_all(typist));
}

bool lcd_learn_settings(const struct typist *typist)
{
    const struct situation *situation = situation_of(typist->device);
    const struct profile *profile = situation->profile;
    return learn_setting(typist, profile->preferences[PREFERENCE_SIDES].option) &&
           learn_setting(typist, profile->preferences[PREFERENCE_STRENGTH].option) &&
           learn_setting(typist, profile->mode_option) &&
           learn_setting(typist, situation_setting(situation, profile->mode_option));
}

// --- The twin

// A computer that is to move does so at once, and saves. That ply is not the saved game's.
static void read_loaded_game(const struct typist *typist, struct lcd_save *save)
{
    const struct situation *situation = situation_of(typist->device);
    const struct backup_ram *ram = &device_board(typist->device)->backup;
    uint64_t bytes_written = ram->bytes_written;
    if (!typist_close_load(typist)) {
        return;
    }
    while (situation->screen == SCREEN_THINKING || situation->topic == TOPIC_RESIGNATION) {
        if (!typist_tap(typist, situation->screen == SCREEN_THINKING ? PAD_GO : PAD_CL)) {
            return;
        }
    }
    bool has_moved = ram->bytes_written != bytes_written;
    bool shows_last_move =
        lcd_memory_at(typist)->screen.layout == LAYOUT_GAME && situation->screen == SCREEN_DIALOGUE;
    if ((shows_last_move && !typist_tap(typist, PAD_EN)) || !lcd_learn_game(typist)) {
        return;
    }
    save->game = lcd_memory_at(typist)->game;
    struct followed_game *moves = &save->game.moves;
    enum colour last_mover = colour_other(position_side(&moves->position));
    if (situation->screen == SCREEN_GAME) {
        lcd_learn_settings(typist);
    }
    lcd_settings_copy(&save->settings, situation);
    save->computer_plays[last_mover] =
        has_moved || situation_choice(situation, PREFERENCE_SIDES) != SIDES_TWO_PLAYERS;
    if (has_moved) {
        save->game.is_known = moves->ply > 0;
        followed_game_seek(moves, moves->ply - save->game.is_known);
    }
    moves->length = moves->ply;
}

static void ask_twin(const struct firmware *firmware, const struct reader *elder,
                     const struct backup_contents *contents, struct lcd_save *save)
{
    memset(save, 0, sizeof *save);
    save->contents = *contents;
    struct problem problem;
    const struct typist typist = {
        firmware_create_twin(firmware, &(struct board_setup){.backup = contents}, elder), &problem};
    const struct situation *situation = situation_of(typist.device);
    if (typist_reach_turn(&typist) && situation->profile->look == lcd_reader_look) {
        lcd_learn_settings(&typist);
        lcd_settings_copy(&save->stored, situation);
        if (lcd_ask_to_load(&typist)) {
            situation_keep_text(save->answer, situation->screen_name);
            save->kind = situation->save;
        }
        if (situation->topic == TOPIC_GAME_LOADED) {
            read_loaded_game(&typist, save);
        }
    }
    device_destroy(typist.device);
}

static const struct lcd_save *twins_answer(struct reader *reader,
                                           const struct backup_contents *contents)
{
    struct lcd_lasting *lasting = &lcd_memory_of(reader)->lasting;
    if (!lasting->has_asked_twin ||
        memcmp(&lasting->twins_answer.contents, contents, sizeof *contents) != 0) {
        ask_twin(reader->firmware, reader, contents, &lasting->twins_answer);
    }
    lasting->has_asked_twin = true;
    return &lasting->twins_answer;
}

void lcd_consult_twin(struct reader *reader, const struct backup_contents *contents,
                      bool has_just_loaded)
{
    struct lcd_memory *memory = lcd_memory_of(reader);
    struct situation *situation = &reader->situation;
    if (reader->is_twin) {
        return;
    }
    if (reader->has_inherited_backup && !memory->lasting.has_asked_twin) {
        const struct lcd_save *save = twins_answer(reader, contents);
        memory->lasting.save = save->kind;
        memory->lasting.stored = save->stored;
        lcd_settings_apply(&save->stored, situation);
        lcd_settings_set_sides(situation);
    }
    if (has_just_loaded) {
        const struct lcd_save *save = twins_answer(reader, contents);
        memory->game = save->game;
        lcd_settings_apply(&save->settings, situation);
        memcpy(situation->computer_plays, save->computer_plays, sizeof save->computer_plays);
    }
    lcd_play_publish(reader);
}

// --- For a person

static void append_settings(struct text_buffer *text, const struct lcd_settings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        text_append_format(text, "  %-15s%s\n", settings->items[i].name, settings->items[i].value);
    }
}

static void append_game(struct text_buffer *text, const struct lcd_save *save)
{
    const struct followed_game *moves = &save->game.moves;
    char fen[FEN_SIZE];
    fen_write(&moves->position, fen);
    text_append_format(text, "  %-15s%d played\n  %-15s%s\n", "plies",
                       moves->ply + save->game.hidden_plies, "position", fen);
    append_settings(text, &save->settings);
    if (save->game.rights_are_assumed && moves->start.castling != 0) {
        text_append(text, "No screen shows its castling rights, so all that are possible are "
                          "assumed.\n");
    }
    struct chess_game game;
    chess_game_from_moves(&game, &moves->start, moves->moves, (size_t)moves->ply, CHESS_UNFINISHED);
    game_tags_set(&game, save->computer_plays, lcd_game_ending(&save->game).result);
    text_append_char(text, '\n');
    pgn_write(&game, text);
    chess_game_free(&game);
}

bool lcd_describe_save(const struct firmware *firmware, const struct backup_contents *contents,
                       struct text_buffer *text)
{
    struct lcd_save *save = allocate_zeroed(1, sizeof *save);
    ask_twin(firmware, NULL, contents, save);
    text_append(text, "Stored settings:\n");
    append_settings(text, &save->stored);
    bool is_understood = save->game.is_known || (save->kind == SAVED_NOTHING && save->answer[0]);
    if (save->game.is_known) {
        text_append_format(text, "\nSaved game (%s):\n",
                           save->kind == SAVED_MANUALLY ? "saved manually, so auto-save is off"
                                                        : "auto-save");
        append_game(text, save);
    } else if (is_understood) {
        text_append_format(text, "\nThe firmware finds no game to load. It says \"%s\".\n",
                           save->answer);
    } else {
        text_append(text, "\nThe saved game could not be read from this firmware's screens.\n");
    }
    free(save);
    return is_understood;
}
