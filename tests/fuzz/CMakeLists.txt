# Each fuzz_NAME.c is a libFuzzer target, with its seed inputs in seeds/NAME/. The fuzzers need
# clang and -DCT800_SANITIZE=fuzzer-no-link,address,undefined. Other builds only compile them.
file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    if(CT800_SANITIZE MATCHES "fuzzer")
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE all_headers ${PRODUCT_LAYERS})
endforeach()
