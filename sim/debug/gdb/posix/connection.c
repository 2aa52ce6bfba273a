#include "connection.h"

#include "allocation.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define NONE (-1)

static const int enabled = 1;

struct connection {
    int listener, input, output;
    uint16_t port;
};

static struct connection *create(struct connection start)
{
    signal(SIGPIPE, SIG_IGN); // a debugger that has gone must not end the run
    struct connection *connection = allocate_zeroed(1, sizeof *connection);
    *connection = start;
    return connection;
}

struct connection *connection_listen(uint16_t port, struct problem *problem)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t length = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 ||
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &enabled, sizeof enabled) != 0 ||
        bind(listener, (struct sockaddr *)&address, length) != 0 || listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &length) != 0) {
        problem_set(problem, "cannot listen on 127.0.0.1:%u: %s", port, strerror(errno));
        close(listener);
        return NULL;
    }
    return create((struct connection){listener, NONE, NONE, ntohs(address.sin_port)});
}

struct connection *connection_take_standard_streams(void)
{
    fflush(stdout);
    struct connection streams = {NONE, dup(STDIN_FILENO), dup(STDOUT_FILENO), .port = 0};
    dup2(STDERR_FILENO, STDOUT_FILENO);
    return create(streams);
}

void connection_hang_up(struct connection *connection)
{
    if (connection->input != NONE) {
        close(connection->input);
        close(connection->output);
    }
    connection->input = NONE;
    connection->output = NONE;
}

void connection_close(struct connection *connection)
{
    connection_hang_up(connection);
    if (connection->listener != NONE) {
        close(connection->listener);
    }
    free(connection);
}

uint16_t connection_port(const struct connection *connection)
{
    return connection->port;
}

static bool is_readable(int descriptor, int milliseconds)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, milliseconds) > 0;
}

// Packets are small and each waits for its answer, so none may be held back.
static void accept_peer(struct connection *connection)
{
    int peer = accept(connection->listener, NULL, NULL);
    if (peer >= 0) {
        setsockopt(peer, IPPROTO_TCP, TCP_NODELAY, &enabled, sizeof enabled);
        connection->input = peer;
        connection->output = dup(peer);
    }
}

enum connection_news connection_receive(struct connection *connection, char *bytes, size_t *count,
                                        int milliseconds)
{
    if (connection->input == NONE) {
        if (connection->listener == NONE) {
            return CONNECTION_LOST;
        }
        if (is_readable(connection->listener, milliseconds)) {
            accept_peer(connection);
        }
        return CONNECTION_QUIET;
    }
    if (!is_readable(connection->input, milliseconds)) {
        return CONNECTION_QUIET;
    }
    ssize_t received = read(connection->input, bytes, *count);
    if (received <= 0) {
        return CONNECTION_LOST;
    }
    *count = (size_t)received;
    return CONNECTION_BYTES;
}

void connection_send(struct connection *connection, const char *bytes, size_t count)
{
    for (ssize_t sent = 0; count > 0 && (sent = write(connection->output, bytes, count)) > 0;) {
        bytes += sent;
        count -= (size_t)sent;
    }
}
