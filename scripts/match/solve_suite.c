// Counts the positions of an EPD test suite in which a UCI engine plays one of the `bm` moves.

#include "allocation.h"
#include "exit_status.h"
#include "position_file.h"
#include "san.h"
#include "uci_client.h"

#include "fen.h"

#include <string.h>

static bool is_listed(const struct position *position, const char *list, chess_move move)
{
    for (list += strspn(list, " "); *list != ';' && *list != '\0'; list += strspn(list, " ")) {
        size_t length = strcspn(list, " ;");
        struct problem problem;
        if (san_read(position, (struct span){list, list + length}, &problem) == move) {
            return true;
        }
        list += length;
    }
    return false;
}

static bool solves(struct uci_client *client, const struct position_entry *entry)
{
    char setup[sizeof("position fen ") + FEN_SIZE] = "position fen ";
    fen_write(&entry->position, setup + strlen(setup));
    uci_client_new_game(client);
    chess_move move = uci_client_ask(client, setup, &entry->position).move;
    const char *best = strstr(entry->operations, "bm ");
    if (best != NULL && is_listed(&entry->position, best + strlen("bm "), move)) {
        return true;
    }
    printf("played %s: %s\n", san_write(&entry->position, move).text, entry->operations);
    return false;
}

int main(int argc, char **argv)
{
    static struct uci_player player = {.limits = "movetime 10000"};
    const struct command_option options[] = {
        {"--set", "NAME=VALUE", "an option of the engine", .list = &player.options},
        {"--go", "LIMITS", "for each position (default 'movetime 10000')", .text = &player.limits},
    };
    const struct command_usage usage = {
        .name = "solve-suite",
        .operands = "SUITE.epd COMMAND",
        .summary = "Count the test positions that a UCI engine solves.",
        .fewest_operands = 2,
        .most_operands = 2,
        .options = options,
        .option_count = COUNT_OF(options),
        .standalone = true,
    };
    static struct word_list operands;
    static struct position_file suite;
    int status = STATUS_PASSED;
    if (!position_file_from_arguments(&suite, &usage, argc, argv, &operands, &status)) {
        return status;
    }
    player.command = operands.words[1];
    struct uci_client client;
    uci_client_start(&client, &player);
    size_t solved = 0;
    for (size_t i = 0; i < suite.count; i++) {
        solved += solves(&client, &suite.entries[i]);
    }
    uci_client_end(&client);
    printf("solved %zu of %zu\n", solved, suite.count);
    return STATUS_PASSED;
}
