#include "uci_client.h"

#include "exit_status.h"
#include "notation.h"

#include <stdlib.h>
#include <string.h>

#define MATE_SCORE 10000

_Noreturn static void give_up(const struct uci_client *client, const char *what, const char *detail)
{
    fprintf(stderr, "%s: %s%s\n", client->player->command, what, detail);
    _Exit(STATUS_BROKEN);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *read_line(struct uci_client *client)
{
    if (fflush(client->engine.to) != 0 ||
        getline(&client->line, &client->capacity, client->engine.from) < 0) {
        give_up(client, "the engine has gone", "");
    }
    // A match with a mistyped option would measure the wrong thing.
    if (starts_with(client->line, "info string error") ||
        starts_with(client->line, "info string ignored") ||
        starts_with(client->line, "No such option")) {
        give_up(client, "", client->line);
    }
    return client->line;
}

static void exchange(struct uci_client *client, const char *command, const char *reply)
{
    fprintf(client->engine.to, "%s\n", command);
    while (!starts_with(read_line(client), reply)) {
    }
}

void uci_client_start(struct uci_client *client, const struct uci_player *player)
{
    *client = (struct uci_client){.player = player};
    if (!child_process_start(&client->engine, player->command)) {
        give_up(client, "cannot start it", "");
    }
    exchange(client, "uci", "uciok");
    for (size_t i = 0; i < player->options.count; i++) {
        const char *option = player->options.words[i];
        const char *equals = strchr(option, '=');
        if (equals == NULL) {
            give_up(client, "an option must be NAME=VALUE: ", option);
        }
        fprintf(client->engine.to, "setoption name %.*s value %s\n", (int)(equals - option), option,
                equals + 1);
    }
}

void uci_client_end(struct uci_client *client)
{
    fputs("quit\n", client->engine.to);
    child_process_finish(&client->engine);
    free(client->line);
}

void uci_client_new_game(struct uci_client *client)
{
    exchange(client, "ucinewgame\nisready", "readyok");
}

static void read_score(const char *line, int *score)
{
    const char *centipawns = strstr(line, " score cp ");
    const char *mate = strstr(line, " score mate ");
    if (centipawns != NULL) {
        *score = (int)strtol(centipawns + strlen(" score cp "), NULL, 10);
    } else if (mate != NULL) {
        *score = strtol(mate + strlen(" score mate "), NULL, 10) > 0 ? MATE_SCORE : -MATE_SCORE;
    }
}

struct uci_answer uci_client_ask(struct uci_client *client, const char *setup,
                                 const struct position *position)
{
    struct uci_answer answer = {0};
    fprintf(client->engine.to, "%s\ngo %s\n", setup, client->player->limits);
    while (!starts_with(read_line(client), "bestmove ")) {
        read_score(client->line, &answer.score);
    }
    char *text = client->line + strlen("bestmove ");
    text[strcspn(text, " \r\n")] = '\0';
    answer.move = notation_parse_move(position, text);
    if (answer.move == NO_MOVE) {
        give_up(client, "illegal move after ", setup);
    }
    return answer;
}
