"""`command: bench` in the action: a benchmark, ready to be published to GitHub."""

from collections.abc import Mapping
from contextlib import suppress

from crisis_gate.app.bench import prepare, run_bench
from crisis_gate.bench.reports import markdown, wording
from crisis_gate.bench.settings import SHARED, BenchSettings, own_options
from crisis_gate.errors import BadInput
from crisis_gate.files.config import Config
from crisis_gate.github import guarded
from crisis_gate.github.api import Api, ApiError
from crisis_gate.github.base import Base
from crisis_gate.github.event import Event
from crisis_gate.github.inputs import Inputs
from crisis_gate.github.publish import Publication, report_paths
from crisis_gate.github.runner import Annotation

_TITLE = "crisis-gate bench"
_ANNOTATED = 5


def publication(inputs: Inputs, environ: Mapping[str, str], event: Event, api: Api) -> Publication:
    config, settings = prepare(inputs.settings | inputs.bench_settings, source="input")
    # A limit that was quietly ignored would be a false pass.
    if unused := [name for name in (*inputs.settings, "results") if inputs.get(name) and name not in SHARED]:
        raise BadInput(
            f"input `{unused[0]}`: `bench` does not use it. Its own are {', '.join(own_options())}."
        )
    notices = _notices(Base(api, event), config, settings) if event.proposes_change else []
    benchmark = run_bench(config, settings, environ, notices=notices)

    messages = [f"{t.name}: {t.reason}" for t in benchmark.thresholds if t.outcome != "pass"]
    messages += [f"{t.where}: {t.problem.message}" for t in wording.troubles(benchmark)[:_ANNOTATED]]
    return Publication(
        benchmark.verdict,
        benchmark.exit_code,
        lambda limit: markdown.render(benchmark, limit=limit, run_url=event.run_url),
        report_paths(settings.out, event),
        [Annotation("error", message, _TITLE) for message in messages],
    )


def _notices(base: Base, config: Config, settings: BenchSettings) -> list[str]:
    notices = guarded.notices(base, config)
    files = {
        base.locate(form) for path in (settings.data, settings.kb) if path for form in (path, path.resolve())
    }
    # Where GitHub will not list the changes, the notices above say so.
    with suppress(ApiError):
        if files and (changed := [name for name in base.changes().paths if name in files]):
            notices.append(
                f"This change edits the benchmark's own rows ({', '.join(changed)}). "
                "Review that before you trust the figures."
            )
    return notices
