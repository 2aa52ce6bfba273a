// What the parts of the server share. Private to this layer.
//
//   gdb_server.c    the device's hooks, and waiting at a stop
//   gdb_packets.c   the answer to each packet
//   gdb_monitor.c   the commands of `monitor`
#pragma once

#include "debuggee.h"
#include "gdb_link.h"
#include "gdb_server.h"

struct gdb_session {
    struct gdb_link link;
    struct debuggee debuggee;
    struct gdb_host host;
    struct text_buffer steps; // from `monitor`, each with a NUL, until the device runs on
};

// What a packet asks for beyond its answer.
enum request_kind {
    REQUEST_NOTHING,
    REQUEST_MOVE, // the answer is the next stop
    REQUEST_DETACH,
    REQUEST_KILL,
};

struct gdb_request {
    enum request_kind kind;
    struct move move;
};

// Answers the link's packet.
struct gdb_request gdb_answer_packet(struct gdb_session *session);

// Tells GDB of the debuggee's stop.
void gdb_report_stop(struct gdb_session *session);

// Appends what the user is to read.
void gdb_monitor(struct gdb_session *session, const char *command, struct text_buffer *answer);
