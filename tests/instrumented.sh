# shellcheck shell=sh
# For the scripts that build with Clang's sanitizers or its coverage. Source tools.sh first.

JOBS=$(getconf _NPROCESSORS_ONLN)

need_compiler pkg-config:pkg-config check:check clang-14:clang-14 llvm-cov-14:llvm-14 \
    /usr/lib/llvm-14/lib/clang/14.0.6/lib/linux:libclang-rt-14-dev

export UBSAN_OPTIONS=print_stacktrace=1

# build_instrumented FOLDER FLAGS [TARGET...]
build_instrumented() {
    instrumented_folder=$ROOT/build/$1
    instrumented_flags="$2 -gline-tables-only -DBK_INSTRUMENTED"
    shift 2
    [ -f "$instrumented_folder/.ninja_log" ] || echo "Building $instrumented_folder" >&2
    instrumented_log=$({
        cmake -S "$ROOT" -B "$instrumented_folder" -G Ninja -DCMAKE_C_COMPILER=clang-14 \
            -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_FLAGS=$instrumented_flags" -DBUILD_SHARED_LIBS=OFF \
            -DBOARDKIT_TESTS=ON -DBOARDKIT_EXAMPLES=OFF &&
            cmake --build "$instrumented_folder" --parallel "$JOBS" ${1:+--target} "$@"
    } </dev/null 2>&1) || fail "$instrumented_log" "The build of $instrumented_folder failed."
}

# One build serves the suites and libFuzzer, which gains less from tracing than it costs.
build_address() {
    build_instrumented address "-O1 -fsanitize=address,undefined,fuzzer-no-link \
        -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp,stack-depth" "$@"
}

# run_suites FOLDER [CTEST_ARGUMENT...]
run_suites() {
    instrumented_folder=$ROOT/build/$1
    shift
    ctest --test-dir "$instrumented_folder" --output-on-failure --no-tests=error \
        --parallel "$JOBS" "$@"
}
