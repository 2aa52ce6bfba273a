add_layer(cpu USES host)
# Unicorn, which the tests link, has a cpu_reset of its own and must not find this one.
set_target_properties(cpu PROPERTIES C_VISIBILITY_PRESET hidden)
