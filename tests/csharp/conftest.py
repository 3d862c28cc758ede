import functools

import pytest
from runtimes import RUNTIMES, Dotnet, Mono

LINTERS = {Mono: [], Dotnet: ["-p:EnableNETAnalyzers=true", "-p:AnalysisLevel=8-recommended"]}


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    @functools.cache
    def build(kind):
        return kind(tmp_path_factory.mktemp(kind.__name__), *LINTERS[kind])

    return build


@pytest.fixture(scope="session", params=RUNTIMES, ids=lambda kind: kind.__name__.lower())
def runtime(request, built):
    return built(request.param)


@pytest.fixture
def mono(built):
    return built(Mono)


@pytest.fixture(scope="session")
def web(tmp_path_factory):
    """The package with the symbols of Unity's web platform."""
    return Mono(tmp_path_factory.mktemp("web"), "-define:UNITY_WEBGL")


def pytest_addoption(parser):
    parser.addoption("--update", action="store_true", help="pin new public names")
