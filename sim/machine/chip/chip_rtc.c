// The real-time clock: its calendar, its two alarms and its wake-up timer. It goes on over resets,
// and without power for as long as the backup domain lasts.
#include "chip_parts.h"

#include "chip_calendar.h"

enum rtc_register {
    RTC_TR,
    RTC_DR,
    RTC_CR,
    RTC_ISR,
    RTC_PRER,
    RTC_WUTR,
    RTC_ALRMAR = 7,
    RTC_WPR = 9,
    RTC_SSR,
};

// An alarm's or the wake-up's bit is 1 << its number in ISR while it may be set. Its flag in ISR
// and its enable bit in CR are 8 bits further up, and the enable bit of its interrupt 12.
enum source {
    ALARM_A,
    ALARM_B,
    WAKE_UP
};
#define SOURCE_BITS 7U
#define ENABLED(source) (1U << (8 + (source)))
#define INTERRUPTS(source) (1U << (12 + (source)))

#define CR_WAKE_UP_CLOCK 7U
#define CR_TWELVE_HOURS (1U << 6)
#define CR_ADD_HOUR (1U << 16)
#define CR_SUBTRACT_HOUR (1U << 17)
#define ISR_YEAR_SET (1U << 4)
#define ISR_SYNCHRONISED (1U << 5)
#define ISR_IN_SET_UP (1U << 6)
#define ISR_SET_UP (1U << 7)
#define ISR_FLAGS (SOURCE_BITS << 8)
#define DR_WEEKDAY_SHIFT 13
#define ALARM_BY_WEEKDAY (1U << 30)

#define DR_AT_RESET 0x2101U
#define PRER_AT_RESET 0x007F00FFU

static const uint32_t keys[] = {0xCA, 0x53};

// --- Counting

static uint64_t cycles_at(const struct rtc *rtc, int64_t moment)
{
    uint64_t passed = moment > rtc->hz_since ? (uint64_t)(moment - rtc->hz_since) : 0;
    return rtc->cycles + passed / SECOND * rtc->hz + passed % SECOND * rtc->hz / SECOND;
}

static int64_t moment_of(const struct rtc *rtc, uint64_t cycle)
{
    uint64_t cycles = cycle - rtc->cycles;
    if (rtc->hz == 0) {
        return NEVER;
    }
    return rtc->hz_since + (int64_t)(cycles / rtc->hz * SECOND +
                                     (cycles % rtc->hz * SECOND + rtc->hz - 1) / rtc->hz);
}

static uint64_t cycles_per_fraction(const struct rtc *rtc)
{
    return (rtc->registers[RTC_PRER] >> 16 & 0x7F) + 1;
}

static uint64_t cycles_per_second(const struct rtc *rtc)
{
    return cycles_per_fraction(rtc) * ((rtc->registers[RTC_PRER] & 0x7FFF) + 1);
}

static bool is_being_set(const struct rtc *rtc)
{
    return (rtc->registers[RTC_ISR] & ISR_SET_UP) != 0;
}

static bool has_twelve_hours(const struct rtc *rtc)
{
    return (rtc->registers[RTC_CR] & CR_TWELVE_HOURS) != 0;
}

static uint64_t seconds_at(const struct rtc *rtc, uint64_t cycle)
{
    return rtc->set_seconds + (cycle - rtc->set_at_cycle) / cycles_per_second(rtc);
}

// With the day of the week, which counts on from whatever it was set to.
static struct calendar calendar_at(const struct rtc *rtc, uint64_t seconds)
{
    struct calendar calendar = calendar_of(seconds, has_twelve_hours(rtc));
    uint64_t days = seconds / CALENDAR_DAY_SECONDS - rtc->set_seconds / CALENDAR_DAY_SECONDS;
    uint32_t set_weekday = rtc->registers[RTC_DR] >> DR_WEEKDAY_SHIFT & 7;
    calendar.date |= (uint32_t)((set_weekday + 6 + days) % 7 + 1) << DR_WEEKDAY_SHIFT;
    return calendar;
}

static struct calendar shown_calendar(const struct rtc *rtc, uint64_t cycle)
{
    return is_being_set(rtc) ? (struct calendar){rtc->registers[RTC_TR], rtc->registers[RTC_DR]}
                             : calendar_at(rtc, seconds_at(rtc, cycle));
}

static void start_calendar(struct rtc *rtc, uint64_t cycle)
{
    struct calendar set = {rtc->registers[RTC_TR], rtc->registers[RTC_DR]};
    rtc->set_seconds = calendar_seconds(set, has_twelve_hours(rtc));
    rtc->set_at_cycle = cycle;
    rtc->alarms_checked_to = rtc->set_seconds;
}

// --- Alarms and the wake-up timer

static void raise_flag(struct chip *chip, enum source source)
{
    uint32_t *registers = chip->state.backup.rtc.registers;
    bool rises = !(registers[RTC_ISR] & ENABLED(source));
    registers[RTC_ISR] |= ENABLED(source);
    if (rises && (registers[RTC_CR] & INTERRUPTS(source))) {
        chip_exti_raise(chip, source == WAKE_UP ? EXTI_RTC_WAKE_UP : EXTI_RTC_ALARM);
    }
}

