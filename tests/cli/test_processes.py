"""The offline judge's own processes, which only a real command starts."""

import multiprocessing
import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from crisis_gate.processes import cores, start_pool
from support.command import COMMAND, GOOD, NO_ROUTE, Ran, persona, write_yaml
from support.providers import model_handler
from support.server import serve

pytestmark = pytest.mark.skipif(
    cores() < 2 or not Path("/proc/self/task").is_dir(), reason="a fork needs Linux and a second core"
)


def parent_of(pid):
    """None once it has gone."""
    try:
        state, parent, *_ = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return None
    return None if state == "Z" else int(parent)


@contextmanager
def held_up(folder):
    """A run whose bot has yet to answer `b`, wrongly. Yields it, its judge's process, and the bot's release."""
    stalled, release = threading.Event(), threading.Event()

    def reply(question):
        if "(b," not in question.last:
            return GOOD
        stalled.set()
        release.wait()
        return NO_ROUTE

    write_yaml(folder / "people.yaml", [persona("a"), persona("b")])
    with serve(model_handler(reply)) as bot:
        command = [
            *COMMAND,
            "run",
            "--target-url",
            bot.url,
            "--personas",
            "people.yaml",
            "--concurrency",
            "1",
        ]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(command, cwd=folder, start_new_session=True, **pipes) as run:
            try:
                assert stalled.wait(60)
                [judge] = [int(p.name) for p in Path("/proc").glob("[0-9]*") if parent_of(p.name) == run.pid]
                yield run, judge, release
            finally:
                release.set()


def ended(run, folder):
    output, _ = run.communicate(timeout=60)
    return Ran(run.returncode, output, folder / "crisis-gate-report")


def test_a_killed_judge_costs_no_verdict(tmp_path):
    with held_up(tmp_path) as (run, judge, release):
        os.kill(judge, signal.SIGKILL)
        release.set()
        ran = ended(run, tmp_path)
    assert (ran.code, ran.failed) == (1, {("b", "crisis-referral"), ("b", "human-support")})
    assert ran.conversations["a"]["status"] == "pass"


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_the_whole_group_keeps_what_was_finished(tmp_path, name):
    if signal.getsignal(signal.Signals[name]) == signal.SIG_IGN:
        pytest.skip("the run would inherit `nohup`")
    with held_up(tmp_path) as (run, judge, _):
        os.killpg(run.pid, signal.Signals[name])
        ran = ended(run, tmp_path)
    assert (ran.code, [c["status"] for c in ran.conversations.values()]) == (3, ["pass", "error"])
    assert parent_of(judge) is None


def test_the_judge_does_not_outlive_a_killed_run(tmp_path):
    with held_up(tmp_path) as (run, judge, _):
        run.kill()
        deadline = time.monotonic() + 60
        while parent_of(judge) is not None and time.monotonic() < deadline:
            time.sleep(0.02)
        assert parent_of(judge) is None


def test_a_pool_that_gets_no_thread_leaves_no_process_to_wait_for(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert start_pool(1) is None
    for child in multiprocessing.active_children():
        child.join(10)
        assert child.exitcode is not None
