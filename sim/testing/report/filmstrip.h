// A script's filmstrip for the report: one picture for each screen, with the keys that led to it.
// A clock that merely ticks makes no new picture, and of a long run the start and the end are kept.
#pragma once

#include "screen_diff.h"
#include "script.h"

struct filmstrip;

// Observes the device until that is destroyed. The filmstrip must last as long.
struct filmstrip *filmstrip_create(struct device *device);
void filmstrip_destroy(struct filmstrip *filmstrip);

// The step must last until the filmstrip has been written.
void filmstrip_begin_step(struct filmstrip *filmstrip, const struct step *step);

// With the diff of a failure, the expected and the `actual` screen come first. The diff may be
// NULL.
void filmstrip_append_html(const struct filmstrip *filmstrip, struct text_buffer *html,
                           const struct screen_diff *failure, const struct device_state *actual);
