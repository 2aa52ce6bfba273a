#include "screens.h"

#include "profile.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const kinds[SCREEN_KIND_COUNT] = {
    [SCREEN_BUSY] = "busy",         [SCREEN_GAME] = "game",     [SCREEN_THINKING] = "thinking",
    [SCREEN_DIALOGUE] = "dialogue", [SCREEN_MENU] = "menu",     [SCREEN_OPTION] = "option",
    [SCREEN_VIEWER] = "viewer",     [SCREEN_EDITOR] = "editor", [SCREEN_HALTED] = "halted",
};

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

void screens_note(struct screens *screens, const struct situation *situation)
{
    const char *kind = kinds[situation->screen];
    if (kind == NULL) {
        return;
    }
    char name[SCREEN_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s%s", kind, situation->screen_name[0] != '\0' ? ": " : "",
             situation->screen_name);
    if (strcmp(name, screens->last) == 0) {
        return;
    }
    memcpy(screens->last, name, sizeof name);
    char *own_name = strchr(name, ' ');
    if (own_name != NULL) {
        situation->profile->drop_values(own_name + 1);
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
