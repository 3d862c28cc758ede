#include "system.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

static bool understands_escapes;

void system_prepare(void)
{
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    understands_escapes = GetConsoleMode(console, &mode) &&
                          SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    SetConsoleOutputCP(CP_UTF8);
}

bool input_is_terminal(void)
{
    return _isatty(_fileno(stdin));
}

bool output_is_terminal(void)
{
    return _isatty(_fileno(stdout));
}

void pause_for(int32_t milliseconds)
{
    fflush(stdout);
    Sleep((DWORD)milliseconds);
}

int32_t processor_count(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int32_t)info.dwNumberOfProcessors;
}

static uint64_t changing_number(void)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return (uint64_t)now.QuadPart ^ ((uint64_t)GetCurrentProcessId() << 40);
}
#else
#include <unistd.h>

static const bool understands_escapes = true;

void system_prepare(void)
{
    /* A save past the file size limit should fail, not end the game. */
    signal(SIGXFSZ, SIG_IGN);
}

bool input_is_terminal(void)
{
    return isatty(STDIN_FILENO);
}

bool output_is_terminal(void)
{
    return isatty(STDOUT_FILENO);
}

void pause_for(int32_t milliseconds)
{
    struct timespec length = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    fflush(stdout);
    nanosleep(&length, NULL);
}

int32_t processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int32_t)count : 1;
}

static uint64_t changing_number(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec) ^
           ((uint64_t)getpid() << 40);
}
#endif

bool output_has_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    if ((no_color && *no_color) || (terminal && strcmp(terminal, "dumb") == 0)) {
        return false;
    }
    return understands_escapes && output_is_terminal();
}

uint64_t fresh_seed(void)
{
    /* The top bits of the product depend on every bit of the clock. */
    return (changing_number() * UINT64_C(0x9e3779b97f4a7c15)) >> 34;
}
