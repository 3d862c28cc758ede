"""Writes the raw layer of the JavaScript module: signatures, records and constants."""

from __future__ import annotations

from .conventions import Entry

_HEAD = """\
// Written by bindings/generate from the headers. Do not edit.
import { textIn } from "./text.js";
"""

_GETTERS = {
    "double": "at.getFloat64({}, true)",
    "float": "at.getFloat32({}, true)",
    "int32": "at.getInt32({}, true)",
    "int64": "Number(at.getBigInt64({}, true))",
    "uint64": "at.getBigUint64({}, true)",
}


def _camel(name: str) -> str:
    first, *rest = name.lower().split("_")
    return first + "".join(word.title() for word in rest)


def _type(entry: Entry) -> str:
    """WebAssembly takes a pointer as a number, and a 64-bit integer as a bigint."""
    if entry["kind"] == "void":
        return "void"
    return "bigint" if "*" not in entry["c"] and entry["type"] in ("int64", "uint64") else "number"


def _signature(function: Entry) -> str:
    parameters = ", ".join(f"{_camel(one['name'])}: {_type(one)}" for one in function["parameters"])
    return f" * @property {{({parameters}) => {_type(function['result'])}}} {function['name']}\n"


def _group(group: Entry) -> str:
    values = "".join(f"  {_camel(each['name'])}: {each['value']},\n" for each in group["values"])
    return f"\n/** {group['doc']} */\nexport const {group['name'].upper()} = {{\n{values}}};\n"


def _is_readable(field: Entry) -> bool:
    return bool(field["kind"] == "value" or (field["kind"], field["type"]) == ("array", "char"))


def _getter(field: Entry) -> str:
    offset = field["offset"]["32"]
    return f"textIn(at, {offset})" if "length" in field else _GETTERS[field["type"]].format(offset)


def _record(record: Entry) -> str:
    fields = "".join(f"    {_camel(one['name'])}: {_getter(one)},\n" for one in record["fields"])
    return (
        f"\n/** {record['doc']} */\n"
        f"export const {record['name'][3:].upper()}_RECORD = {{\n"
        f"  size: {record['size']['32']},\n"
        "  /** @param {DataView} at */\n"
        f"  read: (at) => ({{\n{fields}  }}),\n}};\n"
    )


def files(api: Entry) -> dict[str, str]:
    """The text of each file, by its path. Records with pointers are left to C."""
    signatures = "".join(map(_signature, api["functions"]))
    records = [each for each in api["records"] if all(map(_is_readable, each["fields"]))]
    return {
        "bindings/js/boardkit/raw.js": _HEAD
        + f"\n/**\n * The C functions.\n *\n * @typedef {{object}} Functions\n{signatures} */\n"
        + "".join(map(_group, api["constants"]))
        + "".join(map(_record, records))
    }
