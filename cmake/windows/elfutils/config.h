// What elfutils expects of its configure script and of glibc. See CMakeLists.txt.
#pragma once

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#define HAVE_DECL_MEMPCPY 1
#define HAVE_ERROR_H 1
#define HAVE_FALLTHROUGH 1
#define HAVE_GCC_STRUCT 1
#define HAVE_STDATOMIC_H 1
#define CHECK_UNDEFINED 1 // which means: no unaligned access

#define dgettext(domain, text) (text)
#define error(...) abort() // only when memory has run out
#define sysconf(page_size) 4096

#define bswap_16 __builtin_bswap16
#define bswap_32 __builtin_bswap32
#define bswap_64 __builtin_bswap64
#define be64toh bswap_64
#define htobe64 bswap_64

#define FAILS_WITH(result) (errno = ENOSYS, result)
#define MAP_FAILED ((void *)-1)
#define mmap(...) FAILS_WITH(MAP_FAILED)
#define munmap(...) FAILS_WITH(-1)
#define pread(...) FAILS_WITH(-1)
#define pwrite(...) FAILS_WITH(-1)
#define fcntl(...) FAILS_WITH(-1)
#define realpath(...) FAILS_WITH(NULL)

// libelf also reads archives, which it is never given.
#define ARMAG "!<arch>\n"
#define SARMAG 8
#define ARFMAG "`\n"
struct ar_hdr {
    char ar_name[16], ar_date[12], ar_uid[6], ar_gid[6], ar_mode[8], ar_size[10], ar_fmag[2];
};

// missing_calls.c has these.
char *stpcpy(char *to, const char *from);
void tdestroy(void *root, void (*free_key)(void *key));

#include <eu-config.h>
