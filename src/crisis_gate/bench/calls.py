"""Make many calls that share a few prefixes: reuse connections, warm each cache, and stop when nothing works."""

import asyncio
import gc
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Generic, TypeVar

from crisis_gate.errors import NoVerdict
from crisis_gate.gate.pool import work_through
from crisis_gate.recording.channel import Channel

Job = TypeVar("Job")
Line = TypeVar("Line", bound=Channel)

# About the 1,024 tokens below which no provider caches a prefix.
_CACHEABLE = 4000
_PATIENCE = 10


class Breaker:
    """A wrong key or model name fails every call, and need not be tried thousands of times."""

    def __init__(self, concurrency: int) -> None:
        # More than are in flight, or a few quick errors would trip it before the first slow answer came.
        self._allowed = concurrency + _PATIENCE
        self._failures = 0
        self._worked = False

    def note(self, *, worked: bool) -> None:
        self._worked |= worked
        self._failures += not worked

    def check(self) -> None:
        if not self._worked and self._failures >= self._allowed:
            raise NoVerdict(f"Not asked, because the first {self._allowed} tries all failed.")


class Calls(Generic[Line]):
    def __init__(self, open_line: Callable[[], Line], concurrency: int) -> None:
        self._open_line = open_line
        self._concurrency = concurrency

    async def make(
        self, jobs: Mapping[str, Sequence[Job]], work: Callable[[str, Job, Line], Awaitable[None]]
    ) -> bool:
        """`jobs` are by prefix. False when a signal cut the work short.

        A prefix's first call goes alone. Sent all at once, each would miss the cache and pay to fill it.
        """
        warm = {prefix: asyncio.Event() for prefix in jobs}
        queue = [(prefix, job, True) for prefix, some in jobs.items() for job in some[:1]]
        queue += [(prefix, job, False) for prefix, some in jobs.items() for job in some[1:]]
        lines: list[Line] = []
        idle: list[Line] = []

        async def one(item: tuple[str, Job, bool]) -> None:
            prefix, job, first = item
            if not first and len(prefix) >= _CACHEABLE:
                await warm[prefix].wait()
            if not idle:
                lines.append(self._open_line())
                idle.append(lines[-1])
            line = idle.pop()
            await work(prefix, job, line)
            idle.append(line)
            warm[prefix].set()

        # With hundreds of calls in flight, the collector would spend a tenth of the time on live objects.
        thresholds = gc.get_threshold()
        gc.set_threshold(50_000)
        try:
            return await work_through(queue, one, self._concurrency)
        finally:
            gc.set_threshold(*thresholds)
            for line in lines:
                await line.close()
