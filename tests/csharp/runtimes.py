"""Compiles and runs C# programs, on Mono and on .NET, with every warning an error."""

import json
import os
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "bindings/csharp/Boardkit"
SOURCES = sorted(PACKAGE.rglob("*.cs"))
NATIVE = ROOT / "build/release"
IS_SLOW = bool(os.environ.get("BOARDKIT_SLOW_TESTS"))


def run(*command, typed=None, folder=None, status=0, **variables):
    result = subprocess.run(
        list(map(str, command)),
        input=typed,
        cwd=folder,
        env={**os.environ, "LC_ALL": "C.UTF-8", **{k: str(v) for k, v in variables.items()}},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result.stderr if status else result.stdout


class Runtime:
    def __init__(self, folder):
        self.folder = folder
        self.assembly = folder / "Boardkit.dll"

    def run(self, program, *arguments, native=NATIVE, **options):
        return run(self.command, program, *arguments, LD_LIBRARY_PATH=native, **options)


class Mono(Runtime):
    command = "mono"
    compiler = ("mcs", "-langversion:7.2", "-warn:4", "-warnaserror", "-optimize")

    def __init__(self, folder, *flags):
        super().__init__(folder)
        # With -doc, a public name without a comment is a warning.
        library = ["-target:library", "-unsafe", f"-doc:{folder}/Boardkit.xml"]
        run(*self.compiler, *library, *flags, f"-out:{self.assembly}", *SOURCES)

    def compile(self, name, *sources):
        program = self.folder / f"{name}.exe"
        run(*self.compiler, f"-r:{self.assembly}", f"-out:{program}", *sources)
        return program


class Dotnet(Runtime):
    command = "dotnet"

    def __init__(self, folder, *flags):
        super().__init__(folder)
        # A copy, as a build leaves obj/ beside its project. NuGet is left with no source.
        project = folder / "libboardkit/bindings/csharp"
        shutil.copytree(PACKAGE.parent, project, ignore=shutil.ignore_patterns("bin", "obj"))
        (folder / "nuget.config").write_text(
            "<configuration><packageSources><clear/></packageSources></configuration>"
        )
        self.build(project, folder, *flags)

        version = run("dotnet", "--version").strip()
        home = Path(shutil.which("dotnet")).resolve().parent
        self.framework = f"{version.split('.')[0]}.0"
        references = home.glob(f"packs/Microsoft.NETCore.App.Ref/*/ref/net{self.framework}/*.dll")
        self.compiler = [
            *("dotnet", home / f"sdk/{version}/Roslyn/bincore/csc.dll", "-nologo"),
            *("-warn:9999", "-warnaserror", "-optimize"),
            *(f"-r:{path}" for path in references),
        ]

    def build(self, project, output, *flags):
        quiet = ["--nologo", "--disable-build-servers", "-warnaserror"]
        run("dotnet", "build", project, "--output", output, *quiet, *flags)

    def compile(self, name, *sources):
        program = self.folder / f"{name}.dll"
        run(*self.compiler, f"-r:{self.assembly}", f"-out:{program}", *sources)
        framework = {"name": "Microsoft.NETCore.App", "version": f"{self.framework}.0"}
        options = json.dumps({"runtimeOptions": {"framework": framework}})
        program.with_suffix(".runtimeconfig.json").write_text(options)
        return program


RUNTIMES = [Mono, Dotnet] if IS_SLOW else [Mono]
