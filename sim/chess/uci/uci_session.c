#include "uci_session.h"

#include "allocation.h"
#include "encoding.h"
#include "search_thread.h"
#include "uci_engine.h"

#include <stdlib.h>
#include <string.h>

#define QUEUE_SIZE 256

// `quit` lets a count to this depth finish, since `go perft 5` and `quit` is how scripts ask.
#define AWAITED_PERFT_DEPTH 6

// How firmly a search is asked to end. Each includes those before it.
enum urgency {
    END_NEVER,
    END_IF_INFINITE,
    END_UNLESS_SHORT_COUNT,
    END_NOW
};

struct job {
    uci_handler *handler; // NULL if there is only a mistake to report
    char *text;           // the arguments, or the mistake
    enum urgency ending;
    bool is_hit; // `ponderhit` or `stop` has come since
};

struct uci_session {
    struct uci_engine engine; // the worker's

    struct search_thread worker; // its lock guards the rest
    struct job jobs[QUEUE_SIZE]; // a ring; the first stays in it until it is done
    size_t first, count;
    bool is_searching;
    bool is_closed;
};

// --- With the lock held

static void apply_ending(struct uci_session *session)
{
    struct uci_search *search = &session->engine.search;
    if (!session->is_searching) {
        return;
    }
    const struct uci_go *go = &search->go;
    const struct job *job = &session->jobs[session->first];
    bool is_pondering = go->ponders && !job->is_hit;
    enum urgency needed = go->infinite || is_pondering ? END_IF_INFINITE : END_UNLESS_SHORT_COUNT;
    if (go->has[UCI_PERFT] && go->limits[UCI_PERFT] <= AWAITED_PERFT_DEPTH) {
        needed = END_NOW;
    }
    atomic_store(&search->is_pondering, is_pondering);
    atomic_store(&search->stop, job->ending >= needed);
}

// Ends the running search and those that wait, and returns when at most `left` jobs remain.
static void work_off(struct uci_session *session, enum urgency ending, size_t left)
{
    for (size_t i = 0; i + left < session->count; i++) {
        struct job *job = &session->jobs[(session->first + i) % QUEUE_SIZE];
        job->ending = ending > job->ending ? ending : job->ending;
    }
    apply_ending(session);
    while (session->count > left) {
        SDL_CondWait(session->worker.changed, session->worker.lock);
    }
}

// --- The worker

static void search(struct uci_session *session)
{
    SDL_LockMutex(session->worker.lock);
    session->is_searching = true;
    apply_ending(session);
    SDL_CondBroadcast(session->worker.changed);
    SDL_UnlockMutex(session->worker.lock);
    uci_search_run(&session->engine.search);
}

static void carry_out(struct uci_session *session, uci_handler *handler, char *text)
{
    FILE *out = session->engine.search.out;
    struct problem problem;
    if (handler == NULL) {
        problem_set(&problem, "%s", text);
    }
    if (handler == NULL || !handler(&session->engine, &text, &problem)) {
        encoding_mend(problem.text, strlen(problem.text));
        // A GUI waits for the answer to `go`, come what may.
        fprintf(out, "info string error: %s\n%s", problem.text,
                handler == uci_prepare_go ? "bestmove 0000\n" : "");
    } else if (handler == uci_prepare_go) {
        search(session);
    }
    fflush(out);
}

static int work(void *context)
{
    struct uci_session *session = context;
    SDL_LockMutex(session->worker.lock);
    while (!session->is_closed) {
        if (session->count == 0) {
            SDL_CondWait(session->worker.changed, session->worker.lock);
            continue;
        }
        struct job job = session->jobs[session->first];
        SDL_UnlockMutex(session->worker.lock);
        carry_out(session, job.handler, job.text);
        free(job.text);
        SDL_LockMutex(session->worker.lock);
        session->is_searching = false;
        session->first = (session->first + 1) % QUEUE_SIZE;
        session->count--;
        SDL_CondBroadcast(session->worker.changed);
    }
    SDL_UnlockMutex(session->worker.lock);
    return 0;
}

// --- The reader

static void enqueue(struct uci_session *session, uci_handler *handler, const char *text)
{
    SDL_LockMutex(session->worker.lock);
    work_off(session, END_IF_INFINITE, QUEUE_SIZE - 1);
    session->jobs[(session->first + session->count++) % QUEUE_SIZE] =
        (struct job){handler, allocate_text(text), END_NEVER, false};
    SDL_CondBroadcast(session->worker.changed);
    SDL_UnlockMutex(session->worker.lock);
}

static void finish_jobs(struct uci_session *session, enum urgency ending)
{
    SDL_LockMutex(session->worker.lock);
    work_off(session, ending, 0);
    SDL_UnlockMutex(session->worker.lock);
}

static void confirm_ready(struct uci_session *session)
{
    SDL_LockMutex(session->worker.lock);
    while (session->count > 0 && !session->is_searching) {
        SDL_CondWait(session->worker.changed, session->worker.lock);
    }
    SDL_UnlockMutex(session->worker.lock);
    fputs("readyok\n", session->engine.search.out);
    fflush(session->engine.search.out);
}

static void end_pondering(struct uci_session *session)
{
    SDL_LockMutex(session->worker.lock);
    for (size_t i = 0; i < session->count; i++) {
        session->jobs[(session->first + i) % QUEUE_SIZE].is_hit = true;
    }
    apply_ending(session);
    SDL_UnlockMutex(session->worker.lock);
}

static void stop(struct uci_session *session)
{
    end_pondering(session);
    finish_jobs(session, END_NOW);
}

static void quit(struct uci_session *session)
{
    finish_jobs(session, END_UNLESS_SHORT_COUNT);
}

// Those with neither function are accepted and mean nothing to this engine.
static const struct command {
    const char *name;
    uci_handler *in_turn;
    void (*at_once)(struct uci_session *session);
} commands[] = {
    {"uci", uci_identify, NULL},
    {"setoption", uci_set_option, NULL},
    {"ucinewgame", uci_new_game, NULL},
    {"position", uci_set_position, NULL},
    {"go", uci_prepare_go, NULL},
    {"isready", NULL, confirm_ready},
    {"ponderhit", NULL, end_pondering},
    {"stop", NULL, stop},
    {"quit", NULL, quit},
    {"debug", NULL, NULL},
    {"register", NULL, NULL},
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

struct uci_session *uci_session_create(FILE *out, struct problem *problem)
{
    struct uci_session *session = allocate_zeroed(1, sizeof(*session));
    uci_engine_init(&session->engine, out);
    if (!search_thread_start(&session->worker, work, session, problem)) {
        free(session);
        return NULL;
    }
    return session;
}

void uci_session_complain(struct uci_session *session, const char *mistake)
{
    enqueue(session, NULL, mistake);
}

bool uci_session_handle(struct uci_session *session, char *line)
{
    const char *first = uci_next_word(&line);
    const struct command *command = find_command(first, &line);
    if (command == NULL) {
        if (*first != '\0') {
            enqueue(session, uci_ignore_command, first);
        }
        return true;
    }
    if (command->in_turn != NULL) {
        enqueue(session, command->in_turn, line);
    } else if (command->at_once != NULL) {
        command->at_once(session);
    }
    return command->at_once != quit;
}

void uci_session_destroy(struct uci_session *session)
{
    SDL_LockMutex(session->worker.lock);
    work_off(session, END_IF_INFINITE, 0);
    session->is_closed = true;
    SDL_CondBroadcast(session->worker.changed);
    SDL_UnlockMutex(session->worker.lock);
    search_thread_join(&session->worker);
    uci_engine_free(&session->engine);
    free(session);
}
