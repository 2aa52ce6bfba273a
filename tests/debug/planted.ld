/* As most firmware is laid out: the stack at the top of the SRAM, growing towards the variables. */
ENTRY(start_from_reset)

MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 384K
    sram (rw)  : ORIGIN = 0x20000000, LENGTH = 128K
}

SECTIONS
{
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > flash
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > sram AT > flash
    .bss (NOLOAD) : { *(.bss*) . = ALIGN(4); bss_end = .; } > sram
    data_image = LOADADDR(.data);
    stack_top = ORIGIN(sram) + LENGTH(sram);
}
