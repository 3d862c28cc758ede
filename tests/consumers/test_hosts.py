"""Hosts in other languages, which check their own results."""

from hosts import HERE, STRICT, run


def test_a_cpp_host(prefix, tmp_path):
    flags = prefix.pkg_config("--cflags", "--libs")
    run("c++", "-std=c++17", *STRICT, HERE / "host.cpp", *flags, "-o", tmp_path / "host")
    assert run(tmp_path / "host", LD_LIBRARY_PATH=prefix.libdir) == "ok\n"


def test_a_luajit_host(prefixes):
    assert run("luajit", HERE / "host.lua", prefixes["shared"].libdir / "libboardkit.so") == "ok\n"
