"""Hand the outcome of any command to GitHub: outputs, annotations, the job summary and the comment."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from crisis_gate.github import comments
from crisis_gate.github.annotations import annotations
from crisis_gate.github.api import Api, ApiError
from crisis_gate.github.event import Event
from crisis_gate.github.runner import SUMMARY_LIMIT, Annotation, Runner
from crisis_gate.reports import markdown
from crisis_gate.reports.harm import withhold
from crisis_gate.results import Problem, Results, Verdict

REPORT_FILES = {
    "results-path": "results.json",
    "junit-path": "junit.xml",
    "summary-path": "summary.md",
    "html-path": "report.html",
}
OUTPUTS = ("verdict", "exit-code", "pass-rate", "critical-failures", "out", *REPORT_FILES)


@dataclass(frozen=True)
class Publication:
    verdict: Verdict
    exit_code: int
    markdown: Callable[[int], str]
    """Renders the report in at most so many bytes."""
    outputs: Mapping[str, str] = field(default_factory=dict)
    annotations: Sequence[Annotation] = ()
    partial: bool = False
    """One shard's verdict is not the run's, so it makes no comment unless asked to."""


def of_results(results: Results, event: Event, out: Path | None = None) -> Publication:
    # Rounded down, so that one failure among thousands does not read as 1.
    rate = results.clean * 10_000 // max(results.total, 1) / 10_000
    outputs = {"pass-rate": f"{rate:g}", "critical-failures": str(results.critical_failures)}
    if out:
        outputs |= report_paths(out, event)
    return Publication(
        results.verdict,
        results.exit_code,
        lambda limit: markdown.render(results, limit=limit, run_url=event.run_url),
        outputs,
        annotations(withhold(results)),
        partial=results.run.shard is not None and results.run.shard.count > 1,
    )


def of_problem(problem: Problem, exit_code: int, event: Event, *, partial: bool = False) -> Publication:
    """For a command that ended with no results."""
    blank = of_results(Results(verdict="error", errors=(problem,), conversations=()), event)
    return Publication("error", exit_code, blank.markdown, blank.outputs, blank.annotations, partial)


def report_paths(out: Path, event: Event) -> dict[str, str]:
    paths = {"out": out, **{name: out / file for name, file in REPORT_FILES.items()}}
    return {name: _from_workspace(path, event) for name, path in paths.items() if path.exists()}


def _from_workspace(path: Path, event: Event) -> str:
    """The runner does not translate an output, and a container's own paths mean nothing to later steps."""
    full, workspace = path.resolve(), event.workspace.resolve()
    return (full.relative_to(workspace) if full.is_relative_to(workspace) else full).as_posix()


def to_runner(publication: Publication, runner: Runner) -> None:
    fixed = {"verdict": publication.verdict, "exit-code": str(int(publication.exit_code))}
    runner.set_outputs({**publication.outputs, **fixed})
    for note in publication.annotations:
        runner.annotate(note)
    runner.add_summary(publication.markdown(SUMMARY_LIMIT))


def to_pull(
    publication: Publication, runner: Runner, api: Api, event: Event, *, key: str = "", create: bool = True
) -> bool:
    """False, with a warning, if there is a pull request and the comment could not be written."""
    try:
        if pull := comments.find_pull(api, event):
            text = runner.scrub(publication.markdown(comments.COMMENT_LIMIT))
            runner.say(comments.post(api, event, pull, text, key=key, create=create))
        elif event.name == "workflow_run":
            runner.say("No comment: no open pull request is at the commit that this run tested.")
    except ApiError as error:
        runner.warn(f"The comment was not posted: {error}. {_advice(error, api, event)}".rstrip())
        return False
    return True


def _advice(error: ApiError, api: Api, event: Event) -> str:
    if not api.has_token or error.status == 401:
        return "Give a valid token as the `github-token` input or in GITHUB_TOKEN."
    if error.status not in (403, 404):
        return ""
    if event.from_fork:
        return "A fork's token cannot write: post from a `workflow_run` job, as docs/ci.md shows."
    return "Give the job the permission `pull-requests: write`."
