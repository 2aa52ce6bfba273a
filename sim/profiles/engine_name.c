#include "engine_name.h"

#include "flash_image.h"
#include "reader.h"

#include <string.h>

#define LABEL "CT800 engine "
#define LABEL_LENGTH (sizeof LABEL - 1)
#define HASH_LENGTH 8

extern const char engine_name_text[]; // the label and the hash, from cmake/source_hash.cmake

static const char *find_in(const struct flash_image *image)
{
    for (size_t at = 0; at + LABEL_LENGTH + HASH_LENGTH < sizeof image->bytes; at++) {
        const char *text = (const char *)image->bytes + at;
        if (memcmp(text, LABEL, LABEL_LENGTH) == 0 && text[LABEL_LENGTH + HASH_LENGTH] == '\0' &&
            strspn(text + LABEL_LENGTH, "0123456789abcdef") == HASH_LENGTH) {
            return text + LABEL_LENGTH;
        }
    }
    return NULL;
}

const char *engine_name_of(const struct device *device)
{
    const struct flash_image *image = firmware_image(reader_of(device)->firmware);
    return image != NULL ? find_in(image) : engine_name_text + LABEL_LENGTH;
}
