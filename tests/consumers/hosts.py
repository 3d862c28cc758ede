"""Ways to build a host program against an installed library."""

import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION = re.search(r"project\(boardkit VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
CONSUMER_OUTPUT = f"{VERSION} 504 5000\n"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def run(*command, succeeds=True, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    result = subprocess.run(
        command,
        env=environment | variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=900,
        check=False,
    )
    assert (result.returncode == 0) == succeeds, result.stdout
    return result.stdout


def needed_libraries(binary):
    return re.findall(r"\(NEEDED\).*\[(.*)\]", run("readelf", "--dynamic", binary, LC_ALL="C"))


@dataclass
class Prefix:
    path: Path
    kind: str

    @property
    def libdir(self):
        return next(self.path.rglob("boardkit.pc")).parents[1]

    def pkg_config(self, *options):
        found = run("pkg-config", *options, "boardkit", PKG_CONFIG_PATH=self.libdir / "pkgconfig")
        return shlex.split(found)

    def configure(self, build, *options, succeeds=True):
        search = f"-DCMAKE_PREFIX_PATH={self.path}"
        command = ["cmake", "-S", HERE / "package", "-B", build, "-GNinja", search, *options]
        return run(*command, succeeds=succeeds)
