#include "canvas.h"

#include "allocation.h"

#include <SDL.h>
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

uint8_t *canvas_encode_png(const struct canvas *canvas, size_t *size)
{
    const struct picture *picture = canvas_picture(canvas);
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)picture->width,
        .height = (png_uint_32)picture->height,
        .format = PNG_FORMAT_RGB,
    };
    uint8_t *rgb = to_rgb(picture);
    png_alloc_size_t room = PNG_IMAGE_PNG_SIZE_MAX(image);
    uint8_t *encoded = allocate_zeroed(room, 1);
    if (!png_image_write_to_memory(&image, encoded, &room, 0, rgb, 0, NULL)) {
        SDL_SetError("%s", image.message);
        free(encoded);
        encoded = NULL;
    }
    free(rgb);
    *size = room;
    return encoded;
}
