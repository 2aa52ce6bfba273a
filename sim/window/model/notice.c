#include "notice.h"

#include "encoding.h"
#include "host_clock.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define NOTICE_DURATION (6 * SECOND)

__attribute__((format(printf, 3, 0))) static void post(struct notice *notice, int64_t expires_at,
                                                       const char *format, va_list arguments)
{
    *notice = (struct notice){.expires_at = expires_at};
    vsnprintf(notice->message.text, sizeof notice->message.text, format, arguments);
    encoding_mend(notice->message.text, strlen(notice->message.text));
}

void notice_tell(struct notice *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(notice, host_clock_now() + NOTICE_DURATION, format, arguments);
    va_end(arguments);
}

void notice_tell_lasting(struct notice *notice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(notice, NEVER, format, arguments);
    va_end(arguments);
}

void notice_tell_why(struct notice *notice, const struct problem *reason)
{
    notice_tell(notice, "%c%s.", toupper((unsigned char)reason->text[0]), reason->text + 1);
}

void notice_complain(struct notice *notice, const struct problem *problem)
{
    problem_print(problem);
    notice_tell_lasting(notice, "%s", problem->text);
    notice->is_error = true;
}

void notice_offer(struct notice *notice, const char *label, struct job job)
{
    notice->offer = label;
    notice->job = job;
}

void notice_dismiss(struct notice *notice)
{
    *notice = (struct notice){0};
}

void notice_dismiss_passing(struct notice *notice)
{
    if (!notice->is_error && notice->offer == NULL) {
        notice_dismiss(notice);
    }
}

bool notice_expire(struct notice *notice)
{
    bool expires = notice->message.text[0] != '\0' && host_clock_now() >= notice->expires_at;
    if (expires) {
        notice_dismiss(notice);
    }
    return expires;
}
