#include "write_log.h"

#include "allocation.h"

#include <stdlib.h>

// An LED or the display may change by chance in the middle of a write. That makes no pause.
#define SHORTEST_PAUSE (100 * MICROSECOND)

static void log_input(void *context, const struct device *device, const struct board_input *input)
{
    struct write_log *log = context;
    recording_add(&log->recording, device_now(device), input);
    log->bytes_before_last_input = log->ram_bytes;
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

static void log_store(struct write_log *log, const struct device *device, struct written_byte store)
{
    int64_t now = device_now(device);
    if (log->write_count == 0 || log->had_input ||
        (log->had_change && now - log->last_byte_at >= SHORTEST_PAUSE)) {
        begin_write(log, device_board(device));
    }
    log->bytes =
        allocate_room(log->bytes, &log->byte_capacity, log->byte_count + 1, sizeof *log->bytes);
    store.time = now;
    store.bytes_before = log->ram_bytes;
    log->bytes[log->byte_count++] = store;
    log->ram_bytes += !store.is_register;
    log->writes[log->write_count - 1].count++;
    log->last_byte_at = now;
    log->had_input = false;
    log->had_change = false;
}

static void log_byte(void *log, const struct device *device, uint32_t offset, uint8_t value)
{
    log_store(log, device, (struct written_byte){.place = offset, .value = value});
}

static void log_register(void *log, const struct device *device, uint32_t index, uint32_t value)
{
    log_store(log, device,
              (struct written_byte){.place = index, .value = value, .is_register = true});
}

void write_log_attach(struct write_log *log, struct device *device)
{
    log->observer = (struct device_observer){
        log, .before_input = log_input, .after_change = log_change, .before_backup_write = log_byte,
        .before_register_write = log_register};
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
    const struct written_byte *store = &log->bytes[write->first];
    for (const struct written_byte *end = store + bytes; store < end; store++) {
        if (store->is_register) {
            ram.contents.rtc[store->place] = store->value;
        } else {
            ram.contents.bytes[store->place] = (uint8_t)store->value;
        }
    }
    if (bytes < write->count && !store->is_register) {
        backup_ram_arm_cut(&ram, 0);
        backup_ram_write(&ram, store->place, (uint8_t)store->value);
    }
    *contents = ram.contents;
}
