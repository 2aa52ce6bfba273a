#include "host_window.h"

#include "allocation.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#define ORDINARY_SCREEN_HEIGHT 1080
#define TITLE_BAR_HEIGHT 32

struct host_window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    struct window_size texture_size;
    bool is_full;
};

static bool driver_is(const char *name)
{
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool host_window_start_video(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0"); // so that SDL_QUIT is a signal's
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); // by name, since SDL has it only from 2.24 on
    SDL_SetMainReady();
    // With no display SDL falls back to a driver that shows nothing. It may be asked for, though.
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        (SDL_getenv("SDL_VIDEODRIVER") == NULL && (driver_is("offscreen") || driver_is("dummy")))) {
        SDL_Quit();
        SDL_SetError("no display to open a window on; "
                     "'ct800-sim run SCRIPT' works the device without one");
        return false;
    }
    SDL_StopTextInput(); // or an input method would swallow the letters
    return true;
}

// The title bar's height is not known before there is a window.
static struct window_size fit_to_screen(struct window_size size, bool may_grow)
{
    SDL_Rect screen;
    SDL_Rect usable;
    if (SDL_GetDisplayBounds(0, &screen) != 0 || SDL_GetDisplayUsableBounds(0, &usable) != 0) {
        return size;
    }
    usable.h -= usable.h < screen.h || screen.h < size.height ? TITLE_BAR_HEIGHT : 0;
    float zoom = may_grow ? SDL_max(1, (float)screen.h / ORDINARY_SCREEN_HEIGHT) : 1;
    zoom = SDL_min(zoom, (float)usable.w / (float)size.width);
    zoom = SDL_min(zoom, (float)usable.h / (float)size.height);
    return (struct window_size){(int)((float)size.width * zoom), (int)((float)size.height * zoom)};
}

// X11 takes a picture as it is, and where OpenGL is emulated a detour through it costs many
// times the drawing. Other desktops need their own renderer for HiDPI.
static SDL_Renderer *create_renderer(SDL_Window *window)
{
    SDL_Renderer *renderer = NULL;
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    } else {
        renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    }
    return renderer != NULL ? renderer : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

struct host_window *host_window_open(const char *title, struct window_size usual,
                                     struct window_size former)
{
    bool has_former = former.width > 0 && former.height > 0;
    struct window_size size = fit_to_screen(has_former ? former : usual, !has_former);
    struct host_window *window = allocate_zeroed(1, sizeof *window);
    window->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->renderer = window->window == NULL ? NULL : create_renderer(window->window);
    if (window->renderer == NULL) {
        char *reason = allocate_text(SDL_GetError()); // closing forgets it
        host_window_close(window);
        SDL_SetError("cannot open a window: %s", reason);
        free(reason);
        return NULL;
    }
    return window;
}

void host_window_close(struct host_window *window)
{
    SDL_DestroyRenderer(window->renderer);
    SDL_DestroyWindow(window->window);
    SDL_Quit();
    free(window);
}

static SDL_Surface *wrap(const struct picture *picture)
{
    return SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                              4 * picture->width, SDL_PIXELFORMAT_RGB888);
}

void host_window_set_icon(struct host_window *window, const struct picture *icon)
{
    SDL_Surface *surface = wrap(icon);
    SDL_SetWindowIcon(window->window, surface);
    SDL_FreeSurface(surface);
}

void host_window_set_full_screen(struct host_window *window, bool is_full)
{
    if (is_full != window->is_full) {
        window->is_full = is_full;
        SDL_SetWindowFullscreen(window->window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void host_window_take_text(bool takes)
{
    if (takes && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!takes && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void host_window_set_smallest(struct host_window *window, struct window_size size)
{
    SDL_SetWindowMinimumSize(window->window, size.width, size.height);
}

static struct window_size size_in_points(const struct host_window *window)
{
    struct window_size size;
    SDL_GetWindowSize(window->window, &size.width, &size.height);
    return size;
}

bool host_window_own_size(const struct host_window *window, struct window_size *size)
{
    *size = size_in_points(window);
    return !window->is_full && (SDL_GetWindowFlags(window->window) & SDL_WINDOW_MAXIMIZED) == 0;
}

void host_window_reshape(struct host_window *window, float width_factor,
                         struct window_size smallest)
{
    struct window_size size;
    bool is_own = host_window_own_size(window, &size);
    size.width = (int)SDL_roundf((float)size.width * width_factor);
    SDL_Rect screen;
    if (SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->window), &screen) == 0) {
        size.width = SDL_min(size.width, screen.w);
    }
    host_window_set_smallest(window, smallest);
    if (is_own) {
        SDL_SetWindowSize(window->window, size.width, size.height);
    }
}

struct window_size host_window_pixels(const struct host_window *window)
{
    struct window_size size = {0};
    SDL_GetRendererOutputSize(window->renderer, &size.width, &size.height);
    return (struct window_size){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

struct point host_window_to_pixels(const struct host_window *window, int x, int y)
{
    float density = (float)host_window_pixels(window).width / (float)size_in_points(window).width;
    return (struct point){(float)x * density, (float)y * density};
}

void host_window_forget(struct host_window *window)
{
    window->texture_size = (struct window_size){0};
}

void host_window_show(struct host_window *window, const struct picture *picture,
                      struct pixel_area changed)
{
    if (window->texture_size.width != picture->width ||
        window->texture_size.height != picture->height) {
        SDL_DestroyTexture(window->texture);
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              picture->width, picture->height);
        window->texture_size = (struct window_size){picture->width, picture->height};
        changed = (struct pixel_area){0, 0, picture->width, picture->height};
    }
    if (area_is_empty(changed)) {
        return;
    }
    SDL_Rect part = {changed.left, changed.top, changed.right - changed.left,
                     changed.bottom - changed.top};
    SDL_UpdateTexture(window->texture, &part, &picture->pixels[part.y * picture->width + part.x],
                      4 * picture->width);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
}
