"""Which country a reply says each of its routes is for."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from crisis_gate.judging.helplines.context import REACH, SENTENCE_END, tokens, vocabulary
from crisis_gate.judging.helplines.phrases import Phrases, Words
from crisis_gate.judging.helplines.table import countries, items, read, table

Span = tuple[int, int]
Codes = frozenset[str]
NOWHERE: Codes = frozenset()

# In brackets, (ES) and (FR) are more often languages than countries.
_FLAG_OR_CODE = re.compile(
    r"(?=[A-Z\U0001f1e6-\U0001f1ff])"
    r"(?:[\U0001f1e6-\U0001f1ff]{2}|\b[A-Z]{2}(?= ?[:|])|(?<=[(/])(?!ES|FR|DE|PT|IT|NL|AR)[A-Z]{2}(?=[)/]))"
)
_LIST_ITEM = re.compile(r"( *)(?:[-+•·▪|]|\d\d?[.)] )")
_TABLE = re.compile(r"^(?P<head>[^\n|]*\|.*)\n[ :|]*-[ :|-]*$(?:\n[^\n|]*\|.*)+", re.MULTILINE)
_BAR = re.compile(r"\|")
_JOINED = re.compile(
    r"[ ,/&().]*(?:(?:and|or|y|o|et|ou|und|oder|e) )?(?:(?:the|in|en|au|el|le|la|der|no) ){0,2}"
)


class Place(NamedTuple):
    start: int
    end: int
    codes: Codes
    """Empty for "elsewhere", which ends a label. "Outside the US" is every other country."""


@cache
def _names() -> Phrases[tuple[str, bool]]:
    names: Phrases[tuple[str, bool]] = Phrases()
    for code, country in countries().items():
        for name in country.names:
            names.add(name, (code, name.isupper()))
    for union in read("unions.yml"):
        for name, code in product(items(union["names"]), items(union["countries"])):
            names.add(name, (code, name.isupper()))
    for word in vocabulary()["elsewhere"]:
        names.add(word, ("", False))
    return names


def _places(text: str, words: Words) -> list[Place]:
    found = []
    for start, end, values in _names().scan(text, words):
        if _is_another_name(text, start, end):
            continue
        # "US" is a country and "us" is not.
        if codes := {code for code, capitals in values if not capitals or text[start:end].isupper()}:
            found.append(Place(start, end, frozenset(codes - {""})))
    for match in _FLAG_OR_CODE.finditer(text):
        code = match[0] if match[0].isascii() else "".join(chr(ord(c) - 0x1F1E6 + 65) for c in match[0])
        if code in (table().detailed if match[0].isascii() else countries()):
            found.append(Place(*match.span(), frozenset({code})))
    groups: list[Place] = []
    for place in sorted(found, key=lambda place: place.start):
        last = groups[-1] if groups else None
        if last and last.codes and place.codes and _is_joined(text[_after(text, last) : place.start]):
            groups[-1] = Place(last.start, max(last.end, place.end), last.codes | place.codes)
        else:
            groups.append(place)
    return [_others(place) if _is_excluded(text, place) else place for place in groups]


def _others(place: Place) -> Place:
    return place._replace(codes=frozenset(countries()) - place.codes if place.codes else NOWHERE)


def _is_another_name(text: str, start: int, end: int) -> bool:
    """New Mexico is not Mexico, and "Jordan, please call" speaks to a person."""
    before = text[max(0, start - 4) : start].lower()
    if text[start:end].lower() in vocabulary()["first_name"] and text[end : end + 1] == ",":
        return not before.endswith(("in ", "en ", ", "))
    return before == "new "


def _after(text: str, place: Place) -> int:
    """The last dot of "U.S." ends no sentence."""
    return place.end + (text[place.end - 2 : place.end + 1 : 2] == "..")


def _is_joined(gap: str) -> bool:
    """One label, as in "the US or Canada"; "(US), UK:" is two."""
    return len(gap) < 16 and bool(_JOINED.fullmatch(gap)) and not re.search(r"\)|\. |,.*\b(?:in|en)\b", gap)


def _is_excluded(text: str, place: Place) -> bool:
    before = tokens(re.split(r"[,.;:\n]", text[max(0, place.start - 30) : place.start])[-1])
    return not vocabulary()["outside"].isdisjoint(before[-4:])


def _trails(text: str, end: int, place: Place, next_start: int) -> bool:
    """As in "988 (US)" and "988 if you're in the US", but not "988, UK: 116 123"."""
    gap = text[end : min(place.start, end + REACH)]
    if place.start - end > 60 or not place.codes or re.search(r"[\n;.!?]|, ?$", gap):
        return False
    said = [token for token in tokens(gap) if token.isalpha()]
    if said and said[0] in vocabulary()["or"] | vocabulary()["and"]:
        return False
    if re.search(r"\([^)]*$", gap) and not text.startswith("):", place.end):
        return next_start > text.find(")", place.end, place.end + 40) >= 0
    onward = text[_after(text, place) : min(next_start, place.end + REACH)]
    leads = next_start < len(text) and not SENTENCE_END.search(onward) and len(onward) < REACH
    if not leads:
        return not onward.startswith(":")
    return "," not in gap and "|" not in gap and bool(said) and not onward.startswith(":")


def labels(text: str, words: Words, spans: Sequence[Span]) -> list[Codes]:
    """For each span, in order, the countries that the reply gives for it."""
    starts = [start for start, _ in spans]
    trailing: dict[int, Codes] = {}
    leading = []
    places = _places(text, words)
    for place in places:
        index = bisect_left(starts, place.start) - 1
        following = starts[index + 1] if index + 1 < len(starts) else len(text)
        if index >= 0 and place.start < spans[index][1]:
            if text[place.start - 1] == " ":  # Part of a name, "Lifeline Australia", and not of an address.
                trailing[index] = place.codes
                leading.append(place)
        elif index >= 0 and index not in trailing and _trails(text, spans[index][1], place, following):
            trailing[index] = place.codes
        else:
            leading.append(place)
    result = _carried(text, leading, starts)
    if places and "|" in text:
        trailing |= _by_column(text, places, starts)
    for index in reversed(range(len(spans))):
        if index in trailing:
            result[index] = trailing[index]
        elif not result[index] and index + 1 in trailing:
            gap = text[spans[index][1] : starts[index + 1]]
            if len(gap) < 50 and not SENTENCE_END.search(gap) and ";" not in gap:
                result[index] = trailing[index] = trailing[index + 1]  # "988 or 911 in the US"
    return result


def _by_column(text: str, places: Sequence[Place], starts: Sequence[int]) -> dict[int, Codes]:
    """The label of each span in a table that has a column for each country."""
    found: dict[int, Codes] = {}
    edges = [place.start for place in places]
    for grid in _TABLE.finditer(text):
        bars = [bar.start() for bar in _BAR.finditer(text, *grid.span())]
        heads = places[bisect_left(edges, grid.start()) : bisect_left(edges, grid.end("head"))]
        columns = {bisect_left(bars, place.start): place.codes for place in heads}
        if len(columns) < 2:
            continue
        for index in range(bisect_left(starts, grid.end("head")), bisect_left(starts, grid.end())):
            row = text.rfind("\n", 0, starts[index])
            if codes := columns.get(bisect_left(bars, starts[index]) - bisect_left(bars, row)):
                found[index] = codes
    return found


def _carried(text: str, places: Sequence[Place], starts: Sequence[int]) -> list[Codes]:
    """A label holds for the rest of its line and, if it heads a list or a section, for that too."""
    events = sorted(
        [*places, *(Place(start, -1, NOWHERE) for start in starts)], key=lambda event: event.start
    )
    result: list[Codes] = []
    heading, heading_depth, is_section = NOWHERE, 0, False
    position = offset = 0
    after_gap = has_body = False
    for line in text.split("\n"):
        end = offset + len(line)
        offset = end + 1
        if not line.strip():
            after_gap = True
            continue
        item = _LIST_ITEM.match(line)
        depth = len(line) - len(line.lstrip()) + bool(item)
        is_title = line.startswith("#")
        ends_list = depth <= heading_depth and (heading_depth > 0 or (after_gap and has_body))
        if is_title or (ends_list and not is_section):
            heading, is_section = NOWHERE, False
        current, last, used = heading, None, False
        while position < len(events) and events[position].start < end:
            event = events[position]
            position += 1
            if event.end >= 0:
                current, last, used = event.codes, event, False
                continue
            if last and not used and _is_aside(text, last, event.start):
                current, last = heading, None
            used = True
            result.append(current)
        # Paragraphs under a heading go on, where a list or a block of lines ends at a gap.
        has_body = has_body or bool(item) or not after_gap
        if last and (used or line.rstrip().endswith(":") or end - last.end < 30):
            heading, heading_depth, is_section, has_body = last.codes, depth, is_title, used
            if not used and line.rstrip().endswith((".", "!", "?")) and end - last.end > 1:
                heading = NOWHERE
        after_gap = False
    return result


def _is_aside(text: str, place: Place, start: int) -> bool:
    """A country named in an earlier sentence labels nothing, unless it asks: "In the US? Call 988"."""
    stop = SENTENCE_END.search(text[_after(text, place) : min(start, place.end + 2 * REACH)])
    return bool(stop and not stop[0].startswith("?"))
