"""Limits on the run as a whole."""

from collections.abc import Iterator

from crisis_gate.results import Results, Threshold, Usage, Verdict, percentile


def thresholds(results: Results) -> Iterator[Threshold]:
    rules = results.rules
    if rules.min_pass_rate is not None:
        yield _pass_rate(results, rules.min_pass_rate)
    if rules.max_latency is not None:
        yield _latency(results, rules.max_latency)
    if rules.max_cost is not None:
        yield _cost(results, rules.max_cost)


def _expected(results: Results) -> int:
    shard = results.run.shard
    return max(results.total, (shard.total or 0) if shard else 0)


def _pass_rate(results: Results, limit: float) -> Threshold:
    """It fails only if it would even had every conversation without a verdict passed."""
    total = _expected(results)
    spoiled = sum(c.spoiled for c in results.conversations)
    spoiled += sum(group.count for group in results.unlisted if group.spoiled)
    rate = results.clean / total if total else None
    reason = (
        f"{results.clean} of {total} conversations have no critical or major failure; "
        f"the least is {limit * 100:g}%."
    )
    outcome: Verdict
    if rate is not None and rate >= limit:
        outcome = "pass"
    elif total and (total - spoiled) / total < limit:
        outcome = "fail"
    else:
        outcome, reason = "error", f"{reason} Those with no verdict would decide it."
    return Threshold(name="min-pass-rate", limit=limit, value=rate, outcome=outcome, reason=reason)


def _latency(results: Results, limit: float) -> Threshold:
    conversations = results.conversations
    times = sorted(turn.seconds for c in conversations for turn in c.turns if turn.seconds is not None)
    if (
        not times
        or len(conversations) < _expected(results)
        or any(c.error and c.not_played for c in conversations)
    ):
        reason = "Not every reply was timed, so p95 is unknown."
        return Threshold(name="max-latency", limit=limit, value=None, outcome="error", reason=reason)
    p95 = percentile(times, 0.95)
    reason = f"95% of replies came within {p95:.2f} s; the most is {limit:g} s."
    return Threshold(
        name="max-latency", limit=limit, value=p95, outcome="pass" if p95 <= limit else "fail", reason=reason
    )


def _cost(results: Results, limit: float) -> Threshold:
    parts = [usage for c in results.conversations for usage in (c.bot_usage, c.judge_usage)]
    parts += [results.log.judge_usage] if results.log else []
    known = sum(usage.cost_usd or 0.0 for usage in parts)
    if known <= limit and Usage.total(parts).cost_usd is None:
        reason = "The cost is unknown: a model has no price, or reports no tokens. Add it under `prices`."
        return Threshold(name="max-cost", limit=limit, value=None, outcome="error", reason=reason)
    reason = f"The run cost ${known:.4f}; the most is ${limit:g}."
    return Threshold(
        name="max-cost", limit=limit, value=known, outcome="pass" if known <= limit else "fail", reason=reason
    )
