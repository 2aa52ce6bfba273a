# shellcheck shell=bash
# The Debian packages that each job needs, and a function that installs the missing ones.
# shellcheck disable=SC2034  # The lists are for the scripts that source this file.

BUILD_PACKAGES=(gcc libc6-dev make cmake pkg-config libsdl2-dev libsdl2-ttf-dev libcjson-dev
    libpng-dev zlib1g-dev libelf-dev libdw-dev fonts-dejavu-core)
TEST_PACKAGES=(check python3 python3-jsonschema xvfb xdotool xclip x11-xkb-utils xkb-data
    stockfish pgn-extract polyglot gcc-arm-none-eabi libnewlib-arm-none-eabi libunicorn-dev
    gdb-multiarch lcov sigrok-cli)
WINDOWS_PACKAGES=(gcc libc6-dev make cmake pkg-config dpkg-dev gcc-mingw-w64-x86-64-win32
    g++-mingw-w64-x86-64-win32 libz-mingw-w64-dev fonts-dejavu-core librsvg2-bin icoutils)
WINE_PACKAGES=(wine wine64 unzip python3-xlib)
ARM64_PACKAGES=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user file)
ARM64_LIBRARIES=(libc6-dev libsdl2-dev libsdl2-ttf-dev libcjson-dev libpng-dev zlib1g-dev
    libelf-dev libdw-dev check libunicorn-dev)
CLANG_PACKAGES=(clang libclang-rt-dev)
CI_PACKAGES=(git clang-format clang-tidy shellcheck flake8 mypy dpkg-dev file lintian)

is_installed() {
    [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt here. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Please have root run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable source must not stop the install, which reports what it cannot get.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
