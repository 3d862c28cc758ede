#include "games/review.h"

#include "base/error.h"
#include "base/output.h"

#include <string.h>

void bk_warn(bk_warnings *warnings, int32_t code, int32_t cell, const char *format, ...)
{
    if (warnings->count < warnings->capacity) {
        /* An error's message is already made safe to print. */
        bk_error said;
        va_list arguments;
        va_start(arguments, format);
        bk_fail_list(&said, BK_OK, format, arguments);
        va_end(arguments);
        bk_warning warning = {.code = code, .cell = cell};
        memcpy(warning.message, said.message, strlen(said.message));
        bk_output_records(warnings->records +
                              (size_t)warnings->count * (size_t)warnings->record_size,
                          1, warnings->record_size, &warning, 1, sizeof warning);
    }
    warnings->count++;
}
