#include "verdict.h"

#include <stdlib.h>

#define MATE_WORTH 1000000

// The lead at which the outlook is halfway from level to certain.
#define HALFWAY_CENTIPAWNS 400

int verdict_worth(struct verdict verdict, enum colour side)
{
    int worth = verdict.centipawns;
    if (verdict.is_mate) {
        worth = (MATE_WORTH - verdict.mate_in) * (verdict.centipawns > 0 ? 1 : -1);
    }
    return side == WHITE ? worth : -worth;
}

bool verdict_mates(struct verdict verdict, enum colour side)
{
    return verdict.is_mate && verdict_worth(verdict, side) > 0;
}

struct verdict verdict_of_ending(const struct position *position, enum ending ending)
{
    if (ending != ENDING_MATE) {
        return (struct verdict){0};
    }
    return (struct verdict){.is_mate = true,
                            .centipawns = position_side(position) == WHITE ? -1 : 1};
}

int verdict_outlook(struct verdict verdict, enum colour side)
{
    int worth = verdict_worth(verdict, side);
    return VERDICT_CERTAIN * worth / (abs(worth) + HALFWAY_CENTIPAWNS);
}

enum move_quality verdict_quality(struct verdict move, struct verdict best, enum colour side)
{
    // In a level game these are about 0.4, 0.9 and 1.9 pawns.
    static const int least_loss[] = {
        [QUALITY_INACCURATE] = 90, [QUALITY_MISTAKE] = 180, [QUALITY_BLUNDER] = 320};
    int loss = verdict_outlook(best, side) - verdict_outlook(move, side);
    enum move_quality quality = QUALITY_BLUNDER;
    while (quality > QUALITY_GOOD && loss < least_loss[quality]) {
        quality--;
    }
    // Missing a mate or allowing one is never good, however the game stands.
    bool turns_on_mate = move.is_mate != best.is_mate;
    return quality == QUALITY_GOOD && turns_on_mate ? QUALITY_INACCURATE : quality;
}
