/* The parts of the reader. They cut decoded text into entries, in place. */
#ifndef BK_BASE_READER_H
#define BK_BASE_READER_H

#include "base/document.h"

typedef struct bk_span {
    char *start, *end;
} bk_span;

/* Without spaces at either end, or `extra` characters at the far one. */
bk_span bk_span_trim(bk_span span, const char *extra);

/* Just past the mark that closes the quotation at the start of a span; or NULL. */
char *bk_span_quotation_end(bk_span span);

/* Takes the marks off a span that is one whole quotation. Within it, a doubled mark means one. */
bk_span bk_span_unquote(bk_span span);

/* Tidies a key and its value, ends each with a NUL, and adds them. */
void bk_reader_add(bk_document *document, bk_span key, bk_span value, int32_t line, int32_t column);

/* reader_setup.c. With no `name_key`, the text is options. */
void bk_reader_split_setup(bk_document *document, char *text, const char *name_key);

/* reader_file.c. The first two look only at lines that are neither blank nor comments. */
char *bk_reader_first_line(char *text);
bool bk_reader_ends_with_end(char *text);
void bk_reader_split_file(bk_document *document, char *text);

#endif
