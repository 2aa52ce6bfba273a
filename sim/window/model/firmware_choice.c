#include "firmware_choice.h"

#include "file_kind.h"
#include "file_system.h"
#include "files.h"

#include <stdlib.h>

bool firmware_choice_has_image_name(const char *path)
{
    return path_has_extension(path, ".bin") || path_has_extension(path, ".hex") ||
           path_has_extension(path, ".elf");
}

bool firmware_choice_is_image(const char *path)
{
    enum file_kind kind =
        file_facts_of(path).type == FILE_REGULAR ? file_kind_of(path) : KIND_UNREADABLE;
    return firmware_choice_has_image_name(path) || kind == KIND_FLASH_IMAGE || kind == KIND_ELF;
}

void firmware_choice_set_running(struct firmware_choice *choice, const char *path)
{
    char *running = path != NULL ? file_destination(path) : NULL;
    free(choice->running);
    choice->running = running;
}

bool firmware_choice_make(struct firmware_choice *choice, const char *path, struct problem *problem)
{
    if (!choice->is_offered) {
        return FAIL(problem, "a script's window keeps its firmware");
    }
    struct firmware *firmware = path != NULL ? firmware_load(path, NULL, problem) : NULL;
    if (path != NULL && firmware == NULL) {
        return false;
    }
    firmware_free(choice->chosen);
    choice->chosen = firmware;
    choice->is_made = true;
    firmware_choice_set_running(choice, path);
    return true;
}

const char *firmware_choice_name(const struct firmware_choice *choice)
{
    return choice->running != NULL ? path_name(choice->running) : "the built-in firmware";
}

void firmware_choice_free(struct firmware_choice *choice)
{
    firmware_free(choice->chosen);
    free(choice->running);
}
