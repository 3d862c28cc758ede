"""Reads the API from the headers, through Clang, and the exported names from the library."""

import json
import subprocess
import tempfile
from pathlib import Path

INCLUDE = "#include <boardkit/boardkit.h>\n#include <stddef.h>\n"

# A binding declares each record once, so these must all lay it out alike.
TARGETS = [
    "x86_64-linux-gnu",
    "i686-linux-gnu",
    "aarch64-linux-gnu",
    "arm-linux-gnueabihf",
    "s390x-linux-gnu",
    "x86_64-pc-windows-msvc",
    "i686-pc-windows-msvc",
    "arm64-apple-macos",
    "wasm32",
]

# These hold pointers, and so are pinned for the 64-bit targets alone.
WITH_POINTERS = ("bk_key", "bk_setup", "bk_ruleset")

# The headers declare it for a host's own library to define.
HOSTS_OWN = {"bk_exported_rules"}


def run(*command, source=None):
    words = [str(word) for word in command]
    return subprocess.run(words, input=source, stdout=subprocess.PIPE, text=True, check=True).stdout


def clang(include, source, *options):
    return run("clang", "-std=c11", "-I", include, *options, "-x", "c", "-", source=source)


def children(node, kind):
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def public(node, kind):
    return [each for each in children(node, kind) if each.get("name", "").startswith("bk_")]


def type_of(node):
    return node["type"]["qualType"]


def evaluate(include, expressions):
    """The value of each constant expression, which must be the same on every target."""
    prints = "".join(f'printf("%lld\\n", (long long)({each}));\n' for each in expressions)
    source = f"{INCLUDE}#include <stdio.h>\nint main(void) {{\n{prints}}}\n"
    with tempfile.TemporaryDirectory() as folder:
        clang(include, source, "-o", Path(folder, "values"))
        values = dict(zip(expressions, run(Path(folder, "values")).split(), strict=True))
    for target in TARGETS:
        claims = "".join(
            f'_Static_assert({each} == {value}, "differs on {target}");\n'
            for each, value in values.items()
            if "64" in target or "s390x" in target or not any(map(each.count, WITH_POINTERS))
        )
        clang(include, INCLUDE + claims, f"--target={target}", "-ffreestanding", "-fsyntax-only")
    return values


def read_headers(include):
    """Maps the stem of each pinned file to its entries, as names and descriptions."""
    tree = json.loads(clang(include, INCLUDE, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    constants = [
        constant["name"]
        for enum in children(tree, "EnumDecl")
        for constant in children(enum, "EnumConstantDecl")
    ]
    types = {each["name"]: type_of(each) for each in public(tree, "TypedefDecl")}
    measures = {}
    for record in public(tree, "RecordDecl"):
        name = record["name"]
        for field in children(record, "FieldDecl"):
            measures[name] = ("size", f"sizeof({name})")
            measures[f"{name}.{field['name']}"] = (
                f"{type_of(field)} at",
                f"offsetof({name}, {field['name']})",
            )
    values = evaluate(include, constants + [expression for _, expression in measures.values()])
    types |= {name: f"{text} {values[expression]}" for name, (text, expression) in measures.items()}
    return {
        "functions": {each["name"]: type_of(each) for each in public(tree, "FunctionDecl")},
        "constants": {name: values[name] for name in constants},
        "types": types,
    }


def read_exports(library):
    listing = run("nm", "--dynamic", "--defined-only", "--format=posix", library)
    return {line.split()[0] for line in listing.splitlines()}
