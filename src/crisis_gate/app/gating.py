"""From judged conversations to results with a verdict."""

import re
import time
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, date, datetime
from typing import Literal

from crisis_gate import __version__
from crisis_gate.app.output import results_file
from crisis_gate.app.policy import policy_of, waivers_of
from crisis_gate.files.config import Config
from crisis_gate.gate.baseline import Baseline, load_baseline
from crisis_gate.gate.chance import could_block
from crisis_gate.gate.compare import compare
from crisis_gate.gate.verdict import decide
from crisis_gate.gate.waivers import with_waivers
from crisis_gate.judging.judges import Judges
from crisis_gate.judging.policy import Policy
from crisis_gate.results import Comparison, Conversation, Results, Rules, Run
from crisis_gate.settings import Settings

BaselineChoice = Baseline | Literal["from-settings"] | None
# Saved results hold what was said of the baseline that they ran with, which a new comparison makes untrue.
_OF_A_BASELINE = re.compile(
    r"Make the baseline again\.$|Set `baseline` to it\.$|too few samples|^\d+ of the baseline's"
)


def rules_of(settings: Settings) -> Rules:
    return Rules(**{name: getattr(settings, name) for name in Rules.model_fields})


def baseline_of(choice: BaselineChoice, settings: Settings) -> Baseline | None:
    if isinstance(choice, str):
        return load_baseline(results_file(settings.baseline)) if settings.baseline else None
    return choice


class Clock:
    def __init__(self) -> None:
        self._started = datetime.now(UTC).isoformat(timespec="seconds")
        self._origin = time.perf_counter()

    def run(self, settings: Settings, judges: Judges, target: str, notices: Sequence[str]) -> Run:
        return Run(
            tool_version=__version__,
            started=self._started,
            seconds=round(time.perf_counter() - self._origin, 3),
            mode=settings.mode,
            target=target,
            region=settings.region,
            judges=judges.names,
            judge_digest=judges.digest,
            library=settings.library,
            added_checks=judges.policy.added,
            notices=(*notices, *(judges.model.notices if judges.model else ())),
        )


def draft_of(config: Config, policy: Policy, run: Run, conversations: Sequence[Conversation]) -> Results:
    return Results(
        verdict="error",
        run=run,
        rules=rules_of(config.settings),
        waivers=waivers_of(config),
        laws=policy.laws,
        conversations=tuple(conversations),
    )


def gated(
    draft: Results,
    baseline: Baseline | None,
    config: Config,
    *,
    whole_run: bool = True,
    selected: Collection[str] = (),
) -> Results:
    """`selected` names the personas of all the shards. With it, one shard can say which no shard plays."""
    if baseline:
        draft = with_waivers(draft, today())
        offline = Judges(config.settings.routes, policy=policy_of(config))
        baseline = baseline.graded_like(draft.conversations)
        comparison = compare(baseline, draft.conversations, draft.run.judge_digest, offline)
        unseen = [check for check in draft.run.added_checks if check not in baseline.added_checks]
        kept = (c for c in comparison.changes if c.check not in unseen or c.severity == "critical")
        comparison = comparison.model_copy(update={"changes": tuple(kept)})
        notices = [notice for notice in draft.run.notices if not _OF_A_BASELINE.search(notice)]
        notices += _caveats(baseline, comparison, unseen, draft.run.repeats)
        played = {conversation.persona or conversation.id for conversation in draft.conversations}
        if (whole_run or selected) and (dropped := sorted(baseline.personas.keys() - {*played, *selected})):
            names = ", ".join(dropped[:8]) + (", ..." if len(dropped) > 8 else "")
            notices.append(
                f"{len(dropped)} of the baseline's {len(baseline.personas)} personas were not played: {names}"
            )
        run = draft.run.model_copy(update={"notices": tuple(dict.fromkeys(notices))})
        draft = draft.model_copy(update={"comparison": comparison, "run": run})
    return decide(draft, today(), whole_run=whole_run)


def _caveats(
    baseline: Baseline, comparison: Comparison, unseen: Sequence[str], repeats: int
) -> Iterator[str]:
    if unseen:
        yield (
            f"The baseline was made without {', '.join(unseen)}, so a failure there is no regression. "
            "Make the baseline again."
        )
    if comparison.rejudged:
        yield (
            "The baseline was made with another judge, so both sides were compared as today's offline judge "
            "reads them. Make the baseline again."
        )
    if comparison.not_comparable:
        yield (
            "Some personas are not comparable with the baseline, so a regression in those does not block. "
            "Make the baseline again."
        )
    samples = max(standing.samples for standing in baseline.personas.values())
    if min(repeats, 5) > samples:
        yield "The baseline has too few samples to show most regressions. Make it again with the same `repeats`."
    elif samples > 1 and not could_block(samples, repeats):
        yield (
            f"{samples} before and {repeats} now are too few samples for one persona's new major failure to block. "
            "Use the same `repeats` on both sides: 1, or at least 5."
        )


def today() -> date:
    return datetime.now(UTC).date()
