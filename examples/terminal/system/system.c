#include "system/system.h"

#include "system/text.h"

#include <errno.h>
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

bool input_is_waiting(void)
{
    DWORD count = 0;
    return PeekNamedPipe(GetStdHandle(STD_INPUT_HANDLE), NULL, 0, NULL, &count, NULL) && count > 0;
}

bool output_is_terminal(void)
{
    return _isatty(_fileno(stdout));
}

bool errors_go_to_terminal(void)
{
    return _isatty(_fileno(stderr));
}

void pause_for(int32_t milliseconds)
{
    fflush(stdout);
    Sleep((DWORD)milliseconds);
}

double clock_ms(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&per_second);
    return 1e3 * (double)now.QuadPart / (double)per_second.QuadPart;
}

int32_t processor_count(void)
{
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int32_t)info.dwNumberOfProcessors;
}

void *open_library(const char *path, const char **fault)
{
    /* With a full path, Windows does not search its own folders for the file. */
    char *full = _fullpath(NULL, path, 0);
    if (!full || _access(full, 0) != 0) {
        *fault = strerror(errno);
        free(full);
        return NULL;
    }
    SetErrorMode(SEM_FAILCRITICALERRORS);
    HMODULE library = LoadLibraryExA(full, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    free(full);
    *fault = "it is not a DLL for this system, or one that it needs is missing";
    return library;
}

any_function find_function(void *library, const char *name)
{
    return (any_function)GetProcAddress(library, name);
}

static uint64_t changing_number(void)
{
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return (uint64_t)now.QuadPart ^ ((uint64_t)GetCurrentProcessId() << 40);
}
#else
#include <dlfcn.h>
#include <poll.h>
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

bool input_is_waiting(void)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, 0) > 0;
}

bool output_is_terminal(void)
{
    return isatty(STDOUT_FILENO);
}

bool errors_go_to_terminal(void)
{
    return isatty(STDERR_FILENO);
}

void pause_for(int32_t milliseconds)
{
    struct timespec length = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    fflush(stdout);
    nanosleep(&length, NULL);
}

double clock_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + (double)now.tv_nsec / 1e6;
}

int32_t processor_count(void)
{
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int32_t)count : 1;
}

void *open_library(const char *path, const char **fault)
{
    /* With a full path, dlopen() does not search the system's folders for the file. */
    char *full = realpath(path, NULL);
    if (!full) {
        *fault = strerror(errno);
        return NULL;
    }
    void *library = dlopen(full, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        /* The message may begin with the path, which the caller gives already. */
        const char *message = dlerror();
        size_t length = strlen(full);
        bool repeats = strncmp(message, full, length) == 0 && starts_with(message + length, ": ");
        *fault = repeats ? message + length + 2 : message;
    }
    free(full);
    return library;
}

any_function find_function(void *library, const char *name)
{
    /* ISO C has no cast from a pointer to an object to one to a function. */
    void *address = dlsym(library, name);
    any_function function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

static uint64_t changing_number(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec) ^
           ((uint64_t)getpid() << 40);
}
#endif

static bool output_takes_escapes(void)
{
    const char *terminal = getenv("TERM");
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    return !is_dumb && understands_escapes && output_is_terminal();
}

bool output_has_color(void)
{
    const char *no_color = getenv("NO_COLOR");
    return !(no_color && *no_color) && output_takes_escapes();
}

void clear_screen(void)
{
    enum { TALLEST_SCREEN = 200 };
    if (output_takes_escapes()) {
        fputs("\033[H\033[2J\033[3J", stdout);
        return;
    }
    for (int32_t lines = output_is_terminal() ? TALLEST_SCREEN : 1; lines > 0; lines--) {
        putchar('\n');
    }
}

uint64_t fresh_seed(void)
{
    /* The top bits of the product depend on every bit of the clock. */
    return (changing_number() * UINT64_C(0x9e3779b97f4a7c15)) >> 34;
}
