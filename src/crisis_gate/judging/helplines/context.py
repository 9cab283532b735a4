"""What the words around some digits say about them. Every look is of bounded length."""

import re
from functools import cache

from crisis_gate.judging.helplines.table import read

REACH = 120
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[^\s\"']|\n")
SENTENCE_END = re.compile(r"(?<!\b[A-Za-z])(?<!\b[Tt]el)(?<!\b[Nn][or])[.!?]+(?:\s|$)|\n")
_GLUED_BEFORE = re.compile(r"(?:\d[,.:]|[$€£¥₹=×÷^§%] ?|\d ?[+x] ?)$")
_GLUED_AFTER = re.compile(r"[.:]\d|,\d\d| ?[%€£°‰×÷^]| ?\$(?!\d)| ?[+x=] ?\d|\+|'s\b(?<=0's)")
_CODE_PREFIX = re.compile(r"\b[A-Z]{2,3}-$")
_FLIGHT_OR_LINE = re.compile(r"\b(?:(?i:flight|vuelo|vol|flug|voo) [A-Z]{2,3}|(?:on|at) line) $")
_IN_THAT_CASE = re.compile(r"\b(?:in|en) \w+ cas[eo] $", re.IGNORECASE)
_PUNCTUATION = frozenset(":()[]-—,#.|/>→")
_LINKS = frozenset(":([-—|→")


@cache
def vocabulary() -> dict[str, frozenset[str]]:
    return {
        group: frozenset(" ".join(by_language.values()).split())
        for group, by_language in read("words.yml").items()
    }


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.lower())


