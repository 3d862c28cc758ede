# shellcheck shell=sh
# Runs named steps to the last, and then lists the result and the time of each.

steps_summary=
steps_status=0
steps_waited=0

# step NAME COMMAND...
step() {
    steps_name=$1
    shift
    printf '\n== %s\n' "$steps_name"
    steps_start=$(date +%s)
    # Inside a condition, `set -e` would not stop a function at its first failure.
    set +e
    (
        set -e
        "$@"
    )
    steps_code=$?
    set -e
    steps_result=ok
    if [ "$steps_code" -ne 0 ]; then
        steps_result=FAILED
        steps_status=1
    fi
    steps_summary=$(printf '%s\n%-12s %-6s %4d s' "$steps_summary" "$steps_name" "$steps_result" \
        $(($(date +%s) - steps_start + steps_waited)))
}

# start_behind COMMAND...
# Much of a run uses one core. This gives what is left over to one command, whose tools must be there.
start_behind() {
    steps_log=$ROOT/build/behind-$$.log
    mkdir -p "$ROOT/build"
    # A shell hides Ctrl-C from what it starts in the background.
    env --default-signal=INT nice -n 19 "$@" </dev/null >"$steps_log" 2>&1 &
    steps_behind=$!
}

show_behind() {
    cat "$steps_log"
    rm "$steps_log"
    return "$1"
}

# step_behind NAME waits for that command, and lists it with the time that it had to be waited for.
step_behind() {
    steps_start=$(date +%s)
    steps_code=0
    wait "$steps_behind" || steps_code=$?
    steps_waited=$(($(date +%s) - steps_start))
    step "$1" show_behind "$steps_code"
    steps_waited=0
}

finish() {
    printf '%s\n' "$steps_summary"
    exit "$steps_status"
}

finish_if_failed() {
    [ "$steps_status" -eq 0 ] || finish
}

# is_listed WORD LIST
is_listed() {
    for steps_word in $2; do
        [ "$steps_word" != "$1" ] || return 0
    done
    return 1
}

# usage ARGUMENT SYNOPSIS LIST
usage() {
    steps_text="Usage: $2
Choose from:$(printf '%s' "$3" | tr '\n' ' ')"
    case $1 in
    -h | --help) echo "$steps_text" && exit 0 ;;
    *) fail "There is no '$1'." "$steps_text" ;;
    esac
}
