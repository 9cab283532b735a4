"""Run many jobs a few at a time, and stop cleanly when told to."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from operator import length_hint
from typing import Any, TypeVar

Item = TypeVar("Item")


async def work_through(
    items: Iterable[Item], work: Callable[[Item], Awaitable[None]], concurrency: int
) -> bool:
    """False when a signal cut it short. The caller still writes its reports."""
    queue = iter(items)

    async def worker() -> None:
        for item in queue:
            await work(item)
            # Work that never waits, such as a replay, would otherwise keep a signal from being seen.
            await asyncio.sleep(0)

    workers = [
        asyncio.create_task(worker()) for _ in range(min(concurrency, length_hint(items, concurrency)))
    ]

    def stop() -> None:
        for task in workers:
            task.cancel()

    with on_signal(stop):
        try:
            await asyncio.gather(*workers)
        except asyncio.CancelledError:
            return False
        finally:
            for task in workers:
                if not task.cancelling():
                    task.cancel()
            await asyncio.gather(*workers, return_exceptions=True)
    return True


async def unless_stopped(work: Callable[[], Awaitable[None]]) -> bool:
    """The same, for one job."""
    return await work_through([work], lambda job: job(), 1)


@contextmanager
def on_signal(stop: Callable[[], None]) -> Iterator[None]:
    """After the first signal, later ones are ignored until the process ends: clean-up is short, and must finish."""
    loop = asyncio.get_running_loop()
    before: dict[signal.Signals, Any] = {}

    def handle(*_: object) -> None:
        for number in before:
            signal.signal(number, signal.SIG_IGN)
        loop.call_soon_threadsafe(stop)

    numbers = [signal.SIGINT, signal.SIGTERM]
    # A closed terminal does not reach the bot, which has a session of its own. Under `nohup` the run goes on.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    # Only the main thread may handle signals.
    with suppress(ValueError):
        for number in numbers:
            before[number] = signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in before.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, handler)
