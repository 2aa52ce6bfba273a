#include "png_file.h"

#include "output.h"

#include <SDL.h>
#include <stdlib.h>

bool png_file_write(const char *path, uint8_t *png, size_t size, struct problem *problem)
{
    bool written = png != NULL ? output_write(path, KIND_SCREENSHOT, png, size, problem)
                               : FAIL(problem, "%s: %s", path, SDL_GetError());
    free(png);
    return written;
}
