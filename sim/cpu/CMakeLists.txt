add_layer(cpu
    SOURCES cpu.c cpu_access.c cpu_blocks.c cpu_decode.c cpu_encodings.c cpu_exceptions.c
        cpu_execute.c cpu_execute_bits.c cpu_execute_memory.c cpu_execute_multiply.c
        cpu_execute_packed.c cpu_execute_system.c cpu_fast_paths.c cpu_system_control.c
    PRIVATE support)
# Unicorn, which the tests link, has a cpu_reset of its own and must not find this one.
set_target_properties(cpu PROPERTIES C_VISIBILITY_PRESET hidden)
