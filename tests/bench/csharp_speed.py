"""Compares the speed of rules in C# with that of the same games in C, on .NET and on Mono."""

from __future__ import annotations

import argparse
import runpy
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LEAST_SHARE = 0.2  # on .NET


def measure(runtime: str, turns: int) -> list[float]:
    """Prints a row for each case, and gives the shares."""
    runtimes = runpy.run_path(str(ROOT / "tests/csharp/runtimes.py"))
    with tempfile.TemporaryDirectory() as folder:
        built = runtimes[runtime](Path(folder))
        program = built.compile("Speed", *sorted((HERE / "csharp").glob("*.cs")))
        output = built.run(program, ROOT / "build/release/games", turns)
    shares = []
    print(f"{runtime + ', a second':36}{'in C':>12}{'in C#':>12}")
    for line in output.splitlines():
        name, in_c, in_csharp = line.split("\t")
        shares.append(int(in_csharp) / int(in_c))
        print(f"{name:36}{int(in_c):12,}{int(in_csharp):12,}{shares[-1]:6.0%}")
    return shares


def main() -> int:
    """Returns 1 if a case on .NET has less than a fifth of the speed of C."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=25, help="of which the best one counts")
    options = parser.parse_args()
    shares = measure("Dotnet", options.turns)
    measure("Mono", options.turns)
    return int(min(shares) < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main())
