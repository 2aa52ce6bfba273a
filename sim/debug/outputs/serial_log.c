#include "serial_log.h"

static void write_byte(void *context, uint8_t byte)
{
    struct serial_log *log = context;
    log->is_in_line = byte != '\n';
    fputc(byte, log->file);
    if (!log->is_in_line) {
        fflush(log->file);
    }
}

void serial_log_begin(struct serial_log *log, struct device *device, FILE *file,
                      const char *run_name)
{
    *log = (struct serial_log){device, file, .observer = {log, .printed = write_byte}};
    fprintf(file, "# ct800-sim serial output of %s\n", run_name);
    device_add_chip_observer(device, &log->observer);
}

void serial_log_end(struct serial_log *log)
{
    if (log->is_in_line) {
        write_byte(log, '\n');
    }
    device_remove_chip_observer(log->device, &log->observer);
}
