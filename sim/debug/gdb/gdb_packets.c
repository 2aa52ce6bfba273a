// GDB's remote protocol, for one thread in all-stop mode. An unknown packet gets an empty answer,
// as the protocol asks. A faulty one gets an error, and its cause goes to standard error.
#include "gdb_session.h"

#include "allocation.h"
#include "gdb_fields.h"
#include "gdb_registers.h"

#include <ctype.h>
#include <string.h>

#define MOST_BYTES (GDB_PACKET_LIMIT / 2) // of memory, in one answer
#define QUOTED_LENGTH 40

// One packet and what comes of it.
struct exchange {
    struct gdb_session *session;
    struct debuggee *debuggee;
    struct fields fields;
    struct text_buffer answer;
    struct gdb_request request;
    struct problem problem; // why a handler has failed, unless the packet is malformed
};

static bool is_at_end(const struct exchange *exchange)
{
    return fields_left(&exchange->fields) == 0;
}

static bool answer_with(struct exchange *exchange, const char *text)
{
    text_append(&exchange->answer, text);
    return true;
}

static bool take_range(struct fields *fields, struct cpu_range *range)
{
    return fields_take_number(fields, &range->start) && fields_take_text(fields, ",") &&
           fields_take_number(fields, &range->size);
}

// --- Stops

enum gdb_signal {
    SIGNAL_INT = 2,
    SIGNAL_ILL = 4,
    SIGNAL_TRAP = 5,
    SIGNAL_FPE = 8,
    SIGNAL_BUS = 10,
    SIGNAL_SEGV = 11,
};

static enum gdb_signal signal_of_fault(enum cpu_fault fault)
{
    switch (fault) {
    case CPU_FAULT_DIVIDE_BY_ZERO:
        return SIGNAL_FPE;
    case CPU_FAULT_UNALIGNED:
        return SIGNAL_BUS;
    case CPU_FAULT_BREAKPOINT:
        return SIGNAL_TRAP;
    case CPU_FAULT_UNDEFINED:
    case CPU_FAULT_UNKNOWN_INSTRUCTION:
    case CPU_FAULT_NO_COPROCESSOR:
    case CPU_FAULT_MASKED_CALL:
        return SIGNAL_ILL;
    default:
        return SIGNAL_SEGV;
    }
}

static bool tell_stop(struct exchange *exchange)
{
    static const char *const watch_names[] = {
        [TRAP_WRITE] = "watch", [TRAP_READ] = "rwatch", [TRAP_ACCESS] = "awatch"};
    const struct stop *stop = &exchange->debuggee->stop;
    enum gdb_signal signal = stop->kind == STOP_INTERRUPT ? SIGNAL_INT : SIGNAL_TRAP;
    text_append_format(&exchange->answer, "T%02x",
                       stop->kind == STOP_FAULT ? signal_of_fault(stop->fault) : signal);
    if (stop->kind == STOP_WATCHPOINT) {
        text_append_format(&exchange->answer, "%s:%x;", watch_names[stop->watchpoint.kind],
                           stop->watchpoint.range.start);
    } else if (stop->kind == STOP_BEGINNING) {
        text_append(&exchange->answer, "replaylog:begin;");
    }
    return answer_with(exchange, "thread:1;");
}

void gdb_report_stop(struct gdb_session *session)
{
    struct exchange exchange = {.debuggee = &session->debuggee};
    tell_stop(&exchange);
    gdb_link_print(&session->link, text_string(&session->debuggee.why));
    gdb_link_send(&session->link, exchange.answer.bytes);
    text_free(&exchange.answer);
}

// --- Registers

static void append_register(struct exchange *exchange, uint32_t number)
{
    uint8_t bytes[GDB_REGISTER_MOST_BYTES];
    gdb_register_read(device_cpu(debuggee_view(exchange->debuggee)), number, bytes);
    fields_append_bytes(&exchange->answer, bytes, gdb_register_size(number));
}

static bool read_registers(struct exchange *exchange)
{
    for (uint32_t number = 0; number < GDB_REGISTER_COUNT; number++) {
        append_register(exchange, number);
    }
    return is_at_end(exchange);
}

static bool take_register_number(struct exchange *exchange, uint32_t *number)
{
    return fields_take_number(&exchange->fields, number) &&
           (*number < GDB_REGISTER_COUNT ||
            FAIL(&exchange->problem, "there is no register %u", *number));
}

static bool read_register(struct exchange *exchange)
{
    uint32_t number = 0;
    if (!take_register_number(exchange, &number)) {
        return false;
    }
    append_register(exchange, number);
    return is_at_end(exchange);
}

