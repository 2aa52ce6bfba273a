#include "saved_state.h"

void saved_state_read(const struct backup_contents *contents, struct saved_state *state)
{
    uint32_t offset;
    enum backup_state copies = backup_copy_find(contents->bytes, &offset);
    state->has_settings = copies == BACKUP_SOUND;
    if (state->has_settings) {
        save_get_settings(contents->bytes + offset, &state->settings);
        state->kind = save_get_game(contents->bytes + offset, &state->game);
    } else {
        settings_reset(&state->settings);
        state->kind = copies == BACKUP_DAMAGED ? SAVE_DAMAGED : SAVE_NONE;
    }
}
