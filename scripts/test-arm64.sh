#!/usr/bin/env bash
# Cross-builds for 64-bit Arm Linux in build-arm64/, and runs the tests that need no display under
# qemu-user. It also compares results with the program in build/. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
# shellcheck source=scripts/debian_archive.sh
source scripts/debian_archive.sh

build=$PWD/build-arm64
root=$build/root
jobs=$(getconf _NPROCESSORS_ONLN)

# Unpacks Debian's Arm libraries into a folder. Nothing of them is installed or run.
make_root() {
    archive_open "$build/apt" deb -o APT::Architecture=arm64 -o APT::Architectures=arm64
    archive_get install --download-only --yes --no-install-recommends "${ARM64_LIBRARIES[@]}"
    for package in "$build"/apt/cache/archives/lib*.deb "$build"/apt/cache/archives/*-dev_*.deb \
        "$build"/apt/cache/archives/{check,zlib1g}_*.deb; do
        dpkg-deb --extract "$package" "$root.new"
    done
    # A link to an absolute path would lead out of the folder.
    find "$root.new" -lname '/*' -printf '%p %l\n' | while read -r link target; do
        ln -sfn "$root$target" "$link"
    done
    mv "$root.new" "$root"
}

# The tests start programs by name, so each becomes a script that starts it under the emulator.
wrap_programs() {
    find "$build" \( -path "$root" -o -name CMakeFiles \) -prune -o -type f -executable \
        ! -name '*.arm64' -print | while read -r program; do
        if [[ $(file --brief "$program") == *aarch64* ]]; then
            mv "$program" "$program.arm64"
            printf '#!/usr/bin/env bash\nexec qemu-aarch64 -L %q %q "$@"\n' "$root" \
                "$program.arm64" >"$program"
            chmod +x "$program"
        fi
    done
}

install_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${ARM64_PACKAGES[@]}"
cmake -S . -B build
cmake --build build --parallel "$jobs" --target ct800-sim
[[ -d $root ]] || make_root
cmake -S . -B "$build" -DCMAKE_TOOLCHAIN_FILE="$PWD/cmake/arm64_toolchain.cmake" \
    -DCMAKE_SYSROOT="$root" -DCT800_TESTS=ON -DCT800_WERROR=ON -DCT800_REFERENCE="$PWD/build"
cmake --build "$build" --parallel "$jobs"
wrap_programs
cd "$build"
export CK_TIMEOUT_MULTIPLIER=20 CT800_PROCESSOR=aarch64 CT800_EMULATOR=qemu-aarch64
export QEMU_LD_PREFIX=$root
ctest --parallel "$jobs" --label-exclude display --output-on-failure --no-tests=error "$@"
