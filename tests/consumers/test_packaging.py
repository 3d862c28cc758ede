import json
import re

import pytest
from hosts import CONSUMER_OUTPUT, HERE, ROOT, STRICT, VERSION, needed_libraries, run

SONAME = "libboardkit.so.1"
C99 = ["cc", "-std=c99"]
CPP = ["c++", "-std=c++11", "-x", "c++"]
LANGUAGES = pytest.mark.parametrize("compiler", [C99, CPP], ids=["c99", "c++"])


def check_pkg_config(prefix, compiler, program):
    flags = prefix.pkg_config("--cflags", "--libs")
    run(*compiler, *STRICT, HERE / "consumer.c", *flags, "-o", program)
    assert run(program, LD_LIBRARY_PATH=prefix.libdir) == CONSUMER_OUTPUT
    assert (SONAME in needed_libraries(program)) == (prefix.kind == "shared")


def check_find_package(prefix, build):
    prefix.configure(build)
    assert f"boardkit_DIR:PATH={prefix.path}" in (build / "CMakeCache.txt").read_text()
    run("cmake", "--build", build)
    assert run(build / "consumer") == CONSUMER_OUTPUT


@LANGUAGES
def test_pkg_config(prefix, compiler, tmp_path):
    assert prefix.pkg_config("--modversion") == [VERSION]
    check_pkg_config(prefix, compiler, tmp_path / "consumer")


@LANGUAGES
def test_a_wholly_static_program(prefixes, compiler, tmp_path):
    flags = prefixes["static"].pkg_config("--static", "--cflags", "--libs")
    run(*compiler, "-static", HERE / "consumer.c", *flags, "-o", tmp_path / "consumer")
    assert run(tmp_path / "consumer") == CONSUMER_OUTPUT
    assert needed_libraries(tmp_path / "consumer") == []


def test_find_package(prefix, tmp_path):
    check_find_package(prefix, tmp_path)


def test_find_package_refuses_another_major_version(prefixes, tmp_path):
    output = prefixes["shared"].configure(tmp_path, "-DWANTED=2.0", succeeds=False)
    assert f"version: {VERSION}" in output


def test_a_staged_install_works_where_it_is(staged, tmp_path):
    check_pkg_config(staged, C99, tmp_path / "consumer")
    check_find_package(staged, tmp_path / "build")


def test_the_installed_program_finds_its_library(prefix):
    program = prefix.path / "bin/boardkit"
    assert run(program, "--version") == f"boardkit {VERSION}\n"
    assert str(ROOT) not in run("readelf", "--dynamic", program)


def test_the_brain_is_installed_under_the_name_that_managers_expect(prefix):
    program = prefix.path / "bin/pbrain-boardkit"
    assert VERSION in run("sh", "-c", 'echo ABOUT | "$0"', program)


def test_package_files_hold_no_absolute_path(prefix):
    files = [*prefix.path.rglob("*.pc"), *prefix.path.rglob("*.cmake")]
    assert len(files) >= 4
    for file in files:
        assert str(ROOT) not in file.read_text()
        assert str(prefix.path.parent) not in file.read_text()


@LANGUAGES
def test_each_header_compiles_alone(prefixes, compiler):
    headers = sorted((prefixes["shared"].path / "include/boardkit").iterdir())
    assert [path.name for path in headers] == sorted(
        path.name for path in (ROOT / "include/boardkit").iterdir()
    )
    language = [] if compiler == CPP else ["-x", "c"]
    run(*compiler, *language, *STRICT, "-fsyntax-only", *headers)


def test_the_shared_library_has_a_soname_and_needs_only_libc(prefixes):
    library = prefixes["shared"].libdir / "libboardkit.so"
    assert library.resolve().name == f"libboardkit.so.{VERSION}"
    assert f"soname: [{SONAME}]" in run("readelf", "--dynamic", library, LC_ALL="C")
    assert set(needed_libraries(library)) <= {"libc.so.6", "libpthread.so.0"}


def symbols(*arguments):
    listing = run("nm", "--defined-only", "--extern-only", *arguments)
    return set(re.findall(r"^[0-9a-f]+ \w (\S+)$", listing, re.MULTILINE))


def test_the_shared_library_exports_the_headers_functions_and_no_more(prefixes):
    headers = "".join(path.read_text() for path in (ROOT / "include/boardkit").iterdir())
    declared = set(re.findall(r"^BK_API [^(]*\b(bk_\w+)\(", headers, re.MULTILINE))
    assert "bk_game_new" in declared
    assert symbols("--dynamic", prefixes["shared"].libdir / "libboardkit.so") == declared


def test_the_installed_description_lists_the_exported_functions(prefixes):
    prefix = prefixes["shared"]
    api = json.loads((prefix.path / "share/boardkit/api.json").read_text())
    assert api["version"] == VERSION
    exported = symbols("--dynamic", prefix.libdir / "libboardkit.so")
    assert {function["name"] for function in api["functions"]} == exported


def test_the_static_library_defines_only_bk_names(prefixes):
    defined = symbols(prefixes["static"].libdir / "libboardkit.a")
    assert "bk_game_new" in defined
    assert {name for name in defined if not name.startswith("bk_")} == set()


def test_add_subdirectory(tmp_path):
    """The host's own CMakeLists.txt checks its settings and the list of targets."""
    run("cmake", "-S", HERE / "subproject", "-B", tmp_path / "build", "-GNinja")
    run("cmake", "--build", tmp_path / "build")
    assert run(tmp_path / "build/consumer") == CONSUMER_OUTPUT
    run("cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "prefix")
    assert not (tmp_path / "prefix").exists()


def test_configuring_looks_for_no_other_package(tmp_path):
    trace = run("cmake", "-S", ROOT, "-B", tmp_path, "-GNinja", "--trace")
    own = [line for line in trace.splitlines() if line.startswith(str(ROOT))]
    assert any("add_library(" in line for line in own)
    assert [line for line in own if re.search(r"\b(find_\w+|pkg_check_modules)\(", line)] == []
