#include "device_internal.h"

#include "allocation.h"

#include <stdlib.h>

struct cpu *device_cpu(const struct device *device)
{
    return device->chip.cpu;
}

// --- Incidents

static struct incident *add_incident(struct device *device, enum incident_kind kind,
                                     const struct core *core)
{
    struct device_chip *chip = &device->chip;
    if (chip->latest_incident == chip->first_incident) {
        chip->latest_incident = allocate_zeroed(1, sizeof *chip->latest_incident);
    }
    struct incident *incident = chip->latest_incident;
    incident->kind = kind;
    incident->time = device->board.now;
    incident->injected = chip->trouble_injected;
    core_dump_make(&incident->dump, core);
    if (chip->first_incident == NULL && !incident->injected && kind != INCIDENT_RESTART) {
        chip->first_incident = incident;
    }
    return incident;
}

struct incidents device_incidents(const struct device *device)
{
    return (struct incidents){device->chip.first_incident, device->chip.latest_incident};
}

void device_chip_forget_incidents(struct device *device)
{
    struct device_chip *chip = &device->chip;
    if (chip->latest_incident != chip->first_incident) {
        free(chip->latest_incident);
    }
    free(chip->first_incident);
    chip->first_incident = NULL;
    chip->latest_incident = NULL;
}

void device_chip_note_input(struct device *device, const struct board_input *input)
{
    device->chip.trouble_injected |=
        input->kind == INPUT_FAULT &&
        (input->fault.kind == FAULT_HANG || input->fault.kind == FAULT_CRASH ||
         input->fault.kind == FAULT_SOFTWARE_RESET);
}

void device_chip_note_fault(struct device *device)
{
    struct cpu *cpu = device->chip.cpu;
    cpu_yield(cpu); // so that the board hears of it at this instruction's time
    if (cpu->first_fault.executed == cpu->executed &&
        cpu->first_fault.kind == cpu->latest_fault.kind) {
        struct core core = core_at_fault(cpu);
        struct incident *incident = add_incident(device, INCIDENT_FAULT, &core);
        incident->fault = cpu->latest_fault;
        incident->time = chip_instruction_time(device->processor);
    }
}

static bool handles_fault(const struct cpu *cpu)
{
    const bool *active = cpu->system.active;
    return active[CPU_HARD_FAULT] || active[CPU_MEMORY_FAULT] || active[CPU_BUS_FAULT] ||
           active[CPU_USAGE_FAULT];
}

// In a fault's handler, a restart is only the way out.
static void before_restart(void *context)
{
    struct device *device = context;
    struct device_chip *chip = &device->chip;
    enum reset_cause cause = device->board.reset_cause;
    if ((cause == RESET_WATCHDOG || cause == RESET_SOFTWARE) && !handles_fault(chip->cpu)) {
        struct core core = core_of(chip->cpu);
        add_incident(device, cause == RESET_WATCHDOG ? INCIDENT_WATCHDOG : INCIDENT_RESTART, &core);
    }
    chip->trouble_injected = false;
    if (cause == RESET_WATCHDOG) {
        device_tracers_note_watchdog(device);
    }
}

// --- Observers

void device_chip_print(void *device, uint8_t byte)
{
    const struct device_chip *chip = &((struct device *)device)->chip;
    for (struct chip_observer *each = chip->observers; each != NULL; each = each->next) {
        if (each->printed != NULL) {
            each->printed(each->context, byte);
        }
    }
}

static void pins_changed(void *device, struct chip_pin_levels levels)
{
    const struct device_chip *chip = &((struct device *)device)->chip;
    for (struct chip_observer *each = chip->observers; each != NULL; each = each->next) {
        if (each->pins_changed != NULL) {
            each->pins_changed(each->context, levels);
        }
    }
}

// Sensing the pins takes time, so it is done only for an observer that wants them.
static void set_probes(struct device *device)
{
    struct chip_probes probes = {
        .context = device, .itm_byte = device_chip_print, .before_restart = before_restart};
    for (struct chip_observer *each = device->chip.observers; each != NULL; each = each->next) {
        probes.pins_changed = each->pins_changed != NULL ? pins_changed : probes.pins_changed;
    }
    if (device->chip.cpu != NULL) {
        chip_set_probes(device->processor, probes);
    }
}

void device_add_chip_observer(struct device *device, struct chip_observer *observer)
{
    observer->next = device->chip.observers;
    device->chip.observers = observer;
    set_probes(device);
}

void device_remove_chip_observer(struct device *device, struct chip_observer *observer)
{
    struct chip_observer **link = &device->chip.observers;
    while (*link != observer) {
        link = &(*link)->next;
    }
    *link = observer->next;
    set_probes(device);
}

void device_chip_begin(struct device *device, const struct flash_image *image)
{
    device->processor = chip_create(&device->board, image);
    device->chip.image = image;
    device->chip.cpu = chip_cpu(device->processor);
    set_probes(device);
    device_update_tracers(device);
}
