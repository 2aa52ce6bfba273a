#include "ramp_hold.h"

#define SETBACK_MICROVOLTS 30000

static void force(struct device *device, struct forced_volts volts)
{
    device_apply(device, &(struct board_input){INPUT_CELL_VOLTS, .volts = volts});
}

void ramp_hold_stop(struct ramp_hold *hold, struct device *device)
{
    const struct supply *supply = &device_board(device)->supply;
    int64_t now = device_now(device);
    int64_t time_left = supply->forced.start + supply->forced.volts.over - now;
    bool ramp_is_felt = now < supply->forced.end && now >= supply->dip.end && time_left > 0 &&
                        supply->source == POWER_BATTERY && supply->reversed_cells == 0;
    if (!hold->is_held && ramp_is_felt) {
        *hold = (struct ramp_hold){
            .is_held = true,
            .cell_microvolts = supply_cell_microvolts(supply, now),
            .rest = {supply->forced.volts.cell_microvolts, .over = time_left},
        };
        force(device, (struct forced_volts){.cell_microvolts = hold->cell_microvolts});
    }
}

void ramp_hold_set_back(struct ramp_hold *hold, struct device *device)
{
    ramp_hold_stop(hold, device);
    if (hold->is_held && !hold->is_set_back && hold->cell_microvolts >= SETBACK_MICROVOLTS) {
        bool falls = hold->rest.cell_microvolts < hold->cell_microvolts;
        int32_t setback = falls ? SETBACK_MICROVOLTS : -SETBACK_MICROVOLTS;
        force(device, (struct forced_volts){.cell_microvolts = hold->cell_microvolts + setback});
        hold->is_set_back = true;
    }
}

void ramp_hold_go_on(struct ramp_hold *hold, struct device *device)
{
    if (hold->is_set_back) {
        force(device, (struct forced_volts){.cell_microvolts = hold->cell_microvolts});
    }
    if (hold->is_held) {
        force(device, hold->rest);
    }
    *hold = (struct ramp_hold){0};
}
