# shellcheck shell=sh disable=SC2034,SC2154
# The targets of tests/platforms/run that Zig cross-compiles. They are not optimised, to save time.

# Makes $zig_cc, since CMake wants each tool as one command.
use_zig() {
    zig_cc=$ROOT/$folder/zig-cc
    need_venv -r tests/platforms/requirements.txt
    export ZIG_GLOBAL_CACHE_DIR="$ROOT/$OUT/zig-cache" ZIG_LOCAL_CACHE_DIR="$ROOT/$OUT/zig-cache"
    zig=$("$VENV/bin/python" -c 'import ziglang; print(ziglang.__path__[0])')/zig
    # Zig builds the platform's C library once for each level of optimisation, so there is only one.
    options="-target $1 -O0 -g0 -fno-sanitize=undefined"
    printf '#!/bin/sh\nexec "%s" cc "$@" %s\n' "$zig" "$options" >"$zig_cc"
    printf '#!/bin/sh\nexec "%s" ar "$@"\n' "$zig" >"$folder/zig-ar"
    printf '#!/bin/sh\nexec "%s" ranlib "$@"\n' "$zig" >"$folder/zig-ranlib"
    chmod +x "$folder"/zig-*
}

# build_with_zig ZIG_TARGET CMAKE_SYSTEM [CMAKE_OPTION...]
build_with_zig() {
    use_zig "$1"
    system=$2
    shift 2
    build_library "$zig_cc" -DCMAKE_SYSTEM_NAME="$system" -DCMAKE_AR="$ROOT/$folder/zig-ar" \
        -DCMAKE_RANLIB="$ROOT/$folder/zig-ranlib" -DCMAKE_BUILD_TYPE=Debug "$@"
}

target_zig_musl() {
    build_with_zig x86_64-linux-musl Linux
    build_program "$zig_cc" hash
    play
}

target_zig_windows() {
    build_with_zig x86_64-windows-gnu Windows -DBUILD_SHARED_LIBS=ON
    # Zig does not look for the import library under the name that CMake gives it.
    cp "$folder/libboardkit.dll.a" "$folder/boardkit.lib"
    build_program "$zig_cc" hash.exe
    play under_wine
}

# is_made_for FILE DESCRIPTION
is_made_for() {
    file -L "$1" | grep "$2" || fail "$(file -L "$1")" "That is not $2."
}

# Nothing here can run these. CMake builds for Apple's processors, and the one file for Intel's.
target_zig_macos() {
    # Zig cannot link a bundle, which is what CMake makes of the example games.
    cmake_target=boardkit_terminal
    build_with_zig aarch64-macos Darwin -DBUILD_SHARED_LIBS=ON -DBOARDKIT_EXAMPLES=ON
    build_program "$zig_cc" hash
    is_made_for "$folder/libboardkit.dylib" 'Mach-O 64-bit arm64 dynamically linked shared library'
    is_made_for "$program" 'Mach-O 64-bit arm64 executable'

    folder=$folder/intel
    mkdir -p "$folder"
    use_zig x86_64-macos
    fetch_one_file
    strictly "$zig_cc" -std=c11 -c "$folder/boardkit.c" -o "$folder/boardkit.o"
    build_on_one_file "$zig_cc"
    is_made_for "$program" 'Mach-O 64-bit x86_64 executable'
}
