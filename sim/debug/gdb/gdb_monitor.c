#include "gdb_session.h"

#include "allocation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define FRAME_LINE "+--------------------+\n"
#define BLANKS " \t"

static void show_lcd(struct gdb_session *session, const char *rest, struct text_buffer *answer)
{
    (void)rest;
    const struct debuggee *debuggee = &session->debuggee;
    const struct board *board = device_board(debuggee_view(debuggee));
    struct lcd_frame frame = board->frame;
    if (board->powered) {
        hd44780_render(&board->lcd, &frame); // a frame that is half drawn shows as it is
    }
    text_append(answer, FRAME_LINE);
    for (int row = 0; row < LCD_ROWS; row++) {
        char text[LCD_ROW_TEXT_SIZE];
        lcd_frame_row_text(&frame, row, text);
        text_append_format(answer, "|%s|\n", text);
    }
    text_append_format(answer, FRAME_LINE "At %.3f ms, after %" PRIu64 " instructions%s.\n",
                       (double)board->now / MILLISECOND, debuggee->stop.place,
                       debuggee->is_in_past ? ", in the past" : "");
}

// A step that acts needs the program to run, and GDB must then be ready for breakpoints.
static void take_step(struct gdb_session *session, const char *json, struct text_buffer *answer)
{
    const struct gdb_host *host = &session->host;
    enum step_timing timing = host->check_step(json, answer);
    if (timing == STEP_ONLY_LOOKS) {
        host->run_step(debuggee_view(&session->debuggee), json, answer);
    } else if (timing == STEP_ACTS) {
        text_append_bytes(&session->steps, json, strlen(json) + 1);
        text_append(answer, "The step will run when you continue.\n");
    }
}

static void go_to(struct debuggee *debuggee, uint64_t place, struct text_buffer *answer)
{
    debuggee_go_to(debuggee, place);
    text_append(answer, "GDB sees the new place after 'maintenance flush register-cache'.\n");
}

static void go_to_beginning(struct gdb_session *session, const char *rest,
                            struct text_buffer *answer)
{
    (void)rest;
    go_to(&session->debuggee, past_beginning(session->debuggee.past), answer);
}

static void go_to_count(struct gdb_session *session, const char *rest, struct text_buffer *answer)
{
    uint64_t beginning = past_beginning(session->debuggee.past);
    uint64_t present = device_cpu(session->debuggee.device)->executed;
    char *end = NULL;
    uint64_t place = strtoull(rest, &end, 10);
    if (end == rest || *end != '\0' || place < beginning || place > present) {
        text_append_format(
            answer, "'goto' takes a count of instructions from %" PRIu64 " to %" PRIu64 ".\n",
            beginning, present);
    } else {
        go_to(&session->debuggee, place, answer);
    }
}

static void show_help(struct gdb_session *session, const char *rest, struct text_buffer *answer);

static const struct command {
    const char *name;
    void (*run)(struct gdb_session *session, const char *rest, struct text_buffer *answer);
    const char *help;
} commands[] = {
    {"lcd", show_lcd, "show the display, the virtual time and the count of instructions"},
    {"step", take_step, "take a step of a script, such as: monitor step {\"keys\": \"MENU\"}"},
    {"goto", go_to_count, "go to where so many instructions had run, such as: monitor goto 5000"},
    {"reset", go_to_beginning, "go back to the beginning of the run"},
    {"halt", NULL, "do nothing, for front ends that send it"},
    {"help", show_help, "list these commands"},
};

static void show_help(struct gdb_session *session, const char *rest, struct text_buffer *answer)
{
    (void)session;
    (void)rest;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        text_append_format(answer, "monitor %-7s%s\n", commands[i].name, commands[i].help);
    }
}

void gdb_monitor(struct gdb_session *session, const char *command, struct text_buffer *answer)
{
    command += strspn(command, BLANKS);
    size_t length = strcspn(command, BLANKS "{");
    if (length == 0) {
        (*command == '{' ? take_step : show_lcd)(session, command, answer);
        return;
    }
    for (const struct command *each = commands; each < commands + COUNT_OF(commands); each++) {
        if (strlen(each->name) == length && strncmp(each->name, command, length) == 0) {
            if (each->run != NULL) {
                each->run(session, command + length, answer);
            }
            return;
        }
    }
    text_append_format(answer, "There is no command '%.*s'. These are:\n", (int)length, command);
    show_help(session, "", answer);
}
