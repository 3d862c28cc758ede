/* Filling the caller's bk_error, which may be NULL. */
#ifndef BK_BASE_ERROR_H
#define BK_BASE_ERROR_H

#include "base/compiler.h"
#include "boardkit/base.h"

#include <stdarg.h>

void bk_error_clear(bk_error *error);

/* A message quotes the user, yet must be whole characters that are safe to print. */
void bk_make_printable(char *message);

/* These return `status`. A %s is cut to a readable length only if it is written '%s'. */
bk_status bk_fail(bk_error *error, bk_status status, const char *format, ...) BK_PRINTF(3);
bk_status bk_fail_list(bk_error *error, bk_status status, const char *format, va_list arguments);

/* Fails with the status's own phrase. */
bk_status bk_fail_plainly(bk_error *error, bk_status status);

#endif
