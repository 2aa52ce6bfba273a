#include "host_sound.h"

#include "allocation.h"
#include "buzzer_tone.h"
#include "standard_streams.h"

#include <SDL.h>
#include <stdlib.h>

struct host_sound {
    SDL_AudioDeviceID device; // 0 if there is none
    struct buzzer_tone tone;
};

static void fill(void *context, Uint8 *stream, int bytes)
{
    buzzer_tone_play(context, (int16_t *)(void *)stream, (size_t)bytes / sizeof(int16_t));
}

static void open_device(void *context)
{
    struct host_sound *sound = context;
    const SDL_AudioSpec wanted = {
        .freq = TONE_SAMPLE_RATE,
        .format = AUDIO_S16SYS,
        .channels = 1,
        .samples = 1024,
        .callback = fill,
        .userdata = &sound->tone,
    };
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        sound->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
}

struct host_sound *host_sound_open(void)
{
    struct host_sound *sound = allocate_zeroed(1, sizeof *sound);
    // On a machine with no sound card ALSA prints a page of complaints, though nothing is wrong.
    standard_streams_call_quietly(open_device, sound);
    SDL_PauseAudioDevice(sound->device, 0);
    return sound;
}

void host_sound_close(struct host_sound *sound)
{
    SDL_CloseAudioDevice(sound->device);
    free(sound);
}

bool host_sound_is_audible(const struct host_sound *sound)
{
    return sound->device != 0;
}

void host_sound_set(struct host_sound *sound, int64_t now, bool on)
{
    SDL_LockAudioDevice(sound->device);
    buzzer_tone_set(&sound->tone, now, on);
    SDL_UnlockAudioDevice(sound->device);
}
