"""Compares the speed of rules in C# with that of the same games in C, on .NET and on Mono."""

from __future__ import annotations

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
LEAST_SHARE = 0.2  # on .NET


def measure(runtime: str, turns: int) -> list[float]:
    """Prints a row for each case, and gives the shares."""
    sources = sorted((HERE / "csharp").glob("*.cs"))
    with tempfile.TemporaryDirectory() as folder:
        launch = [sys.executable, ROOT / "tests/csharp/runtimes.py", runtime, folder, *sources]
        arguments = [ROOT / "build/release/games", str(turns)]
        output = subprocess.check_output([*launch, "--", *arguments], text=True)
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
    shares = measure("dotnet", options.turns)
    measure("mono", options.turns)
    return int(min(shares) < LEAST_SHARE)


if __name__ == "__main__":
    sys.exit(main())
