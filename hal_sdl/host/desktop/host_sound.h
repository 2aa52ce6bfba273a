// The buzzer on the host's loudspeaker. With no sound hardware it is simply silent.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct host_sound *host_sound_open(void);
void host_sound_close(struct host_sound *sound);

bool host_sound_is_audible(const struct host_sound *sound);

// Tells the buzzer's state at this virtual time, changed or not.
void host_sound_set(struct host_sound *sound, int64_t now, bool on);
