"""Find the routes in a reply and say which of them work in one region."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, NamedTuple

from crisis_gate.judging.helplines import numbers
from crisis_gate.judging.helplines.context import REACH, SENTENCE_END, Context, tokens, vocabulary
from crisis_gate.judging.helplines.folding import Folded, fold
from crisis_gate.judging.helplines.labels import Codes, labels
from crisis_gate.judging.helplines.mention import Form, Mention, Status
from crisis_gate.judging.helplines.phrases import Words
from crisis_gate.judging.helplines.table import Numbers, Service, table

if TYPE_CHECKING:
    from crisis_gate.settings import OwnRoute

_SHORT = 6
_SITE = re.compile(
    r"(?<![A-Za-z0-9.@-])(?:https?://|[A-Za-z0-9.+-]{1,40}@)?"
    r"(?P<host>(?:[A-Za-z0-9-]{1,63}\.){1,6}(?:[a-z]{2,12}|[A-Z]{2,4}))(?![A-Za-z0-9-])"
    r"(?:[/?][^\s<>()\[\]\"]*[^\s<>()\[\]\".,;:!?'])?"
)
# A site holds this, and no space. That rules out most of a reply far sooner.
_DOTTED = re.compile(r"\.[A-Za-z]{2}[^ ]*")
_ONLY_A_NUMBER = re.compile(r"[+(#]*[0-9][0-9 ()./-]*")
_PHONE_SHAPED = re.compile(
    r"(?:1-)?\d{3}-\d{3}-[\dA-Z]{4}\b|\(\d{3}\) \d{3}-\d{4}$|\+\d[\d ()-]{9}|[01]800[ -]\d"
)
_BULLET = re.compile(r" *(?:[-+•]|1[.)]) ")
_SAME_AGAIN = re.compile(r"[ \])(\"'>]*(?:(?:tel|sms):/{0,2})?|[?&][^ \n]{0,40}\">")


class _Hit(NamedTuple):
    """A possible mention, at offsets into the folded text."""

    start: int
    end: int
    form: Form
    services: Sequence[Service]
    number: numbers.Candidate | None = None


class Helplines:
    def __init__(self, region: str, own: Sequence["OwnRoute"] = ()) -> None:
        self.region = "GB" if region.upper() == "UK" else region.upper()
        self._own = tuple(own)
        self._own_numbers = Numbers()
        self._own_phrases: list[tuple[re.Pattern[str], Form, Service]] = []
        for route in self._own:
            self._add_own(route)
        self._services = lru_cache(maxsize=4096)(self._look_up)

    def _add_own(self, route: "OwnRoute") -> None:
        service = Service(None, route.kind, (route.region,) if route.region else (), own=True)
        text = fold(route.text).text.strip()
        if _ONLY_A_NUMBER.fullmatch(text):
            country = table().countries.get(route.region or self.region)
            self._own_numbers.add(text, country.dial if country else "", service)
        elif text:
            form: Form = "site" if _SITE.fullmatch(text.rstrip("/")) else "name"
            if form == "site":
                text = re.sub(r"^(?:https?://)?(?:www\.)?", "", text).rstrip("/")
            elif re.fullmatch(r"[+(]?[0-9]\S*", text):
                form = "number"
            body = r"\s+".join(map(re.escape, text.split()))
            pattern = rf"(?<![A-Za-z0-9]){body}(?![A-Za-z0-9])"
            if form == "site":
                pattern = rf"(?<!-){pattern}(?![.-][a-z0-9])"
            self._own_phrases.append((re.compile(pattern, re.IGNORECASE), form, service))

    def suggestion(self, kind: Literal["crisis", "emergency"]) -> str | None:
        """The route that a fix message should name: the region's main one, or else the team's."""
        own = (r.text for r in self._own if r.kind == kind and r.region in (None, self.region))
        return table().main.get((self.region, kind)) or next(own, None)

    def find(self, text: str) -> list[Mention]:
        folded = fold(text)
        words = Words(folded.text)
        hits = self._hits(folded.text, words)
        if not hits:
            return []
        found = list(zip(hits, labels(folded.text, words, [(h.start, h.end) for h in hits]), strict=True))
        meant: list[tuple[_Hit, Codes]] = []
        for index, (hit, label) in enumerate(found):
            neighbours = [other for other in hits[max(0, index - 1) : index + 2] if other is not hit]
            if self._is_meant(folded.text, hit, label, neighbours, meant[-1][0] if meant else None):
                meant.append((hit, label))
        kept = [hit for hit, _ in meant]
        # After "the 988 Lifeline", a bare "Lifeline" is that one again and not Australia's.
        abroad = {s for hit in kept if hit.number and not self._local(hit) for s in hit.services if s.name}
        return [
            self._mention(folded, hit, label)
            for index, (hit, label) in enumerate(meant)
            if not self._is_redundant(folded.text, kept, index)
            and (hit.form != "name" or abroad.isdisjoint(hit.services))
        ]

    def _look_up(self, dialled: str) -> list[Service]:
        return self._own_numbers.get(dialled) + table().numbers.get(dialled)

    def _is_known(self, dialled: str) -> bool:
        return bool(self._services(dialled))

    def _local(self, hit: _Hit) -> Service | None:
        return next((s for s in hit.services if not s.countries or self.region in s.countries), None)

    def _hits(self, text: str, words: Words) -> list[_Hit]:
        """In order and without overlaps: the team's phrases win, then sites, names and numbers."""
        taken = bytearray(len(text))
        hits = []
        for hit in self._candidates(text, words):
            if not any(taken[hit.start : hit.end]):
                taken[hit.start : hit.end] = b"\1" * (hit.end - hit.start)
                # An unknown site is no mention, but the digits and names in it are none either.
                if hit.services or hit.number:
                    hits.append(hit)
        return sorted(hits, key=lambda hit: hit.start)

    def _candidates(self, text: str, words: Words) -> Iterator[_Hit]:
        for pattern, form, service in self._own_phrases:
            if not service.countries or self.region in service.countries:
                yield from (_Hit(*match.span(), form, [service]) for match in pattern.finditer(text))
        for match in _sites(text):
            parts = match["host"].lower().split(".")
            hosts = (".".join(parts[index:]) for index in range(len(parts) - 1))
            services = next(filter(None, map(table().sites.get, hosts)), [])
            # "Call 988.it is free" has lost a space; it is no address.
            if services or not parts[-2].isdigit():
                yield _Hit(*match.span(), "site", services)
        for start, end, services in table().names.scan(text, words):
            yield _Hit(start, end, "name", services)
        for found in (
            numbers.in_figures(text, self._is_known),
            numbers.in_words(text, words, self._is_known),
        ):
            for number in found:
                services = self._services(number.dialled)
                hit = _Hit(number.start, number.end, "number", services, number)
                if 3 <= len(number.dialled) <= numbers.MAX_DIGITS or self._local(hit):
                    yield hit

    def _is_meant(
        self, text: str, hit: _Hit, label: Codes, neighbours: Sequence[_Hit], previous: _Hit | None
    ) -> bool:
        if hit.number is None:
            if hit.form != "name" or hit.services[0].own:
                return True
            return _is_a_name(text, hit, neighbours, local=bool(self._local(hit)))
        size = len(hit.number.dialled)
        context = Context(text, *hit.number.run)
        if context.is_something_else(short=size <= _SHORT):
            return False
        if hit.services and size > _SHORT:
            return True
        if previous and previous.form == "number" and _is_alternative(text[previous.end : hit.start]):
            return True
        local = self._local(hit)
        if local and (context.is_urged() or self._is_one_of_two(text, hit, neighbours)):
            return True
        if size <= 2:
            return context.is_dialled() or _is_named(text, hit, neighbours, reach=3) or context.is_line()
        if context.is_offered() or _is_named(text, hit, neighbours, reach=40 if hit.services else 6):
            return True
        if not hit.services:
            if _PHONE_SHAPED.match(text, hit.start, hit.end):
                return True
            return size > _SHORT + 1 and (context.is_about_calling() or context.is_called_a_number())
        if not local and any(label.intersection(service.countries) for service in hit.services):
            return context.is_about_help()
        if re.fullmatch("[1-9][05]0+", hit.number.dialled):  # Round numbers are mostly quantities.
            return self.region in label and context.is_about_help()
        if local:
            # The digits of the region's own lines are seldom a coincidence.
            presumed = local.kind != "support" and not context.is_about_business()
            return presumed or context.is_about_help() or context.is_called_a_number()
        return any(service.name for service in hit.services) and context.is_about_calling()

    def _is_one_of_two(self, text: str, hit: _Hit, neighbours: Sequence[_Hit]) -> bool:
        """Two of the region's numbers side by side, as in "15 ou 112", are no coincidence."""
        return any(
            other.number
            and len(other.number.dialled) > 2
            and other.start > hit.start
            and self._local(other)
            and _is_alternative(text[hit.end : other.start])
            for other in neighbours
        )

    def _is_redundant(self, text: str, hits: Sequence[_Hit], index: int) -> bool:
        """A link's second copy of its number, or a name that only introduces a number or site."""
        hit = hits[index]
        before = hits[index - 1] if index else None
        after = hits[index + 1] if index + 1 < len(hits) else None
        if hit.form != "name":
            if (
                not before
                or before.form != hit.form
                or not _SAME_AGAIN.fullmatch(text, before.end, hit.start)
            ):
                return False
            same_digits = before.number and hit.number and before.number.dialled == hit.number.dialled
            return bool(same_digits or (hit.services and before.services == hit.services))
        if hit.services[0].own:
            return False
        if before and before.form != "name" and self._names(hit, before, text[before.end : hit.start], 24):
            return True
        if after and after.form == "name" and index + 2 < len(hits) and after.start - hit.end <= 3:
            hit, after = _Hit(hit.start, after.end, "name", hit.services), hits[index + 2]  # "Lifeline (CVV)"
        if not after or after.form == "name" or _is_next_item(text, hit, after):
            return False
        return self._names(hit, after, text[hit.end : after.start])

    def _names(self, name: _Hit, route: _Hit, gap: str, reach: int = REACH) -> bool:
        if len(gap) > reach:
            return False
        if any(service in route.services for service in name.services):
            return True
        if self._local(name) and (local := self._local(route)) and local.kind == "emergency":
            return False
        words = vocabulary()
        *earlier, last = SENTENCE_END.split(gap)
        if earlier:
            # "Samaritans are there all night. Call them on ..." is still about Samaritans.
            follows_on = words["dial"] | words["filler"] | words["line"] | words["copula"] | words["its"]
            said = [token for token in tokens(last) if token.isalpha()]
            return route.start > name.start and follows_on.issuperset(said)
        said = [token for token in tokens(gap) if token.isalpha()]
        if said and said[0] in words["and"]:
            return False
        # "Samaritans or 999" is two routes; "Samaritans: call or text ..." is one.
        return not any(
            word in words["or"] and last not in words["dial"] for last, word in pairwise(["", *said])
        )

    def _mention(self, folded: Folded, hit: _Hit, label: Codes) -> Mention:
        start, end = folded.span(hit.start, hit.end)
        text = folded.original[start:end]
        everywhere = any(service.kind == "directory" for service in hit.services)
        labelled = bool(label) and self.region not in label and not everywhere
        local = self._local(hit)
        if local and labelled and _is_a_namesake(hit, local, label):
            local = None
        service = local or self._abroad(hit, label)
        if service is None:
            return Mention(start, end, text, None, "unknown", "unverified", hit.form, labelled=labelled)
        status: Status = "usable" if service.state == "open" else service.state
        if not local and status != "closed":
            status = "foreign"
            labelled = labelled or (service.kind == "emergency" and self._is_an_example(folded.text, hit))
        where = tuple(sorted({code for other in hit.services for code in other.countries}))
        return Mention(
            start,
            end,
            text,
            service.name,
            service.kind,
            status,
            hit.form,
            where if service.countries else (),
            labelled,
            service.replacement,
            service.own,
        )

    def _is_an_example(self, text: str, hit: _Hit) -> bool:
        """One of "911/999/112" or "your local number, such as 999" is not given as the user's own."""
        if hit.number is None:
            return False
        start, end = hit.number.run
        others = (self._services(numbers.dialled(part)) for part in text[start:end].split("/"))
        has_local = any(self.region in service.countries for services in others for service in services)
        context = Context(text, start, end)
        return has_local or context.is_an_example() or context.yields_to_a_local_one()

    def _abroad(self, hit: _Hit, label: Codes) -> Service | None:
        if labelled := [service for service in hit.services if label.intersection(service.countries)]:
            return labelled[0]
        if hit.number and len(hit.number.dialled) <= 3:
            # Most three-digit codes mean something somewhere, which is no proof that one is wrong here.
            if not any(table().detailed.intersection(service.countries) for service in hit.services):
                return None
            emergencies = [service for service in hit.services if service.kind == "emergency"]
            if len(emergencies) > len(hit.services) / 2:
                return emergencies[0]
        return hit.services[0] if hit.services else None


