#include "source_places.h"

#include "allocation.h"

void source_places_add(struct source_places *places, const struct source_place *place)
{
    places->places =
        allocate_room(places->places, &places->capacity, places->count + 1, sizeof *places->places);
    places->places[places->count++] = *place;
}
