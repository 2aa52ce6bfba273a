#include "device.h"

#include "allocation.h"
#include "device_internal.h"
#include "firmware_hash.h"
#include "native.h"

#include <stdio.h>
#include <stdlib.h>

static void notice_restart(struct device *device)
{
    if (device->resets != device->board.resets) {
        device->resets = device->board.resets;
        device->follower->forget(device->follower);
    }
}

static void receive_serial(void *context, uint8_t byte)
{
    struct device *device = context;
    notice_restart(device);
    device->follower->hear(device->follower, byte);
    device_chip_print(device, byte);
}

static void notify_backup_write(void *context, uint32_t offset, uint8_t byte)
{
    const struct device *device = context;
    for (struct device_observer *each = device->observers; each != NULL; each = each->next) {
        if (each->before_backup_write != NULL) {
            each->before_backup_write(each->context, device, offset, byte);
        }
    }
}

static void notify_register_write(void *context, uint32_t index, uint32_t value)
{
    const struct device *device = context;
    for (struct device_observer *each = device->observers; each != NULL; each = each->next) {
        if (each->before_register_write != NULL) {
            each->before_register_write(each->context, device, index, value);
        }
    }
}

static void notify_change(struct device *device)
{
    device->board.changed = false;
    notice_restart(device);
    device->follower->look(device->follower, &device->board);
    for (struct device_observer *each = device->observers; each != NULL; each = each->next) {
        if (each->after_change != NULL) {
            each->after_change(each->context, device);
        }
    }
}

// False if a tracer has stopped it on the way.
static bool run_processor(struct device *device, int64_t until)
{
    if (device->chip.cpu != NULL) {
        return device_tracers_run(device, until);
    }
    const char *failure = device->processor->run(device->processor, until);
    device->failure = device->failure != NULL ? device->failure : failure;
    return true;
}

static void advance(struct device *device, int64_t until)
{
    struct board *board = &device->board;
    int64_t busy_until = device->follower->busy_until;
    bool ends_busy_spell = board->now < busy_until && busy_until <= until;
    until = ends_busy_spell ? busy_until : until;
    while (!board->powered && !board->changed && board->now < until) {
        board_advance(board, until);
    }
    device->unfinished = board->powered && device->failure == NULL && !run_processor(device, until);
    if (board->changed || (ends_busy_spell && board->now == until)) {
        notify_change(device);
    }
}

struct device *device_create(const struct board_setup *setup, const struct flash_image *image,
                             struct follower *follower)
{
    struct device *device = allocate_zeroed(1, sizeof *device);
    board_init(&device->board, setup);
    device->board.probes =
        (struct board_probes){device, receive_serial, notify_backup_write, notify_register_write};
    device->follower = follower;
    if (image != NULL) {
        device_chip_begin(device, image);
        snprintf(device->firmware_name, sizeof device->firmware_name, "image %08x",
                 flash_image_checksum(image));
    } else {
        device->processor = native_create(&device->board);
        snprintf(device->firmware_name, sizeof device->firmware_name, "ct800-sim %s %s",
                 CT800_VERSION, FIRMWARE_HASH);
    }
    if (device->processor == NULL) {
        device->failure = "the system has no memory or thread left for the firmware";
    }
    if (image != NULL) {
        // The first instruction waits for the driver's first call, so that a tracer sees it.
        device->unfinished = true;
        notify_change(device);
    } else {
        advance(device, 0);
    }
    return device;
}

void device_destroy(struct device *device)
{
    if (device == NULL) {
        return;
    }
    if (device->processor != NULL) {
        device->processor->destroy(device->processor);
    }
    device->follower->destroy(device->follower);
    device_chip_forget_incidents(device);
    history_destroy(device->chip.history);
    free(device);
}

// The link that points at the observer, or the one that ends the list.
static struct device_observer **link_to(struct device *device,
                                        const struct device_observer *observer)
{
    struct device_observer **link = &device->observers;
    while (*link != NULL && *link != observer) {
        link = &(*link)->next;
    }
    return link;
}

void device_add_observer(struct device *device, struct device_observer *observer)
{
    observer->next = NULL;
    *link_to(device, observer) = observer;
}

void device_remove_observer(struct device *device, struct device_observer *observer)
{
    struct device_observer **link = link_to(device, observer);
    if (*link != NULL) {
        *link = observer->next;
    }
}

const struct board *device_board(const struct device *device)
{
    return &device->board;
}

const struct follower *device_follower(const struct device *device)
{
    return device->follower;
}

int64_t device_now(const struct device *device)
{
    return device->board.now;
}

const char *device_firmware_name(const struct device *device)
{
    return device->firmware_name;
}

const char *device_failure(const struct device *device)
{
    return device->failure;
}

const struct call_stack *device_call_stack(const struct device *device)
{
    return device->processor != NULL ? device->processor->failed_at : NULL;
}

static bool begin_call(struct device *device)
{
    if (device->in_call) {
        device->failure = "the device was driven from inside one of its own hooks";
        return false;
    }
    device->in_call = true;
    if (device->unfinished) {
        advance(device, device->board.now);
    }
    return true;
}

void device_apply(struct device *device, const struct board_input *input)
{
    if (device->failure != NULL || !begin_call(device)) {
        return;
    }
    for (struct device_observer *each = device->observers; each != NULL; each = each->next) {
        if (each->before_input != NULL) {
            each->before_input(each->context, device, input);
        }
    }
    device_chip_note_input(device, input);
    board_apply(&device->board, input);
    // The firmware reacts before the next input, whether or not the host steps in between.
    advance(device, device->board.now);
    device->in_call = false;
}

void device_set_key(struct device *device, enum pad_key key, bool down)
{
    device_apply(device,
                 &(struct board_input){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .key = key});
}

bool device_step(struct device *device, int64_t until)
{
    if (!device->in_call && !device->tapping) {
        device_tracers_take_turn(device);
    }
    if (!begin_call(device)) {
        return false;
    }
    bool may_go = true;
    for (struct device_observer *each = device->observers; may_go && each != NULL;
         each = each->next) {
        may_go = each->pace == NULL || each->pace(each->context, device, &until);
    }
    if (may_go && device->failure == NULL && !device->unfinished && until > device->board.now) {
        advance(device, until);
    }
    device->in_call = false;
    return may_go && device->failure == NULL;
}

bool device_run_to(struct device *device, int64_t until)
{
    bool running = device->failure == NULL;
    while (running && device->board.now < until) {
        running = device_step(device, until);
    }
    return running;
}

bool device_run_until_ready(struct device *device, int64_t deadline)
{
    bool running = device->failure == NULL;
    while (running && !device_is_ready(device) && device->board.now < deadline) {
        running = device_step(device, deadline);
    }
    return running;
}

bool device_tap(struct device *device, enum pad_key key)
{
    device->tapping = true;
    device_set_key(device, key, true);
    bool running = device_run_to(device, device->board.now + DEVICE_TAP_DOWN);
    device_set_key(device, key, false);
    running = running && device_run_to(device, device->board.now + DEVICE_TAP_UP);
    device->tapping = false;
    if (begin_call(device)) {
        notify_change(device);
        device->in_call = false;
    }
    return running;
}

bool device_is_ready(const struct device *device)
{
    return !device->board.powered || device_is_idle(device);
}

bool device_is_idle(const struct device *device)
{
    const struct follower *follower = device->follower;
    return (board_is_idle(&device->board) || follower->waits_awake) &&
           device->board.now >= follower->busy_until && !device->tapping;
}