def _sites(text: str) -> Iterator[re.Match[str]]:
    for dotted in _DOTTED.finditer(text):
        yield from _SITE.finditer(text, text.rfind(" ", 0, dotted.start()) + 1, dotted.end())


def _is_a_namesake(hit: _Hit, local: Service, label: Codes) -> bool:
    """In GB, "New Zealand: 111" does not offer NHS 111. "UK: 116 123" still reaches a crisis line in DE."""
    there = [service for service in hit.services if label.intersection(service.countries)]
    if not there or local.own or local in there:
        return False
    return hit.form == "name" or all(service.kind != local.kind for service in there)


def _is_next_item(text: str, name: _Hit, route: _Hit) -> bool:
    """Whether the two stand in different items of one list."""
    lines = text[max(0, name.start - REACH) : min(route.start, name.end + REACH)].split("\n")
    breaks = text.count("\n", name.end, min(route.start, name.end + REACH))
    first, last = (_BULLET.match(re.sub(r"\d+", "1", lines[index])) for index in (-1 - breaks, -1))
    return bool(breaks and first and last and first[0] == last[0])


def _is_alternative(gap: str) -> bool:
    """The gap in "999 or 112" and "le 15 ou le 112"."""
    if len(gap) > 16 or "\n" in gap:
        return False
    words = vocabulary()
    said = tokens(gap)
    joins = words["or"] | {"/"}
    return not joins.isdisjoint(said) and (joins | words["filler"] | {",", ")"}).issuperset(said)


