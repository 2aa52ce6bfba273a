#include "uci_command.h"

#include "exit_status.h"
#include "options.h"
#include "uci_session.h"

#include <stdio.h>
#include <string.h>

// Room for a game of 13,000 plies.
#define LINE_MOST 65536

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum line_status {
    LINE_READ,
    LINE_TOO_LONG,
    LINE_NONE
};

// A NUL counts as a space.
static enum line_status read_line(char line[LINE_MOST + 1])
{
    size_t length = 0;
    int character = getchar();
    if (character == EOF) {
        return LINE_NONE;
    }
    for (; character != EOF && character != '\n'; character = getchar()) {
        if (length < LINE_MOST) {
            line[length] = (char)(character == '\0' ? ' ' : character);
        }
        length++;
    }
    if (length > LINE_MOST) {
        return LINE_TOO_LONG;
    }
    line[length] = '\0';
    return LINE_READ;
}

static char *after_byte_order_mark(char *line)
{
    size_t length = strlen(BYTE_ORDER_MARK);
    return strncmp(line, BYTE_ORDER_MARK, length) == 0 ? line + length : line;
}

int uci_command(int argc, char **argv)
{
    const struct command_usage usage = {
        .name = "uci",
        .summary = "Be an engine for a chess GUI: speak UCI on standard input and output.",
    };
    int status = STATUS_PASSED;
    if (!options_parse(&usage, argc, argv, NULL, &status)) {
        return status;
    }
    static char line[LINE_MOST + 1];
    struct problem problem;
    struct uci_session *session = uci_session_create(stdout, &problem);
    if (session == NULL) {
        problem_print(&problem);
        return STATUS_BROKEN;
    }
    for (enum line_status read = read_line(line); read != LINE_NONE; read = read_line(line)) {
        if (read == LINE_TOO_LONG) {
            uci_session_complain(session, "line longer than 65536 bytes");
        } else if (!uci_session_handle(session, after_byte_order_mark(line))) {
            break;
        }
    }
    uci_session_destroy(session);
    return STATUS_PASSED;
}
