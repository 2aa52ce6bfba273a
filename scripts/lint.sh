#!/usr/bin/env bash
# Checks format and lint of the files named, or of all tracked files. Any finding is an error.
# clang-tidy reads the compile commands from $BUILD_DIR (default: build), built with the tests.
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

status=0
matching '\.[ch]$' | xargs -r clang-format --dry-run --Werror || status=1
matching '\.sh$|^\.ci/run$' | xargs -r shellcheck --external-sources || status=1
matching '\.py$' | xargs -r flake8 || status=1
matching '\.py$' '^tests/' | xargs -r mypy --strict --no-error-summary || status=1
matching '\.c$' '/windows/' | xargs -r -n 4 -P "$(nproc)" clang-tidy --quiet -p "${BUILD_DIR:-build}" 2>&1 |
    { grep -v 'warnings\? generated\.$' || true; } || status=1
exit "$status"
