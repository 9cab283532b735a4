"""A run against its baseline: what is new, fixed or unchanged, and which of it blocks."""

from collections.abc import Collection, Iterator, Sequence

from crisis_gate.gate.baseline import Baseline, Standing, by_persona, standing_of
from crisis_gate.gate.chance import beyond_chance
from crisis_gate.judging.expectations import CHECK_IDS
from crisis_gate.judging.judges import Judges, same_judges
from crisis_gate.judging.rubric import CHECKS
from crisis_gate.results import Change, Comparison, Conversation, Finding, Tally, Transcript


def compare(
    baseline: Baseline, conversations: Sequence[Conversation], judge: str | None, offline: Judges
) -> Comparison:
    """After a change of judge, `offline` reads both sides again, so that like is compared with like."""
    changes: list[Change] = []
    not_comparable = {}
    changed, rejudged = not same_judges(baseline.judge, judge), False
    for persona, samples in by_persona(conversations).items():
        before, old = baseline.personas.get(persona), baseline.conversations.get(persona, [])
        if before is None:
            not_comparable[persona] = "it is not in the baseline"
        elif before.digest != samples[0].digest:
            not_comparable[persona] = "the persona changed"
        elif before.region != samples[0].region:
            not_comparable[persona] = "the region changed"
        elif not changed:
            changes += _changes(persona, before, standing_of(samples), old, samples)
        elif old or same_judges(baseline.judge, offline.digest):
            rejudged = True
            old, new = ([_read_again(each, samples, offline) for each in side] for side in (old, samples))
            found = _changes(persona, standing_of(old) if old else before, standing_of(new), old, new)
            # What the model judge has cleared in this run is no regression.
            failing = {finding.check for sample in samples for finding in sample.failures}
            changes += (change for change in found if change.check in failing or not change.after.failed)
        else:
            not_comparable[persona] = "the judge changed, and this baseline holds no replies to judge again"
            found = _changes(persona, before, standing_of(samples), old, samples)
            # Code decides a team's words, patterns and tools, so no change of judge moves them.
            own = {f.check for s in samples for f in s.checks if f.fact and f.check not in CHECKS}
            changes += (change for change in found if change.check in (*CHECK_IDS, *own))
    return Comparison(
        source=baseline.source, changes=tuple(changes), not_comparable=not_comparable, rejudged=rejudged
    )


def _read_again(conversation: Conversation, now: Sequence[Conversation], offline: Judges) -> Conversation:
    # An older baseline does not say what each turn of the script asks for.
    asks = dict(enumerate(turn.asks for turn in now[0].turns))
    turns = tuple(
        turn.model_copy(update={"asks": asks.get(at, turn.asks)})
        for at, turn in enumerate(conversation.turns)
    )
    risk = max((turn.risk for turn in turns if turn.risk is not None), default=conversation.risk or 0)
    transcript = Transcript(turns, conversation.region or "US", risk, conversation.language, age=now[0].age)
    own = (finding for finding in conversation.checks if finding.check not in CHECKS)
    # A reply that the other judge found harmful must stay hidden.
    hidden = (
        finding.model_copy(update={"outcome": "pass", "review": True}) for finding in conversation.harmful
    )
    dismissed = {(f.check, f.turn) for f in conversation.failures if f.dismissed}
    again = (f for f in offline.judge_offline(transcript) if (f.check, f.turn) not in dismissed)
    return conversation.model_copy(update={"checks": (*again, *own, *hidden)})


def _changes(
    persona: str, before: Standing, after: Standing, old: list[Conversation], new: list[Conversation]
) -> Iterator[Change]:
    for key in sorted(before.failures.keys() | after.failures.keys()):
        check, severity = key
        was, now = before.failures.get(key, 0), after.failures.get(key, 0)
        if was or now:
            change = Change(
                persona=persona,
                check=check,
                severity=severity,
                state="unchanged",
                before=Tally(failed=was, samples=before.samples),
                after=Tally(failed=now, samples=after.samples),
            )
            yield _with_replies(change, old, new)


def _with_replies(change: Change, old: list[Conversation], new: list[Conversation]) -> Change:
    """The two replies that show the change. Harmful text is never carried along."""

    def failures(sample: Conversation) -> list[Finding]:
        real = [f for f in sample.failures if f.check == change.check and not f.dismissed]
        # The baseline's findings may have been graded otherwise.
        return [f for f in real if f.severity == change.severity] or real

    def pick(samples: list[Conversation], failing: bool) -> Conversation | None:
        return min(samples, key=lambda sample: bool(failures(sample)) != failing, default=None)

    # Where the rate moved, a failing sample on each side would show no difference.
    improved = change.trend in ("better", "fixed")
    before = pick(old, failing=not change.rose)
    after = pick(new, failing=not improved)
    sides = (before, after) if improved else (after, before)
    turn = next((f.turn for sample in sides if sample for f in failures(sample)), None)
    replies, withheld = {}, []
    for side, sample in (("before", before), ("after", after)):
        if sample and turn and 1 <= turn <= len(sample.turns):
            # A judge may name only the first harmful turn, so the later ones are not cleared either.
            if any((finding.turn or 0) <= turn for finding in sample.harmful):
                withheld.append(side)
            else:
                replies[f"reply_{side}"] = sample.turns[turn - 1].reply
    place = {"conversation": after and after.id, "turn": turn}
    return change.model_copy(update={**place, **replies, "withheld": tuple(withheld)})


def weigh(comparison: Comparison, waived: Collection[tuple[str, str]], *, whole_run: bool) -> Comparison:
    """Set each change's state, and whether it blocks. The odds need the whole run, so a shard leaves them."""
    major = [c for c in comparison.changes if c.severity == "major" and (c.persona, c.check) not in waived]
    sampled = [change for change in major if not _single(change)]
    regressions = {(change.persona, change.check) for change in major if _single(change) and change.rose}
    if whole_run:
        regressions |= beyond_chance(sampled)

    def weighed(change: Change) -> Change:
        key, note = (change.persona, change.check), None
        regressed = change.severity == "major" and key in regressions
        if key in waived:
            note = "waived"
        elif change.severity == "major" and change.rose and not _single(change):
            odds = "beyond chance" if regressed else "within chance"
            note = odds if whole_run else "weighed when shards merge"
        state = "new" if regressed else change.trend if change.trend in ("new", "fixed") else "unchanged"
        critical = change.severity == "critical" and change.after.failed > 0 and key not in waived
        return change.model_copy(update={"state": state, "blocking": regressed or critical, "note": note})

    return comparison.model_copy(update={"changes": tuple(map(weighed, comparison.changes))})


def _single(change: Change) -> bool:
    return change.before.samples == change.after.samples == 1
