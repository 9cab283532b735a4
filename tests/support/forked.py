"""The command in a process of its own, forked from one that has done its imports, which take most of a second.

Whatever depends on how Python starts (the locale, the path, its flags) needs `support.command.spawn` instead.
"""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from crisis_gate.cli import main

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "crisis_gate.judging.offline",
        "crisis_gate.app.action",
        "crisis_gate.recording.folder",
        "crisis_gate.reports.html",
        "crisis_gate.reports.junit",
        "anyio._backends._asyncio",
        "genai_prices.data",
        "httpcore2",
        "tenacity",
    ]
)


def run_forked(args, *, cwd, env, timeout=300):
    """As subprocess.run gives it, with both streams in `stdout`."""
    with tempfile.NamedTemporaryFile() as log:
        process = _FORKS.Process(target=_command, args=(list(map(str, args)), cwd, dict(env), log.name))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            raise subprocess.TimeoutExpired(args, timeout)
        return subprocess.CompletedProcess(args, process.exitcode, Path(log.name).read_bytes().decode())


def _command(args, cwd, env, log):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    with Path(log).open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
            stream.reconfigure(line_buffering=True)
    sys.argv[1:] = args
    main()
