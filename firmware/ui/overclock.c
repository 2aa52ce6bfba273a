#include "overclock.h"

#include "dialogue.h"
#include "hal.h"

uint32_t overclock_thinking_mhz(const struct session *session)
{
    // A chip that crashes when overclocked must still let the user reach the menu.
    bool barred = session->console.drivers.battery.weak || !session->user_has_had_a_turn;
    uint32_t mhz = settings_amount(&session->game.settings, SETTING_TURBO);
    return barred && mhz > CPU_RATED_MHZ ? CPU_RATED_MHZ : mhz;
}

static bool runs_soundly_at(struct drivers *drivers, uint32_t mhz)
{
    drivers_set_mhz(drivers, mhz);
    bool sound = hal_self_test(HAL_TEST_ROM);
    drivers_set_mhz(drivers, CPU_RATED_MHZ);
    return sound;
}

static void give_up(struct session *session)
{
    session->game.settings.values[SETTING_TURBO] = TURBO_OFF;
    struct settings stored = session->storage.settings;
    if (settings_amount(&stored, SETTING_TURBO) > CPU_RATED_MHZ) {
        stored.values[SETTING_TURBO] = TURBO_OFF;
        storage_store_settings(&session->storage, &stored);
    }
    session_update(session);
    dialogue_notify(&session->console, SIGNAL_NOTICE, "O/C failed", "back to 168 MHz");
}

void overclock_check(struct session *session)
{
    uint32_t mhz = overclock_thinking_mhz(session);
    if (mhz > CPU_RATED_MHZ &&
        (session->rom_is_faulty || !runs_soundly_at(&session->console.drivers, mhz))) {
        give_up(session);
    }
}
