// The original's profile, on screens that the original firmware has shown. Each file in
// transcripts/ is the keys and pictures of a `run --trace`, with what must be known at some points.
// A line is
//
//   |row|row|row|row|   a new picture
//   key EN              a key is tapped
//   restart             the device is switched off and on
//   start FEN           the games below begin there
//
// or one of the checks in the table below.

#include "allocation.h"
#include "files.h"
#include "reader.h"
#include "suite.h"

#include <stdlib.h>
#include <string.h>

#define CHECK(holds) ck_assert_msg(holds, "%s:%d: not %s", file_name, line_number, #holds)

static const char *file_name;
static int line_number;
static struct reader *reader;
static const struct situation *situation;
static struct board board;
static struct position start;

// --- What happens

static void look(void)
{
    board.now += MILLISECOND;
    reader->follower.look(&reader->follower, &board);
}

// Shapes that read as the pieces of a frame. The other custom characters stay unreadable.
static void define_frame_pieces(void)
{
    static const uint8_t shapes[][LCD_GLYPH_ROWS] = {
        {0, 0, 0, 7, 4, 4, 4, 4},  {0, 0, 0, 28, 4, 4, 4, 4}, {4, 4, 4, 7, 0, 0, 0, 0},
        {4, 4, 4, 28, 0, 0, 0, 0}, {4, 4, 4, 4, 4, 4, 4, 4},
    };
    memcpy(board.frame.custom, shapes, sizeof shapes);
}

static uint8_t take_character(const char **text)
{
    if ((unsigned char)**text < 0x80) {
        return (uint8_t) * (*text)++;
    }
    struct lcd_frame frame = board.frame;
    memset(frame.codes, ' ', sizeof frame.codes);
    for (int code = 0; code <= UINT8_MAX; code++) {
        char row[LCD_ROW_TEXT_SIZE];
        frame.codes[0][0] = (uint8_t)code;
        lcd_frame_row_text(&frame, 0, row);
        size_t length = strcspn(row, " ");
        if (length > 0 && strncmp(*text, row, length) == 0) {
            *text += length;
            return (uint8_t)code;
        }
    }
    ck_abort_msg("%s:%d: the display has no such character", file_name, line_number);
    return 0;
}

static void show(const char *rows)
{
    for (int row = 0; row < LCD_ROWS; row++) {
        for (int column = 0; column < LCD_COLUMNS; column++) {
            board.frame.codes[row][column] = take_character(&rows);
        }
        CHECK(*rows++ == '|');
    }
    look();
}

static void tap(const char *name)
{
    board.keys = 1U << pad_key_take(&name);
    look();
    board.keys = 0;
    look();
}

static void restart(const char *nothing)
{
    (void)nothing;
    memset(board.frame.codes, ' ', sizeof board.frame.codes);
    reader->follower.forget(&reader->follower);
}

static void set_start(const char *fen)
{
    fen_parse(&start, fen);
}

static void pass_over(const char *comment)
{
    (void)comment;
}

// --- What must be known

static void check_game(const char *moves)
{
    struct position position = start;
    int plies = 0;
    for (moves += strspn(moves, " "); *moves != '\0'; moves += strspn(moves, " "), plies++) {
        char move[sizeof "b7a8n"] = "";
        size_t length = strcspn(moves, " ");
        CHECK(length < sizeof move);
        memcpy(move, moves, length);
        moves += length;
        CHECK(notation_parse_move(&position, move) != NO_MOVE);
        position_play(&position, notation_parse_move(&position, move));
    }
    char fen[FEN_SIZE];
    fen_write(&position, fen);
    CHECK(strcmp(situation->fen, fen) == 0);
    CHECK(situation->game.ply == plies);
}

static void check_unknown(const char *nothing)
{
    (void)nothing;
    CHECK(!situation->has_game && situation->fen[0] == '\0' && situation->doubt != NULL);
}

static void check_precaution(const char *keys)
{
    CHECK(strcmp(situation->precaution != NULL ? situation->precaution : "none", keys) == 0);
}

static void check_result(const char *result)
{
    CHECK(strcmp(situation->result, result) == 0);
}

static void check_screen(const char *kind)
{
    static const char *const kinds[SCREEN_KIND_COUNT] = {
        [SCREEN_GAME] = "game",
        [SCREEN_THINKING] = "thinking",
        [SCREEN_DIALOGUE] = "dialogue",
        [SCREEN_HALTED] = "halted",
    };
    CHECK(kinds[situation->screen] != NULL && strcmp(kinds[situation->screen], kind) == 0);
}

static void check_computer(const char *side)
{
    CHECK(situation->computer_plays[WHITE] == (strcmp(side, "white") == 0));
    CHECK(situation->computer_plays[BLACK] == (strcmp(side, "black") == 0));
}

static void check_colour_setting(const char *value)
{
    CHECK(strcmp(situation_setting(situation, "colour"), value) == 0);
}

// --- The files

static void obey(const char *line)
{
    static const struct {
        const char *start;
        void (*act)(const char *rest);
    } kinds[] = {
        {"#", pass_over},
        {"|", show},
        {"key ", tap},
        {"restart", restart},
        {"start ", set_start},
        {"game", check_game},
        {"unknown", check_unknown},
        {"precaution ", check_precaution},
        {"result ", check_result},
        {"screen ", check_screen},
        {"computer ", check_computer},
        {"setting colour=", check_colour_setting},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strncmp(line, kinds[i].start, strlen(kinds[i].start)) == 0) {
            kinds[i].act(line + strlen(kinds[i].start));
            return;
        }
    }
    ck_abort_msg("%s:%d: this line means nothing", file_name, line_number);
}

// `version` replaces the one on the first start screen. Returns what was in doubt at the end.
static const char *follow(const char *name, const char version[sizeof "V1.40"])
{
    struct problem problem;
    struct firmware *firmware =
        firmware_load(NULL, SOURCE_DIR "/assets/profiles/original.json", &problem);
    char *path = path_beside(SOURCE_DIR "/tests/profiles/transcripts/.", name);
    struct text_buffer text = {0};
    ck_assert_msg(firmware != NULL && file_read(path, 1 << 20, &text, &problem), "%s",
                  problem.text);
    char *lines = allocate_text(text_string(&text));
    memcpy(strstr(lines, "V1.40"), version, strlen("V1.40"));

    reader = reader_create(firmware);
    reader->is_twin = true; // so that it asks no second device about a load
    situation = &reader->situation;
    board.powered = true;
    define_frame_pieces();
    position_set_initial(&start);
    file_name = name;
    line_number = 1;
    for (char *line = strtok(lines, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        obey(line);
        line_number++;
    }

    const char *doubt = situation->doubt;
    reader->follower.destroy(&reader->follower);
    firmware_free(firmware);
    text_free(&text);
    free(lines);
    free(path);
    return doubt;
}

START_TEST(each_transcript_is_understood)
{
    static const char *const names[] = {
        "computer.txt",        "undo-and-mate.txt", "editor.txt",         "load.txt",
        "load-after-undo.txt", "crash.txt",         "flat-batteries.txt",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert_pstr_eq(follow(names[i], "V1.40"), NULL);
    }
}
END_TEST

START_TEST(an_unknown_version_is_followed_and_named_as_such)
{
    const char *doubt = follow("undo-and-mate.txt", "V2.07");
    ck_assert_ptr_nonnull(doubt);
    ck_assert_ptr_nonnull(strstr(doubt, "version"));
}
END_TEST

TEST_MAIN(each_transcript_is_understood, an_unknown_version_is_followed_and_named_as_such)
