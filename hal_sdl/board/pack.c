#include "pack.h"

#define USABLE_PERCENT 90
#define DRAWN_PER_MAH INT64_C(3600000000000) // microampere-microseconds
#define DEAD_PPM (-111111)                   // the whole capacity is gone

const char *const cell_type_names[CELL_TYPE_COUNT] = {"nimh", "alkaline"};

// Open-circuit voltage, from full down to DEAD_PPM.
struct curve_point {
    int32_t charge_ppm;
    int32_t millivolts;
};

// The knee is straight, and takes 23 of 2200 mAh from 1.06 to 1.00 V: 20 to 30 minutes of play.
static const struct curve_point nimh_curve[] = {
    {1000000, 1352}, {950000, 1310}, {850000, 1280}, {600000, 1250}, {300000, 1220}, {150000, 1195},
    {80000, 1170},   {40000, 1145},  {23000, 1124},  {-23000, 884},  {-60000, 500},  {DEAD_PPM, 0},
};

static const struct curve_point alkaline_curve[] = {
    {1000000, 1600}, {900000, 1450}, {700000, 1330}, {500000, 1260}, {300000, 1200},
    {150000, 1160},  {40000, 1125},  {0, 1012},      {-60000, 700},  {DEAD_PPM, 0},
};

static const struct {
    const struct curve_point *curve;
    int32_t milliohms;
} chemistries[CELL_TYPE_COUNT] = {
    [CELL_NIMH] = {nimh_curve, 50},
    [CELL_ALKALINE] = {alkaline_curve, 150},
};

struct pack_model pack_default(enum cell_type type)
{
    return (struct pack_model){type, 2200, PACK_FULL_PPM, chemistries[type].milliohms};
}

int32_t pack_charge_ppm(const struct pack_model *pack, int64_t drawn)
{
    int64_t per_ppm = pack->capacity_mah * (DRAWN_PER_MAH / PACK_FULL_PPM * USABLE_PERCENT / 100);
    int64_t left = pack->charge_ppm - drawn / per_ppm;
    return left > DEAD_PPM ? (int32_t)left : DEAD_PPM;
}

int32_t pack_cell_microvolts(const struct pack_model *pack, int32_t charge_ppm, int32_t microamps)
{
    const struct curve_point *above = chemistries[pack->type].curve;
    while (above[1].charge_ppm > charge_ppm) {
        above++;
    }
    const struct curve_point *below = above + 1;
    int64_t rise = INT64_C(1000) * (above->millivolts - below->millivolts);
    int64_t open_circuit = 1000 * below->millivolts + rise * (charge_ppm - below->charge_ppm) /
                                                          (above->charge_ppm - below->charge_ppm);
    int64_t loaded = open_circuit - (int64_t)microamps * pack->cell_milliohms / 1000;
    return loaded > 0 ? (int32_t)loaded : 0;
}
