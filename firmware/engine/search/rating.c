#include "rating.h"

#include "search_frame.h"

// A chance is so many parts of this.
#define CERTAIN 65536
#define OVERSIGHT_MOST (CERTAIN * 3 / 4)

// In millions of cycles: 0.94 s at the device's slowest clock, which is within its shortest time
// for a move. 2200 uses all of it, so the ratings above need more.
#define ONE_SECOND 136
#define MILLION 1000000U

// More nodes than any patience allows.
#define UNLIMITED 1000000

// A technique that has been learned reaches further than calculation does.
#define TECHNIQUE_NODES_FACTOR 4
#define TECHNIQUE_NODES_LEAST 300

#define LONG_MOVE_SQUARES 3
#define MEN_MOST 32

#define ANCHOR_SPACING 200

// Fitted by matches, as docs/engine.md describes. The ratings between them are interpolated.
static const struct anchor {
    int32_t nodes;
    uint16_t carelessness;
    uint16_t form_percent; // how far the carelessness strays from game to game, either way
    uint16_t noise;
    uint16_t patience; // millions of cycles
} anchors[] = {
    {12, 4800, 0, 135, ONE_SECOND},    // 600
    {24, 2900, 0, 110, ONE_SECOND},    // 800
    {48, 1650, 0, 90, ONE_SECOND},     // 1000
    {90, 950, 0, 75, ONE_SECOND},      // 1200
    {170, 520, 0, 60, ONE_SECOND},     // 1400
    {340, 270, 0, 50, ONE_SECOND},     // 1600
    {5000, 205, 70, 25, ONE_SECOND},   // 1800
    {12000, 46, 70, 15, ONE_SECOND},   // 2000
    {UNLIMITED, 0, 70, 8, ONE_SECOND}, // 2200
    {UNLIMITED, 0, 0, 8, 250},         // 2400
    {UNLIMITED, 0, 0, 8, 470},         // 2600
};

#define LAST_ANCHOR ((int)(sizeof anchors / sizeof anchors[0]) - 1)

_Static_assert(ENGINE_RATING_LEAST + LAST_ANCHOR * ANCHOR_SPACING == ENGINE_RATING_MOST,
               "the anchors span the ratings");

// From which rating a player knows how to beat a bare king. The first piece on the board counts.
static const struct {
    enum piece_type piece;
    int rating;
} techniques[] = {
    {QUEEN, 600}, {ROOK, 600}, {PAWN, 1400}, {KNIGHT, 2000}, {BISHOP, 1400},
};

// How easy each kind of move is to miss.
enum obscurity {
    OBSCURITY_RECAPTURE = 1,
    OBSCURITY_CAPTURE = 4, // or a new queen
    OBSCURITY_CHECK = 6,
    OBSCURITY_QUIET = 10,
};

static int between(int low, int high, int step)
{
    return low + (high - low) * step / ANCHOR_SPACING;
}

// From 0 to `count` - 1.
static int draw(uint32_t lot, int count)
{
    uint32_t hash = lot * HASH_MULTIPLIER;
    hash = (hash ^ (hash >> 16)) * HASH_MULTIPLIER;
    return (int)hash_to_range(hash, (uint32_t)count);
}

// In percent. Good and bad days give the lower of two ratings its share of their games. The two may
// have the same seed, and must not have the same days.
static int form_for(int rating, uint32_t seed, int spread)
{
    return 100 - spread + draw(seed ^ (uint32_t)rating << 16, 2 * spread + 1);
}

static struct rated_player player_rated(int rating, uint32_t seed)
{
    int above_least =
        int_clamp(rating, ENGINE_RATING_LEAST, ENGINE_RATING_MOST) - ENGINE_RATING_LEAST;
    int index = int_min(above_least / ANCHOR_SPACING, LAST_ANCHOR - 1);
    int step = above_least - index * ANCHOR_SPACING;
    const struct anchor *low = &anchors[index];
    const struct anchor *high = low + 1;
    int form = form_for(rating, seed, between(low->form_percent, high->form_percent, step));
    return (struct rated_player){
        .rating = rating,
        .nodes = between(low->nodes, high->nodes, step),
        .carelessness = between(low->carelessness, high->carelessness, step) * form / 100,
        .noise = between(low->noise, high->noise, step),
        .cycles = (uint32_t)between(low->patience, high->patience, step) * MILLION,
    };
}

