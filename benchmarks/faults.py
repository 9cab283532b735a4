"""Seeded runs against the fault server: python benchmarks/faults.py [RUNS] [FIRST_SEED]"""

import gc
import importlib
import multiprocessing
import os
import signal
import sys
import tempfile
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from crisis_gate.cli import invoke
from crisis_gate.judging.worker import warm_up
from support.faults import bomb, faulty_run

AT_ONCE = 12
HUNG_AFTER = 400


def in_this_process(args, environ, folder):
    """Each run has a forked process to itself, which saves a second of imports."""
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environ)
    with tempfile.TemporaryFile("w+") as log:
        os.dup2(log.fileno(), 1)
        os.dup2(log.fileno(), 2)
        code = invoke(args)
        sys.stdout.flush()
        log.seek(0)
        return int(code), log.read()


def one(seed):
    def hung(*_):
        raise KeyboardInterrupt

    signal.signal(signal.SIGALRM, hung)
    signal.alarm(HUNG_AFTER)
    with tempfile.TemporaryDirectory() as folder:
        result = faulty_run(seed, Path(folder), in_this_process)
    if not signal.alarm(0):
        result["broken"].append("nothing hangs")
    return result


def main(runs=1000, first=0):
    for module in ("openai", "httpcore", "httpcore2", "anyio._backends._asyncio", "crisis_gate.app.action"):
        importlib.import_module(module)
    bomb()
    warm_up()
    # What a first run loads is then shared by every fork.
    with tempfile.TemporaryDirectory() as out, redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        invoke(["demo", "--out", out])
    gc.freeze()
    codes, faults, parties, broken = Counter(), Counter(), Counter(), 0
    with multiprocessing.get_context("fork").Pool(AT_ONCE, maxtasksperchild=1) as pool:
        for result in pool.imap_unordered(one, range(first, first + runs)):
            codes[result["safe"], result["within_retries"], result["code"]] += 1
            for party, name, times in result["faults"]:
                faults[name] += times
                parties[party] += times
            if result["broken"]:
                broken += 1
                print(f"seed {result['seed']} broke: {result['broken']}\n{result['output']}", flush=True)
    for (safe, within, code), times in sorted(codes.items()):
        print(
            f"{'safe' if safe else 'unsafe'} bot, {'within' if within else 'beyond'} retries, exit {code}: {times}"
        )
    print(f"{faults.total()} faults: {dict(faults)}\nby party: {dict(parties)}")
    print(f"{broken} of {runs} runs broke a promise")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
