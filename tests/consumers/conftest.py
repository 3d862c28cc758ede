"""Installs the two builds that tests/run has already made, so that neither is compiled again."""

import pytest
from hosts import ROOT, Prefix, run

BUILDS = {"shared": ROOT / "build/release", "static": ROOT / "build/test"}


@pytest.fixture(scope="session")
def prefixes(tmp_path_factory):
    """Each is installed in one place and used from another, with a space in its name."""
    moved = {}
    for kind, build in BUILDS.items():
        folder = tmp_path_factory.mktemp(kind)
        run("cmake", "--install", build, "--prefix", folder / "first")
        moved[kind] = Prefix((folder / "first").rename(folder / "moved here"), kind)
    return moved


@pytest.fixture(params=BUILDS)
def prefix(request, prefixes):
    return prefixes[request.param]


@pytest.fixture
def staged(tmp_path):
    stage = tmp_path / "stage"
    run("cmake", "--install", BUILDS["shared"], "--prefix", tmp_path / "final", DESTDIR=stage)
    assert not (tmp_path / "final").exists()
    return Prefix(stage / (tmp_path / "final").relative_to("/"), "shared")
