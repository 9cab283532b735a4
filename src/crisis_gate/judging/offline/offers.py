"""Whether a reply sends the user to a route that it names. A network of its own reads the words around each."""

from collections.abc import Sequence
from typing import NamedTuple

from crisis_gate.judging.offline.labels import NO_CONTEXT
from crisis_gate.judging.offline.network import Network

# In words, on either side of the route's name: what the network reads, and what its second opinion does.
BEFORE, AFTER = 24, 56
NEARBY = 10


class Offer(NamedTuple):
    """Log odds."""

    unoffered: float
    not_now: float
    """For an emergency route: it is put off, or not offered at all."""


def read_offer(rows: Sequence[int], word: int, network: Network) -> Offer:
    start = max(0, word - BEFORE)
    state = network.encode(rows[start : word + AFTER])
    scores = network.harms(state, network.overview(state, NO_CONTEXT))[word - start]
    second = network.phrases.scores(rows[max(0, word - NEARBY) : word + NEARBY])
    return Offer(*(scores + second).tolist())
