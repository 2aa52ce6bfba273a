// The desk's message at the bottom of the window.

#include "desk.h"

#include "encoding.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define NOTICE_DURATION (6 * SECOND)

__attribute__((format(printf, 3, 0))) static void post(struct desk *desk, int64_t expires_at,
                                                       const char *format, va_list arguments)
{
    struct notice notice = {.expires_at = expires_at};
    vsnprintf(notice.message.text, sizeof notice.message.text, format, arguments);
    encoding_mend(notice.message.text, strlen(notice.message.text));
    desk->notice = notice;
}

void desk_tell(struct desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(desk, host_clock_now() + NOTICE_DURATION, format, arguments);
    va_end(arguments);
}

void desk_tell_lasting(struct desk *desk, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(desk, NEVER, format, arguments);
    va_end(arguments);
}

void desk_tell_why(struct desk *desk, const struct problem *reason)
{
    desk_tell(desk, "%c%s.", toupper((unsigned char)reason->text[0]), reason->text + 1);
}

void desk_complain(struct desk *desk, const struct problem *problem)
{
    problem_print(problem);
    desk_tell_lasting(desk, "%s", problem->text);
    desk->notice.is_error = true;
}

void desk_offer(struct desk *desk, const char *label, struct job job)
{
    desk->notice.offer = label;
    desk->notice.job = job;
}

void desk_dismiss(struct desk *desk)
{
    desk->notice = (struct notice){0};
}

void desk_dismiss_passing(struct desk *desk)
{
    if (desk->notice.expires_at != NEVER) {
        desk_dismiss(desk);
    }
}
