/* What the program needs from the operating system. */
#ifndef TERMINAL_SYSTEM_H
#define TERMINAL_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

void system_prepare(void);
bool input_is_terminal(void);
bool output_is_terminal(void);
bool output_has_color(void);
void pause_for(int32_t milliseconds);
int32_t processor_count(void);

/* Short enough to read out and type again. */
uint64_t fresh_seed(void);

#endif
