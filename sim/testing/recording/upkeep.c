#include "upkeep.h"

static void write_backup_after_change(void *upkeep, const struct device *device)
{
    (void)device;
    upkeep_write_backup(upkeep);
}

void upkeep_begin(struct upkeep *upkeep, struct device *device, struct backup_file *backup)
{
    *upkeep = (struct upkeep){.device = device, .backup = backup, .observer.context = upkeep};
    device_add_observer(device, &upkeep->observer);
}

void upkeep_write_backup(struct upkeep *upkeep)
{
    if (upkeep->backup != NULL) {
        backup_file_update(upkeep->backup, &device_board(upkeep->device)->backup.contents,
                           &upkeep->troubles[UPKEEP_BACKUP]);
    }
}

void upkeep_write_backup_at_each_change(struct upkeep *upkeep)
{
    upkeep->observer.after_change = write_backup_after_change;
}

void upkeep_record(struct upkeep *upkeep, const struct board_setup *setup)
{
    upkeep->recorder = recorder_create(upkeep->device, setup);
}

bool upkeep_record_to_file(struct upkeep *upkeep, const char *path)
{
    return recorder_keep_in(upkeep->recorder, path, &upkeep->troubles[UPKEEP_RECORDING]);
}

void upkeep_replace_device(struct upkeep *upkeep, struct device *device, struct recorder *recorder)
{
    const char *path = recorder_path(upkeep->recorder);
    if (path != NULL) {
        recorder_keep_in(recorder, path, &upkeep->troubles[UPKEEP_RECORDING]);
    }
    recorder_destroy(upkeep->recorder);
    upkeep->recorder = recorder;
    device_remove_observer(upkeep->device, &upkeep->observer);
    upkeep->device = device;
    device_add_observer(device, &upkeep->observer);
}

void upkeep_go_back(struct upkeep *upkeep, size_t input)
{
    recorder_go_back(upkeep->recorder, input);
    const char *path = recorder_path(upkeep->recorder);
    if (path != NULL) {
        upkeep_record_to_file(upkeep, path);
    }
}

bool upkeep_take_trouble(struct upkeep *upkeep, enum upkeep_file *file, struct problem *trouble)
{
    if (upkeep->recorder != NULL) {
        recorder_take_problem(upkeep->recorder, &upkeep->troubles[UPKEEP_RECORDING]);
    }
    for (enum upkeep_file each = 0; each < UPKEEP_FILE_COUNT; each++) {
        if (upkeep->troubles[each].text[0] != '\0') {
            *trouble = upkeep->troubles[each];
            upkeep->troubles[each].text[0] = '\0';
            if (file != NULL) {
                *file = each;
            }
            return true;
        }
    }
    return false;
}

void upkeep_end(struct upkeep *upkeep)
{
    upkeep_write_backup(upkeep);
    if (upkeep->recorder != NULL) {
        recorder_flush(upkeep->recorder, &upkeep->troubles[UPKEEP_RECORDING]);
        recorder_destroy(upkeep->recorder);
        upkeep->recorder = NULL;
    }
    device_remove_observer(upkeep->device, &upkeep->observer);
    upkeep->device = NULL;
}
