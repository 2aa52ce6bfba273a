// The profiles that read a firmware by its screens. Each is a data file, and lcd/ is their code.
#pragma once

#include "profile.h"

struct screen_profiles;

// The one in this file, or with a NULL path those of assets/profiles. NULL on failure.
struct screen_profiles *screen_profiles_load(const char *path, struct problem *problem);
void screen_profiles_free(struct screen_profiles *profiles);

// That of the newest version, which also serves for unknown ones.
const struct profile *screen_profiles_first(const struct screen_profiles *profiles);

// The one whose start screen this is. Else the first, if `present` is none of them and the frame
// looks like a CT800's. Else `present`.
const struct profile *screen_profiles_choose(const struct screen_profiles *profiles,
                                             const struct profile *present,
                                             const struct lcd_frame *frame);
