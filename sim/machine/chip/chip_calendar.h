// The real-time clock's calendar: seconds since the year 2000, as its two registers show them.
// Every fourth year is a leap year, and 2099 is followed by 2000.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define CALENDAR_DAY_SECONDS 86400U

// In binary-coded decimal. The day of the week is no part of this.
struct calendar {
    uint32_t time, date;
};

struct calendar calendar_of(uint64_t seconds, bool twelve_hours);

// Digits that are out of range carry over.
uint64_t calendar_seconds(struct calendar calendar, bool twelve_hours);
