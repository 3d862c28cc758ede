/*
 * Preloaded by match.py. It makes the library's clock count the thread's processor time, so that
 * an `ms` budget buys the same work on a busy machine, in any commit's library.
 */
#define _GNU_SOURCE /* NOLINT: the standard name that declares syscall */

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    clockid_t used = clock == CLOCK_MONOTONIC ? CLOCK_THREAD_CPUTIME_ID : clock;
    return (int)syscall(SYS_clock_gettime, used, now);
}
