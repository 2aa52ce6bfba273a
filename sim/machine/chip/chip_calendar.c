#include "chip_calendar.h"

#define TIME_AFTERNOON (1U << 22)
#define CENTURY_DAYS 36525U
#define MONTHS 12U

static uint32_t to_digits(uint32_t number)
{
    return number / 10 << 4 | number % 10;
}

static uint32_t from_digits(uint32_t digits)
{
    return (digits >> 4) * 10 + (digits & 0xF);
}

// `month` counts from January 2000.
static uint32_t days_in(uint32_t month)
{
    static const uint8_t days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month % MONTHS] + (month % (4 * MONTHS) == 1 ? 1U : 0U);
}

struct calendar calendar_of(uint64_t seconds, bool twelve_hours)
{
    uint32_t day = (uint32_t)(seconds / CALENDAR_DAY_SECONDS % CENTURY_DAYS);
    uint32_t second = (uint32_t)(seconds % CALENDAR_DAY_SECONDS);
    uint32_t month = 0;
    for (; day >= days_in(month); month++) {
        day -= days_in(month);
    }
    uint32_t hour = second / 3600;
    uint32_t afternoon = twelve_hours && hour >= 12 ? TIME_AFTERNOON : 0;
    hour = twelve_hours ? (hour + 11) % 12 + 1 : hour;
    return (struct calendar){
        .time = afternoon | to_digits(hour) << 16 | to_digits(second / 60 % 60) << 8 |
                to_digits(second % 60),
        .date = to_digits(month / MONTHS) << 16 | to_digits(month % MONTHS + 1) << 8 |
                to_digits(day + 1),
    };
}

uint64_t calendar_seconds(struct calendar calendar, bool twelve_hours)
{
    uint32_t months =
        from_digits(calendar.date >> 16 & 0xFF) * MONTHS + from_digits(calendar.date >> 8 & 0x1F);
    uint64_t days = CENTURY_DAYS + from_digits(calendar.date & 0x3F) - 1;
    for (uint32_t month = 0; month + 1 < months; month++) {
        days += days_in(month);
    }
    uint32_t hour = from_digits(calendar.time >> 16 & 0x3F);
    if (twelve_hours) {
        hour = hour % 12 + (calendar.time & TIME_AFTERNOON ? 12 : 0);
    }
    uint32_t second = 3600 * hour + 60 * from_digits(calendar.time >> 8 & 0x7F) +
                      from_digits(calendar.time & 0x7F);
    return days * CALENDAR_DAY_SECONDS + second;
}
