#include "thinking.h"

#include "game_screen.h"
#include "hal.h"
#include "overclock.h"

#define DEPTH_SIGNAL_AFTER_MS 5000

static void raise_clock(struct session *session)
{
    drivers_set_mhz(&session->console.drivers, overclock_thinking_mhz(session));
}

static uint32_t seconds_to_show(const struct thinking *thinking)
{
    const struct game *game = &thinking->session->game;
    bool game_clock = !thinking->live && settings_have_clocks(&game->settings);
    return game_clock ? game_screen_seconds(game) : thinking_elapsed_ms(thinking) / 1000;
}

static void draw(struct thinking *thinking)
{
    struct session *session = thinking->session;
    const struct game *game = &session->game;
    struct screen screen;
    thinking->shown_seconds = seconds_to_show(thinking);
    thinking->needs_drawing = false;
    if (thinking->live) {
        search_screen_draw(&screen, &thinking->report, game_move_number(game, game->ply),
                           thinking->shown_seconds);
    } else {
        game_screen_draw(&screen, game, session->console.drivers.battery.weak);
        game_screen_add_activity(&screen, game, thinking->report.in_extra_time ? ".oO" : "...",
                                 thinking->shown_seconds);
    }
    console_show(&session->console, &screen, SCREEN_THINKING, "");
}

static void attend(struct thinking *thinking)
{
    struct session *session = thinking->session;
    enum key key = console_take_key(&session->console, thinking->keys);
    thinking->go_was_pressed |= key == KEY_GO;
    thinking->live ^= key == KEY_INFO;
    session_tick_clock(session);
    bool interrupted = session_tell_battery_news(session);
    if (interrupted || key == KEY_INFO || thinking->needs_drawing ||
        seconds_to_show(thinking) != thinking->shown_seconds) {
        draw(thinking);
    }
}

void thinking_begin(struct thinking *thinking)
{
    raise_clock(thinking->session);
    thinking->started_at = thinking->session->console.play_ms;
    draw(thinking);
}

void thinking_poll(struct thinking *thinking, uint32_t cycles)
{
    hal_work(cycles);
    attend(thinking);
    raise_clock(thinking->session); // a dialogue lowers it, and weak batteries limit it
}

void thinking_rest(struct thinking *thinking)
{
    drivers_sleep(&thinking->session->console.drivers);
    attend(thinking);
}

uint32_t thinking_elapsed_ms(const struct thinking *thinking)
{
    return thinking->session->console.play_ms - thinking->started_at;
}

static struct engine_poll poll_for_engine(void *context, uint32_t cycles)
{
    struct thinking *thinking = context;
    thinking_poll(thinking, cycles);
    return (struct engine_poll){thinking_elapsed_ms(thinking), thinking->go_was_pressed};
}

static void signal_analysis_depth(struct thinking *thinking)
{
    struct console *console = &thinking->session->console;
    console_light(console, BACKLIGHT_LONG_MS);
    if (thinking_elapsed_ms(thinking) >= DEPTH_SIGNAL_AFTER_MS) {
        console_signal(console, SIGNAL_NOTICE);
    }
}

static void note_progress(void *context, const struct engine_report *report)
{
    struct thinking *thinking = context;
    bool analysing = settings_mode(&thinking->session->game.settings) == MODE_ANALYSIS;
    if (analysing && report->completed_depth > thinking->report.completed_depth) {
        signal_analysis_depth(thinking);
    }
    thinking->needs_drawing |=
        thinking->live || report->in_extra_time != thinking->report.in_extra_time;
    thinking->report = *report;
}

void thinking_search(struct thinking *thinking, struct engine_request *request)
{
    struct session *session = thinking->session;
    const struct game *game = &session->game;
    request->position = &game->position;
    request->earlier_keys = game->keys;
    request->earlier_count = (size_t)game->ply;
    request->poll = poll_for_engine;
    request->progress = note_progress;
    request->context = thinking;

    thinking_begin(thinking);
    const struct engine_report *report = engine_think(&session->engine, request);
    note_progress(thinking, report);
    session->last_search =
        (struct last_search){SEARCH_DONE, game->ply, report->best, report->selective_depth};
}
