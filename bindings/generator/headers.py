"""Reads the declarations of the public headers, through Clang."""

from __future__ import annotations

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

_INCLUDE = "#include <boardkit/boardkit.h>\n#include <stddef.h>\n"

# The targets that lay records out alike. Only a record that holds pointers may differ among them.
LAYOUTS = {
    "64": [
        "x86_64-linux-gnu",
        "aarch64-linux-gnu",
        "s390x-linux-gnu",
        "x86_64-pc-windows-msvc",
        "arm64-apple-macos",
    ],
    "32": ["wasm32", "arm-linux-gnueabihf", "i686-pc-windows-msvc"],
    "i386": ["i686-linux-gnu"],
}

Node = dict[str, Any]


class HeaderError(Exception):
    """The headers do not compile, or say too little."""


@dataclass
class Declaration:
    """A name with its C type and its comment.

    ``parts`` are the parameters of a function or of a pointer to one, the fields of a record, or
    the constants of an enum. ``number`` is a constant's value, a record's size or a field's
    offset, in each layout.
    """

    name: str
    type: str
    comment: str = ""
    parts: list[Declaration] = field(default_factory=list)
    number: dict[str, int] = field(default_factory=dict)


@dataclass
class Headers:
    """Everything public, in the order of its declaration."""

    include: Path
    functions: list[Declaration]
    typedefs: list[Declaration]
    records: list[Declaration]
    enums: list[Declaration]


def _clang(include: Path, source: str, *options: str) -> str:
    command = ["clang", "-std=c11", "-ffreestanding", f"-I{include}", *options, "-x", "c", "-"]
    done = subprocess.run(command, input=source, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise HeaderError(f"{done.stderr}Could not read the headers: clang failed.")
    return done.stdout


def _evaluate_on(include: Path, target: str, expressions: list[str]) -> list[int]:
    # Nothing can be run for another target, so the numbers are read from the compiler's output.
    source = _INCLUDE + "".join(
        f"const long long value_{index} = {each};\n" for index, each in enumerate(expressions)
    )
    code = _clang(include, source, f"--target={target}", "-S", "-emit-llvm", "-o", "-")
    values = dict(re.findall(r"@value_(\d+) = .*? i64 (-?\d+)", code))
    return [int(values[str(index)]) for index in range(len(expressions))]


def evaluate(include: Path, expressions: list[str]) -> list[int]:
    """The values of constant expressions that do not depend on the target."""
    return _evaluate_on(include, LAYOUTS["64"][0], expressions)


def _measure(headers: Headers) -> None:
    wanted = [(each.name, each, False) for enum in headers.enums for each in enum.parts]
    for record in headers.records:
        may_differ = any("*" in each.type for each in record.parts)
        wanted.append((f"sizeof({record.name})", record, may_differ))
        wanted += [
            (f"offsetof({record.name}, {each.name})", each, may_differ) for each in record.parts
        ]
    for layout, targets in LAYOUTS.items():
        for target in targets:
            values = _evaluate_on(headers.include, target, [each[0] for each in wanted])
            for (expression, declaration, may_differ), value in zip(wanted, values):
                declaration.number.setdefault(layout, value)
                if value != declaration.number[layout if may_differ else "64"]:
                    raise HeaderError(f"{expression} differs on {target}: pad the record.")


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def _comment(node: Node, source: bytes) -> str:
    for comment in _children(node, "FullComment"):
        # Clang joins comments that follow one another. The last is the declaration's own.
        start = source.rindex(b"/**", 0, comment["range"]["end"]["offset"] + 1)
        text = source[start + 3 : source.index(b"*/", start)].decode()
        return re.sub(r"(?m)^ *\* ?", "", text.removeprefix("<")).strip()
    return ""


def _callback_parameters(node: Node, source: bytes) -> list[Declaration]:
    """Clang's tree keeps no names for the parameters of a pointer to a function."""
    text = source[node["range"]["begin"]["offset"] : node["range"]["end"]["offset"]].decode()
    found = re.findall(r"\s*([^,]+?[ *])(\w+)\s*(?:,|$)", text.rpartition("(")[2])
    return [Declaration(name, type.strip()) for type, name in found]


def _declaration(node: Node, source: bytes) -> Declaration:
    type = node.get("type", {}).get("qualType", "")
    parts = [
        _declaration(child, source)
        for kind in ("ParmVarDecl", "FieldDecl", "EnumConstantDecl")
        for child in _children(node, kind)
    ]
    if "(*)" in type and node["kind"] != "FunctionDecl":
        parts = _callback_parameters(node, source)
    return Declaration(node.get("name", ""), type, _comment(node, source), parts)


def read_headers(include: Path) -> Headers:
    """Reads ``boardkit/boardkit.h`` of a folder, and measures its records on every target."""
    # As one text with its comments, so that every place in the tree is an offset into it.
    source = _clang(include, _INCLUDE, "-E", "-C", "-P")
    tree = json.loads(_clang(include, source, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    encoded = source.encode()

    def public(kind: str) -> list[Declaration]:
        nodes = [each for each in _children(tree, kind) if each.get("name", "").startswith("bk_")]
        return [_declaration(each, encoded) for each in nodes]

    headers = Headers(
        include,
        functions=public("FunctionDecl"),
        typedefs=public("TypedefDecl"),
        records=[each for each in public("RecordDecl") if each.parts],
        enums=[_declaration(each, encoded) for each in _children(tree, "EnumDecl")],
    )
    _measure(headers)
    return headers
