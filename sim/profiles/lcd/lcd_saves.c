// Finds out what a backup RAM holds by asking the firmware itself, on a twin: a second device with
// a copy of that RAM. Loading replaces the game, and reading a long one takes hundreds of keys,
// which must not happen on a device that a user or a script is working.

#include "lcd_typing.h"

#include "allocation.h"
#include "game_tags.h"
#include "pgn_write.h"

#include <stdlib.h>
#include <string.h>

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
    save->settings = situation->settings;
    save->computer_plays[last_mover] =
        has_moved || situation_choice(situation, PREFERENCE_SIDES) != SIDES_TWO_PLAYERS;
    if (has_moved) {
        save->game.is_known = moves->ply > 0;
        followed_game_seek(moves, moves->ply - save->game.is_known);
    }
    moves->length = moves->ply;
}

static void note_key(void *recovery, const struct device *device, const struct board_input *input)
{
    (void)device;
    if (recovery != NULL && input->kind == INPUT_PRESS) {
        recovery_add_key(recovery, input->key);
    }
}

// `recovery` may be NULL. It gets the keys that lead to the answer.
static void ask_twin(struct device *twin, struct lcd_save *save, struct recovery *recovery)
{
    memset(save, 0, sizeof *save);
    save->contents = device_board(twin)->backup.contents;
    struct problem problem;
    const struct typist typist = {twin, &problem};
    const struct situation *situation = situation_of(typist.device);
    struct device_observer keys = {recovery, .before_input = note_key};
    device_add_observer(typist.device, &keys);
    if (typist_reach_turn(&typist) && situation->profile->look == lcd_reader_look) {
        keys.context = NULL;
        lcd_learn_settings(&typist);
        save->stored = situation->settings;
        keys.context = recovery;
        if (lcd_ask_to_load(&typist)) {
            situation_keep_text(save->answer, situation->screen_name);
            save->kind = situation->save;
        }
        keys.context = NULL;
        if (situation->topic == TOPIC_GAME_LOADED) {
            read_loaded_game(&typist, save);
        }
    }
    device_remove_observer(twin, &keys);
}

static void ask_new_twin(const struct firmware *firmware, const struct backup_contents *contents,
                         const struct reader *elder, struct lcd_save *save)
{
    struct device *twin =
        firmware_create_twin(firmware, &(struct board_setup){.backup = contents}, elder);
    ask_twin(twin, save, NULL);
    device_destroy(twin);
}

void lcd_recover(struct device *device, struct recovery *recovery)
{
    struct lcd_save *save = allocate_zeroed(1, sizeof *save);
    ask_twin(device, save, recovery);
    recovery_add_settings(&recovery->settings, &save->stored);
    text_append(&recovery->game, save->answer);
    const char *second_line = strstr(save->answer, " / ");
    memcpy(recovery->answer, save->answer,
           second_line != NULL ? (size_t)(second_line - save->answer) : 0);
    if (save->game.is_known) {
        recovery_add_game(recovery, &save->game.moves, save->computer_plays);
        recovery_add_settings(&recovery->game, &save->settings);
    }
    free(save);
}

static const struct lcd_save *twins_answer(struct reader *reader,
                                           const struct backup_contents *contents)
{
    struct lcd_lasting *lasting = &lcd_memory_of(reader)->lasting;
    if (!lasting->has_asked_twin ||
        memcmp(&lasting->twins_answer.contents, contents, sizeof *contents) != 0) {
        ask_new_twin(reader->firmware, contents, reader, &lasting->twins_answer);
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
        situation->settings = save->stored;
        lcd_settings_set_sides(situation);
    }
    if (has_just_loaded) {
        const struct lcd_save *save = twins_answer(reader, contents);
        memory->game = save->game;
        situation->settings = save->settings;
        memcpy(situation->computer_plays, save->computer_plays, sizeof save->computer_plays);
    }
    lcd_play_publish(reader);
}

// --- For a person

// With `others`, only those that differ from them.
static void append_settings(struct text_buffer *text, const struct named_settings *settings,
                            const struct named_settings *others)
{
    for (int i = 0; i < settings->count; i++) {
        const struct named_setting *setting = &settings->items[i];
        if (others == NULL ||
            strcmp(named_settings_get(others, setting->name), setting->value) != 0) {
            text_append_format(text, "  %-15s%s%s\n", setting->name, setting->value,
                               others != NULL ? " (in this game only)" : "");
        }
    }
}

static void append_game(struct text_buffer *text, const struct lcd_save *save)
{
    const struct followed_game *moves = &save->game.moves;
    char fen[FEN_SIZE];
    fen_write(&moves->position, fen);
    text_append_format(text, "  %-15s%d played\n  %-15s%s\n", "plies",
                       moves->ply + save->game.hidden_plies, "position", fen);
    append_settings(text, &save->settings, &save->stored);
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
    ask_new_twin(firmware, contents, NULL, save);
    text_append(text, "Stored settings:\n");
    append_settings(text, &save->stored, NULL);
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
