"""Processes of our own, for work that would hold the interpreter's lock."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

# In seconds. A fork answers within milliseconds.
_PATIENCE = 5


def cores() -> int:
    """Those that this process may use. A container sees all of its host's."""
    found = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_bytes().split())
        found = min(found, -(-quota // period))
    return found


def can_fork() -> bool:
    """A fork starts at once and shares what is loaded, but would copy the locks that other threads hold."""
    with suppress(OSError):
        # Linux alone lists them, those of C libraries included.
        return len(list(Path("/proc/self/task").iterdir())) == 1
    return False


def start_pool(count: int, prepare: Callable[[], None] | None = None) -> ProcessPoolExecutor | None:
    """None where the system will not have it, as in a sandbox with no shared memory, or few threads."""
    forks, others = can_fork(), set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork" if forks else "spawn")
    try:
        pool = ProcessPoolExecutor(count, context, _begin, (prepare,))
        # The first job forks them all, which must happen before the caller starts a thread.
        first = pool.submit(int)
        if forks:
            # A pool that could not start one of its threads says nothing, and never answers.
            first.result(_PATIENCE)
    except (OSError, RuntimeError):
        # Python would wait for them at its exit, and they for it.
        for child in set(multiprocessing.active_children()) - others:
            child.kill()
        return None
    return pool


def _begin(prepare: Callable[[], None] | None) -> None:
    # A signal to the whole group is the parent's to handle. A parent that is killed outright tells nobody.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):
        os.setpgid(0, 0)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
