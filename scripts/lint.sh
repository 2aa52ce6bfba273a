#!/usr/bin/env bash
# Checks format and lint of the files named, or of all tracked files. Any finding is an error.
# clang-tidy reads the compile commands from $BUILD_DIR (default: build), built with the tests,
# and for Windows' files those that scripts/build-windows.sh has left.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($# > 0)); then
    files=("$@")
else
    mapfile -t files < <(git ls-files)
fi

# Prints the files whose paths match the first pattern and not the second.
matching() {
    printf '%s\n' "${files[@]}" | grep -E "$1" | grep -Ev "${2:-^$}" || true
}

# tidy BUILD_FOLDER checks the files on standard input.
tidy() {
    xargs -r -n 4 -P "$(nproc)" clang-tidy --quiet -p "$1" 2>&1 |
        { grep -v 'warnings\? generated\.$' || true; }
}

status=0
matching '\.[ch]$' | xargs -r clang-format --dry-run --Werror || status=1
matching '\.sh$|^\.ci/run$' | xargs -r shellcheck --external-sources || status=1
matching '\.py$' | xargs -r flake8 || status=1
matching '\.py$' '^tests/' | xargs -r mypy --strict --no-error-summary || status=1
matching '\.c$' '/windows/' | tidy "${BUILD_DIR:-build}" || status=1
matching '/windows/.*\.c$' '^cmake/' | tidy build-windows || status=1
matching '^cmake/windows/elfutils/.*\.c$' | tidy build-windows/libraries/elfutils/cross-build || status=1
exit "$status"
