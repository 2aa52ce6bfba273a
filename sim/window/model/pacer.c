#include "pacer.h"

#include "virtual_time.h"

#define MOST_DEBT (200 * MILLISECOND) // of host time
#define LAGGING_BELOW_PERCENT 90

void pacer_start(struct pacer *pacer, int64_t host_now, int64_t virtual_now)
{
    *pacer = (struct pacer){
        .time_scale = pacer->time_scale,
        .paused = pacer->paused,
        .horizon = virtual_now,
        .ticked_at = host_now,
        .measured_since = host_now,
        .percent_achieved = 100,
    };
}

static void measure(struct pacer *pacer, int64_t host_now)
{
    if (host_now - pacer->measured_since < SECOND) {
        return;
    }
    int64_t achieved = pacer->granted > pacer->forgone ? pacer->granted - pacer->forgone : 0;
    pacer->percent_achieved = pacer->granted > 0 ? (int)(100 * achieved / pacer->granted) : 100;
    pacer->measured_since = host_now;
    pacer->granted = 0;
    pacer->forgone = 0;
}

void pacer_hold(struct pacer *pacer, int64_t host_now, int64_t virtual_now)
{
    pacer->horizon = virtual_now;
    pacer->ticked_at = host_now;
    measure(pacer, host_now);
}

void pacer_tick(struct pacer *pacer, int64_t host_now, int64_t virtual_now, uint32_t scale)
{
    if (scale == PACER_UNLIMITED) {
        pacer_hold(pacer, host_now, virtual_now);
        return;
    }
    // A host that was suspended has not lagged.
    int64_t grant = time_earlier(host_now - pacer->ticked_at, MOST_DEBT) * scale;
    int64_t wanted = (pacer->horizon > virtual_now ? pacer->horizon : virtual_now) + grant;
    pacer->horizon = time_earlier(wanted, virtual_now + MOST_DEBT * scale);
    pacer->ticked_at = host_now;
    pacer->granted += grant;
    pacer->forgone += wanted - pacer->horizon;
    measure(pacer, host_now);
}

bool pacer_is_lagging(const struct pacer *pacer)
{
    return pacer->percent_achieved < LAGGING_BELOW_PERCENT;
}
