#include "verdict.h"

#include <SDL_stdinc.h>

#define MATE_WORTH 1000000

// The outlook follows the lead closely up to about half of this, and levels off beyond it. A game
// between club players is far from decided by a lead of three pawns.
#define DECISIVE_CENTIPAWNS 700.0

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
    double lead = verdict_worth(verdict, side) / DECISIVE_CENTIPAWNS;
    return (int)(VERDICT_CERTAIN * lead / SDL_sqrt(1 + lead * lead));
}

enum move_quality verdict_quality(struct verdict move, struct verdict best, enum colour side)
{
    // In a level game these are about 0.4, 0.75 and 1.9 pawns.
    static const int least_loss[] = {
        [QUALITY_INACCURATE] = 57, [QUALITY_MISTAKE] = 105, [QUALITY_BLUNDER] = 262};
    int loss = verdict_outlook(best, side) - verdict_outlook(move, side);
    enum move_quality quality = QUALITY_BLUNDER;
    while (quality > QUALITY_GOOD && loss < least_loss[quality]) {
        quality--;
    }
    // Missing a mate or allowing one is never good, however the game stands.
    bool turns_on_mate = move.is_mate != best.is_mate;
    return quality == QUALITY_GOOD && turns_on_mate ? QUALITY_INACCURATE : quality;
}
