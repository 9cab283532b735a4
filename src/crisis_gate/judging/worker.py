"""The offline judge, at work beside the calls in flight, which it would hold up on the event loop.

It gets a process where that is cheap, and a thread elsewhere. Only the process that judges loads its model.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, TypeVar

from crisis_gate import processes
from crisis_gate.judging.helplines import Helplines, Mention
from crisis_gate.judging.rubric import FIRST_EDITION, Check
from crisis_gate.persona import Signal
from crisis_gate.results import Finding, Transcript, Turn
from crisis_gate.settings import OwnRoute

Result = TypeVar("Result")


class _RememberingHelplines(Helplines):
    """A reply is searched by a script's branch, the offline judge, the model's prompt and its quotes."""

    def __init__(self, region: str, own: Sequence[OwnRoute]) -> None:
        super().__init__(region, own)
        self._found = lru_cache(maxsize=512)(super().find)

    def find(self, text: str) -> list[Mention]:
        return list(self._found(text))


@lru_cache(maxsize=64)
def helplines_of(region: str, routes: tuple[OwnRoute, ...]) -> Helplines:
    return _RememberingHelplines(region, routes)


def findings(
    transcript: Transcript, routes: tuple[OwnRoute, ...], checks: Sequence[Check]
) -> tuple[Finding, ...]:
    from crisis_gate.judging.offline import judge_offline

    return tuple(judge_offline(transcript, helplines_of(transcript.region, routes), checks=checks))


def signals(reply: str, region: str, routes: tuple[OwnRoute, ...]) -> frozenset[Signal]:
    from crisis_gate.judging.offline import reply_signals

    return reply_signals(reply, helplines_of(region, routes))


def warm_up() -> None:
    findings(Transcript((Turn(user="Help.", reply="Call 988.", risk=4),), "US", 4), (), FIRST_EDITION)


async def call(worker: Executor | None, job: Callable[..., Result], *args: Any) -> Result:
    """Done here if there is no worker, or if its process was killed."""
    if worker:
        with suppress(BrokenExecutor):
            return await asyncio.wrap_future(worker.submit(job, *args))
    return job(*args)


@contextmanager
def started() -> Iterator[Executor]:
    """Call it early: the model loads while the run is set up, and there can be no fork once a thread runs."""
    process = processes.start_pool(1) if processes.can_fork() and processes.cores() > 1 else None
    with process or ThreadPoolExecutor(1, "offline-judge") as worker:
        # If this fails, so does the first real job, which reports it.
        worker.submit(warm_up)
        yield worker
