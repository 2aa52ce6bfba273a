// The GDB server on a small running image. Each line of the input becomes a packet with the right
// checksum, but one that starts with "~" is sent as it is. This file takes the connection's place.
#include "allocation.h"
#include "fuzz_target.h"
#include "gdb_server.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_RUN (2 * MILLISECOND)
#define MOST_STEPS 50 // each reset is one, and a program may ask for thousands

// --- The debugger's side

struct connection {
    struct text_buffer script;
    size_t taken;
};

static void add_line(struct text_buffer *script, const uint8_t *line, size_t length)
{
    if (length > 0 && line[0] == '~') {
        text_append_bytes(script, line + 1, length - 1);
        return;
    }
    unsigned sum = 0;
    for (size_t i = 0; i < length; i++) {
        sum += line[i];
    }
    text_append_char(script, '$');
    text_append_bytes(script, line, length);
    text_append_format(script, "#%02x", sum % 256);
}

// While the image runs, it gets a byte only if that is Ctrl-C.
enum connection_news connection_receive(struct connection *connection, char *bytes, size_t *count,
                                        int milliseconds)
{
    if (connection->taken == connection->script.length) {
        return CONNECTION_LOST;
    }
    *bytes = connection->script.bytes[connection->taken];
    *count = milliseconds > 0 || *bytes == '\003';
    connection->taken += *count;
    return *count > 0 ? CONNECTION_BYTES : CONNECTION_QUIET;
}

// What the server sends is an acknowledgement or a whole packet of plain text.
void connection_send(struct connection *connection, const char *bytes, size_t count)
{
    (void)connection;
    if (count > 1 && (bytes[0] != '$' || strcspn(bytes + 1, "$#*}") != count - 4)) {
        abort();
    }
}

struct connection *connection_listen(uint16_t port, struct problem *problem)
{
    (void)port;
    (void)problem;
    return allocate_zeroed(1, sizeof(struct connection));
}

uint16_t connection_port(const struct connection *connection)
{
    (void)connection;
    return 0;
}

void connection_hang_up(struct connection *connection)
{
    connection->taken = connection->script.length;
}

void connection_close(struct connection *connection)
{
    text_free(&connection->script);
    free(connection);
}

// --- The device's side

static void ignore(struct follower *follower)
{
    (void)follower;
}

static void ignore_byte(struct follower *follower, uint8_t byte)
{
    (void)follower;
    (void)byte;
}

static void ignore_board(struct follower *follower, const struct board *board)
{
    (void)follower;
    (void)board;
}

static void destroy(struct follower *follower)
{
    free(follower);
}

static struct device *create_device(void)
{
    // The vectors, and then: adds r0, #1; push {r0}; pop {r1}; b to the start.
    static const struct flash_image image = {.bytes = {0x00, 0x01, 0x00, 0x20, 0x09, 0x00, 0x00,
                                                       0x08, 0x01, 0x30, 0x01, 0xB4, 0x02, 0xBC,
                                                       0xFB, 0xE7}};
    struct follower *follower = allocate_zeroed(1, sizeof *follower);
    *follower =
        (struct follower){sizeof *follower, ignore, ignore_byte, ignore_board, .destroy = destroy};
    return device_create(&(struct board_setup){.power = POWER_USB}, &image, follower);
}

static enum step_timing check_step(const char *json, struct text_buffer *answer)
{
    text_append(answer, json);
    return (enum step_timing)(strlen(json) % (STEP_ACTS + 1));
}

// Those that act are a reset.
static bool run_step(struct device *device, const char *json, struct text_buffer *answer)
{
    if (check_step(json, answer) == STEP_ACTS) {
        device_apply(device, &(struct board_input){INPUT_FAULT, .fault.kind = FAULT_RESET_PIN});
    }
    return strlen(json) % 2 == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct connection *connection = connection_listen(0, NULL);
    for (size_t start = 0, end = 0; end < size; end++) {
        if (data[end] == '\n') {
            add_line(&connection->script, data + start, end - start);
            start = end + 1;
        }
    }
    struct device *device = create_device();
    struct gdb_server *server = gdb_server_create(
        connection, device, NULL, (struct gdb_host){check_step, run_step, .may_kill = true});
    bool running = true;
    for (int steps = 0; steps < MOST_STEPS && running && device_now(device) < LONGEST_RUN;
         steps++) {
        running = device_step(device, LONGEST_RUN);
    }
    gdb_server_finish(server, 1, "the run has ended\n");
    device_destroy(device);
    return 0;
}
