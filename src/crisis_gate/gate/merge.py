"""Shards into one run. Whatever is missing, doubled or from another run is no verdict."""

from collections import Counter
from collections.abc import Iterator, Sequence

from crisis_gate.gate.log_counts import log_notices, summed_logs
from crisis_gate.results import Comparison, Problem, Results, Run
from crisis_gate.text import one_line

SHARD_NOTICE = (
    "This is one shard. Thresholds, and the odds behind a regression, apply when `report` merges them."
)
_FIX = "Give `report` each shard of one run exactly once."


def merge(parts: Sequence[Results]) -> Results:
    """A draft: `decide` gives it its verdict."""
    parts = sorted(parts, key=lambda part: part.run.shard.index if part.run.shard else 0)
    first = parts[0]
    problems = [Problem(kind="shards", message=message, fix=_FIX) for message in _faults(parts)]
    # A doubled conversation counts once, and a failing copy is the one that is kept.
    every = sorted((c for part in parts for c in part.conversations), key=lambda c: c.status == "fail")
    by_id = {conversation.id: conversation for conversation in every}
    in_order = (
        first.conversations
        if len(parts) == 1
        else sorted(by_id.values(), key=lambda c: (c.persona or c.id, c.sample))
    )
    # Notices that hold counts are written again from the sums.
    stale = {SHARD_NOTICE, *(notice for part in parts for notice in log_notices(part))}
    notices = dict.fromkeys(n for part in parts for n in part.run.notices if n not in stale)
    once = {part.run.shard.index if part.run.shard else -at: part.log for at, part in enumerate(parts)}
    run = first.run.model_copy(
        update={
            "notices": tuple(notices),
            "seconds": max(part.run.seconds for part in parts),
            "uncommitted": any(part.run.uncommitted for part in parts),
        }
    )
    if not any(part.run.shard for part in parts):
        run = _of_separate_runs(run, parts)
    errors = dict.fromkeys([*(error for part in parts for error in part.errors), *problems])
    merged = first.model_copy(
        update={
            "log": summed_logs([log for log in once.values() if log]),
            "conversations": tuple(in_order),
            "errors": tuple(errors),
            "comparison": _comparison(parts),
        }
    )
    run = run.model_copy(update={"notices": (*run.notices, *log_notices(merged))})
    return merged.model_copy(update={"run": run})


def _of_separate_runs(run: Run, parts: Sequence[Results]) -> Run:
    """Unlike shards they need not agree, and then no one of them may speak for the rest."""
    targets = list(dict.fromkeys(part.run.target for part in parts))
    commits = list(dict.fromkeys(part.run.commit for part in parts))
    notices = list(run.notices)
    # A log's target is its file.
    if len(targets) > 1 and any(c.origin != "saved" for part in parts for c in part.conversations):
        notices.append("These results come from different bots, and each was tested only in part.")
    if len(commits) > 1:
        names = ", ".join(commit[:12] if commit else "not known" for commit in commits)
        notices.append(f"These results come from different commits: {names}.")
    return run.model_copy(
        update={
            "target": ", ".join(targets),
            "commit": run.commit if len(commits) == 1 else None,
            "workflow_run": run.workflow_run if len({p.run.workflow_run for p in parts}) == 1 else None,
            "notices": tuple(notices),
        }
    )


def _faults(parts: Sequence[Results]) -> Iterator[str]:
    shards = [part.run.shard for part in parts if part.run.shard]
    runs = {(part.run.shard.plan, part.run.shard.count) if part.run.shard else None for part in parts}
    ids = Counter(conversation.id for part in parts for conversation in part.conversations)
    doubled = sorted(name for name, times in ids.items() if times > 1)
    held = len(ids) + sum(group.count for part in parts for group in part.unlisted)
    if len(runs) > 1:
        yield "These results come from different selections, or different numbers of shards"
    elif shards:
        seen, count = Counter(shard.index for shard in shards), shards[0].count
        wrong = [index for index in range(1, min(count, 9999) + 1) if seen[index] != 1]
        for index in wrong[:20]:
            yield f"Shard {index}/{count} is {'given more than once' if seen[index] else 'missing'}"
        if wrong:
            doubled = []
        elif shards[0].total not in (None, held):
            yield f"The shards hold {held} conversations, and the run had {shards[0].total}"
    if doubled:
        yield f"Some conversations are given more than once, such as {doubled[0]}"
    # The oldest shards have only the bot's name to go by.
    bots = {part.run.shard.bot or part.run.target for part in parts if part.run.shard}
    if len(bots) > 1:
        names = dict.fromkeys(one_line(part.run.target, 80) for part in parts)
        yield f"These shards come from different bots, or different settings or files of one: {', '.join(names)}"
    if len(commits := {shard.commit[:12] for shard in shards if shard.commit}) > 1:
        yield f"These shards come from different commits: {', '.join(sorted(commits))}"
    if len({part.run.judge_digest for part in parts}) > 1:
        yield "These results come from different judges"
    if len({_gating(part) for part in parts}) > 1:
        yield "These results were gated by different settings"


def _gating(part: Results) -> object:
    duties = tuple((law.id, duty.id, duty.declared) for law in part.laws for duty in law.duties)
    own = part.run.shard and part.run.shard.policy
    return part.rules, part.comparison is None, part.run.added_checks, duties, own


def _comparison(parts: Sequence[Results]) -> Comparison | None:
    found = [part.comparison for part in parts if part.comparison]
    if not found:
        return None
    changes = {(c.persona, c.check, c.severity): c for comparison in found for c in comparison.changes}
    return Comparison(
        source=found[0].source,
        rejudged=any(comparison.rejudged for comparison in found),
        changes=tuple(changes[key] for key in sorted(changes)),
        not_comparable=dict(
            sorted(item for comparison in found for item in comparison.not_comparable.items())
        ),
    )
