#include "png_file.h"

#include "files.h"

#include <SDL.h>
#include <stdlib.h>

bool png_file_write(const char *path, uint8_t *png, size_t size, struct problem *problem)
{
    bool written = png != NULL ? file_write(path, png, size, problem)
                               : FAIL(problem, "%s: %s", path, SDL_GetError());
    free(png);
    return written;
}
