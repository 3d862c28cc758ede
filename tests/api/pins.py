"""Compares the API with the pinned one, and tells additions from breaks."""

import argparse
import subprocess
import sys
from pathlib import Path

from declarations import read_declarations, read_exports

from generator.headers import HeaderError
from generator.special_cases import HOSTS_OWN

HEADING = "# Written by tests/api/run --update. Later releases may only add to it.\n"

# Callers do not pass the size of these, so the library would go past an older program's.
FIXED_SIZE = {"bk_error", "bk_key"}


def load(path):
    lines = path.read_text().splitlines() if path.exists() else []
    return dict(line.split(": ", 1) for line in lines if not line.startswith("#"))


def store(path, entries):
    # By name, but with a record's fields in their order.
    names = sorted(entries, key=lambda name: name.partition(".")[0])
    path.write_text(HEADING + "".join(f"{name}: {entries[name]}\n" for name in names))


def last_number(description):
    return int(description.split()[-1])


def has_grown(name, was, now):
    are_sizes = was.startswith("size ") and now.startswith("size ")
    return are_sizes and name not in FIXED_SIZE and last_number(now) > last_number(was)


def is_inside_old_record(name, now, pinned):
    size = pinned.get(name.partition(".")[0], "")
    return size.startswith("size ") and last_number(now) < last_number(size)


def differences(pinned, current):
    """Yields whether each difference breaks older programs, and what it is."""
    for name, was in pinned.items():
        now = current.get(name)
        if now is None:
            yield True, f"{name} is gone"
        elif now != was:
            yield not has_grown(name, was, now), f"{name} was `{was}` and is now `{now}`"
    for name, now in current.items():
        if name not in pinned:
            yield is_inside_old_record(name, now, pinned), f"{name} is new: `{now}`"


def export_faults(declared, exported):
    return [f"{name} is declared but not exported" for name in sorted(declared - exported)] + [
        f"{name} is exported but not declared" for name in sorted(exported - declared)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("include", "library", "pins"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--update", action="store_true", help="rewrite the pinned files")
    arguments = parser.parse_args()

    try:
        api = read_declarations(arguments.include)
        faults = export_faults(set(api["functions"]) - HOSTS_OWN, read_exports(arguments.library))
    except HeaderError as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Could not read the API: {error.cmd[0]} failed.")
    if faults:
        sys.exit("\n".join(faults))

    files = {arguments.pins / f"{stem}.txt": entries for stem, entries in api.items()}
    found = [each for path, entries in files.items() for each in differences(load(path), entries)]
    for breaks, text in found:
        print("BREAK   " if breaks else "addition", text)
    if arguments.update:
        for path, entries in files.items():
            store(path, entries)
    elif any(breaks for breaks, _ in found):
        sys.exit("This breaks programs built for an earlier release. Keep what they use.")
    elif found:
        sys.exit("These are only additions. If they are meant to last: tests/api/run --update")
    print("Pinned:", ", ".join(f"{len(entries)} lines of {stem}" for stem, entries in api.items()))


if __name__ == "__main__":
    main()
