#include "overwrites.h"

#include "files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

char *overwrites_identify(const char *path)
{
    char *real_path = realpath(path, NULL);
    if (real_path != NULL) {
        return real_path;
    }
    char *folder = path_beside(path, ".");
    char *real_folder = realpath(folder, NULL);
    struct text_buffer identity = {0};
    text_append_format(&identity, "%s/%s", real_folder != NULL ? real_folder : folder,
                       path_name(path));
    free(real_folder);
    free(folder);
    return identity.bytes;
}

static bool has_identity(const char *path, const char *identity)
{
    char *own = overwrites_identify(path);
    bool same = strcmp(own, identity) == 0;
    free(own);
    return same;
}

bool overwrites_script(const char *identity, const struct script *script)
{
    for (const struct script_file *file = script->files; file != NULL; file = file->next) {
        if (file->real_path != NULL && strcmp(file->real_path, identity) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_loaded(const char *identity, const struct script *script)
{
    bool found = false;
    for (const struct script_file *file = script->files; file != NULL; file = file->next) {
        for (size_t i = 0; i < file->step_count && file->complete && !found; i++) {
            if (file->steps[i].verb == VERB_LOAD) {
                char *path = script_path_in(&file->steps[i]);
                found = has_identity(path, identity);
                free(path);
            }
        }
    }
    return found;
}

// The first script that reads the file, or NULL. Mistakes in scripts are told when they are run.
static const char *find_reader(const char *identity, const struct batch *batch)
{
    const char *reader = NULL;
    for (size_t i = 0; i < batch->count && reader == NULL; i++) {
        const char *path = result_text(&batch->results[i], RESULT_PATH);
        struct stat status;
        if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
            continue; // a pipe can be read only once
        }
        struct script script = {0};
        struct problem ignored;
        script_load(&script, path, &ignored);
        if (overwrites_script(identity, &script) || is_loaded(identity, &script)) {
            reader = path;
        }
        script_free(&script);
    }
    return reader;
}

static bool check_output(const struct named_file *output, const struct named_file *end,
                         const struct batch *batch, struct problem *problem)
{
    struct stat status;
    bool exists = stat(output->path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return true;
    }
    char *identity = overwrites_identify(output->path);
    const char *user = exists ? find_reader(identity, batch) : NULL;
    for (const struct named_file *other = output + 1; other < end && user == NULL; other++) {
        if (other->path != NULL && has_identity(other->path, identity)) {
            user = other->option;
        }
    }
    free(identity);
    return user == NULL || FAIL(problem, "%s would overwrite %s, which %s needs", output->option,
                                output->path, user);
}

bool overwrites_check(const struct named_file *files, size_t count, const struct batch *batch,
                      struct problem *problem)
{
    const struct named_file *end = files + count;
    bool safe = true;
    for (const struct named_file *output = files; output < end - 1 && safe; output++) {
        safe = output->path == NULL || check_output(output, end, batch, problem);
    }
    return safe;
}