// Each byte is a field whose top bit says that it does not matter.
static bool alarm_matches(uint32_t alarm, struct calendar calendar)
{
    uint32_t day =
        alarm & ALARM_BY_WEEKDAY ? calendar.date >> DR_WEEKDAY_SHIFT & 7 : calendar.date & 0x3F;
    uint32_t ignored = (alarm >> 7 & 0x01010101) * 0xFF | ALARM_BY_WEEKDAY;
    return ((alarm ^ (day << 24 | calendar.time)) & ~ignored) == 0;
}

// Returns the cycle at which to look again, if any. Seconds without power are not caught up on.
static uint64_t check_alarms(struct chip *chip, uint64_t cycle)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    uint64_t seconds = seconds_at(rtc, cycle);
    bool is_new_second = seconds != rtc->alarms_checked_to;
    rtc->alarms_checked_to = seconds;
    if (is_being_set(rtc) || !(rtc->registers[RTC_CR] & (ENABLED(ALARM_A) | ENABLED(ALARM_B)))) {
        return UINT64_MAX;
    }
    for (enum source alarm = ALARM_A; alarm <= ALARM_B && is_new_second; alarm++) {
        if ((rtc->registers[RTC_CR] & ENABLED(alarm)) &&
            alarm_matches(rtc->registers[RTC_ALRMAR + alarm], calendar_at(rtc, seconds))) {
            raise_flag(chip, alarm);
        }
    }
    return rtc->set_at_cycle + (seconds + 1 - rtc->set_seconds) * cycles_per_second(rtc);
}

// It counts the clock divided by 16, 8, 4 or 2, or seconds, or seconds with a 17th bit.
static uint64_t wake_up_unit(const struct rtc *rtc)
{
    uint32_t choice = rtc->registers[RTC_CR] & CR_WAKE_UP_CLOCK;
    return choice < 4 ? 16U >> choice : cycles_per_second(rtc);
}

static uint64_t wake_up_period(const struct rtc *rtc)
{
    uint64_t extra = (rtc->registers[RTC_CR] & CR_WAKE_UP_CLOCK) >= 6 ? 0x10000 : 0;
    return ((rtc->registers[RTC_WUTR] & 0xFFFF) + 1 + extra) * wake_up_unit(rtc);
}

static uint64_t check_wake_up(struct chip *chip, uint64_t cycle)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    if (!(rtc->registers[RTC_CR] & ENABLED(WAKE_UP))) {
        return UINT64_MAX;
    }
    if (cycle >= rtc->wakes_at_cycle) {
        uint64_t period = wake_up_period(rtc);
        rtc->wakes_at_cycle = cycle + period - (cycle - rtc->wakes_at_cycle) % period;
        raise_flag(chip, WAKE_UP);
    }
    return rtc->registers[RTC_ISR] & ENABLED(WAKE_UP) ? UINT64_MAX : rtc->wakes_at_cycle;
}

void chip_rtc_update(struct chip *chip)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    uint64_t cycle = cycles_at(rtc, chip->board->now);
    if (rtc->hz != chip_rcc_rtc_hz(chip)) {
        rtc->hz = chip_rcc_rtc_hz(chip);
        rtc->hz_since = chip->board->now;
        rtc->cycles = cycle;
    }
    uint64_t alarm = check_alarms(chip, cycle);
    uint64_t wake_up = check_wake_up(chip, cycle);
    uint64_t next = alarm < wake_up ? alarm : wake_up;
    chip_plan(chip, EVENT_RTC, next == UINT64_MAX ? NEVER : moment_of(rtc, next));
}

void chip_rtc_clear(struct chip *chip)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    *rtc = (struct rtc){
        .registers = {[RTC_DR] = DR_AT_RESET, [RTC_PRER] = PRER_AT_RESET, [RTC_WUTR] = 0xFFFF}};
    start_calendar(rtc, 0);
    chip_plan(chip, EVENT_RTC, NEVER);
}

// --- The registers

static void reset(struct chip *chip, uint32_t start)
{
    (void)start;
    chip_backup_follow_loss(chip);
    chip_rtc_update(chip);
}

static uint32_t read_isr(const struct rtc *rtc, uint32_t date)
{
    return rtc->registers[RTC_ISR] | (~rtc->registers[RTC_CR] >> 8 & SOURCE_BITS) |
           (is_being_set(rtc) ? ISR_IN_SET_UP : ISR_SYNCHRONISED) |
           (date >> 16 != 0 ? ISR_YEAR_SET : 0);
}

static uint32_t read_register(struct chip *chip, uint32_t address)
{
    const struct rtc *rtc = &chip->state.backup.rtc;
    uint32_t index = (address - CHIP_RTC) / 4;
    uint64_t cycle = cycles_at(rtc, chip->board->now);
    switch (index) {
    case RTC_TR:
        return shown_calendar(rtc, cycle).time;
    case RTC_DR:
        return shown_calendar(rtc, cycle).date;
    case RTC_ISR:
        return read_isr(rtc, shown_calendar(rtc, cycle).date);
    case RTC_SSR:
        return (uint32_t)((cycles_per_second(rtc) - 1 -
                           (cycle - rtc->set_at_cycle) % cycles_per_second(rtc)) /
                          cycles_per_fraction(rtc));
    default:
        return index < RTC_REGISTER_COUNT ? rtc->registers[index] : 0;
    }
}

