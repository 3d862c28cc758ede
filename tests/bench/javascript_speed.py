"""Compares `mcts` on rules in JavaScript with boardgame.io's MCTSBot, which it installs."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PEER = "boardgame.io@0.50.2"
LEAST_RATIO = 20


def prepare(project: Path) -> None:
    """Makes a folder with the script, the game and both packages."""
    tree = ROOT / "build/web/wasm"
    subprocess.run([ROOT / "bindings/js/build", tree], check=True)
    project.mkdir(exist_ok=True)
    (project / "package.json").write_text('{ "type": "module" }')
    install = ["npm", "install", "--silent", "--ignore-scripts", "--no-audit", "--no-save", PEER]
    subprocess.run(install, cwd=project, check=True)
    shutil.copytree(tree / "boardkit", project / "node_modules/boardkit", dirs_exist_ok=True)
    shutil.copy(HERE / "javascript/mcts.js", project)
    shutil.copy(ROOT / "tests/newgame/languages/four-rules.js", project)


def main() -> int:
    """Returns 1 if boardkit is less than 20 times as fast."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=6, help="of which the best one counts")
    options = parser.parse_args()
    project = ROOT / "build/javascript-speed"
    prepare(project)
    output = subprocess.check_output(["node", "mcts.js", str(options.turns)], cwd=project)
    ours, theirs = map(float, output.split())
    print("Simulations a second at four in a row, in searches of 1,000")
    print(f"boardkit {ours:,.0f}, boardgame.io {theirs:,.0f}: {ours / theirs:.0f} times")
    return int(ours < LEAST_RATIO * theirs)


if __name__ == "__main__":
    sys.exit(main())
