#include "screens.h"

#include "allocation.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const kinds[ANNOUNCED_SCREEN_COUNT] = {
    [ANNOUNCED_BUSY] = "busy",         [ANNOUNCED_GAME] = "game",
    [ANNOUNCED_THINKING] = "thinking", [ANNOUNCED_DIALOGUE] = "dialogue",
    [ANNOUNCED_MENU] = "menu",         [ANNOUNCED_OPTION] = "option",
    [ANNOUNCED_VIEWER] = "viewer",     [ANNOUNCED_EDITOR] = "editor",
    [ANNOUNCED_HALTED] = "halted",
};

// Where a name goes on with a value, which does not make it another screen.
static const char *const value_marks[] = {"=",      ": +",        ": -",       ": 0.",
                                          ": book", " / mate in", " / within", " 0x"};

static void add_visits(struct screens *screens, const char *name, uint64_t count)
{
    size_t place = 0;
    while (place < screens->count && strcmp(screens->visits[place].name, name) < 0) {
        place++;
    }
    struct screen_visits *visits = &screens->visits[place];
    if (place < screens->count && strcmp(visits->name, name) == 0) {
        visits->count += count;
    } else if (screens->count < MOST_SCREENS) {
        memmove(visits + 1, visits, (screens->count++ - place) * sizeof *visits);
        *visits = (struct screen_visits){.count = count};
        snprintf(visits->name, sizeof visits->name, "%s", name);
    }
}

static void drop_values(char name[ANNOUNCED_TEXT_SIZE])
{
    if (name[0] >= 'a' && name[0] <= 'h' && isdigit((unsigned char)name[1])) {
        snprintf(name, ANNOUNCED_TEXT_SIZE, "(a line of moves)");
    }
    for (size_t i = 0; i < COUNT_OF(value_marks); i++) {
        char *value = strstr(name, value_marks[i]);
        if (value != NULL) {
            *value = '\0';
        }
    }
}

void screens_note(struct screens *screens, const struct announced *announced)
{
    const char *kind = kinds[announced->screen];
    if (kind == NULL) {
        return;
    }
    char name[SCREEN_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s", kind, announced->screen_name[0] != '\0' ? ": " : "",
             announced->screen_name);
    if (strcmp(name, screens->last) == 0) {
        return;
    }
    memcpy(screens->last, name, sizeof name);
    char *own_name = strchr(name, ' ');
    if (own_name != NULL) {
        drop_values(own_name + 1);
    }
    add_visits(screens, name, 1);
}

void screens_merge(struct screens *screens, const struct screens *more)
{
    for (size_t i = 0; i < more->count; i++) {
        add_visits(screens, more->visits[i].name, more->visits[i].count);
    }
}

void screens_print(const struct screens *screens)
{
    printf("%zu screens reached:\n", screens->count);
    for (size_t i = 0; i < screens->count; i++) {
        printf("%9" PRIu64 "  %s\n", screens->visits[i].count, screens->visits[i].name);
    }
}
