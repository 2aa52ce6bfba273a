#include "canvas.h"

#include "allocation.h"
#include "files.h"

#include <png.h>
#include <stdlib.h>

static uint8_t *to_rgb(const struct picture *picture)
{
    size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t *bytes = allocate_zeroed(count, 3);
    for (size_t i = 0; i < count; i++) {
        bytes[3 * i] = (uint8_t)(picture->pixels[i] >> 16);
        bytes[3 * i + 1] = (uint8_t)(picture->pixels[i] >> 8);
        bytes[3 * i + 2] = (uint8_t)picture->pixels[i];
    }
    return bytes;
}

bool canvas_save_png(const struct canvas *canvas, const char *path, struct problem *problem)
{
    const struct picture *picture = canvas_picture(canvas);
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)picture->width,
        .height = (png_uint_32)picture->height,
        .format = PNG_FORMAT_RGB,
    };
    uint8_t *rgb = to_rgb(picture);
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *encoded = allocate_zeroed(size, 1);
    bool saved = png_image_write_to_memory(&image, encoded, &size, 0, rgb, 0, NULL)
                     ? file_write(path, encoded, size, problem)
                     : FAIL(problem, "%s: %s", path, image.message);
    free(encoded);
    free(rgb);
    return saved;
}
