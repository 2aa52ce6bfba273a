# Each fuzz_NAME.c is a libFuzzer target, with its seed inputs in seeds/NAME/. The fuzzers need
# clang and -DCT800_SANITIZE=fuzzer-no-link,address,undefined. Other builds run only the seeds.
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    # The core comes again at the end, since it and the HAL call each other.
    target_link_libraries(${name} PRIVATE all_headers ${PRODUCT_LAYERS} ui native)
    if(CT800_SANITIZE MATCHES "fuzzer")
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        string(REPLACE fuzz_ seeds/ folder ${name})
        file(GLOB seeds CONFIGURE_DEPENDS ${folder}/*)
        target_sources(${name} PRIVATE run_seeds.c)
        add_test(NAME ${name} COMMAND ${name} ${seeds})
    endif()
endforeach()
