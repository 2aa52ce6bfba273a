#include "output.h"

#include "file_system.h"
#include "files.h"
#include "workers.h"

#include <errno.h>
#include <string.h>

bool output_check(const char *path, enum file_kind kind, struct problem *problem)
{
    struct file_facts facts = file_facts_of(path);
    enum file_kind found = facts.type == FILE_REGULAR && facts.size > 0 ? file_kind_of(path) : kind;
    // A review is an export too, and stays one when it is loaded and exported again.
    return found == kind || (found == KIND_REVIEW && kind == KIND_EXPORTED_GAME) ||
           FAIL(problem,
                "%s would overwrite %s, which seems to be %s. Choose another name, or delete that "
                "file first",
                file_kind_name(kind), path, file_kind_name(found));
}

bool output_write(const char *path, enum file_kind kind, const void *bytes, size_t count,
                  struct problem *problem)
{
    return output_check(path, kind, problem) && file_write(path, bytes, count, problem);
}

FILE *output_open(const char *path, enum file_kind kind, struct problem *problem)
{
    bool is_parents = workers_is_getting_ready();
    if (!is_parents && !output_check(path, kind, problem)) {
        return NULL;
    }
    FILE *file = fopen(path, is_parents ? "ab" : "wb");
    if (file == NULL) {
        problem_set(problem, "%s: %s", path, strerror(errno));
    }
    return file;
}

void output_close(FILE *file, const char *path)
{
    bool failed = ferror(file);
    if (fclose(file) != 0 || failed) {
        struct file_facts facts = file_facts_of(path);
        if (facts.type == FILE_REGULAR && facts.size == 0 && !facts.is_link) {
            remove(path);
        }
    }
}

static bool check_unshared(const struct named_file *output, const struct named_file *files,
                           size_t count, struct problem *problem)
{
    for (const struct named_file *other = files; other < files + count; other++) {
        if (other != output && other->path != NULL && file_is_same(output->path, other->path)) {
            return FAIL(problem, "%s would overwrite %s, which %s needs", output->option,
                        output->path, other->option);
        }
    }
    return true;
}

bool output_check_all(const struct named_file *files, size_t count, struct problem *problem)
{
    bool safe = true;
    for (const struct named_file *file = files; file < files + count && safe; file++) {
        safe = file->path == NULL || file->is_input ||
               file_facts_of(file->path).type == FILE_SPECIAL ||
               (check_unshared(file, files, count, problem) &&
                output_check(file->path, file->kind, problem));
    }
    return safe;
}
