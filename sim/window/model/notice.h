// The message at the bottom of the window. Information goes away by itself, or if it is lasting,
// once the user goes on playing. An error stays. Start with a zeroed struct.
#pragma once

#include "jobs.h"
#include "problem.h"

struct notice {
    struct problem message; // empty if there is none
    bool is_error;
    int64_t expires_at; // on the host's clock
    const char *offer;  // NULL, or the label of a button that starts `job`
    struct job job;
};

PRINTF_LIKE(2) void notice_tell(struct notice *notice, const char *format, ...);
PRINTF_LIKE(2) void notice_tell_lasting(struct notice *notice, const char *format, ...);

// Why something was not done, as a sentence.
void notice_tell_why(struct notice *notice, const struct problem *reason);

// Also prints it.
void notice_complain(struct notice *notice, const struct problem *problem);

// Adds a button to the present message.
void notice_offer(struct notice *notice, const char *label, struct job job);
void notice_dismiss(struct notice *notice);

// Once the user acts again, a message is out of date, unless it is an error or has a button.
void notice_dismiss_passing(struct notice *notice);

// True if the message has just gone, because its time was up.
bool notice_expire(struct notice *notice);
