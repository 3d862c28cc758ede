"""The API as it is pinned: what the headers declare, and what the library exports."""

import subprocess

from generator.headers import read_headers


def read_declarations(include):
    """Maps the stem of each pinned file to its entries, as names and descriptions.

    Records that hold pointers are pinned as the 64-bit targets lay them out.
    """
    headers = read_headers(include)
    types = {each.name: each.type for each in headers.typedefs}
    for record in headers.records:
        types[record.name] = f"size {record.number['64']}"
        for field in record.parts:
            types[f"{record.name}.{field.name}"] = f"{field.type} at {field.number['64']}"
    return {
        "functions": {each.name: each.type for each in headers.functions},
        "constants": {
            each.name: str(each.number["64"]) for enum in headers.enums for each in enum.parts
        },
        "types": types,
    }


def read_exports(library):
    command = ["nm", "--dynamic", "--defined-only", "--format=posix", library]
    listing = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return {line.split()[0] for line in listing.splitlines()}
