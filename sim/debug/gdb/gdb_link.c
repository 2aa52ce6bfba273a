#include "gdb_link.h"

#include "gdb_fields.h"

#include <string.h>

#define CTRL_C 3
#define PRINTED_IN_ONE_PACKET 512U

static uint8_t checksum_of(const char *data, size_t length)
{
    uint8_t sum = 0;
    for (size_t i = 0; i < length; i++) {
        sum = (uint8_t)(sum + (uint8_t)data[i]);
    }
    return sum;
}

static void send_last(struct gdb_link *link)
{
    connection_send(link->connection, link->last_sent.bytes, link->last_sent.length);
}

void gdb_link_send(struct gdb_link *link, const char *data)
{
    text_truncate(&link->last_sent, 0);
    text_append_format(&link->last_sent, "$%s#%02x", data, checksum_of(data, strlen(data)));
    send_last(link);
}

void gdb_link_print(struct gdb_link *link, const char *text)
{
    for (size_t rest = strlen(text); rest > 0;) {
        size_t count = rest < PRINTED_IN_ONE_PACKET ? rest : PRINTED_IN_ONE_PACKET;
        struct text_buffer packet = {0};
        text_append_char(&packet, 'O');
        fields_append_bytes(&packet, (const uint8_t *)text, count);
        gdb_link_send(link, packet.bytes);
        text_free(&packet);
        text += count;
        rest -= count;
    }
}

static void acknowledge(struct gdb_link *link, const char *sign)
{
    if (!link->skips_acknowledgements) {
        connection_send(link->connection, sign, 1);
    }
}

static void refuse(struct gdb_link *link, const char *mistake)
{
    struct problem problem;
    problem_set(&problem, "a packet from GDB %s", mistake);
    problem_print(&problem);
    acknowledge(link, "-");
    if (link->skips_acknowledgements) {
        gdb_link_send(link, GDB_ERROR);
    }
}

static enum link_event finish_packet(struct gdb_link *link)
{
    struct fields fields = fields_of(&link->checksum);
    uint8_t checksum = 0;
    link->part = PART_OUTSIDE;
    if (link->packet.length > GDB_PACKET_LIMIT) {
        refuse(link, "is longer than the limit of 16 kB");
    } else if (!fields_take_bytes(&fields, &checksum, 1) ||
               checksum != checksum_of(link->packet.bytes, link->packet.length)) {
        refuse(link, "has a wrong checksum");
    } else {
        acknowledge(link, "+");
        return LINK_PACKET;
    }
    return LINK_QUIET;
}

// Data has its "$" and "#" escaped, so a "$" always begins a packet.
static enum link_event take_byte(struct gdb_link *link, char byte)
{
    if (byte == '$') {
        if (link->part != PART_OUTSIDE) {
            problem_print(&(struct problem){"a packet from GDB is cut short"});
        }
        text_truncate(&link->packet, 0);
        text_truncate(&link->checksum, 0);
        link->part = PART_DATA;
    } else if (link->part == PART_CHECKSUM) {
        text_append_char(&link->checksum, byte);
        return link->checksum.length == 2 ? finish_packet(link) : LINK_QUIET;
    } else if (link->part == PART_OUTSIDE) {
        if (byte == '-' && !link->skips_acknowledgements) {
            send_last(link);
        }
        return byte == CTRL_C ? LINK_INTERRUPT : LINK_QUIET;
    } else if (byte == '#') {
        link->part = PART_CHECKSUM;
    } else if (link->packet.length <= GDB_PACKET_LIMIT) {
        text_append_char(&link->packet, byte);
    }
    return LINK_QUIET;
}

enum link_event gdb_link_receive(struct gdb_link *link, int milliseconds)
{
    if (link->taken == link->received_count) {
        size_t count = sizeof link->received;
        enum connection_news news =
            connection_receive(link->connection, link->received, &count, milliseconds);
        if (news != CONNECTION_BYTES) {
            return news == CONNECTION_LOST ? LINK_LOST : LINK_QUIET;
        }
        link->received_count = count;
        link->taken = 0;
    }
    enum link_event event = LINK_QUIET;
    while (event == LINK_QUIET && link->taken < link->received_count) {
        event = take_byte(link, link->received[link->taken++]);
    }
    return event;
}

static void forget_peer(struct gdb_link *link)
{
    text_free(&link->packet);
    text_free(&link->checksum);
    text_free(&link->last_sent);
    *link = (struct gdb_link){.connection = link->connection};
}

void gdb_link_hang_up(struct gdb_link *link)
{
    connection_hang_up(link->connection);
    forget_peer(link);
}

void gdb_link_free(struct gdb_link *link)
{
    connection_close(link->connection);
    forget_peer(link);
}
