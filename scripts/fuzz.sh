#!/usr/bin/env bash
# Usage: scripts/fuzz.sh [SECONDS [NAME...]]
# Runs each libFuzzer target in tests/fuzz, or those named, for that long (default: 300), under
# ASan and UBSan. The corpus grows in build-fuzz/corpus; an input that fails is left in build-fuzz.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh

seconds=${1:-300}
names=("${@:2}")
if ((${#names[@]} == 0)); then
    for source in tests/fuzz/fuzz_*.c; do
        names+=("$(basename "${source#*/fuzz_}" .c)")
    done
fi

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${CLANG_PACKAGES[@]}"
cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DCT800_TESTS=ON \
    -DCT800_SANITIZE=fuzzer-no-link,address,undefined
cmake --build build-fuzz --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${names[@]/#/fuzz_}"
for name in "${names[@]}"; do
    echo "=== $name"
    mkdir -p "build-fuzz/corpus/$name"
    "build-fuzz/tests/fuzz/fuzz_$name" -max_total_time="$seconds" -timeout=25 -verbosity=0 \
        -print_final_stats=1 -close_fd_mask=2 -artifact_prefix="build-fuzz/$name-" \
        "build-fuzz/corpus/$name" "tests/fuzz/seeds/$name"
done
