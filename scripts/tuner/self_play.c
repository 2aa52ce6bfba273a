// Plays the engine against itself and prints quiet positions for tune-weights, one a line:
// White's points in halves, White's score in centipawns, and the FEN.

#include "allocation.h"
#include "book.h"
#include "engine.h"
#include "options.h"
#include "played_game.h"

#include <stdio.h>
#include <stdlib.h>

#define BOOK_PLIES_MOST 14
#define RANDOM_PLIES_MOST 5
#define PLIES_MOST 240

// A game is over when the score has stayed this high, or this low, for so many plies.
#define WON_SCORE 800
#define WON_PLIES 4
#define DRAWN_SCORE 8
#define DRAWN_PLIES 12
#define DRAWN_MOVE_LEAST 30

struct sample {
    char fen[FEN_SIZE];
    int score;
};

struct self_play {
    struct engine engine;
    struct engine_memory memory;
    unsigned short random[3];
    uint32_t nodes;
    struct game_state game;
    struct sample samples[PLIES_MOST];
    int sample_count;
};

// Book moves give the pawn structures of real games, and random ones the mistakes and imbalances.
static void play_opening(struct self_play *play)
{
    struct position position;
    position_set_initial(&position);
    long book_plies = nrand48(play->random) % (BOOK_PLIES_MOST + 1);
    long plies = book_plies + 2 + nrand48(play->random) % (RANDOM_PLIES_MOST - 1);
    for (long ply = 0; ply < plies && rules_has_legal_move(&position); ply++) {
        uint32_t random = (uint32_t)nrand48(play->random);
        chess_move move = ply < book_plies ? book_choose(&position, random) : NO_MOVE;
        struct move_list list;
        rules_legal_moves(&position, &list);
        for (int tries = 0; move == NO_MOVE; tries++) {
            move = list.moves[nrand48(play->random) % list.count];
            move = tries > 1 || exchange_wins_at_least(&position, move, -200) ? move : NO_MOVE;
        }
        position_play(&position, move);
    }
    game_state_start(&play->game, &position);
}

// Returns White's score.
static int play_move(struct self_play *play)
{
    const struct position *position = &play->game.position;
    struct engine_request request = game_state_request(&play->game);
    request.max_nodes = play->nodes;
    const struct engine_line *best = &engine_think(&play->engine, &request)->best;
    int score = position->side == WHITE ? best->score : -best->score;
    if (!position_in_check(position) && !movegen_is_noisy(position, best->moves[0]) &&
        abs(score) < 2 * WON_SCORE) {
        struct sample *sample = &play->samples[play->sample_count++];
        fen_write(position, sample->fen);
        sample->score = score;
    }
    game_state_play(&play->game, best->moves[0]);
    return score;
}

static enum played_result play_game(struct self_play *play)
{
    play->sample_count = 0;
    engine_new_game(&play->engine);
    play_opening(play);
    int won_plies = 0;
    int drawn_plies = 0;
    for (int ply = 0; ply < PLIES_MOST && drawn_plies < DRAWN_PLIES; ply++) {
        if (played_game_result(&play->game) != PLAYED_OPEN) {
            return played_game_result(&play->game);
        }
        int score = play_move(play);
        bool is_level =
            abs(score) <= DRAWN_SCORE && play->game.position.move_number >= DRAWN_MOVE_LEAST;
        drawn_plies = is_level ? drawn_plies + 1 : 0;
        won_plies = abs(score) >= WON_SCORE ? won_plies + 1 : 0;
        if (won_plies == WON_PLIES) {
            return score > 0 ? PLAYED_WHITE_WON : PLAYED_BLACK_WON;
        }
    }
    return PLAYED_DRAWN;
}

int main(int argc, char **argv)
{
    static struct self_play play = {.nodes = 2500};
    uint32_t games = 1000;
    uint32_t seed = 1;
    const struct command_option options[] = {
        {"--games", "N", "how many (default 1000)", .number = &games, .minimum = 1,
         .maximum = UINT32_MAX},
        {"--nodes", "N", "for each move (default 2500)", .number = &play.nodes, .minimum = 200,
         .maximum = UINT32_MAX},
        {"--seed", "N", "of the openings (default 1)", .number = &seed, .minimum = 0,
         .maximum = UINT32_MAX},
    };
    const struct command_usage usage = {
        .name = "self-play",
        .summary = "Print positions from the engine's games against itself.",
        .options = options,
        .option_count = COUNT_OF(options),
        .standalone = true,
    };
    int status = 0;
    if (!options_parse(&usage, argc, argv, NULL, &status)) {
        return status;
    }
    play.random[1] = (unsigned short)seed;
    play.random[2] = (unsigned short)(seed >> 16);
    engine_init(&play.engine, &play.memory);
    for (uint32_t game = 0; game < games; game++) {
        enum played_result result = play_game(&play);
        for (int i = 0; i < play.sample_count; i++) {
            printf("%d %d %s\n", (int)result, play.samples[i].score, play.samples[i].fen);
        }
        if (fflush(stdout) != 0) {
            perror("self-play");
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
