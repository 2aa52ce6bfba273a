// The parts of the profile of our own firmware. profile.h says what each has to do.
#pragma once

#include "reader.h"

// Reads the serial line (docs/serial-line.md), and keeps an announced game apart until it is
// complete. Lines that make no sense are ignored, since a foreign flash image may send anything.
struct serial_reader {
    struct followed_game incoming;
    bool incoming_is_sound;
    char line[2 * FEN_SIZE];
    int line_length;
};

void serial_reader_forget(struct reader *reader);
void serial_reader_hear(struct reader *reader, uint8_t byte);

bool built_in_new_game(const struct typist *typist);
bool built_in_ask_to_load(const struct typist *typist);
bool built_in_set_option(const struct typist *typist, const char *name, const char *value,
                         bool store);
bool built_in_enter_position(const struct typist *typist, const struct position *position);

extern const struct screen_forms built_in_screen_forms;

void built_in_recover(struct device *device, struct recovery *recovery);
bool built_in_save_is_damaged(const struct backup_contents *contents);
bool built_in_describe_save(const struct firmware *firmware, const struct backup_contents *contents,
                            struct text_buffer *text);
