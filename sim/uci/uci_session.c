#include "uci_session.h"

#include "allocation.h"
#include "encoding.h"
#include "uci_search.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define MEGABYTE ((size_t)1 << 20)

struct uci_session {
    struct uci_search search;
    pthread_t thread;
    bool has_thread;
    bool has_quit;
    void *hash;
    size_t hash_bytes; // 0 while the engine has the device's table
};

static void finish_search(struct uci_session *session)
{
    if (session->has_thread) {
        if (session->search.go.infinite) {
            atomic_store(&session->search.stop, true);
        }
        pthread_join(session->thread, NULL);
        session->has_thread = false;
    }
}

// Not before it is needed, since a GUI sets the options one after the other.
static bool prepare_hash(struct uci_session *session, struct problem *problem)
{
    struct uci_search *search = &session->search;
    const uint32_t *options = search->options.values;
    size_t bytes = options[UCI_DEVICE_MHZ] != 0 ? 0 : options[UCI_HASH] * MEGABYTE;
    if (bytes == session->hash_bytes) {
        return true;
    }
    free(session->hash);
    session->hash = bytes != 0 ? malloc(bytes) : NULL;
    session->hash_bytes = bytes;
    if (session->hash != NULL) {
        engine_use_hash(&search->engine, session->hash, bytes);
        return true;
    }
    engine_init(&search->engine, &search->memory);
    return bytes == 0 || FAIL(problem, "no memory for Hash; using the device's table");
}

// In device time everything is repeatable, the book's choices and the levels' noise included.
static void choose_seed(struct uci_search *search)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    bool is_repeatable = search->options.values[UCI_DEVICE_MHZ] != 0;
    search->seed = is_repeatable ? search->seed + 1 : (uint32_t)now.tv_nsec;
}

static bool identify(struct uci_session *session, char **arguments, struct problem *problem)
{
    (void)arguments;
    (void)problem;
    FILE *out = session->search.out;
    fputs("id name ct800-sim " CT800_VERSION "\nid author the ct800-sim project\n", out);
    uci_options_print(out);
    fputs("uciok\n", out);
    return true;
}

static bool confirm_ready(struct uci_session *session, char **arguments, struct problem *problem)
{
    (void)arguments;
    bool is_prepared = session->has_thread || prepare_hash(session, problem);
    fputs("readyok\n", session->search.out);
    return is_prepared;
}

static bool set_option(struct uci_session *session, char **arguments, struct problem *problem)
{
    struct uci_options *options = &session->search.options;
    bool has_name = strcmp(uci_next_word(arguments), "name") == 0;
    const char *name = uci_next_word(arguments);
    bool has_value = strcmp(uci_next_word(arguments), "value") == 0;
    const char *value = uci_next_word(arguments);
    if (!has_name || !has_value || *uci_next_word(arguments) != '\0') {
        return FAIL(problem, "expected 'setoption name NAME value VALUE'");
    }
    struct uci_options old = *options;
    if (!uci_options_set(options, name, value, problem)) {
        return false;
    }
    if (options->values[UCI_DEVICE_MHZ] != old.values[UCI_DEVICE_MHZ]) {
        session->search.seed = 0;
        choose_seed(&session->search);
    }
    // A weaker level must not draw on what a stronger one has found.
    if (options->values[UCI_LEVEL] != old.values[UCI_LEVEL]) {
        engine_new_game(&session->search.engine);
    }
    return true;
}

static bool new_game(struct uci_session *session, char **arguments, struct problem *problem)
{
    (void)arguments;
    engine_new_game(&session->search.engine);
    choose_seed(&session->search);
    return prepare_hash(session, problem);
}

static bool set_position(struct uci_session *session, char **arguments, struct problem *problem)
{
    return uci_parse_position(*arguments, &session->search.position, problem);
}

static void *run_search(void *search)
{
    uci_search_run(search);
    return NULL;
}

static bool go(struct uci_session *session, char **arguments, struct problem *problem)
{
    struct uci_search *search = &session->search;
    if (!uci_parse_go(*arguments, &search->position.game.position, &search->go, problem)) {
        return false;
    }
    bool is_prepared = prepare_hash(session, problem);
    atomic_store(&search->stop, false);
    session->has_thread = pthread_create(&session->thread, NULL, run_search, search) == 0;
    return session->has_thread ? is_prepared : FAIL(problem, "cannot start a thread");
}

enum urgency {
    AFTER_SEARCH,
    DURING_SEARCH,
    ENDS_SEARCH,
    ENDS_SESSION,
};

static const struct command {
    const char *name;
    enum urgency urgency;
    bool (*run)(struct uci_session *session, char **arguments, struct problem *problem);
} commands[] = {
    {"uci", AFTER_SEARCH, identify},
    {"isready", DURING_SEARCH, confirm_ready},
    {"setoption", AFTER_SEARCH, set_option},
    {"ucinewgame", AFTER_SEARCH, new_game},
    {"position", AFTER_SEARCH, set_position},
    {"go", AFTER_SEARCH, go},
    {"stop", ENDS_SEARCH, NULL},
    {"quit", ENDS_SESSION, NULL},
    {"debug", DURING_SEARCH, NULL},
    {"register", DURING_SEARCH, NULL},
    {"ponderhit", DURING_SEARCH, NULL},
};

// The protocol says to skip unknown words and try the rest of the line.
static const struct command *find_command(const char *word, char **rest)
{
    for (; *word != '\0'; word = uci_next_word(rest)) {
        for (size_t i = 0; i < COUNT_OF(commands); i++) {
            if (strcmp(word, commands[i].name) == 0) {
                return &commands[i];
            }
        }
    }
    return NULL;
}

static bool carry_out(struct uci_session *session, char *line, struct problem *problem)
{
    const char *first = uci_next_word(&line);
    const struct command *command = find_command(first, &line);
    if (command == NULL) {
        return *first == '\0' || FAIL(problem, "unknown command '%.40s'", first);
    }
    // A count that is cut short is of no use, so only `stop` cuts one.
    bool is_counting = session->search.go.has[UCI_PERFT];
    if (command->urgency == ENDS_SEARCH || (command->urgency == ENDS_SESSION && !is_counting)) {
        atomic_store(&session->search.stop, true);
    }
    if (command->urgency != DURING_SEARCH) {
        finish_search(session);
    }
    session->has_quit = command->urgency == ENDS_SESSION;
    return command->run == NULL || command->run(session, &line, problem);
}

struct uci_session *uci_session_create(FILE *out)
{
    struct uci_session *session = allocate_zeroed(1, sizeof(*session));
    struct uci_search *search = &session->search;
    search->out = out;
    uci_options_init(&search->options);
    engine_init(&search->engine, &search->memory);
    choose_seed(search);
    struct position initial;
    position_set_initial(&initial);
    played_game_start(&search->position.game, &initial);
    search->position.from_start = true;
    return session;
}

void uci_session_complain(struct uci_session *session, const char *mistake)
{
    fprintf(session->search.out, "info string error: %s\n", mistake);
    fflush(session->search.out);
}

bool uci_session_handle(struct uci_session *session, char *line)
{
    struct problem problem;
    if (!carry_out(session, line, &problem)) {
        encoding_mend(problem.text, strlen(problem.text));
        uci_session_complain(session, problem.text);
    }
    fflush(session->search.out);
    return !session->has_quit;
}

void uci_session_destroy(struct uci_session *session)
{
    finish_search(session);
    free(session->hash);
    free(session);
}