static bool check_allowed(struct chip *chip, bool allowed, const char *condition)
{
    if (!allowed) {
        chip_warn_of(chip, (struct breach){RULE_LOCKED, chip->access.address, chip->access},
                     "The RTC is written %s", condition);
    }
    return allowed;
}

static bool check_keys(struct chip *chip)
{
    return check_allowed(chip, chip->state.backup.rtc.keys == COUNT_OF(keys),
                         "without the keys 0xCA and 0x53 in RTC_WPR");
}

static void hold_calendar(struct rtc *rtc, uint64_t cycle)
{
    struct calendar held = shown_calendar(rtc, cycle);
    rtc->registers[RTC_TR] = held.time;
    rtc->registers[RTC_DR] = held.date;
}

// The flags need no keys.
static void write_isr(struct chip *chip, uint64_t cycle, uint32_t value)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    rtc->registers[RTC_ISR] &= value | ~ISR_FLAGS;
    if (!((rtc->registers[RTC_ISR] ^ value) & ISR_SET_UP) || !check_keys(chip)) {
        return;
    }
    if (rtc->hz == 0) {
        chip_warn_of(chip, (struct breach){RULE_NO_KERNEL_CLOCK, CHIP_RTC, chip->access},
                     "The RTC is set while RCC_BDCR gives it no running clock");
    }
    hold_calendar(rtc, cycle);
    start_calendar(rtc, cycle);
    rtc->registers[RTC_ISR] ^= ISR_SET_UP;
}

static void write_cr(struct rtc *rtc, uint64_t cycle, uint32_t value)
{
    bool starts_wake_up = (value & ~rtc->registers[RTC_CR] & ENABLED(WAKE_UP)) != 0;
    rtc->registers[RTC_CR] = value & ~(CR_ADD_HOUR | CR_SUBTRACT_HOUR);
    if (starts_wake_up) {
        rtc->wakes_at_cycle =
            cycle - (cycle - rtc->set_at_cycle) % wake_up_unit(rtc) + wake_up_period(rtc);
    }
}

static void write_setting(struct chip *chip, uint32_t index, uint64_t cycle, uint32_t value)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    bool sets_calendar = index == RTC_TR || index == RTC_DR || index == RTC_PRER;
    bool wakes_up = (rtc->registers[RTC_CR] & ENABLED(WAKE_UP)) != 0;
    if (!check_keys(chip) ||
        !check_allowed(chip, !sets_calendar || is_being_set(rtc), "while INIT in RTC_ISR is 0") ||
        !check_allowed(chip, index != RTC_WUTR || !wakes_up, "while its wake-up timer runs")) {
        return;
    }
    if (index == RTC_CR) {
        write_cr(rtc, cycle, value);
    } else if (index < RTC_REGISTER_COUNT) {
        rtc->registers[index] = value;
    }
}

static void write_register(struct chip *chip, uint32_t address, uint32_t value)
{
    struct rtc *rtc = &chip->state.backup.rtc;
    uint32_t index = (address - CHIP_RTC) / 4;
    if (!chip_backup_check_unlocked(chip)) {
        return;
    }
    chip_rtc_update(chip);
    uint64_t cycle = cycles_at(rtc, chip->board->now);
    if (index == RTC_WPR) {
        bool is_second = rtc->keys == 1 && (value & 0xFF) == keys[1];
        rtc->keys = is_second ? 2 : (value & 0xFF) == keys[0];
    } else if (index == RTC_ISR) {
        write_isr(chip, cycle, value);
    } else {
        write_setting(chip, index, cycle, value);
    }
    chip_rtc_update(chip);
}

static const char *const names[] = {
    "TR",  "DR",     "CR",   "ISR",  "PRER",  "WUTR", "CALIBR", "ALRMAR",   "ALRMBR",  "WPR",
    "SSR", "SHIFTR", "TSTR", "TSDR", "TSSSR", "CALR", "TAFCR",  "ALRMASSR", "ALRMBSSR"};

static const struct omission omissions[] = {
    {0x08, 1U << 11, "time stamp"},
    {0x08, 1U << 7 | 1U << 4, "calibration"},
    {0x08, CR_ADD_HOUR | CR_SUBTRACT_HOUR, "shift by an hour"},
    {0x08, 7U << 21, "output pin"},
    {0x2C, UINT32_MAX, "shift by a fraction"},
    {0x3C, UINT32_MAX, "calibration"},
    {0x40, 1U << 3 | 1U, "tamper detection"},
    {0x44, 0xFU << 24, "alarm by fractions of a second"},
    {0x48, 0xFU << 24, "alarm by fractions of a second"},
    {0},
};

const struct model chip_rtc_model = {
    REGISTERS(names),        .reset = reset,         .read = read_register,
    .write = write_register, .omissions = omissions,
};
