#include "overwrites.h"

#include "file_system.h"

#include <stdlib.h>

bool overwrites_script(const char *output, const struct script *script)
{
    for (const struct script_file *file = script->files; file != NULL; file = file->next) {
        if (file_is_same(file->path, output)) {
            return true;
        }
    }
    return false;
}

static bool is_loaded(const char *output, const struct script *script)
{
    bool found = false;
    for (const struct script_file *file = script->files; file != NULL; file = file->next) {
        for (size_t i = 0; i < file->step_count && file->complete && !found; i++) {
            if (file->steps[i].verb == VERB_LOAD) {
                char *path = script_path_in(&file->steps[i]);
                found = file_is_same(path, output);
                free(path);
            }
        }
    }
    return found;
}

// The first script that reads the file, or NULL. Mistakes in scripts are told when they are run.
static const char *find_reader(const char *output, const struct batch *batch)
{
    const char *reader = NULL;
    for (size_t i = 0; i < batch->count && reader == NULL; i++) {
        const char *path = result_text(&batch->results[i], RESULT_PATH);
        if (file_facts_of(path).type != FILE_REGULAR) {
            continue; // a pipe can be read only once
        }
        struct script script = {0};
        struct problem ignored;
        script_load(&script, path, &ignored);
        if (overwrites_script(output, &script) || is_loaded(output, &script)) {
            reader = path;
        }
        script_free(&script);
    }
    return reader;
}

bool overwrites_check(const struct named_file *files, size_t count, const struct batch *batch,
                      struct problem *problem)
{
    if (!output_check_all(files, count, problem)) {
        return false;
    }
    for (const struct named_file *file = files; file < files + count; file++) {
        bool replaces =
            file->path != NULL && !file->is_input && file_facts_of(file->path).type == FILE_REGULAR;
        const char *reader = replaces ? find_reader(file->path, batch) : NULL;
        if (reader != NULL) {
            return FAIL(problem, "%s would overwrite %s, which %s needs", file->option, file->path,
                        reader);
        }
    }
    return true;
}
