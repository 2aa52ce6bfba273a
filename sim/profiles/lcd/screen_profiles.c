#include "screen_profiles.h"

#include "allocation.h"
#include "files.h"
#include "lcd_profile.h"
#include "lcd_screen.h"

#include <stdlib.h>

extern const unsigned char original_profile[];
extern const int original_profile_size;

static const struct {
    const char *name;
    const unsigned char *bytes;
    const int *size;
} compiled_in[] = {
    {"original.json", original_profile, &original_profile_size},
};

struct screen_profiles {
    struct lcd_profile *items[COUNT_OF(compiled_in)];
    size_t count;
    char *path;
};

static struct lcd_profile *read_file(const char *path, struct problem *problem)
{
    struct text_buffer bytes = {0};
    struct lcd_profile *profile =
        file_read(path, LCD_PROFILE_BYTE_LIMIT, &bytes, problem)
            ? lcd_profile_parse(path, text_string(&bytes), bytes.length, problem)
            : NULL;
    text_free(&bytes);
    return profile;
}

struct screen_profiles *screen_profiles_load(const char *path, struct problem *problem)
{
    struct screen_profiles *profiles = allocate_zeroed(1, sizeof *profiles);
    profiles->count = path != NULL ? 1 : COUNT_OF(compiled_in);
    profiles->path = path != NULL ? allocate_text(path) : NULL;
    for (size_t i = 0; i < profiles->count; i++) {
        profiles->items[i] = path != NULL
                                 ? read_file(profiles->path, problem)
                                 : lcd_profile_parse(compiled_in[i].name, compiled_in[i].bytes,
                                                     (size_t)*compiled_in[i].size, problem);
        if (profiles->items[i] == NULL) {
            screen_profiles_free(profiles);
            return NULL;
        }
    }
    return profiles;
}

void screen_profiles_free(struct screen_profiles *profiles)
{
    if (profiles == NULL) {
        return;
    }
    for (size_t i = 0; i < profiles->count; i++) {
        lcd_profile_free(profiles->items[i]);
    }
    free(profiles->path);
    free(profiles);
}

const struct profile *screen_profiles_first(const struct screen_profiles *profiles)
{
    return &profiles->items[0]->profile;
}

const struct profile *screen_profiles_choose(const struct screen_profiles *profiles,
                                             const struct profile *present,
                                             const struct lcd_frame *frame)
{
    struct lcd_screen screen;
    lcd_screen_read(&screen, frame);
    for (size_t i = 0; i < profiles->count && screen.layout == LAYOUT_BOX; i++) {
        if ((lcd_profile_roles(profiles->items[i], screen.text) & ROLE(START)) != 0) {
            return &profiles->items[i]->profile;
        }
    }
    bool is_a_ct800 = screen.layout == LAYOUT_BOX || screen.layout == LAYOUT_GAME;
    return is_a_ct800 && present == &built_in_profile ? screen_profiles_first(profiles) : present;
}