// The stack pointer has two numbers, so only the values that differ from the old ones are written.
static bool write_some_registers(struct exchange *exchange, uint32_t first, uint32_t end)
{
    struct cpu *cpu = device_cpu(debuggee_view(exchange->debuggee));
    uint8_t old[GDB_REGISTER_COUNT][GDB_REGISTER_MOST_BYTES] = {0};
    uint8_t wanted[GDB_REGISTER_COUNT][GDB_REGISTER_MOST_BYTES] = {0};
    for (uint32_t number = first; number < end; number++) {
        gdb_register_read(cpu, number, old[number]);
        if (!fields_take_bytes(&exchange->fields, wanted[number], gdb_register_size(number))) {
            return false;
        }
    }
    if (!is_at_end(exchange) || (memcmp(old, wanted, sizeof old) != 0 &&
                                 !debuggee_may_edit(exchange->debuggee, &exchange->problem))) {
        return false;
    }
    for (uint32_t number = first; number < end; number++) {
        if (memcmp(old[number], wanted[number], sizeof old[number]) != 0) {
            gdb_register_write(cpu, number, wanted[number]);
        }
    }
    return answer_with(exchange, "OK");
}

static bool write_registers(struct exchange *exchange)
{
    return write_some_registers(exchange, 0, GDB_REGISTER_COUNT);
}

static bool write_register(struct exchange *exchange)
{
    uint32_t number = 0;
    return take_register_number(exchange, &number) && fields_take_text(&exchange->fields, "=") &&
           write_some_registers(exchange, number, number + 1);
}

static bool read_description(struct exchange *exchange)
{
    struct cpu_range part;
    if (!fields_take_text(&exchange->fields, "target.xml:") ||
        !take_range(&exchange->fields, &part)) {
        return false;
    }
    struct text_buffer xml = {0};
    gdb_registers_describe(&xml);
    size_t start = part.start < xml.length ? part.start : xml.length;
    bool is_last = xml.length - start <= part.size;
    text_append_char(&exchange->answer, is_last ? 'l' : 'm');
    text_append_bytes(&exchange->answer, xml.bytes + start,
                      is_last ? xml.length - start : part.size);
    text_free(&xml);
    return is_at_end(exchange);
}

// --- Memory

// GDB tries many addresses that are no memory, and says so itself where it matters.
static bool read_memory(struct exchange *exchange)
{
    struct cpu_range range;
    uint8_t bytes[MOST_BYTES];
    if (!take_range(&exchange->fields, &range) || !is_at_end(exchange)) {
        return false;
    }
    size_t count = device_peek(debuggee_view(exchange->debuggee), range.start, bytes,
                               range.size < MOST_BYTES ? range.size : MOST_BYTES);
    fields_append_bytes(&exchange->answer, bytes, count);
    return count > 0 || answer_with(exchange, GDB_ERROR);
}

// GDB's `load` of the image that is there already is no edit.
static bool store(struct exchange *exchange, struct cpu_range range, const uint8_t *bytes)
{
    struct device *device = debuggee_view(exchange->debuggee);
    uint8_t old[GDB_PACKET_LIMIT];
    size_t reached = device_peek(device, range.start, old, range.size);
    if (reached == range.size && range.start < CHIP_PERIPHERALS &&
        memcmp(old, bytes, range.size) == 0) {
        return true;
    }
    return debuggee_may_edit(exchange->debuggee, &exchange->problem) &&
           ((reached == range.size && device_poke(device, range.start, bytes, range.size)) ||
            FAIL(&exchange->problem, "GDB cannot write %u bytes at 0x%08X", range.size,
                 range.start));
}

static bool write_memory(struct exchange *exchange,
                         bool (*take)(struct fields *, uint8_t *, size_t))
{
    struct cpu_range range;
    uint8_t bytes[GDB_PACKET_LIMIT];
    return take_range(&exchange->fields, &range) && fields_take_text(&exchange->fields, ":") &&
           range.size <= sizeof bytes && take(&exchange->fields, bytes, range.size) &&
           is_at_end(exchange) && store(exchange, range, bytes) && answer_with(exchange, "OK");
}

static bool write_hexadecimal(struct exchange *exchange)
{
    return write_memory(exchange, fields_take_bytes);
}

static bool write_binary(struct exchange *exchange)
{
    return write_memory(exchange, fields_take_binary);
}

// --- Breakpoints and watchpoints

static bool take_trap(struct exchange *exchange, struct trap *trap)
{
    uint32_t kind = 0;
    bool is_whole = fields_take_number(&exchange->fields, &kind) && kind < TRAP_KIND_COUNT &&
                    fields_take_text(&exchange->fields, ",") &&
                    take_range(&exchange->fields, &trap->range);
    trap->kind = (enum trap_kind)kind;
    return is_whole && is_at_end(exchange);
}

static bool add_trap(struct exchange *exchange)
{
    struct trap trap;
    return take_trap(exchange, &trap) &&
           (traps_add(&exchange->debuggee->traps, trap) ||
            FAIL(&exchange->problem, "the limits are %d breakpoints and %d watchpoints",
                 MOST_BREAKPOINTS, MOST_WATCHPOINTS)) &&
           answer_with(exchange, "OK");
}

static bool remove_trap(struct exchange *exchange)
{
    struct trap trap;
    if (!take_trap(exchange, &trap)) {
        return false;
    }
    traps_remove(&exchange->debuggee->traps, trap);
    return answer_with(exchange, "OK");
}

// --- Running

