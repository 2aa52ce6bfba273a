#include "lcd_reader.h"

#include "lcd_typing.h"

#include <stdio.h>
#include <string.h>

// Before it thinks, the original works for a moment and then sleeps for 20 ms, with nothing new on
// the display. A key would be lost then.
#define LONGEST_PAUSE_IN_WORK (30 * MILLISECOND)

// Its crash screen does not see a key that goes down at once.
#define CRASH_SCREEN_DEAFNESS (100 * MILLISECOND)

void lcd_reader_forget(struct reader *reader)
{
    struct lcd_memory *memory = lcd_memory_of(reader);
    memset((char *)memory + sizeof memory->lasting, 0, sizeof *memory - sizeof memory->lasting);
    memory->last_key = LCD_NO_KEY;
    reader->situation.save = memory->lasting.save;
    reader->situation.settings = memory->lasting.stored;
}

// --- The kind of screen

static enum screen_topic topic_of(role_set roles)
{
    static const role_set topics[TOPIC_COUNT] = {
        [TOPIC_RESIGNATION] = ROLE(RESIGNS),
        [TOPIC_TAKE_BACK] = ROLE(ASKS_TO_TAKE_BACK),
        [TOPIC_PLAY_ON] = ROLE(ASKS_TO_PLAY_ON),
        [TOPIC_NEXT_GAME] = ROLE(NEXT_GAME),
        [TOPIC_GAME_LOADED] = ROLE(LOADED),
        [TOPIC_STORE_SETTINGS] = ROLE(ASKS_TO_STORE),
        [TOPIC_RESTART] = ROLE(RESTART),
        [TOPIC_FLAT_BATTERIES] = ROLE(FLAT_BATTERIES),
        [TOPIC_CRASH] = ROLE(CRASH),
    };
    enum screen_topic topic = TOPIC_COUNT - 1;
    while (topic > TOPIC_OTHER && (roles & topics[topic]) == 0) {
        topic--;
    }
    return topic;
}

static void set_screen(struct situation *situation, enum screen_kind kind, const char *name)
{
    situation->screen = kind;
    situation_keep_text(situation->screen_name, name);
}

static void describe_by_layout(const struct lcd_screen *screen, struct situation *situation)
{
    switch (screen->layout) {
    case LAYOUT_BOX:
        set_screen(situation, SCREEN_DIALOGUE, screen->text);
        break;
    case LAYOUT_GAME:
        if (screen->next_number == 0) {
            set_screen(situation, SCREEN_DIALOGUE, "last move");
        } else {
            set_screen(situation, screen->is_thinking ? SCREEN_THINKING : SCREEN_GAME, "");
        }
        break;
    case LAYOUT_MENU:
        set_screen(situation, SCREEN_MENU, screen->rows[0]);
        break;
    default:
        set_screen(situation, SCREEN_VIEWER,
                   screen->layout == LAYOUT_POSITION   ? "position"
                   : screen->layout == LAYOUT_NOTATION ? "notation"
                                                       : "page");
    }
}

static void describe(const struct lcd_memory *memory, struct situation *situation)
{
    const struct lcd_screen *screen = &memory->screen;
    const struct lcd_setting *setting = lcd_profile_page(lcd_profile_of(situation), screen->text);
    situation->topic = topic_of(memory->roles);
    situation->is_question = screen->takes_clear;
    if ((memory->roles & ROLE(BUSY)) != 0) {
        set_screen(situation, SCREEN_BUSY, screen->text);
    } else if ((memory->roles & (ROLE(FLAT_BATTERIES) | ROLE(CRASH))) != 0) {
        set_screen(situation, SCREEN_HALTED, screen->text);
    } else if ((memory->roles & (ROLE(SEARCH) | ROLE(MATE_SEARCH))) != 0) {
        set_screen(situation, SCREEN_THINKING, "");
    } else if ((memory->roles & ROLE(EDITOR_PAGE)) != 0) {
        set_screen(situation, SCREEN_EDITOR, screen->rows[1]);
    } else if (setting != NULL) {
        char name[2 * SITUATION_TEXT_SIZE];
        snprintf(name, sizeof name, "%.*s=%s", SITUATION_TEXT_SIZE - 1, setting->name,
                 lcd_settings_shown(setting, screen).value);
        set_screen(situation, SCREEN_OPTION, name);
    } else {
        describe_by_layout(screen, situation);
    }
}

void lcd_reader_drop_values(char name[SITUATION_TEXT_SIZE])
{
    if (notation_parse_square(name) != NO_SQUARE) {
        situation_keep_text(name, "(a line of moves)");
    }
    size_t length = 1 + strcspn(name + (name[0] != '\0'), "=+0123456789");
    while (length > 1 && strchr(" /-:", name[length - 1]) != NULL) {
        length--;
    }
    name[length] = '\0';
}

