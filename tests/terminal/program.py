"""Runs the terminal program, through pipes or on a pseudo-terminal."""

import contextlib
import os
import pty
import re
import subprocess
import termios
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("BOARDKIT_BIN", ROOT / "build/release/bin"))
PEOPLE = ("--second", "person")
X_WINS = ["a1", "a2", "b1", "b2", "c1"]
DRAW = ["a1", "b2", "b1", "c1", "a3", "a2", "c2", "b3", "c3"]
PUZZLE = "match3(position=AABA/CDCD,refill=off,collect=A:3,moves=2)"


def run(*arguments, typed=(), status=0, program=BIN / "boardkit", **options):
    """Gives both streams as one text, which has to be valid UTF-8."""
    data = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed).encode()
    result = subprocess.run(
        [program, *arguments],
        input=data,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=300,
        check=False,
        **options,
    )
    output = result.stdout.decode()
    assert result.returncode == status, output
    return output


def run_on_terminal(*arguments, keys, **variables):
    ours, theirs = pty.openpty()
    modes = termios.tcgetattr(theirs)
    modes[3] &= ~termios.ECHO  # The echo of the keys would land anywhere in the output.
    termios.tcsetattr(theirs, termios.TCSANOW, modes)
    environment = {"TERM": "xterm-256color"} | variables
    command = [BIN / "boardkit", *arguments]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as process:
        os.close(theirs)
        os.write(ours, keys)
        output = b""
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while chunk := os.read(ours, 4096):
                output += chunk
    os.close(ours)
    assert process.returncode == 0, output
    return output.decode().replace("\r\n", "\n")


def boards(output):
    """Every board that was drawn, each as a position."""
    drawn = re.findall(r"^    a.*\n((?:[ \d]\d  .*\n)+)", output, re.MULTILINE)
    return ["/".join("".join(row.split()[1:]) for row in text.splitlines()) for text in drawn]
