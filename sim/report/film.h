// A script's filmstrip for the report: one picture for each screen, with the keys that led to it.
// A clock that merely ticks makes no new picture, and of a long run the start and the end are kept.
#pragma once

#include "screen_diff.h"
#include "script.h"

struct film;

// Observes the device until that is destroyed. The film must last as long.
struct film *film_create(struct device *device);
void film_destroy(struct film *film);

// The step must last until the film has been written.
void film_begin_step(struct film *film, const struct step *step);

// With the diff of a failure, the expected and the actual screen come first. It may be NULL.
void film_append_html(const struct film *film, struct text_buffer *html,
                      const struct screen_diff *failure);
