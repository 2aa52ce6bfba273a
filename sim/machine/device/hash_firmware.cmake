# Run with -P. Writes OUTPUT, a header that defines a short hash of the contents of FILES.
set(hashes "")
foreach(file ${FILES})
    file(SHA256 ${file} hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING ${hash} 0 8 hash)
file(WRITE ${OUTPUT} "#define FIRMWARE_HASH \"${hash}\"\n")
