// A stream of bytes to and from a debugger: a TCP port on the loopback interface, or this program's
// standard input and output. It has one peer at a time.
#pragma once

#include "problem.h"

#include <stddef.h>
#include <stdint.h>

struct connection;

// With port 0 the system picks a free one. NULL if the port cannot be had.
struct connection *connection_listen(uint16_t port, struct problem *problem);

// From now on, what the program prints to standard output goes to standard error.
struct connection *connection_take_standard_streams(void);

void connection_close(struct connection *connection);

// 0 for the standard streams.
uint16_t connection_port(const struct connection *connection);

enum connection_news {
    CONNECTION_QUIET,
    CONNECTION_BYTES,
    CONNECTION_LOST, // the peer has gone, and stays so until hanging up
};

// Waits up to that long for bytes, and takes a new peer if there is none. `*count` is the room at
// first, and then how many have come.
enum connection_news connection_receive(struct connection *connection, char *bytes, size_t *count,
                                        int milliseconds);

// A failure shows at the next receiving.
void connection_send(struct connection *connection, const char *bytes, size_t count);

// Ends the connection to the present peer. On a port, another may then come.
void connection_hang_up(struct connection *connection);
