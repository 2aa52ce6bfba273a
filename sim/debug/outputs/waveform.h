// Writes an image's run as a value change dump (IEEE 1364): the level of each pin of ports A to C,
// whether the board has power, the processor's clock and the supply.
#pragma once

#include "device.h"

#include <stdio.h>

struct waveform;

// The file stays the caller's, who also looks for errors in it.
struct waveform *waveform_begin(struct device *device, FILE *file);
void waveform_end(struct waveform *waveform);
