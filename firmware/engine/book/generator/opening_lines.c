#include "opening_lines.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "notation.h"
#include "rules.h"

#define BLANKS " \t"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SAN_SIZE sizeof "Qa1xb2"

// Which parts of the from-square a move's text names.
enum origin {
    ORIGIN_FILE = 1,
    ORIGIN_RANK = 2,
    ORIGIN_BOTH = 3,
};

static void spell(const struct position *position, chess_move move, unsigned origin, char *text)
{
    if (move_is_castling(move)) {
        snprintf(text, SAN_SIZE, "%s", move_to(move) > move_from(move) ? "O-O" : "O-O-O");
        return;
    }
    enum piece_type type = position_type_at(position, move_from(move));
    bool takes = position_is_capture(position, move);
    if (type == PAWN) {
        origin = takes ? ORIGIN_FILE : 0;
    } else {
        *text++ = notation_piece_letter(piece_make(WHITE, type));
    }
    if ((origin & ORIGIN_FILE) != 0) {
        *text++ = (char)('a' + square_file(move_from(move)));
    }
    if ((origin & ORIGIN_RANK) != 0) {
        *text++ = (char)('1' + square_rank(move_from(move)));
    }
    if (takes) {
        *text++ = 'x';
    }
    text = notation_write_square(move_to(move), text);
    if (move_promotion(move) != NO_PIECE_TYPE) {
        *text++ = '=';
        *text++ = notation_piece_letter(piece_make(WHITE, move_promotion(move)));
        *text = '\0';
    }
}

static bool is_spelled(const struct position *position, chess_move move, const char *san)
{
    for (unsigned origin = 0; origin <= ORIGIN_BOTH; origin++) {
        char text[SAN_SIZE];
        spell(position, move, origin, text);
        if (strcmp(text, san) == 0) {
            return true;
        }
    }
    return false;
}

static const char *find_move(struct opening_ply *ply, const char *san)
{
    struct move_list legal;
    rules_legal_moves(&ply->before, &legal);
    int matches = 0;
    for (int i = 0; i < legal.count; i++) {
        if (is_spelled(&ply->before, legal.moves[i], san)) {
            ply->move = legal.moves[i];
            matches++;
        }
    }
    if (matches != 1) {
        return matches == 0 ? "not a legal move" : "more than one piece can make this move";
    }
    enum piece_type promotion = move_promotion(ply->move);
    return promotion == NO_PIECE_TYPE || promotion == QUEEN ? NULL : "the book promotes to a queen";
}

static bool strip_suffix(char *text, char suffix)
{
    size_t length = strlen(text);
    if (length == 0 || text[length - 1] != suffix) {
        return false;
    }
    text[length - 1] = '\0';
    return true;
}

static const char *append_move(struct opening_line *line, char *san)
{
    if (line->length == OPENING_PLIES_MAX) {
        return "the line is longer than 80 plies";
    }
    struct opening_ply *ply = &line->plies[line->length];
    if (line->length == 0) {
        position_set_initial(&ply->before);
    } else {
        ply->before = ply[-1].before;
        position_play(&ply->before, ply[-1].move);
    }
    line->length++;
    ply->only_answered = strip_suffix(san, '?');
    strip_suffix(san, '+');
    return find_move(ply, san);
}

// Reads "12." or "12..." and gives the number of plies before that move, or -1.
static int parse_number(char **text)
{
    long number = strtol(*text, text, 10);
    size_t dots = strspn(*text, ".");
    *text += dots;
    if (number < 1 || number > OPENING_PLIES_MAX || (dots != 1 && dots != 3)) {
        return -1;
    }
    return 2 * ((int)number - 1) + (dots == 3);
}

static const char *parse_word(struct opening_line *line, char *word, bool first)
{
    if (isdigit((unsigned char)*word)) {
        int before = parse_number(&word);
        if (before < 0 || before > line->length || (!first && before != line->length)) {
            return "wrong move number";
        }
        line->length = before;
    } else if (first) {
        return "a line starts with a move number";
    }
    return append_move(line, word);
}

// Turns the line above into this row's line. `word` is left at what is wrong, if that is a word.
static const char *parse_row(struct opening_line *line, char *row, char **word)
{
    char *colon = strrchr(row, ':');
    line->named = colon != NULL;
    *word = strtok(line->named ? colon + 1 : row, BLANKS);
    if (*word == NULL) {
        return "a name without moves";
    }
    for (bool first = true; *word != NULL; first = false) {
        const char *fault = parse_word(line, *word, first);
        if (fault != NULL) {
            return fault;
        }
        *word = strtok(NULL, BLANKS);
    }
    return NULL;
}

// Gives a line feed for each kind of line ending.
static int read_byte(FILE *file)
{
    int byte = getc(file);
    if (byte != '\r') {
        return byte;
    }
    int next = getc(file);
    if (next != '\n') {
        ungetc(next, file);
    }
    return '\n';
}

static const char *read_row(FILE *file, char row[OPENING_ROW_BYTES_MAX + 1])
{
    int length = 0;
    for (int byte = read_byte(file); byte != EOF && byte != '\n'; byte = read_byte(file)) {
        if (byte == '\0') {
            return "not UTF-8 text";
        }
        if (length == OPENING_ROW_BYTES_MAX) {
            return "the line is longer than 1000 bytes";
        }
        row[length++] = (char)byte;
    }
    row[length] = '\0';
    return ferror(file) != 0 ? "cannot be read" : NULL;
}

static char *skip_to_content(char *row)
{
    if (strncmp(row, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
        row += strlen(BYTE_ORDER_MARK);
    }
    return row + strspn(row, BLANKS);
}

static bool read_rows(FILE *file, const char *path, opening_visitor *visit, void *context)
{
    struct opening_line line = {0};
    for (int number = 1; feof(file) == 0; number++) {
        char row[OPENING_ROW_BYTES_MAX + 1] = "";
        char *word = NULL;
        const char *fault = read_row(file, row);
        char *content = skip_to_content(row);
        if (fault == NULL && *content != '\0' && *content != '#') {
            fault = parse_row(&line, content, &word);
            fault = fault != NULL ? fault : visit(&line, context);
        }
        if (fault != NULL) {
            fprintf(stderr, "%s:%d: %s%s%s\n", path, number, word != NULL ? word : "",
                    word != NULL ? ": " : "", fault);
            return false;
        }
    }
    return true;
}

bool opening_lines_read(const char *path, opening_visitor *visit, void *context)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        return false;
    }
    bool sound = read_rows(file, path, visit, context);
    fclose(file);
    return sound;
}