// The signal that GDB passes on is dropped: a fault reaches its handler anyway.
static bool take_action(struct exchange *exchange)
{
    struct fields *fields = &exchange->fields;
    uint32_t signal = 0;
    bool is_step = fields_left(fields) > 0 && tolower((unsigned char)*fields->next) == 's';
    exchange->request = (struct gdb_request){REQUEST_MOVE, {.is_step = is_step}};
    return fields_take_text(fields, is_step ? "s" : "c") ||
           (fields_take_text(fields, is_step ? "S" : "C") && fields_take_number(fields, &signal));
}

static bool move_forward(struct exchange *exchange)
{
    exchange->fields = fields_of(&exchange->session->link.packet);
    return take_action(exchange) && is_at_end(exchange);
}

static bool move_backward(struct exchange *exchange)
{
    bool is_whole = take_action(exchange) && is_at_end(exchange);
    exchange->request.move.is_backward = true;
    return is_whole;
}

static bool detach(struct exchange *exchange)
{
    exchange->request.kind = REQUEST_DETACH;
    return answer_with(exchange, "OK");
}

static bool kill_run(struct exchange *exchange)
{
    exchange->request.kind = REQUEST_KILL;
    return answer_with(exchange, "OK");
}

// --- The rest

static bool run_monitor(struct exchange *exchange)
{
    char command[MOST_BYTES + 1] = "";
    if (!fields_take_bytes(&exchange->fields, (uint8_t *)command,
                           fields_left(&exchange->fields) / 2) ||
        !is_at_end(exchange)) {
        return false;
    }
    struct text_buffer text = {0};
    gdb_monitor(exchange->session, command, &text);
    gdb_link_print(&exchange->session->link, text_string(&text));
    text_free(&text);
    return answer_with(exchange, "OK");
}

static bool tell_features(struct exchange *exchange)
{
    text_append_format(&exchange->answer,
                       "PacketSize=%x;QStartNoAckMode+;qXfer:features:read+;vContSupported+;"
                       "ReverseStep+;ReverseContinue+",
                       GDB_PACKET_LIMIT);
    return true;
}

static bool skip_acknowledgements(struct exchange *exchange)
{
    exchange->session->link.skips_acknowledgements = true;
    return answer_with(exchange, "OK");
}

// The first row whose name begins the packet counts. It has a handler or a fixed answer.
static const struct packet_type {
    const char *name;
    bool (*handle)(struct exchange *exchange);
    const char *answer;
} packet_types[] = {
    {"?", .handle = tell_stop},
    {"!", .answer = "OK"},
    {"b", .handle = move_backward},
    {"c", .handle = move_forward},
    {"C", .handle = move_forward},
    {"D", .handle = detach},
    {"g", .handle = read_registers},
    {"G", .handle = write_registers},
    {"H", .answer = "OK"},
    {"k", .handle = kill_run},
    {"m", .handle = read_memory},
    {"M", .handle = write_hexadecimal},
    {"p", .handle = read_register},
    {"P", .handle = write_register},
    {"qAttached", .answer = "1"},
    {"qCRC:", .answer = ""},
    {"qC", .answer = "QC1"},
    {"qfThreadInfo", .answer = "m1"},
    {"qsThreadInfo", .answer = "l"},
    {"qRcmd,", .handle = run_monitor},
    {"qSupported", .handle = tell_features},
    {"qXfer:features:read:", .handle = read_description},
    {"QStartNoAckMode", .handle = skip_acknowledgements},
    {"s", .handle = move_forward},
    {"S", .handle = move_forward},
    {"T", .answer = "OK"},
    {"vCont?", .answer = "vCont;c;C;s;S"},
    {"vCont;", .handle = take_action}, // the first action is for the one thread
    {"vKill", .handle = kill_run},
    {"X", .handle = write_binary},
    {"z", .handle = remove_trap},
    {"Z", .handle = add_trap},
    {"", .answer = ""},
};

static void refuse(struct exchange *exchange)
{
    const struct text_buffer *packet = &exchange->session->link.packet;
    char quote[QUOTED_LENGTH + 1] = "";
    for (size_t i = 0; i < packet->length && i < QUOTED_LENGTH; i++) {
        quote[i] = isprint((unsigned char)packet->bytes[i]) ? packet->bytes[i] : '?';
    }
    if (exchange->problem.text[0] == '\0') {
        problem_set(&exchange->problem, "a packet from GDB is malformed: %s", quote);
    }
    problem_print(&exchange->problem);
    exchange->request.kind = REQUEST_NOTHING;
    text_truncate(&exchange->answer, 0);
    answer_with(exchange, GDB_ERROR);
}

struct gdb_request gdb_answer_packet(struct gdb_session *session)
{
    struct exchange exchange = {session, &session->debuggee,
                                .fields = fields_of(&session->link.packet)};
    const struct packet_type *type = packet_types;
    while (!fields_take_text(&exchange.fields, type->name)) {
        type++;
    }
    if (type->handle == NULL) {
        answer_with(&exchange, type->answer);
    } else if (!type->handle(&exchange)) {
        refuse(&exchange);
    }
    if (exchange.request.kind != REQUEST_MOVE) {
        gdb_link_send(&session->link, text_string(&exchange.answer));
    }
    text_free(&exchange.answer);
    return exchange.request;
}
