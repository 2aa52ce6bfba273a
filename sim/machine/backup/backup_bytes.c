#include "backup_bytes.h"

#include <string.h>

void backup_bytes_pack(const struct backup_contents *contents, uint8_t bytes[BACKUP_PACKED_BYTES])
{
    memcpy(bytes, contents->bytes, BACKUP_RAM_BYTES);
    for (int i = 0; i < BACKUP_RTC_WORDS; i++) {
        backup_bytes_put_word(&bytes[BACKUP_RAM_BYTES + 4 * i], contents->rtc[i]);
    }
}

void backup_bytes_unpack(const uint8_t bytes[BACKUP_PACKED_BYTES], struct backup_contents *contents)
{
    memcpy(contents->bytes, bytes, BACKUP_RAM_BYTES);
    for (int i = 0; i < BACKUP_RTC_WORDS; i++) {
        contents->rtc[i] = backup_bytes_get_word(&bytes[BACKUP_RAM_BYTES + 4 * i]);
    }
}

bool backup_bytes_uses_registers(const struct backup_contents *contents)
{
    static const uint32_t zeros[BACKUP_RTC_WORDS];
    return memcmp(contents->rtc, zeros, sizeof zeros) != 0;
}

void backup_bytes_put_word(uint8_t bytes[4], uint32_t word)
{
    for (int i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(word >> (8 * i));
    }
}

uint32_t backup_bytes_get_word(const uint8_t bytes[4])
{
    uint32_t word = 0;
    for (int i = 0; i < 4; i++) {
        word |= (uint32_t)bytes[i] << (8 * i);
    }
    return word;
}
