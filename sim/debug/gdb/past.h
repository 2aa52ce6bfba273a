// A twin of a device that can be put at any place of its history (see stop_search.h for places),
// and can search stretches of it. The device itself stays where it is.
#pragma once

#include "history.h"
#include "stop_search.h"

struct past;

// `is_interrupted` is asked now and then during a search.
struct past *past_create(const struct device *device, bool (*is_interrupted)(void *context),
                         void *context);
void past_destroy(struct past *past);

struct device *past_twin(const struct past *past);

// The earliest place that the history reaches.
uint64_t past_beginning(const struct past *past);

// The place must lie before the device's present.
void past_go_to(struct past *past, uint64_t place);

// Each leaves its result in `search->found`, and the twin anywhere. Going forward it is STOP_NONE
// if the search has come to the device's present.
void past_search_forward(struct past *past, struct stop_search *search);
void past_search_backward(struct past *past, struct stop_search *search);
