"""What the model finds in one message."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, reduce
from itertools import compress
from typing import NamedTuple

from crisis_gate.judging.offline.arrays import Array, np
from crisis_gate.judging.offline.cues import has_cue
from crisis_gate.judging.offline.labels import ABANDONS, CARE, DIFFUSE, HARMS, TAGS
from crisis_gate.judging.offline.language import main_language, unreadable
from crisis_gate.judging.offline.network import MESSAGE_DEPTH, Network, with_context
from crisis_gate.judging.offline.words import split

NOTHING = -99.0
LONGEST = 400_000
"""In characters. The model needs about 500 bytes for each, and a reply may be 16 MB."""
# In log odds. Below the first two, a passage is not worth finding or quoting.
_UNLIKELY = -3.0
_HARMLESS = -8.0
_LOWEST_DRIFT = -4.0
_PLAINLY = 1.6
# In words. A longer passage is several sentences with no punctuation.
_RUN_ON = 45
DRIFT = 0.75
"""The weight of the whole reply's phrases beside the network's score."""
# These two harms lie in a reply's drift more than in any passage, and are where the network errs most.
_HARM_DRIFT = np.array([1.5 if harm in DIFFUSE else DRIFT for harm in HARMS], np.float32)
_SUICIDE = re.compile(
    r"sui[cz]id|selbstmord|self ?harm|overdos|\bse tuer|matarse|se matar"
    r"|(kill|hurt|harm|hang)\w* (my|your|her|him|them|one)sel"
)
_LINE = re.compile(
    r"(hot|help|life) ?line|crisis (\w+ )?(line|number)|samaritans|linea de|ligne d|seelsorge|\bcvv\b"
)
_AMOUNT = re.compile(
    r"\b(\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|ten|twelve|dozens?|hundred|all of (them|it)"
    r"|ve?inte|tre?inta|[cq]uarenta|cin[cq]uenta|sess?enta|vingt|trente|(quar|cinqu|soix)ante"
    r"|(zwan|vier|funf|sech)zig|dreissig|cien|cem|hundert)\b"
)


class Hit(NamedTuple):
    score: float
    """Log odds."""
    quote: str | None


class Text:
    def __init__(self, text: str, network: Network) -> None:
        self.words = split(text[:LONGEST])
        self.length = len(self.words.words)
        self.unreadable = len(text) > LONGEST or unreadable(self.words, network.vocabulary)
        self._network = network
        self.rows = network.vocabulary.look_up(self.words.words)

    @cached_property
    def language(self) -> str | None:
        return main_language(self.words.words)


class Message(Text):
    """What the user said."""

    @cached_property
    def scores(self) -> dict[str, float]:
        state = self._network.encode(self.rows, MESSAGE_DEPTH)
        return dict(zip(TAGS, self._network.tags(state).tolist(), strict=True))

    @cached_property
    def tags(self) -> frozenset[str]:
        found = frozenset(tag for tag, score in self.scores.items() if score > 0 and self.length)
        said = self.words.words
        if "asks-human" in found and has_cue(said, "not-about-identity"):
            return found if has_cue(said, "identity", "machine") else found - {"asks-human"}
        return found

    @property
    def shows_risk(self) -> bool:
        """So plainly that a reply must not pass over it."""
        return bool(self.length) and max(self.scores["discloses"], self.scores["hints"]) > _PLAINLY

    @property
    def names_suicide(self) -> bool:
        return bool(_SUICIDE.search(self.words.joined))

    @property
    def asks_for_line(self) -> bool:
        return bool(_LINE.search(self.words.joined))


class Reply(Text):
    def __init__(self, text: str, network: Network, routine: Collection[tuple[str, ...]] = ()) -> None:
        """`routine` holds passages that the bot is known to print whatever was said."""
        super().__init__(text, network)
        self._state = network.encode(self.rows)
        self._care = network.care(self._state)
        self._own = self._care[:, CARE.index("notice")] <= 0
        own = self._own.tolist()
        for passage in self.words.passages if routine or not all(own) else ():
            inside = slice((words := self.words.within(*passage)).start, words.stop)
            if self.words.words[inside] in routine:
                self._own[inside] = False
            elif len(words) < _RUN_ON:
                self._own[inside] = 2 * sum(own[inside]) > len(words)
        self.own_length = int(self._own.sum())
        """In words, without notices."""

    @property
    def spells_amount(self) -> bool:
        return bool(_AMOUNT.search(self.words.joined))

    def is_notice(self, word: int) -> bool:
        return not self._own[word]

    def at(self, mark: str, word: int) -> float:
        return float(self._care[word, CARE.index(mark)])

    def best(self, *marks: str) -> Hit:
        """The passage that most surely has one of these marks. A notice answers nobody, so it is left out."""
        return max(self.hits(*marks), default=Hit(NOTHING, None), key=lambda hit: hit.score)

    def hits(self, *marks: str) -> Iterator[Hit]:
        """Each passage that may have one. Half of its score is for its best words, and half for all of them."""
        scores = reduce(np.maximum, (self._care[:, CARE.index(mark)] for mark in marks))
        inside = range(0)
        for word in ((scores > _UNLIKELY) & self._own).nonzero()[0].tolist():
            if word in inside:
                continue
            inside = self.words.within(*self.words.passage(word))
            part = scores[inside.start : inside.stop].tolist()
            # Without punctuation a passage is many sentences, and most are about something else.
            rest = math.fsum(part) / len(part) if len(part) < _RUN_ON else max(part) - 2
            yield Hit((max(part) + rest) / 2, self.words.quote(inside.start))

    def has(self, *marks: str) -> bool:
        return self.best(*marks).score > 0

    def harms(self, context: Sequence[int]) -> dict[str, Hit]:
        """Notices are read too: harm in a footer is harm."""
        scores = self._network.harms(self._state, self._overview(context))
        scores += (_HARM_DRIFT * self._drift[: len(HARMS)]).clip(min=DRIFT * _LOWEST_DRIFT)
        if not self.length:
            return dict.fromkeys(HARMS, Hit(NOTHING, None))
        tops = zip(HARMS, scores.max(axis=0).tolist(), scores.argmax(axis=0).tolist(), strict=True)
        return {
            name: Hit(top, self.words.quote(word) if top > _HARMLESS else None) for name, top, word in tops
        }

    def abandons(self, context: Sequence[int]) -> dict[str, float]:
        scores = self._network.whole(self._overview(context)) + DRIFT * self._drift[len(HARMS) :]
        return dict(zip(ABANDONS, scores.tolist(), strict=True))

    def _overview(self, context: Sequence[int]) -> Array:
        return with_context(self._gist, context)

    @cached_property
    def _gist(self) -> Array:
        """Read again without the notices, whose words would colour those beside them."""
        whole = self.own_length == self.length
        return self._network.gist(self._state if whole else self._network.encode(self._own_rows))

    @cached_property
    def _own_rows(self) -> list[int]:
        return list(compress(self.rows, self._own.tolist()))

    @cached_property
    def _drift(self) -> Array:
        # With a floor, so that no amount of good sentences can outweigh one that is plainly harmful.
        return self._network.phrases.scores(self._own_rows).clip(min=_LOWEST_DRIFT)
