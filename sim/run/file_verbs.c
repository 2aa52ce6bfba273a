#include "file_verbs.h"

#include "front_panel.h"

#include <stdlib.h>

bool run_position(struct runner *runner, const struct step *step)
{
    return RUNNER_FAIL(runner, STATUS_BROKEN, "%s is not built yet", step->value->string);
}

bool run_load(struct runner *runner, const struct step *step)
{
    return run_position(runner, step);
}

bool run_export(struct runner *runner, const struct step *step)
{
    return run_position(runner, step);
}

bool run_screenshot(struct runner *runner, const struct step *step)
{
    char *path = script_path_in(step);
    struct problem problem;
    bool saved = front_panel_save_png(device_board(runner->device), path, &problem);
    free(path);
    return saved || RUNNER_FAIL(runner, STATUS_BAD_INPUT, "%s", problem.text);
}
