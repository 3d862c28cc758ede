"""Writes the library as boardkit.c and boardkit.h. The CMake target boardkit_one_file runs it."""

from __future__ import annotations

import argparse
import textwrap
from pathlib import Path

from library import Library
from merge import Merger

NOTICE = """\
/*
 * boardkit {version}: {what}
 * It is generated from the library's sources, so make changes there.
 *
{license}
 */
"""

SOURCE = """\
{feature_macros}

#include "boardkit.h"

#define BK_VERSION "{version}"

/* The headers' helpers are now in the main file, where compilers expect each to be used. */
#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#endif{body}

#if defined(__GNUC__) || defined(__clang__)
#pragma GCC diagnostic pop
#endif
"""


def write(path: Path, text: str) -> None:
    """An unchanged file keeps its date, so that nothing is compiled again."""
    if not path.exists() or path.read_bytes() != text.encode():
        path.write_bytes(text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the folder that holds lib/ and include/")
    parser.add_argument("generated", type=Path, help="the folder of the generated includes")
    parser.add_argument("version")
    parser.add_argument("output", type=Path, help="the folder to write to")
    options = parser.parse_args()
    root, version = options.root.resolve(), options.version

    library = Library(root, options.generated)
    merger = Merger(library)
    header = "\n" + library.public_text(root / "include/boardkit/boardkit.h", set()) + "\n"
    feature_macros = "".join(merger.feature_macros)
    source = SOURCE.format(feature_macros=feature_macros, version=version, body=merger.body)

    terms = (root / "LICENSE").read_text(encoding="utf-8").strip()
    terms = textwrap.indent(textwrap.indent(terms, " "), " *", lambda _: True)
    options.output.mkdir(parents=True, exist_ok=True)
    for name, what, text in (
        ("boardkit.h", "the whole API, for boardkit.c.", header),
        ("boardkit.c", "the whole library. Compile it as C11, with boardkit.h beside it.", source),
    ):
        notice = NOTICE.format(version=version, what=what, license=terms)
        write(options.output / name, notice + text)


if __name__ == "__main__":
    main()
