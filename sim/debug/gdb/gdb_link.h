// The packets of GDB's remote protocol on a connection: "$" data "#" checksum, and their
// acknowledgements. A damaged packet is asked for again, and named on standard error.
#pragma once

#include "connection.h"
#include "text_buffer.h"

#define GDB_PACKET_LIMIT 0x4000U // bytes of data

enum link_event {
    LINK_QUIET,
    LINK_PACKET,    // it is in `packet`
    LINK_INTERRUPT, // Ctrl-C
    LINK_LOST,
};

enum packet_part {
    PART_OUTSIDE,
    PART_DATA,
    PART_CHECKSUM,
};

// Start with zeros and a connection.
struct gdb_link {
    struct connection *connection;
    bool skips_acknowledgements;
    struct text_buffer packet;

    enum packet_part part;
    struct text_buffer checksum, last_sent;
    char received[1024];
    size_t received_count, taken;
};

// Waits up to that long. A packet may arrive in pieces, over several calls.
enum link_event gdb_link_receive(struct gdb_link *link, int milliseconds);

void gdb_link_send(struct gdb_link *link, const char *data);

// Text for the debugger's console. GDB takes it while the program runs, and during `monitor`.
void gdb_link_print(struct gdb_link *link, const char *text);

// Drops the peer, and is ready for another.
void gdb_link_hang_up(struct gdb_link *link);

// Also closes the connection.
void gdb_link_free(struct gdb_link *link);
