// What a file is, judged by its contents alone.
#pragma once

#define FILE_KIND_BACKUP_BYTES 4192 // of a whole backup file

#define FILE_KIND_REVIEWER "ct800-sim" // ends the Annotator tag of a review

enum file_kind {
    // What the program writes, or an earlier release has written.
    KIND_RECORDING,
    KIND_MONKEY_SCRIPT,
    KIND_CUT_SCRIPT,
    KIND_TRACE,
    KIND_WATCH,
    KIND_JUNIT,
    KIND_REPORT,
    KIND_BACKUP, // also a damaged one
    KIND_EXPORTED_GAME,
    KIND_REVIEW,
    KIND_SCREENSHOT,
    KIND_COVERAGE,
    KIND_STACKS,
    KIND_WAVEFORM,
    KIND_SERIAL_LOG,

    // All else. These are told apart only for messages.
    KIND_SCRIPT,
    KIND_JSON,
    KIND_PGN,
    KIND_FLASH_IMAGE,
    KIND_ELF,
    KIND_PICTURE,
    KIND_MARKUP,
    KIND_TEXT,
    KIND_BINARY,
    KIND_UNREADABLE,
};

// Only for a regular file: it would take the bytes out of a pipe.
enum file_kind file_kind_of(const char *path);

// With its article: "a recording".
const char *file_kind_name(enum file_kind kind);
