// Why and where a flash image went wrong, in words. Nothing is appended for a device with the
// built-in firmware.
#pragma once

#include "device.h"
#include "image_symbols.h"

// The run's first fault or watchdog reset and its latest, each with a backtrace. Then where the
// program is now, if it is busy or if `always` asks for it. Every line starts with `indent`.
void diagnosis_append(struct text_buffer *text, const struct device *device,
                      const struct image_symbols *symbols, bool always, const char *indent);

// What is most likely to blame, to go on with a sentence: ", after a stack overflow in f (a.c:7)".
// Nothing if there was no fault and no watchdog reset, or only those that were injected.
void diagnosis_append_brief(struct text_buffer *text, const struct device *device,
                            const struct image_symbols *symbols);

struct incident;

// Such as "a stack overflow in f (a.c:7)".
void diagnosis_append_incident(struct text_buffer *text, const struct incident *incident,
                               const struct image_symbols *symbols);
