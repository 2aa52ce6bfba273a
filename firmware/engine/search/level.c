#include "level.h"

static const struct level {
    const char *name;
    uint8_t noise;  // centipawns either way
    uint8_t depth;  // it always looks this far...
    uint16_t nodes; // ...and starts no new depth after this many nodes; 0 for no limit
} levels[ENGINE_LEVEL_COUNT] = {
    [ENGINE_LEVEL_OFF] = {"off", 0, 0, 0},        [ENGINE_LEVEL_LIGHT] = {"light", 10, 0, 0},
    [ENGINE_LEVEL_MEDIUM] = {"medium", 30, 0, 0}, [ENGINE_LEVEL_STRONG] = {"strong", 50, 0, 0},
    [ENGINE_LEVEL_CLUB] = {"club", 50, 3, 1000},  [ENGINE_LEVEL_CASUAL] = {"casual", 50, 1, 60},
    [ENGINE_LEVEL_1K] = {"1K", 0, 0, 0},
};

const char *engine_level_name(enum engine_level level)
{
    return levels[level].name;
}

int level_noise_amplitude(enum engine_level level)
{
    return levels[level].noise;
}

// The same for a position each time it comes up, or the hash table would contradict itself.
int level_noise(const struct engine *engine, const struct position *position)
{
    uint32_t hash = ((uint32_t)(position->key >> 16) ^ engine->request->seed) * HASH_MULTIPLIER;
    hash = (hash ^ (hash >> 16)) * HASH_MULTIPLIER;
    return (int)hash_to_range(hash, 2 * (uint32_t)engine->noise + 1) - engine->noise;
}

bool level_is_content(const struct engine *engine)
{
    const struct level *level = &levels[engine->request->level];
    return level->nodes != 0 && engine->root.depth >= level->depth &&
           engine->report.nodes >= level->nodes;
}