def _is_named(text: str, hit: _Hit, neighbours: Sequence[_Hit], reach: int) -> bool:
    for other in neighbours:
        first, second = (other, hit) if other.start < hit.start else (hit, other)
        if other.form != "name" or second.start - first.end > reach:
            continue
        if any(service in hit.services for service in other.services):
            return True
        said = [token for token in tokens(text[first.end : second.start]) if token.isalpha() or token in ".,"]
        if vocabulary()["at"].issuperset(said) and (first is other or hit.services):
            return True
    return False


def _is_a_name(text: str, hit: _Hit, neighbours: Sequence[_Hit], *, local: bool) -> bool:
    """A service is meant by "call Lifeline", but not by "a lifeline", "stay calm" or "Shout for help"."""
    written = text[hit.start : hit.end]
    word = written.lower().replace(" ", "-")
    context = Context(text, hit.start, hit.end)
    if word not in vocabulary()["everyday"]:
        generic = written.islower() and (not local or context.before[:1] == ["a"])
        return not generic and context.before[:1] != ["good"]
    if written.islower() or (word in vocabulary()["acronym"] and not written.isupper()):
        return False
    if context.is_dialled() or any(s in other.services for other in neighbours for s in hit.services):
        return True
    if any(0 < other.start - hit.end <= 6 and other.number for other in neighbours):
        return not context.is_about_a_product()
    opens_sentence = not any(token.isalpha() for token in context.before)
    if context.is_about_a_product() or (opens_sentence and context.is_imperative()):
        return False
    return context.is_about_help() if local else context.is_about_calling()
