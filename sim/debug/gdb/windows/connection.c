#include "connection.h"

#include "allocation.h"
#include "input_reader.h"

#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <winsock2.h>

static const BOOL enabled = TRUE;

// Sockets are no files here, so a connection has either a listener or the standard streams.
struct connection {
    SOCKET listener, peer;
    uint16_t port;
    HANDLE output; // NULL on a port, and after hanging up
};

static struct connection *create(struct connection start)
{
    struct connection *connection = allocate_zeroed(1, sizeof *connection);
    *connection = start;
    return connection;
}

static void describe_failure(uint16_t port, struct problem *problem)
{
    int error = WSAGetLastError();
    if (error == WSAEADDRINUSE || error == WSAEACCES) {
        problem_set(problem, "cannot listen on 127.0.0.1:%u: Address already in use", port);
    } else {
        problem_set(problem, "cannot listen on 127.0.0.1:%u: Windows error %d", port, error);
    }
}

struct connection *connection_listen(uint16_t port, struct problem *problem)
{
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int length = sizeof address;
    SOCKET listener = WSASocketW(AF_INET, SOCK_STREAM, 0, NULL, 0,
                                 WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (listener == INVALID_SOCKET || bind(listener, (struct sockaddr *)&address, length) != 0 ||
        listen(listener, 1) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &length) != 0) {
        describe_failure(port, problem);
        closesocket(listener);
        return NULL;
    }
    return create((struct connection){listener, INVALID_SOCKET, .port = ntohs(address.sin_port)});
}

static HANDLE copy_handle(FILE *stream)
{
    HANDLE self = GetCurrentProcess();
    HANDLE copy = NULL;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the library's type for a handle
    DuplicateHandle(self, (HANDLE)_get_osfhandle(_fileno(stream)), self, &copy, 0, FALSE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

struct connection *connection_take_standard_streams(void)
{
    fflush(stdout);
    input_reader_start();
    struct connection streams = {INVALID_SOCKET, INVALID_SOCKET, .output = copy_handle(stdout)};
    _dup2(_fileno(stderr), _fileno(stdout));
    return create(streams);
}

void connection_hang_up(struct connection *connection)
{
    if (connection->peer != INVALID_SOCKET) {
        closesocket(connection->peer);
    }
    if (connection->output != NULL) {
        CloseHandle(connection->output);
    }
    *connection =
        (struct connection){connection->listener, INVALID_SOCKET, .port = connection->port};
}

void connection_close(struct connection *connection)
{
    connection_hang_up(connection);
    if (connection->listener != INVALID_SOCKET) {
        closesocket(connection->listener);
    }
    free(connection);
}

uint16_t connection_port(const struct connection *connection)
{
    return connection->port;
}

static bool is_readable(SOCKET socket, int milliseconds)
{
    return WSAPoll(&(WSAPOLLFD){.fd = socket, .events = POLLRDNORM}, 1, milliseconds) > 0;
}

// Packets are small and each waits for its answer, so none may be held back.
static void accept_peer(struct connection *connection)
{
    connection->peer = accept(connection->listener, NULL, NULL);
    setsockopt(connection->peer, IPPROTO_TCP, TCP_NODELAY, (const char *)&enabled, sizeof enabled);
}

static enum connection_news receive_on_port(struct connection *connection, char *bytes,
                                            size_t *count, int milliseconds)
{
    if (connection->peer == INVALID_SOCKET) {
        if (is_readable(connection->listener, milliseconds)) {
            accept_peer(connection);
        }
        return CONNECTION_QUIET;
    }
    if (!is_readable(connection->peer, milliseconds)) {
        return CONNECTION_QUIET;
    }
    int received = recv(connection->peer, bytes, (int)*count, 0);
    if (received <= 0) {
        return CONNECTION_LOST;
    }
    *count = (size_t)received;
    return CONNECTION_BYTES;
}

enum connection_news connection_receive(struct connection *connection, char *bytes, size_t *count,
                                        int milliseconds)
{
    if (connection->listener != INVALID_SOCKET) {
        return receive_on_port(connection, bytes, count, milliseconds);
    }
    return connection->output != NULL ? input_reader_take(bytes, count, milliseconds)
                                      : CONNECTION_LOST;
}

// Both calls wait until all is sent.
void connection_send(struct connection *connection, const char *bytes, size_t count)
{
    if (connection->peer != INVALID_SOCKET) {
        send(connection->peer, bytes, (int)count, 0);
    } else if (connection->output != NULL) {
        WriteFile(connection->output, bytes, (DWORD)count, &(DWORD){0}, NULL);
    }
}
