#include "gdb_session.h"

#include "allocation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATIENCE_MILLISECONDS 20

enum gdb_state {
    GDB_AWAITED,
    GDB_IN_CONTROL,
    GDB_WAITS_FOR_STOP,
    GDB_GONE,
};

struct gdb_server {
    struct gdb_session session;
    struct tracer tracer;
    struct device_observer observer;
    enum gdb_state state;
    bool is_at_reset_vector;
    bool is_killed;
    bool runs_steps;
    const char *failure; // of the run, once it has ended
};

// --- At a stop

static void let_go(struct gdb_server *server)
{
    gdb_link_hang_up(&server->session.link);
    debuggee_release(&server->session.debuggee);
    server->state = GDB_GONE;
}

static void report_stop(struct gdb_server *server)
{
    struct gdb_session *session = &server->session;
    if (session->debuggee.stop.kind == STOP_END) {
        gdb_link_print(&session->link, server->failure);
    }
    server->state = GDB_IN_CONTROL;
    gdb_report_stop(session);
}

static void take_packet(struct gdb_server *server)
{
    struct gdb_request request = gdb_answer_packet(&server->session);
    server->state = GDB_IN_CONTROL;
    if (request.kind == REQUEST_MOVE) {
        server->state = GDB_WAITS_FOR_STOP;
        if (debuggee_move(&server->session.debuggee, request.move)) {
            report_stop(server);
        }
    } else if (request.kind != REQUEST_NOTHING) {
        server->is_killed = request.kind == REQUEST_KILL && server->session.host.may_kill;
        let_go(server);
    }
}

// A port may be tried by something that is no debugger, such as a task that waits for it to open.
static void lose_peer(struct gdb_server *server)
{
    bool waits_on =
        server->state == GDB_AWAITED && connection_port(server->session.link.connection) != 0;
    let_go(server);
    server->state = waits_on ? GDB_AWAITED : GDB_GONE;
}

// Returns when the device is to run on.
static void serve(struct gdb_server *server)
{
    const struct gdb_host *host = &server->session.host;
    while (server->state == GDB_AWAITED || server->state == GDB_IN_CONTROL) {
        enum link_event event = gdb_link_receive(&server->session.link, PATIENCE_MILLISECONDS);
        if (event == LINK_PACKET) {
            take_packet(server);
        } else if (event == LINK_LOST) {
            lose_peer(server);
        } else if (host->keep_waiting != NULL && !host->keep_waiting(host->context)) {
            let_go(server);
        }
    }
}

static void stop_here(struct gdb_server *server, enum stop_kind kind, const char *why)
{
    debuggee_halt(&server->session.debuggee, kind);
    gdb_link_print(&server->session.link, why);
    report_stop(server);
    serve(server);
}

// --- While the device runs

static void stop_at_reset_vector(void *context, struct cpu *cpu)
{
    struct gdb_server *server = context;
    server->is_at_reset_vector = true;
    cpu_stop(cpu);
}

static void await_debugger(struct gdb_server *server)
{
    uint16_t port = connection_port(server->session.link.connection);
    if (port != 0) {
        fprintf(stderr, "Waiting for GDB on 127.0.0.1:%u\n", port);
    }
    server->is_at_reset_vector = false;
    server->tracer.cpu.before_instruction = NULL;
    debuggee_halt(&server->session.debuggee, STOP_STEP);
    serve(server);
}

static bool at_stop(void *context)
{
    struct gdb_server *server = context;
    if (server->is_at_reset_vector) {
        await_debugger(server);
    } else if (debuggee_has_arrived(&server->session.debuggee)) {
        report_stop(server);
        serve(server);
    }
    return !server->is_killed;
}

