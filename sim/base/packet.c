#include "packet.h"

#include <string.h>

void packet_put_text(struct text_buffer *packet, const struct text_buffer *text)
{
    text_append_bytes(packet, &text->length, sizeof text->length);
    text_append_bytes(packet, text_string(text), text->length);
}

void packet_take(struct packet_reader *reader, void *data, size_t size)
{
    memcpy(data, reader->next, size);
    reader->next += size;
}

struct text_buffer packet_take_text(struct packet_reader *reader)
{
    size_t length = 0;
    packet_take(reader, &length, sizeof length);
    struct text_buffer text = {0};
    text_append_bytes(&text, reader->next, length);
    reader->next += length;
    return text;
}
