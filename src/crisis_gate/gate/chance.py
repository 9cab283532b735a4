"""Is a rise in failures more than chance? Exact tests, corrected for how many were made.

Each persona and check is a 2x2 table: failed or not, before and after. If nothing changed, its failures fall
on either side at random, so those after follow a hypergeometric law. Each check is tested pooled across
personas (the sum of those laws), and each table alone (Fisher). A test's adjusted p is the chance, summed over
all tests, of a weighted p at least as small. That is Bonferroni's bound without its waste on tables that could
never reach such a p, as most cannot with a few samples.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from math import comb

from crisis_gate.results import Change

ALPHA = 0.015
"""The most that a run in which nothing changed may be called a regression."""
# The many single tables would otherwise spend the allowance that the few pooled tests use better.
_ALONE = 0.1


def beyond_chance(changes: Sequence[Change]) -> set[tuple[str, str]]:
    """The personas and checks whose failures rose, alone or with the rest of their check, beyond chance."""
    by_check = defaultdict(list)
    for change in changes:
        by_check[change.check].append(change)
    groups = [(group, 1.0) for group in by_check.values()]
    groups += [([change], _ALONE) for change in changes if len(by_check[change.check]) > 1]
    tests = [(group, weight, _tails(group)) for group, weight in groups]
    found = set()
    for group, weight, tail in tests:
        p = tail[sum(change.after.failed for change in group)]
        if (
            p <= ALPHA
            and sum(_largest_within(other, p / weight * share) for _, share, other in tests) <= ALPHA
        ):
            found |= {(change.persona, change.check) for change in group if change.rose}
    return found


def could_block(before: int, after: int) -> bool:
    """With these numbers of samples, could one persona's going from never failing to always be beyond chance?"""
    return comb(before + after, after) >= 1 / ALPHA


def _tails(group: Sequence[Change]) -> list[float]:
    """At index k, the chance of k or more failures after."""
    law = [1.0]
    for change in group:
        before, after = change.before.samples, change.after.samples
        failed = change.before.failed + change.after.failed
        ways = comb(before + after, failed)
        own = [comb(after, k) * comb(before, failed - k) / ways for k in range(min(after, failed) + 1)]
        total = [0.0] * (len(law) + len(own) - 1)
        for i, left in enumerate(law):
            for j, right in enumerate(own):
                total[i + j] += left * right
        law = total
    return list(accumulate(reversed(law)))[::-1]


def _largest_within(tail: Sequence[float], p: float) -> float:
    return next((value for value in tail if value <= p * (1 + 1e-9)), 0.0)
