#include "old_recordings.h"

#include "data_folder.h"
#include "file_system.h"
#include "files.h"
#include "folders.h"
#include "text_buffer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct visit {
    const char *folder, *present;
    struct problem *problem; // NULL if nothing is to be deleted
    struct old_recordings left;
};

static void visit_file(void *context, const char *name)
{
    struct visit *visit = context;
    if (strncmp(name, RECORDING_STEM "-", strlen(RECORDING_STEM "-")) != 0 ||
        !path_has_extension(name, ".json")) {
        return;
    }
    char *path = path_within(visit->folder, name);
    struct file_facts facts = file_facts_of(path);
    bool is_old = facts.type == FILE_REGULAR && !facts.is_link &&
                  (visit->present == NULL || !file_is_same(path, visit->present));
    if (is_old && (visit->problem == NULL || remove(path) != 0)) {
        if (visit->problem != NULL) {
            problem_set(visit->problem, "cannot delete %s: %s", path, strerror(errno));
        }
        visit->left.count++;
        visit->left.bytes += facts.size;
    }
    free(path);
}

// A folder that cannot be read shows no recordings.
static struct old_recordings visit_all(struct visit visit)
{
    struct problem ignored;
    char *folder = data_folder_path(RECORDINGS_FOLDER, &ignored);
    if (folder != NULL) {
        visit.folder = folder;
        folder_visit(folder, visit_file, &visit);
    }
    free(folder);
    return visit.left;
}

struct old_recordings old_recordings_measure(const char *present)
{
    return visit_all((struct visit){.present = present});
}

bool old_recordings_clear(const char *present, struct problem *problem)
{
    return visit_all((struct visit){.present = present, .problem = problem}).count == 0;
}

struct problem old_recordings_describe(struct old_recordings old)
{
    struct problem words = {"There are no old recordings."};
    if (old.count > 0) {
        uint64_t tenths = (old.bytes + 99999) / 100000;
        problem_set(&words, "%zu old %s %.1f MB.", old.count,
                    old.count == 1 ? "recording takes" : "recordings take", (double)tenths / 10);
    }
    return words;
}
