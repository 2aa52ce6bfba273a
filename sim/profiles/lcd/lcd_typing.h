// The members of struct profile that press keys, for a firmware that is known by its screens.
#pragma once

#include "lcd_reader.h"

static inline const struct lcd_memory *lcd_memory_at(const struct typist *typist)
{
    return (const struct lcd_memory *)reader_of(typist->device)->memory;
}

// --- lcd_typing.c

// From the user's turn, through the items with these words.
bool lcd_open(const struct typist *typist, const cJSON *path);

bool lcd_new_game(const struct typist *typist);
bool lcd_ask_to_load(const struct typist *typist);
bool lcd_set_option(const struct typist *typist, const char *name, const char *value, bool store);
bool lcd_enter_position(const struct typist *typist, const struct position *position);

// --- lcd_learning.c

bool lcd_learn_game(const struct typist *typist);

// Opens the page of each setting that is unknown. It starts and ends at the user's turn.
bool lcd_learn_settings(const struct typist *typist);

// --- lcd_saves.c

void lcd_recover(struct device *device, struct recovery *recovery);
bool lcd_describe_save(const struct firmware *firmware, const struct backup_contents *contents,
                       struct text_buffer *text);

// After each new picture. Finds out what the backup RAM holds when that is first needed, and
// after a load, which game that has brought.
void lcd_consult_twin(struct reader *reader, const struct backup_contents *contents,
                      bool has_just_loaded);