static bool is_interrupted(void *context)
{
    struct gdb_server *server = context;
    enum link_event event = gdb_link_receive(&server->session.link, 0);
    return event == LINK_INTERRUPT || event == LINK_LOST;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the hook's signature
static bool pace(void *context, const struct device *device, int64_t *until)
{
    (void)device;
    (void)until;
    struct gdb_server *server = context;
    if (server->state == GDB_AWAITED || server->is_killed) {
        return !server->is_killed;
    }
    enum link_event event = gdb_link_receive(&server->session.link, 0);
    if (server->state == GDB_GONE && event == LINK_PACKET) {
        debuggee_halt(&server->session.debuggee, STOP_STEP);
        take_packet(server);
        serve(server);
    } else if (server->state == GDB_WAITS_FOR_STOP && event == LINK_INTERRUPT) {
        stop_here(server, STOP_INTERRUPT, "");
    } else if (server->state == GDB_WAITS_FOR_STOP && event == LINK_LOST) {
        let_go(server);
    } else if (event == LINK_LOST) {
        gdb_link_hang_up(&server->session.link);
    }
    return !server->is_killed;
}

// --- The steps of `monitor`

static void run_step(struct gdb_server *server, const char *json)
{
    struct gdb_session *session = &server->session;
    struct text_buffer answer = {0};
    bool passed = session->host.run_step(session->debuggee.device, json, &answer);
    if (server->state != GDB_WAITS_FOR_STOP) {
        fputs(text_string(&answer), stderr);
    } else if (passed) {
        gdb_link_print(&session->link, text_string(&answer));
    } else {
        stop_here(server, STOP_STEP, text_string(&answer));
    }
    text_free(&answer);
}

// More steps may be added at a stop within one.
static void run_steps(void *context)
{
    struct gdb_server *server = context;
    if (server->runs_steps) {
        return;
    }
    server->runs_steps = true;
    while (server->session.steps.length > 0 && !server->is_killed) {
        struct text_buffer steps = server->session.steps;
        server->session.steps = (struct text_buffer){0};
        for (const char *json = steps.bytes; json < steps.bytes + steps.length;
             json += strlen(json) + 1) {
            run_step(server, json);
        }
        text_free(&steps);
    }
    server->runs_steps = false;
}

// --- The whole

struct gdb_server *gdb_server_create(struct connection *connection, struct device *device,
                                     const struct image_symbols *symbols, struct gdb_host host)
{
    struct gdb_server *server = allocate_zeroed(1, sizeof *server);
    server->session.link.connection = connection;
    server->session.host = host;
    server->tracer = (struct tracer){{server, .before_instruction = stop_at_reset_vector},
                                     .at_stop = at_stop,
                                     .take_turn = run_steps};
    server->observer = (struct device_observer){server, .pace = pace};
    debuggee_begin(&server->session.debuggee, device, symbols, is_interrupted, server);
    device_add_tracer(device, &server->tracer);
    device_add_observer(device, &server->observer);
    return server;
}

static void stop_at_failure(struct gdb_server *server, const char *failure)
{
    struct debuggee *debuggee = &server->session.debuggee;
    server->failure = failure;
    debuggee->has_ended = true;
    stop_here(server, STOP_END, "");
    while (server->state == GDB_WAITS_FOR_STOP && server->session.steps.length > 0) {
        debuggee->has_ended = false;
        run_steps(server);
        debuggee->has_ended = true;
        if (server->state == GDB_WAITS_FOR_STOP) {
            stop_here(server, STOP_STEP, "");
        }
    }
}

void gdb_server_finish(struct gdb_server *server, int status, const char *failure)
{
    struct gdb_session *session = &server->session;
    struct device *device = session->debuggee.device;
    device_step(device, device_now(device)); // a run with no time in it has not come to the start
    run_steps(server);
    if (failure != NULL && server->state == GDB_WAITS_FOR_STOP) {
        stop_at_failure(server, failure);
    }
    if (server->state == GDB_WAITS_FOR_STOP) {
        char packet[16];
        snprintf(packet, sizeof packet, "W%02x", (unsigned)status);
        gdb_link_send(&session->link, packet);
    }
    device_remove_observer(device, &server->observer);
    device_remove_tracer(device, &server->tracer);
    debuggee_end(&session->debuggee);
    gdb_link_free(&session->link);
    text_free(&session->steps);
    free(server);
}
