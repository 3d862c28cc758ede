"""What the commands say on standard error."""

from __future__ import annotations

import sys

from .._errors import Error
from .._text import printable

FAILED = 1


def note(text: str) -> None:
    """Says a line, after whatever has been printed so far."""
    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def complain(error: Exception, source: str | None = None) -> None:
    """Says an error, with the file that it is about."""
    if isinstance(error, Error):
        error.path = error.path or source
    if isinstance(error, OSError) and error.filename:
        note(f"{error.filename}: {error.strerror}")
    else:
        note(str(error))
