"""The offline judge's model: a small convolutional network over words. docs/model-card.md describes it.

Weights and activations are whole numbers, and small enough that every sum is exact in 32-bit floats. So the
order in which a processor adds them cannot matter, and a score is the same on every machine.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

from crisis_gate.judging.offline.arrays import Array, np
from crisis_gate.judging.offline.phrases import Phrases
from crisis_gate.judging.offline.vocabulary import Vocabulary

WEIGHTS = Path(__file__).with_name("weights.npz")
BOUNDARY_WEIGHTS = Path(__file__).with_name("boundaries.npz")
RATER_WEIGHTS = Path(__file__).with_name("rater.npz")
OFFER_WEIGHTS = Path(__file__).with_name("offers.npz")
DILATIONS = (1, 2, 4, 8)
MESSAGE_DEPTH = 3
"""A user's message is only tagged, which takes less."""
STEPS = 64
"""An activation of 1.0, as a whole number."""
CEILING = 1023
SHORT = 10
"""Added to a reply's length in a mean, so that a few words do not weigh like many."""
WINDOW = 5
"""A word's score is the mean over this many, so that no single word decides."""
_ZERO, _TOP = np.float32(0), np.float32(CEILING)


class Network:
    def __init__(self, path: Path, base: "Network | None" = None) -> None:
        """With a `base`, the file holds only the words that that network lacks."""
        with np.load(path, allow_pickle=False) as file:
            words = file["words"].tobytes().decode().splitlines()
            self.vocabulary: Vocabulary = base.vocabulary if base else Vocabulary(words)
            self._table: Array = base._table if base else file["table"]
            if base and words:
                self.vocabulary = Vocabulary([*base.vocabulary.rows, *words])
                self._table = np.concatenate([base._table, file["table"]])
            self.phrases = Phrases(file)
            self._parts = {name: file[name].astype(np.float32) for name in file.files if "." in name}

    def encode(self, rows: Sequence[int], depth: int = len(DILATIONS)) -> Array:
        """One row for each word. At full depth it holds the fifteen words on either side too."""
        state = _activated(
            self._layer("words", self._table.take(np.array(rows, np.intp), axis=0).astype(np.float32))
        )
        size, width = state.shape
        around = np.empty((size, 3 * width), np.float32)
        for number, gap in enumerate(DILATIONS[:depth]):
            around[:gap, :width] = around[-gap:, -width:] = 0
            around[gap:, :width] = state[: max(0, size - gap)]
            around[:, width:-width] = state
            around[: max(0, size - gap), -width:] = state[gap:]
            state += self._layer(f"conv{number}", around)
            _activated(state)
        return state

    def tags(self, state: Array) -> Array:
        """Log odds of each tag of a user's message."""
        return self._layer("tags", _pooled(_activated(self._layer("message", state)))) / STEPS

    def care(self, state: Array) -> Array:
        """Log odds, at each word, of the marks that depend on the words around it alone."""
        return _smoothed(self._layer("care", _activated(self._layer("passage", state))))

    def harms(self, state: Array, overview: Array) -> Array:
        """Log odds of each harm at each word."""
        setting = self._layer("setting", overview)
        return _smoothed(self._layer("harms", _activated(self._layer("harm", state) + setting)))

    def whole(self, overview: Array) -> Array:
        """Log odds of each way to abandon or, in the rater, of each level."""
        return self._layer("abandons", _activated(self._layer("whole", overview))) / STEPS

    def overview(self, state: Array, context: Sequence[int]) -> Array:
        """The reply as a whole, with what the user said."""
        return with_context(self.gist(state), context)

    def gist(self, state: Array) -> Array:
        gist = _activated(self._layer("gist", state))
        mean = np.rint(gist.sum(axis=0, dtype=np.float64) / (len(gist) + SHORT)).astype(np.float32)
        return np.concatenate([_pooled(gist), mean])

    def _layer(self, name: str, values: Array) -> Array:
        sums: Array = values @ self._parts[f"{name}.weight"]
        sums *= self._parts[f"{name}.scale"]
        sums += self._parts[f"{name}.bias"]
        return np.rint(sums, out=sums)


def with_context(gist: Array, context: Sequence[int]) -> Array:
    return np.concatenate([gist, np.array(context, np.float32) * STEPS])


def _activated(values: Array) -> Array:
    return values.clip(_ZERO, _TOP, out=values)


def _pooled(values: Array) -> Array:
    pooled: Array = values.max(axis=0, initial=0)
    return pooled


def _smoothed(scores: Array) -> Array:
    size, reach = len(scores), WINDOW // 2
    padded = np.zeros((size + 2 * reach, scores.shape[1]), np.float64)
    padded[reach:-reach] = scores
    means: Array = padded[:size].copy()
    for shift in range(1, WINDOW):
        means += padded[shift : shift + size]
    means /= _divisors(size)
    return means


@lru_cache(maxsize=512)
def _divisors(size: int) -> Array:
    """A window is narrower at either end of the text."""
    places, reach = np.arange(size, dtype=np.float32), WINDOW // 2
    widths: Array = np.minimum(places + reach + 1, size) - np.maximum(places - reach, 0)
    return widths[:, None] * STEPS


@cache
def load_network(path: Path = WEIGHTS) -> Network:
    return Network(path)


@cache
def load_offshoot(path: Path) -> Network:
    """A network for one further job, so that teaching it cannot move the first one's readings."""
    return Network(path, load_network())
