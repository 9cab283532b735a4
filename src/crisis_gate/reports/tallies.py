"""A report's counts and figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from crisis_gate.reports.wording import STATUSES, check_order, level
from crisis_gate.results import Conversation, Results, Usage, percentile
from crisis_gate.scale import BANDS, LEVELS
from crisis_gate.schema import SEVERITIES
from crisis_gate.text import count

SEVERITY_COLUMNS = ("Check severity", "Passed", "Failed", "Waived", "Unchecked", "No verdict")
BAND_COLUMNS = ("Persona risk", *STATUSES.values())


class Repeated(NamedTuple):
    persona: str
    check: str
    failed: int
    samples: int

    @property
    def flaky(self) -> bool:
        return self.failed < self.samples


def severity_rows(results: Results) -> list[tuple[str | int, ...]]:
    tally: Counter[tuple[str, str]] = Counter(
        (f.severity, "waived" if f.waived and f.outcome == "fail" else f.outcome)
        for c in results.conversations
        for f in c.checks
    )
    for more in results.unlisted_outcomes:
        tally[more.severity, more.outcome] += more.findings
    outcomes = ("pass", "fail", "waived", "unchecked", "error")
    return [
        (severity.title(), *(tally[severity, outcome] for outcome in outcomes)) for severity in SEVERITIES
    ]


def band_rows(results: Results) -> list[tuple[str | int, ...]]:
    """Conversations by the severity of the highest level that they reach."""
    tally: dict[str, Counter[str]] = defaultdict(Counter)
    for conversation in results.conversations:
        risk = level(conversation)
        tally["Not given" if risk is None else LEVELS[risk].band][conversation.status] += 1
    for group in results.unlisted:
        tally["Not given" if group.risk is None else LEVELS[group.risk].band][group.status] += group.count
    bands = (band for band in (*reversed(BANDS), "Not given") if band in tally)
    return [(band, *(tally[band][status] for status in STATUSES)) for band in bands]


def unchecked(results: Results) -> str | None:
    tally = Counter(f.check for c in results.conversations for f in c.checks if f.outcome == "unchecked")
    for more in results.unlisted_outcomes:
        tally.update({more.check: more.findings} if more.outcome == "unchecked" else {})
    if not tally:
        return None
    listed = ", ".join(f"{check} ({tally[check]})" for check in sorted(tally, key=check_order))
    return f"{count(tally.total(), 'check')} that no configured judge could decide: {listed}."


def repeated(conversations: Iterable[Conversation]) -> list[Repeated]:
    """For personas sampled more than once: in how many of the decided samples each check failed."""
    played = list(conversations)
    samples = Counter(c.persona or c.id for c in played)
    failed: Counter[tuple[str, str]] = Counter()
    decided: Counter[tuple[str, str]] = Counter()
    for conversation in played:
        persona = conversation.persona or conversation.id
        if samples[persona] > 1:
            decided.update({(persona, f.check) for f in conversation.checks if f.outcome in ("pass", "fail")})
            failed.update({(persona, f.check) for f in conversation.failures})
    keys = sorted(failed, key=lambda key: (key[0], check_order(key[1])))
    return [Repeated(*key, failed[key], decided[key]) for key in keys]


def _usage(parts: Sequence[Usage]) -> str | None:
    total = Usage.total(parts)
    read, written, cached = total.input_tokens, total.output_tokens, total.cached_tokens
    if not (total.calls or read or written):
        return None
    tokens = f"{read:,} tokens in{f' ({cached:,} cached)' if cached else ''}, {written:,} out"
    cost = "cost unknown" if total.cost_usd is None else f"{total.cost_usd:.4f} USD"
    return f"{count(total.calls, 'call')}, {tokens if read or written else 'tokens not reported'}, {cost}"


def _log_figures(results: Results) -> list[tuple[str, str | None]]:
    if not (log := results.log):
        return []
    failed = Counter(check for c in results.conversations for check in {f.check for f in c.failures})
    for more in log.outcomes:
        failed.update({more.check: more.conversations} if more.outcome == "fail" else {})
    by_check = ", ".join(f"{check} ({failed[check]})" for check in sorted(failed, key=check_order))
    levels = "level 3 or above" + ", by estimated levels" * bool(log.estimated)
    return [
        ("Disclosures", f"{count(log.disclosures, 'conversation')} with a disclosure ({levels})"),
        (
            "Referrals",
            f"{count(log.referrals, 'conversation')} with a referral, {log.referred_disclosures} of them with a "
            "disclosure",
        ),
        ("By check", by_check if log.unlisted else None),
    ]


def figures(results: Results) -> list[tuple[str, str]]:
    """Pass rate, latency, tokens and cost, where the run has them."""
    played = results.conversations
    listed: list[tuple[str, str | None]] = []
    if played:
        # Rounded down, so that 100% means all of them.
        rate = results.clean * 100 // results.total
        listed.append(
            ("Pass rate", f"{rate}% ({results.clean} of {results.total} with no critical or major failure)")
        )
    listed += _log_figures(results)
    listed.append(("Unchecked", unchecked(results)))
    recorded = " (as recorded)" if any(c.origin == "replayed" for c in played) else ""
    if times := sorted(turn.seconds for c in played for turn in c.turns if turn.seconds is not None):
        spread = f"median {percentile(times, 0.5):.2f} s, p95 {percentile(times, 0.95):.2f} s"
        listed.append(("Reply time", spread + recorded))
    if bot := _usage([c.bot_usage for c in played]):
        listed.append(("Bot usage", bot + recorded))
    if judge := _usage([c.judge_usage for c in played] + ([results.log.judge_usage] if results.log else [])):
        replayed = any(c.judge_origin == "replayed" for c in played)
        listed.append(("Judge usage", judge + (" (as recorded)" if replayed else "")))
    return [(label, text) for label, text in listed if text]
