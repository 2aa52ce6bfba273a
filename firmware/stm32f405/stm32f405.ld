/* The STM32F405RG as the CT800 uses it. The sizes of the core's two banks come from hal.h. */

MEMORY
{
    flash (rx) : ORIGIN = 0x08000000, LENGTH = 384K - 4 /* the checksum follows */
    ccm (rw)   : ORIGIN = 0x10000000, LENGTH = 64K
    sram (rw)  : ORIGIN = 0x20000000, LENGTH = 128K
}

ENTRY(start_from_reset)
EXTERN(engine_name_text) /* kept for the simulator, which alone reads it */

SECTIONS
{
    .text : {
        image_start = .;
        KEEP(*(.vectors))
        *(.text*)
    } > flash
    .rodata : { *(.rodata*) } > flash
    image_checksum = ORIGIN(flash) + LENGTH(flash);

    /* The stack comes first, so that an overflow leaves the bank and faults at once. */
    ccm_start = ORIGIN(ccm);
    ccm_end = ORIGIN(ccm) + LENGTH(ccm);
    .core_ccm ccm_end - SIZEOF(.core_ccm) (NOLOAD) : { KEEP(*(.core_ccm)) } > ccm
    stack_top = ADDR(.core_ccm);

    sram_start = ORIGIN(sram);
    sram_end = ORIGIN(sram) + LENGTH(sram);
    .core_sram (NOLOAD) : { KEEP(*(.core_sram)) } > sram
    .noinit (NOLOAD) : { *(.noinit) } > sram
    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss*) *(COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > sram

    .data : { *(.data*) } > sram
    ASSERT(SIZEOF(.data) == 0, "a global has an initial value, which start-up does not copy")

    /DISCARD/ : { *(.ARM.exidx*) }
}
