/* What the program needs from the operating system. */
#ifndef TERMINAL_SYSTEM_H
#define TERMINAL_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

void system_prepare(void);
bool input_is_terminal(void);

/* Whether a byte, or the end, can be read at once from unbuffered input. */
bool input_is_waiting(void);

bool output_is_terminal(void);
bool errors_go_to_terminal(void);
bool output_has_color(void);

/* On a terminal, wipes the screen and the lines that have scrolled off it. */
void clear_screen(void);

void pause_for(int32_t milliseconds);

/* Milliseconds since some time in the past. */
double clock_ms(void);

int32_t processor_count(void);

/* Loads a shared library for good. If it cannot, gives NULL, and the reason in `fault`. */
void *open_library(const char *path, const char **fault);

/* To be cast to its real type. */
typedef void (*any_function)(void);

/* NULL if the library has none of that name. */
any_function find_function(void *library, const char *name);

/* Short enough to read out and type again. */
uint64_t fresh_seed(void);

#endif
