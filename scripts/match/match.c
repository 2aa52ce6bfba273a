// Plays two UCI engines against each other, each opening with both colours.

#include "allocation.h"
#include "exit_status.h"
#include "match_game.h"
#include "match_statistics.h"
#include "position_file.h"

#include <SDL_thread.h>
#include <math.h>

#define JOBS_MOST 64
#define PAIRS_PER_REPORT 50

struct match {
    struct uci_player players[2];
    struct position_file openings;
    uint32_t games, skipped, jobs, test_elo;
    bool adjudicates;

    SDL_mutex *lock; // for the rest
    uint32_t pairs_started, pairs_finished;
    struct match_score score;
    int verdict; // of the sequential test: -1, 0 or 1
};

struct worker {
    struct match *match;
    struct uci_client clients[2];
    SDL_Thread *thread;
};

static void print_score(const struct match *match)
{
    const unsigned *games = match->score.games;
    struct match_estimate estimate = match_estimate(&match->score);
    printf("%u games: +%u =%u -%u, %.1f%%, %+.0f +/- %.0f Elo", 2 * match->pairs_finished, games[2],
           games[1], games[0], 100 * estimate.share, estimate.elo, estimate.elo_error);
    if (match->test_elo != 0) {
        static const char *const verdicts[] = {"no stronger", "undecided", "stronger"};
        printf(", LLR %+.2f: %s", match_log_likelihood_ratio(&match->score, match->test_elo),
               verdicts[match->verdict + 1]);
    }
    putchar('\n');
    fflush(stdout);
}

// NULL when the match is over.
static const struct position *next_opening(struct match *match)
{
    const struct position *opening = NULL;
    SDL_LockMutex(match->lock);
    if (2 * match->pairs_started < match->games && match->verdict == 0) {
        opening = &match->openings.entries[match->skipped + match->pairs_started++].position;
    }
    SDL_UnlockMutex(match->lock);
    return opening;
}

static void record_pair(struct match *match, int as_white, int as_black)
{
    SDL_LockMutex(match->lock);
    if (match->pairs_finished != 0 && match->pairs_finished % PAIRS_PER_REPORT == 0) {
        print_score(match);
    }
    match_add_pair(&match->score, as_white, as_black);
    match->pairs_finished++;
    double ratio = match_log_likelihood_ratio(&match->score, match->test_elo);
    if (match->verdict == 0 && fabs(ratio) >= MATCH_DECISIVE) {
        match->verdict = ratio > 0 ? 1 : -1;
    }
    SDL_UnlockMutex(match->lock);
}

static int play_pairs(void *context)
{
    struct worker *worker = context;
    struct match *match = worker->match;
    struct uci_client *first = &worker->clients[0];
    struct uci_client *second = &worker->clients[1];
    for (const struct position *opening = next_opening(match); opening != NULL;
         opening = next_opening(match)) {
        int as_white = (int)match_play_game(first, second, opening, match->adjudicates);
        int as_black =
            PLAYED_WHITE_WON - (int)match_play_game(second, first, opening, match->adjudicates);
        record_pair(match, as_white, as_black);
    }
    return 0;
}

static int play_match(struct match *match)
{
    static struct worker workers[JOBS_MOST];
    match->lock = SDL_CreateMutex();
    struct worker *end = workers + match->jobs;
    for (struct worker *worker = workers; worker < end; worker++) {
        worker->match = match;
        uci_client_start(&worker->clients[0], &match->players[0]);
        uci_client_start(&worker->clients[1], &match->players[1]);
    }
    for (struct worker *worker = workers; worker < end; worker++) {
        worker->thread = SDL_CreateThread(play_pairs, "games", worker);
        if (worker->thread == NULL) {
            fputs("match: cannot start a thread\n", stderr);
            return STATUS_BROKEN;
        }
    }
    for (struct worker *worker = workers; worker < end; worker++) {
        SDL_WaitThread(worker->thread, NULL);
        uci_client_end(&worker->clients[0]);
        uci_client_end(&worker->clients[1]);
    }
    SDL_DestroyMutex(match->lock);
    print_score(match);
    return match->verdict < 0 ? STATUS_CHECK_FAILED : STATUS_PASSED;
}

int main(int argc, char **argv)
{
    static struct match match = {
        .players = {{.limits = "movetime 1000"}, {.limits = "movetime 1000"}},
        .games = 400,
        .jobs = 2,
    };
    struct uci_player *players = match.players;
    const struct command_option options[] = {
        {"--set1", "NAME=VALUE", "an option of the first engine", .list = &players[0].options},
        {"--set2", "NAME=VALUE", "an option of the second engine", .list = &players[1].options},
        {"--go1", "LIMITS", "for its moves (default 'movetime 1000')", .text = &players[0].limits},
        {"--go2", "LIMITS", "likewise for the second", .text = &players[1].limits},
        {"--games", "N", "at most (default 400)", .number = &match.games, .minimum = 2,
         .maximum = INT32_MAX},
        {"--skip", "N", "openings to pass over", .number = &match.skipped, .maximum = INT32_MAX},
        {"--jobs", "N", "games at once (default 2)", .number = &match.jobs, .minimum = 1,
         .maximum = JOBS_MOST},
        {"--test", "ELO", "stop once the first is shown to be this much stronger, or no stronger",
         .number = &match.test_elo, .minimum = 1, .maximum = 1000},
        {"--adjudicate", NULL, "end games whose result both agree on", .flag = &match.adjudicates},
    };
    const struct command_usage usage = {
        .name = "match",
        .operands = "OPENINGS.epd COMMAND1 COMMAND2",
        .summary = "Play two UCI engines against each other.",
        .fewest_operands = 3,
        .most_operands = 3,
        .options = options,
        .option_count = COUNT_OF(options),
        .standalone = true,
    };
    static struct word_list operands;
    int status = STATUS_PASSED;
    if (!position_file_from_arguments(&match.openings, &usage, argc, argv, &operands, &status)) {
        return status;
    }
    players[0].command = operands.words[1];
    players[1].command = operands.words[2];
    if (match.skipped + ((size_t)match.games + 1) / 2 > match.openings.count) {
        return options_refuse(&usage, "too few openings for that many games");
    }
    return play_match(&match);
}
