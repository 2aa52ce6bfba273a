// The backup memory as bytes that are the same on every host: the RAM, then the clock's
// registers. Words have their least significant byte first.
#pragma once

#include "backup_ram.h"

#define BACKUP_PACKED_BYTES (BACKUP_RAM_BYTES + 4 * BACKUP_RTC_WORDS)

void backup_bytes_pack(const struct backup_contents *contents, uint8_t bytes[BACKUP_PACKED_BYTES]);
void backup_bytes_unpack(const uint8_t bytes[BACKUP_PACKED_BYTES],
                         struct backup_contents *contents);

// The built-in firmware leaves the clock's registers at zero.
bool backup_bytes_uses_registers(const struct backup_contents *contents);

void backup_bytes_put_word(uint8_t bytes[4], uint32_t word);
uint32_t backup_bytes_get_word(const uint8_t bytes[4]);
