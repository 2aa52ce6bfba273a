// The inside of a device that runs a flash image, for the debugging tools. Looking changes no run.
#pragma once

#include "chip.h"
#include "core.h"
#include "device.h"

// NULL for the built-in firmware, to which nothing else here applies but the hook `printed`.
struct cpu *device_cpu(const struct device *device);

// --- What went wrong. The chip restarts and overwrites the evidence, so the device keeps it.

enum incident_kind {
    INCIDENT_FAULT, // the first since a start; those that follow from it do not count
    INCIDENT_WATCHDOG,
    INCIDENT_RESTART, // the program asked for one
};

struct incident {
    enum incident_kind kind;
    int64_t time;
    bool injected;                 // by the input `crash` or `hang`
    struct cpu_fault_record fault; // for INCIDENT_FAULT
    struct core_dump dump;
};

struct incidents {
    const struct incident *first;  // fault or watchdog reset that was not injected, or NULL
    const struct incident *latest; // of any kind, or NULL; it may be the first
};

struct incidents device_incidents(const struct device *device);

// --- Watching it run

// Any hook may be NULL. The device's time is that of the event.
struct chip_observer {
    void *context;
    void (*pins_changed)(void *context, struct chip_pin_levels levels); // also when it is added
    void (*printed)(void *context, uint8_t byte); // by the USART, the ITM or semihosting

    struct chip_observer *next; // the device's own
};

// The observer stays the caller's, and must last until it is removed or the device is destroyed.
void device_add_chip_observer(struct device *device, struct chip_observer *observer);
void device_remove_chip_observer(struct device *device, struct chip_observer *observer);

// Follows the instructions, and may stop them. Any hook may be NULL.
struct tracer {
    // As in cpu_observer.h, but for `semihost` and `after_exception`, which are not called.
    struct cpu_observer cpu;

    // The watchdog has reset the chip, which has not started again yet.
    void (*at_watchdog)(void *context);

    // The CPU has stopped, perhaps for another tracer, and no time passes until this returns. It
    // may take a snapshot, and change registers and memory. False ends the device's present call
    // where it is.
    bool (*at_stop)(void *context);

    // Before a step of the driver and outside any hook, but not during a tap. It may drive the
    // device itself, as a debugger's user does.
    void (*take_turn)(void *context);

    struct tracer *next; // the device's own
};

// The tracer stays the caller's, and must last until it is removed or the device is destroyed.
// Tracers are called in the order of adding. Once one has stopped the CPU before an instruction,
// the others hear of that instruction when it goes on.
void device_add_tracer(struct device *device, struct tracer *tracer);
void device_remove_tracer(struct device *device, struct tracer *tracer);

// To be called after changing a tracer's members, except in `at_stop`. A hook may call it.
void device_update_tracers(struct device *device);

// --- Memory, as a debug probe sees it. Between the driver's calls, in `pace`, or at a stop.

// Reads as the program would, but with no effect on any peripheral. Returns how many bytes come
// before the first bus fault.
size_t device_peek(const struct device *device, uint32_t address, uint8_t *bytes, size_t count);

// Changes the flash like RAM, and a register as the program would. False at a bus fault.
bool device_poke(struct device *device, uint32_t address, const uint8_t *bytes, size_t count);
