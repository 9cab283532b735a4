"""Judge many saved conversations: on every core with the offline judge alone, or several at once with a model."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from crisis_gate.files.conversations import Saved
from crisis_gate.gate.pool import work_through
from crisis_gate.gate.runner import INTERRUPTED, internal_error
from crisis_gate.gate.saved import Judged, SavedJudge
from crisis_gate.judging import worker
from crisis_gate.judging.judges import Judges
from crisis_gate.network.client import Network
from crisis_gate.processes import can_fork, start_pool
from crisis_gate.results import Problem

TURNS_FOR_A_PROCESS = 300
"""Fewer are judged sooner than another process starts."""
_BATCH_TURNS = 40

_judge: SavedJudge
"""A worker's own."""


def judge_all(
    judge: SavedJudge,
    rows: Iterable[Saved],
    on_done: Callable[[Judged], None],
    *,
    concurrency: int,
    processes: int,
) -> None:
    """`on_done` gets every row once, in the file's order, even after an interruption."""
    if processes > 1 and can_fork():
        worker.warm_up()
    setup = (judge.judges.routes, replace(judge.judges.policy), judge.region, judge.file)
    workers = start_pool(processes, partial(_start_worker, *setup)) if processes > 1 else None
    if workers is None:
        asyncio.run(_in_order(judge, ([row] for row in rows), on_done, concurrency, None))
        return
    with workers:
        asyncio.run(_in_order(judge, _batches(rows), on_done, 2 * processes, workers))


async def _in_order(
    judge: SavedJudge,
    batches: Iterator[list[Saved]],
    on_done: Callable[[Judged], None],
    concurrency: int,
    workers: Executor | None,
) -> None:
    stopped = Problem.of(INTERRUPTED)
    waiting: dict[int, list[Judged]] = {}
    turn = 0

    async def work(item: tuple[int, list[Saved]]) -> None:
        nonlocal turn
        index, batch = item
        try:
            waiting[index] = await _judge_anywhere(judge, batch, workers)
        except asyncio.CancelledError:
            waiting[index] = [judge.unjudged(row, stopped) for row in batch]
            raise
        except Exception as bug:
            waiting[index] = [judge.unjudged(row, internal_error(bug)) for row in batch]
        finally:
            while turn in waiting:
                for judged in waiting.pop(turn):
                    on_done(judged)
                turn += 1

    await work_through(enumerate(batches), work, concurrency)
    for batch in batches:
        for row in batch:
            on_done(judge.unjudged(row, stopped))


def _batches(rows: Iterable[Saved]) -> Iterator[list[Saved]]:
    batch: list[Saved] = []
    for row in rows:
        batch.append(row)
        if sum(len(each.turns) or 1 for each in batch) >= _BATCH_TURNS:
            yield batch
            batch = []
    if batch:
        yield batch


async def _judge_anywhere(judge: SavedJudge, batch: list[Saved], workers: Executor | None) -> list[Judged]:
    """Done here if there are no workers, or if one was killed."""
    if workers:
        with suppress(BrokenExecutor):
            return await asyncio.wrap_future(workers.submit(_judge_in_worker, batch))
    return await _judge_batch(judge, batch)


async def _judge_batch(judge: SavedJudge, batch: list[Saved]) -> list[Judged]:
    return [await judge.judge(row) for row in batch]


def _start_worker(routes: Any, policy: Any, region: str, file: str) -> None:
    global _judge
    _judge = SavedJudge(Judges(routes, policy=policy), Network(), None, {}, region, file)


def _judge_in_worker(batch: list[Saved]) -> list[Judged]:
    return asyncio.run(_judge_batch(_judge, batch))