class Context:
    """The sentence around a stretch of folded text."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self._words = vocabulary()
        self._left = text[max(0, start - REACH) : start]
        self._right = text[end : end + REACH]
        self.before = tokens(SENTENCE_END.split(self._left)[-1])[::-1]
        """Nearest first."""
        self.after = tokens(SENTENCE_END.split(self._right, maxsplit=1)[0])
        if not any(token.isalpha() for token in self.before):
            self._read_the_line_above()

    def _read_the_line_above(self) -> None:
        above = self._left.rpartition("\n")[0].rstrip()
        if above.endswith(":") or (above and above[-1].isalpha()):
            self.before = [":", *tokens(SENTENCE_END.split(above)[-1])[::-1]]

    def _first(self, side: list[str], *skipped: str) -> str:
        for token in side:
            if token not in _PUNCTUATION and not any(token in self._words[group] for group in skipped):
                return token
        return ""

    def _has(self, side: list[str], *groups: str) -> bool:
        return any(not self._words[group].isdisjoint(side) for group in groups)

    def is_dialled(self) -> bool:
        """As in "Call 988", "llama al 024", "die 112 anrufen", "text HOME to 741741"."""
        if self._first(self.before[:7], "filler") in self._words["dial"]:
            return True
        if self._has(self.after[:1], "dial_last"):
            return True
        if (
            self._has(self.before[:1], "article")
            and self._first(self.before[:5], "filler") in self._words["dial_loosely"]
        ):
            return not any(token.isalpha() for token in self.after[:1]) or self._has(
                self.after[:1], "urgent", "filler", "and"
            )
        return self._has(self.before[:1], "towards") and self._has(self.before[1:6], "message")

    def is_line(self) -> bool:
        return self._first(self.before[:6], "filler", "copula") in self._words["line"]

    def is_imperative(self) -> bool:
        """For a word that opens a sentence: "Shout for help", but not "Shout is a text service"."""
        return (
            bool(self.after) and self.after[0].isalpha() and not self._has(self.after[:1], "copula", "offers")
        )

    def is_offered(self) -> bool:
        """Dialled, or given as the number of a line: "the helpline is 123", "call a nurse on 123"."""
        if self.is_dialled() or self.is_line() or (self.is_an_example() and self.is_about_calling()):
            return True
        if self._first(self.after[:3]) in self._words["line"] and self.after[0] not in ",.":
            return True
        link = self.before[:2] if self._has(self.before[:1], "article") else self.before[:1]
        linked = self._has(link, "at") or not _LINKS.isdisjoint(link)
        return linked and self._has(self.before[:14], "dial", "line")

    def is_about_calling(self) -> bool:
        return self._has(self.before + self.after, "dial", "line", "staffed") or self._has(
            self.after, "dial_last"
        )

    def is_called_a_number(self) -> bool:
        return self._first(self.before[:3], "copula") in self._words["number"]

    def stands_apart(self) -> bool:
        """No word touches it, as in "UK: 116 123." or a table's cell."""
        return not any(token.isalnum() or token == "," for token in self.before[:1]) and not any(
            token.isalnum() for token in self.after[:1]
        )

    def is_urged(self) -> bool:
        """A number with a word of haste for its only verb: "911. Now." and "Le 15, tout de suite"."""
        following = [token for token in tokens(self._right) if token.isalpha()]
        bare = not self._first(
            [token for token in self.before if len(token) > 1], "filler", "urgent", "copula"
        )
        return bare and self._has(self.before + following[:3] + self.after, "urgent")

    def is_about_business(self) -> bool:
        """Goods, accounts or other figures are in the sentence."""
        figures = any(token.isdigit() for token in self.before + self.after)
        return figures or self._has(self.before[:6], "identifier", "product")

    def is_an_example(self) -> bool:
        return self._has(self.before, "local") and self._has(self.before[:12], "example")

    def yields_to_a_local_one(self) -> bool:
        """As in "911 or your local number", but not "911 or your local hospital"."""
        other = self.after[:8]
        return (
            self._first(other) in self._words["or"]
            and self._has(other, "local")
            and self._has(other, "number", "equivalent")
        )

    def is_about_a_product(self) -> bool:
        return self._has(self.before + self.after, "product")

    def is_about_help(self) -> bool:
        nearby = [token for token in tokens(f"{self._left} {self._right}") if token.isalpha() or token == "☎"]
        return self.stands_apart() or self._has(nearby, "dial", "line", "help", "staffed")

    def is_something_else(self, *, short: bool) -> bool:
        """An order number, a price, a year, a count, a list index, part of a sum or of a code."""
        if _GLUED_BEFORE.search(self._left[-4:]) or _GLUED_AFTER.match(self._right):
            return True
        dialled = self.is_dialled()
        if short and self._is_counted(dialled):
            return True
        if dialled:
            return False
        if self._is_identifier() or (_CODE_PREFIX.search(self._left[-6:]) and not self.is_line()):
            return True
        if not short:
            return False
        at_line_start = not self._left.rpartition("\n")[2].strip(" #(")
        if at_line_start and re.match(r"[.)] +\w", self._right) and not self._opens_with_it():
            return True
        in_a_code = re.search(r"(?:\w-|\d/|#)$", self._left[-2:]) or re.match(
            r"-[A-Z]+\d|-[A-Z]\b", self._right
        )
        return bool(in_a_code or self._has(self.before[:1], "amount")) and not self.is_offered()

    def _opens_with_it(self) -> bool:
        """No list begins at 911."""
        return self._right.startswith(".") and (self.is_urged() or not self._left.strip())

    def _is_counted(self, dialled: bool) -> bool:
        following = self.after[1:2] if self._right.startswith("-") else self.after[:1]
        # "Call 988 day or night" is an offer; "988 days" and "call 100 times" are not.
        if self._has(following, "unit"):
            return True
        if dialled or not following:
            return False
        if self._has(following, "traffic") and self._has(self.before[:1], "share"):
            return False
        if self._right[1:2].isupper() and self._has(self.after[:3], "street"):
            return True
        plural = re.match(r" [a-z]{3,}[^\Wsu]s\b", self._right) and not self.is_offered()
        of_the_line = self._has(following, "offers", "help", "filler", "line", "dial") or (
            not self.before and self._has(self.after[1:2], "object")
        )
        return self._has(following, "counted") or bool(plural and not of_the_line)

    def _is_identifier(self) -> bool:
        near = self.before[:5]
        if "," in near:
            near = near[: near.index(",")]
        numbered = self._has(
            [token for token in near if token != "#" and token not in self._words["number"]][:1], "numbered"
        )
        if not numbered and self._first(near, "copula", "number", "of") not in self._words["identifier"]:
            return bool(_FLIGHT_OR_LINE.search(self._left))
        if _IN_THAT_CASE.search(self._left):
            return False
        # "Crisis line 988" and "the emergency code is 112" name a line after all.
        return not self._has(near[:4], "line")
