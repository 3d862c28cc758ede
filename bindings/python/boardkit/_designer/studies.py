"""What ``balance`` and ``review`` share: naming any game, their options, and printing."""

from __future__ import annotations

import argparse
import ast
import importlib.util
import inspect
import os
import re
import sys
from typing import Any

from .._analysis.study import Answer
from .._errors import ArgumentError
from .._io import files
from .._own_games.catalog import CompiledRules
from .._own_games.rules import AnyRules, Rules
from .._play.game import Game

RULES_HELP = "rules in Python or a shared library, as FILE or FILE:NAME"
_RULES_FILE = re.compile(r"(?s)(.*\.(?:py|so|dll|dylib))(?::([\w.-]+))?")
_MODULE = "_boardkit_rules"


def _keys(text: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in text.split(",")]
    if not all(key and sign for key, sign, _ in pairs):
        raise argparse.ArgumentTypeError(f"needs keys with values, such as size=7, not {text!r}")
    return {key.strip().replace("-", "_"): value.strip() for key, _, value in pairs}


def _picture(path: str) -> str:
    # This also keeps a slip from overwriting the rules or the save.
    if not path.lower().endswith(".svg"):
        raise argparse.ArgumentTypeError("needs a file name that ends in .svg")
    return path


def add_options(parser: argparse.ArgumentParser) -> None:
    """Adds the options that :func:`open_game`, :func:`effort` and :func:`show` read."""
    add = parser.add_argument
    add("--rules", metavar="FILE", help=f"for a save of your own game: {RULES_HELP}")
    about = "keys of the setup, or arguments of rules in Python: size=7,k=4"
    add("--set", type=_keys, default={}, metavar="KEYS", help=about)
    add("--seconds", type=int, metavar="N", help="about how long to take (default: 20)")
    add("--games", type=int, metavar="N", help="the games for each figure, however long they take")
    add("--nodes", type=int, metavar="N", help="the bots' budget (default: to suit the game)")
    add("--proof", type=int, metavar="N", help="the solver's nodes for a position; 0 for none")
    add("--seed", type=int, default=1, metavar="N", help="for the games played (default: 1)")
    add("--threads", type=int, metavar="N", help="default: every core")
    add("--plot", type=_picture, metavar="FILE", help="draw the answer, as .svg")
    add("--json", action="store_true", help="print JSON")


def _classes_in(path: str) -> dict[str, type[Rules]]:
    os.stat(path)  # a missing file gets the usual exception
    spec: Any = importlib.util.spec_from_file_location(_MODULE, path)
    module = sys.modules[_MODULE] = importlib.util.module_from_spec(spec)
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))  # as when the file is run
    spec.loader.exec_module(module)
    return {
        name: kind
        for name, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, Rules) and kind.__module__ == _MODULE and not inspect.isabstract(kind)
    }


def _literal(text: str) -> object:
    try:
        return ast.literal_eval(text)
    except (ValueError, SyntaxError):
        return text


def _rules(source: str, keys: dict[str, Any]) -> tuple[AnyRules, dict[str, Any]]:
    """The rules, and the keys that were not arguments of theirs."""
    named = _RULES_FILE.fullmatch(source)
    path, name = named.groups() if named else (source, None)
    if not path.endswith(".py"):
        return CompiledRules(path, name), keys
    classes = _classes_in(path)
    if name is None and len(classes) == 1:
        (name,) = classes
    if name not in classes:
        choice = f"name one, as in {path}:{next(iter(classes))}" if classes else "it has none"
        raise ArgumentError(f"{path} needs a subclass of bk.Rules to play: {choice}")
    kind = classes[name]
    signature = inspect.signature(lambda _self: None)
    if kind.__init__ is not object.__init__:
        signature = inspect.signature(kind.__init__)
    arguments = {key: _literal(keys[key]) for key in keys if key in signature.parameters}
    try:
        signature.bind(None, **arguments)
    except TypeError as error:
        raise ArgumentError(f"{name} is {error}; give it with --set") from None
    return kind(**arguments), {key: keys[key] for key in keys if key not in arguments}


def open_game(source: str, arguments: argparse.Namespace, **changes: str) -> Game:
    """The game of a setup, a level, a save or a file of rules."""
    rules, keys = None, arguments.set | changes
    if _RULES_FILE.fullmatch(source):
        rules, keys = _rules(source, keys)
        return Game(rules, **keys)
    if arguments.rules:
        rules, keys = _rules(arguments.rules, keys)
    is_setup = re.fullmatch(r"(?s)\w+|[\w.-]+\s*\(.*\)", source) or (rules and source == rules.name)
    if is_setup and not os.path.isfile(source):
        return Game.loads(source, rules, **keys)
    return Game.load(source, rules, **keys)


def effort(arguments: argparse.Namespace) -> dict[str, Any]:
    """The keywords that both studies take."""
    names = "games", "seconds", "nodes", "proof", "seed", "threads"
    return {name: getattr(arguments, name) for name in names}


def show(answer: Answer, arguments: argparse.Namespace) -> int:
    """Prints and draws an answer. Gives the exit status."""
    print(answer.to_json().rstrip("\n") if arguments.json else answer)
    if arguments.plot:
        files.write(arguments.plot, answer.svg().encode())
    return 0
