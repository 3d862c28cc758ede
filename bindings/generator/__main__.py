"""Writes the description of the API and the raw layers, or checks that they are up to date."""

from __future__ import annotations

import argparse
import json
import re
import sys
from pathlib import Path

from . import csharp, javascript, python
from .description import describe
from .headers import HeaderError, read_headers

# Each has files(api), which maps paths from the root to their text.
EMITTERS = [csharp, javascript, python]


def _version(root: Path) -> str:
    return str(re.findall(r"project\(\w+ VERSION (\S+)", (root / "CMakeLists.txt").read_text())[0])


def _files(root: Path) -> dict[str, str]:
    api = describe(read_headers(root / "include"), _version(root))
    files = {"bindings/api.json": json.dumps(api, indent=1) + "\n"}
    for emitter in EMITTERS:
        files |= emitter.files(api)
    return files


def main() -> None:
    """Runs the command line."""
    parser = argparse.ArgumentParser(prog="bindings/generate", description=__doc__)
    parser.add_argument("root", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    arguments = parser.parse_args()
    try:
        files = _files(arguments.root)
    except HeaderError as error:
        sys.exit(str(error))

    stale = []
    for name, text in files.items():
        path = arguments.root / name
        if not path.exists() or path.read_bytes() != text.encode():
            stale.append(name)
            if not arguments.check:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(text.encode())
                print("Wrote", name)
    if stale and arguments.check:
        sys.exit("".join(f"{name} is stale.\n" for name in stale) + "Run bindings/generate.")


if __name__ == "__main__":
    main()
