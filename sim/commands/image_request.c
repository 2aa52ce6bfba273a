#include "image_request.h"

#include "cpu.h"

static bool load_symbols(struct firmware *firmware, const char *path, struct problem *problem)
{
    struct problem notice = {""};
    bool loaded = firmware_load_symbols(firmware, path, &notice, problem);
    if (notice.text[0] != '\0') {
        problem_print(&notice);
    }
    return loaded;
}

bool image_request_load(const struct image_request *request, struct firmware **firmware,
                        struct problem *problem)
{
    *firmware = NULL;
    cpu_choose_usual_method(request->interpret ? CPU_INTERPRET : CPU_TRANSLATE);
    if (request->image_path == NULL && request->symbols_path != NULL) {
        return FAIL(problem, "--symbols needs --image");
    }
    if (request->image_path == NULL && request->profile_path == NULL) {
        return true;
    }
    *firmware = firmware_load(request->image_path, request->profile_path, problem);
    return *firmware != NULL && (request->symbols_path == NULL ||
                                 load_symbols(*firmware, request->symbols_path, problem));
}
