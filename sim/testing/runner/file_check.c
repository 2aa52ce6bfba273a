#include "file_check.h"

#include "chess_file.h"
#include "file_system.h"
#include "loose_fen.h"
#include "overwrites.h"

#include <stdlib.h>
#include <string.h>

struct text_set {
    char **texts;
    size_t count, capacity;
};

// Goes through the steps in the order in which they would run.
struct walk {
    const struct script *script;
    struct text_set exported, included;
    struct text_set loaded; // and not exported before
    struct problem *problem;
};

static bool set_has(const struct text_set *set, const char *text)
{
    size_t i = 0;
    while (i < set->count && strcmp(set->texts[i], text) != 0) {
        i++;
    }
    return i < set->count;
}

// False if it was there.
static bool set_add(struct text_set *set, const char *text)
{
    if (set_has(set, text)) {
        return false;
    }
    set->texts = allocate_room(set->texts, &set->capacity, set->count + 1, sizeof *set->texts);
    set->texts[set->count++] = allocate_text(text);
    return true;
}

static void set_free(struct text_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        free(set->texts[i]);
    }
    free(set->texts);
}

bool file_check_read_game(const struct step *step, struct chess_game *game, struct problem *problem)
{
    if (step->verb == VERB_LOAD) {
        char *path = script_path_in(step);
        const struct chess_language *language;
        bool read = chess_language_from_option(step->language, &language, problem) &&
                    chess_file_read_in(path, step->game, language, game, problem);
        free(path);
        return read;
    }
    struct span text = span_of(step->value->valuestring);
    struct position position;
    if (!loose_fen_read(&text, &position, problem)) {
        return false;
    }
    text = span_trimmed(text);
    if (!span_is_empty(text)) {
        return FAIL(problem, "\"%.*s\" is no part of a FEN; moves go in a \"move\" step",
                    SPAN_QUOTED(text));
    }
    chess_game_start(game, &position);
    return true;
}

static bool check_game(const struct step *step, struct problem *problem)
{
    struct chess_game game = {0};
    bool sound = file_check_read_game(step, &game, problem);
    chess_game_free(&game);
    return sound;
}

static bool check_output(const struct walk *walk, const char *path, enum file_kind kind)
{
    if (overwrites_script(path, walk->script)) {
        return FAIL(walk->problem, "this would overwrite the script %s", path);
    }
    for (size_t i = 0; i < walk->loaded.count; i++) {
        if (file_is_same(path, walk->loaded.texts[i])) {
            return FAIL(walk->problem, "this would overwrite %s, which the script loads", path);
        }
    }
    return output_check(path, kind, walk->problem);
}

static bool check_path(struct walk *walk, const struct step *step)
{
    char *path = script_path_in(step);
    char *destination = file_destination(path);
    bool sound = true;
    if (step->verb == VERB_SCREENSHOT) {
        sound = check_output(walk, path, KIND_SCREENSHOT);
    } else if (step->verb == VERB_EXPORT) {
        sound = check_output(walk, path, KIND_EXPORTED_GAME);
        set_add(&walk->exported, destination);
    } else if (!set_has(&walk->exported, destination)) {
        sound = check_game(step, walk->problem);
        set_add(&walk->loaded, destination);
    }
    free(destination);
    free(path);
    return sound;
}

static bool check_step(struct walk *walk, const struct step *step)
{
    bool names_file =
        step->verb == VERB_LOAD || step->verb == VERB_EXPORT || step->verb == VERB_SCREENSHOT;
    if (names_file ? check_path(walk, step)
                   : step->verb != VERB_POSITION || check_game(step, walk->problem)) {
        return true;
    }
    json_blame_value(&(struct json_reader){&step->file->document, walk->problem}, step->value);
    return false;
}

// What is sound the first time that a file is included is so the next time too.
static bool check_file(struct walk *walk, const struct script_file *file)
{
    bool sound = true;
    for (size_t i = 0; sound && i < file->step_count; i++) {
        const struct step *step = &file->steps[i];
        sound = step->verb == VERB_INCLUDE ? !set_add(&walk->included, step->included->path) ||
                                                 check_file(walk, step->included)
                                           : check_step(walk, step);
    }
    return sound;
}

bool file_check_script(const struct script *script, struct problem *problem)
{
    struct walk walk = {.script = script, .problem = problem};
    bool sound = check_file(&walk, script->files);
    set_free(&walk.exported);
    set_free(&walk.loaded);
    set_free(&walk.included);
    return sound;
}