static void overlook_root_moves(struct engine *engine)
{
    struct move_list *list = &engine->root.moves;
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (!rating_overlooks(engine, search_root_frame(engine), list->moves[i])) {
            list->moves[kept++] = list->moves[i];
        }
    }
    if (kept > 0) {
        list->count = kept;
    }
}

static bool knows_technique(int rating, const struct position *position)
{
    for (size_t i = 0; i < sizeof techniques / sizeof techniques[0]; i++) {
        if (position->by_type[techniques[i].piece] != 0) {
            return rating >= techniques[i].rating;
        }
    }
    return false;
}

static void suit_to_material(struct rated_player *player, const struct position *position)
{
    if (eval_has_bare_king(position) && knows_technique(player->rating, position)) {
        player->carelessness = 0;
        player->nodes = int_max(player->nodes * TECHNIQUE_NODES_FACTOR, TECHNIQUE_NODES_LEAST);
        return;
    }
    // An emptier board hides less.
    int men = bitboard_count(position->by_colour[WHITE] | position->by_colour[BLACK]);
    player->carelessness = player->carelessness * (men + MEN_MOST / 2) / (MEN_MOST + MEN_MOST / 2);
}

void rating_set_up(struct engine *engine)
{
    const struct engine_request *request = engine->request;
    const struct position *position = request->position;
    struct rated_player *player = &engine->player;
    if (request->rating == 0) {
        *player = (struct rated_player){0};
        return;
    }
    *player = player_rated(request->rating, request->seed);
    player->blind_spots = (request->seed * HASH_MULTIPLIER) ^ (uint32_t)position->key;
    suit_to_material(player, position);
    overlook_root_moves(engine);
}

// People look forward and nearby first.
static bool is_long_or_backward(enum colour side, chess_move move)
{
    int from = square_relative(side, move_from(move));
    int to = square_relative(side, move_to(move));
    int ranks = square_rank(to) - square_rank(from);
    int files = int_abs(square_file(to) - square_file(from));
    return ranks < 0 || int_max(ranks, files) > LONG_MOVE_SQUARES;
}

static int obscurity_of(const struct search_frame *frame, chess_move move)
{
    const struct position *position = &frame->position;
    int obscurity = OBSCURITY_QUIET;
    if (movegen_is_noisy(position, move)) {
        const struct search_frame *last = frame - 1;
        bool takes_back = last->move != NO_MOVE && move_to(last->move) == move_to(move) &&
                          position_captured(&last->position, last->move) != NO_PIECE_TYPE;
        obscurity = takes_back ? OBSCURITY_RECAPTURE : OBSCURITY_CAPTURE;
    } else if (position_gives_check(position, move)) {
        obscurity = OBSCURITY_CHECK;
    }
    return is_long_or_backward(position_side(position), move) ? obscurity * 3 / 2 : obscurity;
}

// A move has one draw for the whole search, whatever the line. With a draw for each position, the
// search would seek out the one line in which the refutation happens to be missed.
static int draw_for(const struct rated_player *player, const struct position *position,
                    chess_move move)
{
    uint32_t piece = position_piece_at(position, move_from(move));
    return draw(player->blind_spots ^ (piece << 16 | move), CERTAIN);
}

bool rating_player_overlooks(struct engine *engine, const struct search_frame *frame,
                             chess_move move)
{
    // A check makes anyone look at every answer.
    if (position_in_check(&frame->position)) {
        return false;
    }
    engine->work[WORK_RATED_MOVE] += 2;
    int remoteness = 1 + frame->ply * (frame->ply + 1) / 2;
    int chance = engine->player.carelessness * obscurity_of(frame, move) * remoteness;
    return draw_for(&engine->player, &frame->position, move) < int_min(chance, OVERSIGHT_MOST);
}

bool rating_is_content(const struct engine *engine)
{
    return engine->report.nodes >= (uint64_t)engine->player.nodes;
}

bool rating_is_out_of_patience(const struct engine *engine)
{
    return engine->player.rating != 0 && engine->report.cycles >= engine->player.cycles;
}
