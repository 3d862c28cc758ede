"""Puts together the description that docs/api-description.md explains."""

from __future__ import annotations

import re

from .conventions import Entry, Types, parameters_of, result_of, unclear
from .headers import Declaration, Headers, evaluate
from .special_cases import COMPUTED, FLAGS, GROUPS, HOSTS_OWN, MACROS, PARAMETERS

FORMAT = 1


def _plain(text: str) -> str:
    """The first paragraph on one line, without Doxygen's marks."""
    paragraph = text.strip().partition("\n\n")[0]
    return re.sub(r"#(?=bk_|BK_)|@ref ", "", " ".join(paragraph.split()))


def _prose(comment: str) -> str:
    return re.split(r"@return|@see", comment)[0]


def _doc(declaration: Declaration) -> str:
    return _plain(_prose(declaration.comment))


def _signature(types: Types, name: str, function: Declaration) -> Entry:
    parameters = parameters_of(types, name, function, _prose(function.comment))
    return {
        "doc": _doc(function),
        "returns": _plain(function.comment.partition("@return")[2].partition("@see")[0]),
        "result": result_of(types, name, function, parameters),
        "parameters": parameters,
    }


def _inherit_nullable(functions: list[Entry]) -> None:
    """A comment that starts "As bk_other()" takes over what that says of the same parameters."""
    by_name = {each["name"]: each for each in functions}
    for function in functions:
        model = re.match(r"As (bk_\w+)\(\)", function["doc"])
        if model and model[1] in by_name:
            nullable = {one["name"] for one in by_name[model[1]]["parameters"] if one["nullable"]}
            for each in function["parameters"]:
                each["nullable"] |= each["name"] in nullable and "*" in each["c"]


def _functions(types: Types, headers: Headers) -> list[Entry]:
    header_of = {
        name: path.name
        for path in (headers.include / "boardkit").glob("*.h")
        for name in re.findall(r"(?m)^\w[^(;{]*\b(bk_\w+)\(", path.read_text(encoding="utf-8"))
    }
    functions = [
        {"name": each.name, "header": header_of[each.name]} | _signature(types, each.name, each)
        for each in headers.functions
        if each.name not in HOSTS_OWN
    ]
    _inherit_nullable(functions)
    return sorted(functions, key=lambda each: each["header"])


def _handle(handle: Declaration, headers: Headers) -> Entry:
    free = f"{handle.name}_free"
    if all(each.name != free for each in headers.functions):
        raise unclear(handle.name, f"there is no {free}()")
    return {"name": handle.name, "doc": _doc(handle), "free": free}


def _field(types: Types, record: str, field: Declaration) -> Entry:
    entry: Entry = {"name": field.name, "doc": _doc(field), "c": field.type}
    subject = f"{record}.{field.name}"
    if "(*)" in field.type:
        entry |= {"kind": "callback", "type": subject}
    elif found := re.fullmatch(r"(\w+) ?\[(\d+)\]", field.type):
        type = "char" if found[1] == "char" else types.split(subject, found[1])[0]
        entry |= {"kind": "array", "type": type, "length": int(found[2])}
    else:
        type, _, is_pointer = types.split(subject, field.type)
        if is_pointer:
            entry |= {"kind": "string" if type == "char" else "pointer", "type": type}
        else:
            entry |= {"kind": "callback" if types.is_callback(type) else "value", "type": type}
    return entry | {"offset": field.number}


def _record(types: Types, record: Declaration) -> Entry:
    fields = [_field(types, record.name, each) for each in record.parts]
    return {"name": record.name, "doc": _doc(record), "size": record.number, "fields": fields}


def _callbacks(types: Types, headers: Headers) -> list[Entry]:
    found = {each.name: each for each in types.callbacks}
    for record in headers.records:
        found |= {f"{record.name}.{each.name}": each for each in record.parts if "(*)" in each.type}
    return [{"name": name} | _signature(types, name, each) for name, each in found.items()]


def _name_and_prefix(enum: Declaration) -> tuple[str, str]:
    names = [each.name for each in enum.parts]
    if names[0] in GROUPS:
        return GROUPS[names[0]]
    shared = re.fullmatch(r"(BK_(\w+)_)\w+( \1\w+)+", " ".join(names))
    if not shared:
        raise unclear(names[0], "cannot name its group, which has no common prefix")
    return shared[2].lower(), shared[1]


def _group(enum: Declaration, headers: Headers) -> Entry:
    name, prefix = _name_and_prefix(enum)
    values = [
        (each.name.removeprefix(prefix).removeprefix("BK_"), each.name, _doc(each))
        for each in enum.parts
    ]
    numbers = [each.number["64"] for each in enum.parts]
    if computed := COMPUTED.get(name):
        values += computed
        numbers += evaluate(headers.include, [c for _, c, _ in computed])
    return {
        "name": name,
        "doc": _doc(enum),
        "flags": name in FLAGS,
        "values": [
            {"name": short, "c": c, "value": number, "doc": doc}
            for (short, c, doc), number in zip(values, numbers)
        ],
    }


def _constants(headers: Headers) -> list[Entry]:
    macros = [
        Declaration("", "", doc, [Declaration(name, "int", doc, number={"64": value})])
        for (name, doc), value in zip(MACROS.items(), evaluate(headers.include, list(MACROS)))
    ]
    groups = [_group(each, headers) for each in headers.enums + macros]
    names = [each["name"] for each in groups]
    for name in names:
        if names.count(name) > 1:
            raise unclear(name, "two groups of constants have this name")
    return groups


def describe(headers: Headers, version: str) -> Entry:
    """The whole description, ready to be written as JSON."""
    types = Types(headers)
    api: Entry = {
        "format": FORMAT,
        "version": version,
        "aliases": [
            {"name": each.name, "doc": _doc(each), "type": types.numbers[each.name]}
            for each in types.aliases
        ],
        "handles": [_handle(each, headers) for each in types.handles],
        "constants": _constants(headers),
        "records": [_record(types, each) for each in headers.records],
        "callbacks": _callbacks(types, headers),
        "functions": _functions(types, headers),
    }
    declared = {each["name"] for each in api["functions"] + api["callbacks"]}
    if gone := set(PARAMETERS) - declared:
        raise unclear(min(gone), "it has a special case, but is not declared")
    return api
