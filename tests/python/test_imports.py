import ast
from graphlib import TopologicalSorter

from support import ROOT

PACKAGE = ROOT / "bindings/python/boardkit"


def imported_by(path):
    """The modules of the package that a file imports anywhere, even just for types."""
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.level:
            folder = path.parents[node.level - 1]
            for name in [node.module] if node.module else [alias.name for alias in node.names]:
                yield folder / f"{name.replace('.', '/')}.py"


def test_no_modules_import_each_other_in_a_circle():
    graph = {path: set(imported_by(path)) for path in PACKAGE.rglob("*.py")}
    assert PACKAGE / "_drawing.py" in graph[PACKAGE / "_game.py"]
    TopologicalSorter(graph).prepare()
