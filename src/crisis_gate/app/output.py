"""The `out` folder, the terminal and the progress display."""

import errno
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from crisis_gate import reports
from crisis_gate.errors import BadInput, CassetteMiss, NoVerdict
from crisis_gate.files.write import write_text
from crisis_gate.results import Problem, Results
from crisis_gate.secrets import Secrets
from crisis_gate.text import log_safe

if TYPE_CHECKING:
    from crisis_gate.bench.results import Benchmark

RESULTS = "results.json"
Outcome = TypeVar("Outcome", Results, "Benchmark")


def results_file(path: Path) -> Path:
    """A run's `out` folder stands for the results in it."""
    return path / RESULTS if os.path.isdir(path) else path  # noqa: PTH112 (`is_dir` can raise)


def clear(out: Path, keep: Iterable[Path | None] = (), also: Iterable[str] = ()) -> None:
    """A run that then dies must not leave an earlier run's green report behind. Its own inputs stay."""
    inputs = {results_file(path).resolve() for path in keep if path}
    if out.exists() and not out.is_dir():
        raise BadInput(f"out: {out} is a file. Name a folder.")
    for name in (RESULTS, *reports.FILES, *also):
        try:
            if (out / name).resolve() not in inputs:
                (out / name).unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(
                f"out: cannot replace {out / name}: {error.strerror}. Choose another folder."
            ) from None


def scrubbed_problem(problem: Problem, secrets: Secrets) -> Problem:
    """Replies are scrubbed as they arrive. Errors can quote a log, a URL or an exception."""
    texts = {name: getattr(problem, name) for name in ("message", "fix", "detail")}
    texts = {name: text and secrets.scrub(text) for name, text in texts.items()}
    # A diff is of requests that were scrubbed already, and must still show a changed setting.
    if problem.detail and problem.kind != CassetteMiss.kind:
        texts["detail"] = secrets.scrub_log(problem.detail)
    return problem.model_copy(update=texts)


def scrubbed(results: Results, secrets: Secrets) -> Results:
    clean = partial(scrubbed_problem, secrets=secrets)
    conversations = [
        c.model_copy(update={"error": clean(c.error)}) if c.error else c for c in results.conversations
    ]
    return results.model_copy(
        update={
            "run": results.run.model_copy(update={"target": secrets.scrub(results.run.target)}),
            "errors": tuple(map(clean, results.errors)),
            "conversations": tuple(conversations),
        }
    )


def write_reports(
    outcome: Outcome, out: Path, renderers: Mapping[str, Callable[[Outcome], str]], copy: Path | None = None
) -> tuple[Outcome, str]:
    """The outcome, and a line on where it is. A pass that cannot be written down is no verdict."""
    files = {out / name: render for name, render in renderers.items()}
    files |= {copy: renderers[RESULTS]} if copy else {}
    try:
        for path, render in files.items():
            write_text(path, render(outcome))
    except OSError as error:
        with suppress(BadInput):
            clear(out)
        place, setting = (path, "output") if path == copy else (f"the reports to {out}", "out")
        problem = NoVerdict(
            f"Cannot write {place}: {error.strerror}", fix=f"Free some space, or check `{setting}`."
        )
        verdict = "fail" if outcome.verdict == "fail" else "error"
        spoilt = {"verdict": verdict, "errors": (*outcome.errors, Problem.of(problem))}
        return outcome.model_copy(update=spoilt), "No report was written."
    return outcome, f"Reports are in {out}" + (f", and the results also in {copy}" if copy else "")


def deliver(results: Results, out: Path) -> Results:
    """Write the reports and print the summary."""
    from crisis_gate.reports import terminal

    results, where = write_reports(results, out, {RESULTS: _dumps, **reports.FILES})
    color = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    width = min(shutil.get_terminal_size((100, 24)).columns, 120)
    _print(terminal.render(results, color=color, width=width).rstrip("\n"))
    say(where)
    return results


def _dumps(results: Results) -> str:
    return results.model_dump_json(indent=1) + "\n"


def say(text: str) -> None:
    _print(log_safe(text))


def _print(text: str) -> None:
    # A reader that has gone, as `head` or a closed terminal has, must not change the exit code.
    try:
        print(text, flush=True)
    except OSError as error:
        if not isinstance(error, BrokenPipeError) and error.errno != errno.EIO:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def progress(total: int, what: str = "conversations") -> Iterator[Callable[[object], None]]:
    """A bar in a terminal; about ten lines in a log."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn())
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(what, total=total)
            yield lambda _: bar.advance(task)
        return
    done = 0

    def advance(_: object) -> None:
        nonlocal done
        done += 1
        if done == total or done % max(5, total // 10) == 0:
            with suppress(OSError):
                print(f"{done}/{total} {what}", file=sys.stderr, flush=True)

    yield advance
