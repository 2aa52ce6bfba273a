#include "uci_engine.h"

#include "encoding.h"
#include "host_clock.h"

#include <stdlib.h>
#include <string.h>

#define MEGABYTE ((size_t)1 << 20)

// Not before it is needed, since a GUI sets the options one after the other.
static bool prepare_hash(struct uci_engine *engine, struct problem *problem)
{
    struct uci_search *search = &engine->search;
    const uint32_t *options = search->options.values;
    size_t bytes = options[UCI_DEVICE_MHZ] != 0 ? 0 : options[UCI_HASH] * MEGABYTE;
    if (bytes == engine->hash_bytes) {
        return true;
    }
    free(engine->hash);
    engine->hash = bytes != 0 ? malloc(bytes) : NULL;
    engine->hash_bytes = bytes;
    if (engine->hash != NULL) {
        engine_use_hash(&search->engine, engine->hash, bytes);
        return true;
    }
    engine_init(&search->engine, &search->memory);
    return bytes == 0 || FAIL(problem, "no memory for Hash; using the device's table");
}

// In device time everything is repeatable, the book's choices and the levels' noise included.
static void choose_seed(struct uci_search *search)
{
    bool is_repeatable = search->options.values[UCI_DEVICE_MHZ] != 0;
    search->seed = is_repeatable ? search->seed + 1 : (uint32_t)host_clock_now();
}

bool uci_identify(struct uci_engine *engine, char **arguments, struct problem *problem)
{
    (void)arguments;
    (void)problem;
    FILE *out = engine->search.out;
    fputs("id name ct800-sim " CT800_VERSION "\nid author the ct800-sim project\n", out);
    uci_options_print(out);
    fputs("uciok\n", out);
    return true;
}

// The protocol says to ignore what is unknown. Whoever mistyped it can still see why.
static void say_ignored(const struct uci_engine *engine, const char *what, const char *name)
{
    struct problem notice;
    problem_set(&notice, "%s '%.40s'", what, name);
    encoding_mend(notice.text, strlen(notice.text));
    fprintf(engine->search.out, "info string ignored: %s\n", notice.text);
}

bool uci_ignore_command(struct uci_engine *engine, char **arguments, struct problem *problem)
{
    (void)problem;
    say_ignored(engine, "unknown command", *arguments);
    return true;
}

bool uci_set_option(struct uci_engine *engine, char **arguments, struct problem *problem)
{
    struct uci_options *options = &engine->search.options;
    struct uci_setting setting = uci_parse_setting(*arguments);
    enum uci_option option = uci_options_find(setting.name);
    if (option == UCI_OPTION_COUNT && setting.name[0] != '\0') {
        say_ignored(engine, "no option", setting.name);
        return true;
    }
    if (option == UCI_OPTION_COUNT || setting.value[0] == '\0') {
        return FAIL(problem, "expected 'setoption name NAME value VALUE'");
    }
    struct uci_options old = *options;
    if (!uci_options_set(options, option, setting.value, problem)) {
        return false;
    }
    if (options->values[UCI_DEVICE_MHZ] != old.values[UCI_DEVICE_MHZ]) {
        engine->search.seed = 0;
        choose_seed(&engine->search);
    }
    // A weaker level must not draw on what a stronger one has found.
    if (options->values[UCI_LEVEL] != old.values[UCI_LEVEL]) {
        engine_new_game(&engine->search.engine);
    }
    return true;
}

static void set_initial_position(struct uci_engine *engine)
{
    struct position initial;
    position_set_initial(&initial);
    game_state_start(&engine->search.position.game, &initial);
    engine->search.position.from_start = true;
    engine->has_position = true;
}

bool uci_new_game(struct uci_engine *engine, char **arguments, struct problem *problem)
{
    (void)arguments;
    engine_new_game(&engine->search.engine);
    choose_seed(&engine->search);
    if (!engine->has_position) {
        set_initial_position(engine);
    }
    return prepare_hash(engine, problem);
}

bool uci_set_position(struct uci_engine *engine, char **arguments, struct problem *problem)
{
    engine->has_position = uci_parse_position(*arguments, &engine->search.position, problem);
    return engine->has_position;
}

bool uci_prepare_go(struct uci_engine *engine, char **arguments, struct problem *problem)
{
    struct uci_search *search = &engine->search;
    if (!engine->has_position) {
        return FAIL(problem, "no position to search: the last one was refused");
    }
    return uci_parse_go(*arguments, &search->position.game.position, &search->go, problem) &&
           prepare_hash(engine, problem);
}

void uci_engine_init(struct uci_engine *engine, FILE *out)
{
    struct uci_search *search = &engine->search;
    search->out = out;
    uci_options_init(&search->options);
    engine_init(&search->engine, &search->memory);
    choose_seed(search);
    set_initial_position(engine);
    engine->hash = NULL;
    engine->hash_bytes = 0;
}

void uci_engine_free(struct uci_engine *engine)
{
    free(engine->hash);
}