// --- Pictures and keys

// The light key has no effect on any screen.
static void note_key(struct reader *reader, enum pad_key key)
{
    struct lcd_memory *memory = lcd_memory_of(reader);
    memory->last_key = key != PAD_LIGHT ? key : memory->last_key;
    memory->has_undone |=
        reader->situation.screen == SCREEN_GAME && (key == PAD_LEFT || key == PAD_RIGHT);
}

static role_set roles_of_closing(const struct lcd_profile *profile, const struct lcd_memory *memory)
{
    if (memory->last_key == LCD_NO_KEY || memory->screen.layout != LAYOUT_BOX) {
        return 0;
    }
    char text[LCD_SCREEN_TEXT_SIZE + sizeof " [RIGHT]"];
    snprintf(text, sizeof text, "%s [%s]", memory->screen.text, pad_key_names[memory->last_key]);
    return lcd_profile_roles(profile, text) & ~memory->roles;
}

// A running clock redraws the game screen, perhaps between a key and its effect.
static bool only_clocks_differ(const struct lcd_screen *a, const struct lcd_screen *b)
{
    const size_t start = offsetof(struct lcd_screen, plies);
    return a->layout == LAYOUT_GAME && b->layout == LAYOUT_GAME &&
           strcmp(a->rows[0], b->rows[0]) == 0 &&
           memcmp((const char *)a + start, (const char *)b + start, sizeof *a - start) == 0;
}

static void see(struct reader *reader, const struct lcd_frame *frame)
{
    struct lcd_memory *memory = lcd_memory_of(reader);
    const struct lcd_profile *profile = lcd_profile_of(&reader->situation);
    struct lcd_screen screen;
    lcd_screen_read(&screen, frame);
    bool is_blank = strcmp(screen.text, " /  /  / ") == 0;
    if (is_blank || only_clocks_differ(&screen, &memory->screen)) {
        return;
    }
    role_set roles = lcd_profile_roles(profile, screen.text);
    const struct lcd_news news = {
        reader,           memory,  &reader->situation,
        profile,          &screen, roles | roles_of_closing(profile, memory),
        memory->last_key,
    };
    memory->lasting.knows_version |= (roles & ROLE(START)) != 0;
    lcd_settings_see(&news);
    lcd_play_see(&news);

    memory->last_key = LCD_NO_KEY;
    memcpy(&memory->screen, &screen, sizeof screen);
    memory->roles = roles;
    describe(memory, &reader->situation);
    lcd_play_publish(reader);
}

// --- The board

static void judge_idleness(struct reader *reader, const struct board *board, bool has_new_picture)
{
    struct lcd_memory *memory = lcd_memory_of(reader);
    struct follower *follower = &reader->follower;
    enum screen_kind screen = reader->situation.screen;
    bool is_working = board->mhz > BOARD_WAITING_MHZ;
    bool has_crashed = reader->situation.topic == TOPIC_CRASH && board->powered;
    if (screen == SCREEN_BUSY || screen == SCREEN_THINKING) {
        follower->busy_until = NEVER;
    } else if (has_new_picture) {
        follower->busy_until = has_crashed ? board->now + CRASH_SCREEN_DEAFNESS : 0;
    } else if (memory->was_working && !is_working) {
        follower->busy_until = board->now + LONGEST_PAUSE_IN_WORK;
    }
    memory->was_working = is_working;
    follower->waits_awake = has_crashed;
}

void lcd_reader_look(struct reader *reader, const struct board *board)
{
    struct lcd_memory *memory = lcd_memory_of(reader);
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if (((board->keys & ~memory->keys_down) >> key & 1) != 0) {
            note_key(reader, key);
        }
    }
    memory->keys_down = board->keys;

    bool has_new_picture =
        memcmp(memory->frame.codes, board->frame.codes, sizeof board->frame.codes) != 0;
    if (has_new_picture) {
        memory->frame = board->frame;
        bool had_loaded = (memory->roles & ROLE(LOADED)) != 0;
        see(reader, &board->frame);
        lcd_consult_twin(reader, &board->backup.contents,
                         !had_loaded && (memory->roles & ROLE(LOADED)) != 0);
    }
    // The original mixes two games up if a load or a set-up follows an undo with no move in
    // between. An illegal one will do.
    reader->situation.precaution =
        memory->has_undone ? lcd_profile_of(&reader->situation)->move_after_undo : NULL;
    judge_idleness(reader, board, has_new_picture);
}
