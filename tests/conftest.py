import gc
import os
import sys

import pytest
from hypothesis import settings

import crisis_gate.judging.offline.arrays  # noqa: F401 (before a test loads NumPy with a thread for each core)
from crisis_gate.cli import invoke
from crisis_gate.processes import cores
from support.command import PATH, Ran, out_of

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.register_profile("fuzz", deadline=None, max_examples=5000, database=None)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))

# The tests start hundreds of Pythons, and each would compile the source and the templates afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

OUTSIDE = ("OPENAI_", "ANTHROPIC_", "GEMINI_", "GOOGLE_", "AZURE_", "GITHUB_", "INPUT_", "CRISIS_GATE_")


def pytest_xdist_auto_num_workers():
    """Many tests wait for a server or a timeout, which leaves a core idle."""
    return cores() + 3


def pytest_collection_finish():
    """As the command does: otherwise every collection scans all the tests and libraries again."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def no_real_services(monkeypatch):
    """A developer's keys and a runner's variables must not lead a test to a real service."""
    for name in list(os.environ):
        if name.startswith(OUTSIDE) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)


@pytest.fixture
def gate(tmp_path, monkeypatch, capsys):
    """The command's own entry point, in an empty working folder. Quicker than a process."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", PATH)

    def run(*args):
        args = [str(arg) for arg in args]
        code = invoke(args)
        return Ran(code, "".join(capsys.readouterr()), out_of(args, tmp_path))

    return run
