set(host_has_translator OFF)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    set(host_has_translator ON)
endif()
option(CT800_TRANSLATOR "Translate flash images to x86-64" ${host_has_translator})

if(CT800_TRANSLATOR)
    add_layer(cpu FOLDERS translator USES host)
else()
    add_layer(cpu FOLDERS no_translator USES host)
endif()
# Unicorn, which the tests link, has a cpu_reset of its own and must not find this one.
set_target_properties(cpu PROPERTIES C_VISIBILITY_PRESET hidden)
