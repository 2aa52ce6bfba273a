// Build tool: turns the pictures of assets/lcd-font.txt into the table of lcd_font.h.

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CODES 256
#define ROWS 8
#define COLUMNS 5
#define BLOCK 16 // characters

struct font {
    unsigned rows[CODES][ROWS];
    unsigned long block; // the first code of the block being read
    int row;             // within it; ROWS between blocks
};

static bool read_dots(struct font *font, const char *line)
{
    if (strlen(line) != BLOCK * (COLUMNS + 1) - 1) {
        return false;
    }
    for (int i = 0; i < BLOCK; i++) {
        const char *dots = &line[i * (COLUMNS + 1)];
        if (strspn(dots, "#.") != COLUMNS) {
            return false;
        }
        for (int column = 0; column < COLUMNS; column++) {
            font->rows[font->block + i][font->row] |= (dots[column] == '#')
                                                      << (COLUMNS - 1 - column);
        }
    }
    font->row++;
    return true;
}

static bool read_line(struct font *font, const char *line)
{
    if (font->row < ROWS) {
        return read_dots(font, line);
    }
    if (line[0] == ';' || line[0] == '\0') {
        return true;
    }
    char *end = NULL;
    font->block = strtoul(line, &end, 16);
    font->row = 0;
    return *end == '\0' && font->block <= CODES - BLOCK;
}

static bool read_font(struct font *font, const char *path)
{
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        perror(path);
        return false;
    }
    char line[256];
    int number = 0;
    bool good = true;
    while (good && fgets(line, sizeof line, file) != NULL) {
        number++;
        line[strcspn(line, "\r\n")] = '\0';
        good = read_line(font, line);
    }
    fclose(file);
    if (!good || font->row < ROWS) {
        fprintf(stderr, "%s:%d: a block is a code and %d rows of %d characters\n", path, number,
                ROWS, BLOCK);
        return false;
    }
    return true;
}

static bool write_table(const struct font *font, const char *path)
{
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        perror(path);
        return false;
    }
    fputs("#include \"lcd_font.h\"\n\nconst uint8_t lcd_font[256][8] = {\n", file);
    for (int code = 0; code < CODES; code++) {
        for (int row = 0; row < ROWS; row++) {
            fprintf(file, "%s%u", row == 0 ? "    {" : ", ", font->rows[code][row]);
        }
        fputs("},\n", file);
    }
    fputs("};\n", file);
    return fclose(file) == 0;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: generate_lcd_font OUTPUT.c FONT.txt\n", stderr);
        return EXIT_FAILURE;
    }
    struct font font = {.row = ROWS};
    return read_font(&font, argv[2]) && write_table(&font, argv[1]) ? EXIT_SUCCESS : EXIT_FAILURE;
}
