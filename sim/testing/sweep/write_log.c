#include "write_log.h"

#include "allocation.h"

#include <stdlib.h>

// An LED or the display may change by chance in the middle of a write. That makes no pause.
#define SHORTEST_PAUSE (100 * MICROSECOND)

static void log_input(void *context, const struct device *device, const struct board_input *input)
{
    struct write_log *log = context;
    recording_add(&log->recording, device_now(device), input);
    log->bytes_before_last_input = log->byte_count;
    log->had_input = true;
}

static void log_change(void *context, const struct device *device)
{
    (void)device;
    struct write_log *log = context;
    log->had_change = true;
}

static void begin_write(struct write_log *log, const struct board *board)
{
    log->writes =
        allocate_room(log->writes, &log->write_capacity, log->write_count + 1, sizeof *log->writes);
    log->writes[log->write_count++] = (struct logged_write){
        .before = board->backup,
        .time = board->now,
        .first = log->byte_count,
        .inputs_before = log->recording.count,
        .bytes_before_last_input = log->bytes_before_last_input,
    };
}

static void log_byte(void *context, const struct device *device, uint32_t offset, uint8_t value)
{
    struct write_log *log = context;
    int64_t now = device_now(device);
    if (log->write_count == 0 || log->had_input ||
        (log->had_change && now - log->last_byte_at >= SHORTEST_PAUSE)) {
        begin_write(log, device_board(device));
    }
    log->bytes =
        allocate_room(log->bytes, &log->byte_capacity, log->byte_count + 1, sizeof *log->bytes);
    log->bytes[log->byte_count++] = (struct written_byte){offset, value};
    log->writes[log->write_count - 1].count++;
    log->last_byte_at = now;
    log->had_input = false;
    log->had_change = false;
}

void write_log_attach(struct write_log *log, struct device *device)
{
    log->observer =
        (struct device_observer){log, .before_input = log_input, .after_change = log_change,
                                 .before_backup_write = log_byte};
    device_add_observer(device, &log->observer);
}

void write_log_free(struct write_log *log)
{
    free(log->bytes);
    free(log->writes);
    free(log->recording.inputs);
}

void write_log_cut(const struct write_log *log, const struct logged_write *write, size_t bytes,
                   struct backup_contents *contents)
{
    struct backup_ram ram = write->before;
    if (bytes < write->count) {
        backup_ram_arm_cut(&ram, (uint32_t)bytes);
    }
    const struct written_byte *byte = &log->bytes[write->first];
    const struct written_byte *end = byte + write->count;
    while (byte < end && backup_ram_write(&ram, byte->offset, byte->value)) {
        byte++;
    }
    *contents = ram.contents;
}
