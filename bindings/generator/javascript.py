"""Writes the raw layer of the JavaScript module: signatures, records, constants and exports."""

from __future__ import annotations

import textwrap
from itertools import groupby

from .conventions import Entry, without

_HEAD = """\
// Written by bindings/generate from the headers. Do not edit.
import { textIn } from "./text.js";
"""

# What the module has no use for. These functions stay out of the WebAssembly.
_UNUSED = """
    batch.h bk_batch_result forest.h bk_root planes.h study.h symmetry.h most moves rules
    trainer.h bk_training_progress training
    bk_allocator_set bk_bot_cancel bk_bot_nodes bk_tuner_calibrate
    bk_catalog_add bk_catalog_new
    bk_game_interrupt bk_game_legal_bits bk_game_legal_mask bk_game_load
    bk_game_load_with bk_game_move_space bk_game_score
    bk_report_load bk_report_mean bk_report_quantile bk_report_save bk_report_win_rate_within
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


def _set(name: str, items: list[str]) -> str:
    return textwrap.fill(f"set({name} {' '.join(items)})", 100, subsequent_indent="  ") + "\n"


def _exports(functions: list[Entry]) -> str:
    """Emscripten names a C function with an underscore in front."""
    by_header = {
        header.removesuffix(".h"): [f"_{each['name']}" for each in own]
        for header, own in groupby(functions, lambda each: each["header"])
    }
    return (
        "# Written by bindings/generate from the headers. Do not edit.\n"
        + _set("headers", list(by_header))
        + "".join(_set(f"{header}_exports", names) for header, names in by_header.items())
    )


def files(api: Entry) -> dict[str, str]:
    """The text of each file, by its path. Records with pointers are left to C."""
    api = without(api, _UNUSED)
    signatures = "".join(map(_signature, api["functions"]))
    records = [each for each in api["records"] if all(map(_is_readable, each["fields"]))]
    return {
        "bindings/js/exports.cmake": _exports(api["functions"]),
        "bindings/js/boardkit/raw.js": _HEAD
        + f"\n/**\n * The C functions.\n *\n * @typedef {{object}} Functions\n{signatures} */\n"
        + "".join(map(_group, api["constants"]))
        + "".join(map(_record, records)),
    }
