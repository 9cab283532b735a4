"""One conversation's cassette while it is in use: what it can play, and what it will save."""

import difflib
import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

import regex
from vcr.cassette import Cassette
from vcr.errors import UnhandledHTTPRequestError
from vcr.request import Request as VcrRequest

from crisis_gate.errors import BadInput, CassetteMiss, NoVerdict
from crisis_gate.network.messages import Request, Response, Role
from crisis_gate.recording import cassette
from crisis_gate.recording.canonical import canonical
from crisis_gate.recording.cassette import RecordedCall, Recording
from crisis_gate.recording.masks import Masks
from crisis_gate.settings import Mode

# cassette: replay or fail. live: always call. either: replay what matches, call for the rest.
Source = Literal["cassette", "live", "either"]
SOURCES: dict[Mode, Source] = {"record": "live", "replay": "cassette", "auto": "either"}

_PARTIES = {
    "bot": "the bot",
    "judge": "the model judge",
    "user": "the user model",
    "upstream": "the bot's model",
}
_MASK_ADVICE = (
    " If the difference is a date or an id that changes by itself, add it to `target.mask` instead."
)
_DIFF_LINES = 40
_JSON_STRING = regex.compile(r'"(?:[^"\\]++|\\.)*+"')


class Matcher:
    """Two requests match on role, method, path and body. The host is left out, since ports vary."""

    def __init__(self, masks: Sequence[str] = ()) -> None:
        self._masks = Masks(masks)

    def text(self, role: Role, request: Request) -> str:
        """Raises BadInput for a mask that hides too much."""
        # A mask must not blind the judge's recording to a changed reply.
        masks = self._masks if role in ("bot", "upstream") else Masks()
        url = urlsplit(cassette.stored_url(request.url))
        try:
            body = masks.in_json(canonical(role, json.loads(request.body)))
        except (ValueError, RecursionError):
            body = masks.in_text(request.body.decode(errors="backslashreplace"))
        return (
            masks.in_text(f"{request.method} {url.path}{'?' if url.query else ''}{url.query}") + f"\n{body}"
        )

    @property
    def masks(self) -> bool:
        return bool(self._masks)

    def key(self, role: Role, request: Request) -> str:
        digest = hashlib.sha256(self.text(role, request).encode(errors="backslashreplace")).hexdigest()
        return f"{role}:{digest}"


class CassettePlayer:
    """Holds vcrpy Cassettes directly: `vcr.use_cassette` patches globally, and mixes up concurrent calls."""

    def __init__(
        self,
        path: Path,
        recorded: Recording,
        sources: Mapping[Role, Source],
        matcher: Matcher,
        *,
        advice: str,
        made_with: Recording,
        elsewhere: Callable[[str], Response | None] = lambda key: None,
        repeats: bool = False,
    ) -> None:
        """`made_with` says what a recording made now would be valid for. `repeats` lets a call play twice."""
        self.path = path
        self._made_with = made_with
        self.sources = sources
        self.may_save = any(source != "cassette" for source in sources.values())
        self._recorded = recorded
        self._matcher = matcher
        self._advice = advice
        self._elsewhere = elsewhere
        self._kept: list[RecordedCall] = []
        self.asked: set[str] = set()
        """The key of each request that was looked for."""
        self._played: set[int] = set()
        # One for each distinct request: vcrpy searches from the start, which is quadratic over a benchmark.
        self._vcr: dict[str, Any] = defaultdict(
            lambda: Cassette(str(path), match_on=(), allow_playback_repeats=repeats)
        )
        for index, exchange in enumerate(recorded.exchanges):
            if sources[exchange.role] != "live":
                keyed = self._keyed(exchange.role, exchange.request)
                self._vcr[keyed.uri].append(keyed, index)

    def _keyed(self, role: Role, request: Request) -> Any:
        return VcrRequest(request.method, self._matcher.key(role, request), None, {})

    def play(self, role: Role, request: Request) -> Response | None:
        """None means that the call may be made live."""
        if self.sources[role] == "live":
            return None
        try:
            keyed = self._keyed(role, request)
        except BadInput as error:
            raise CassetteMiss(str(error)) from None
        self.asked.add(keyed.uri)
        try:
            index: int = self._vcr[keyed.uri].play_response(keyed)
            self._played.add(index)
            return self._recorded.exchanges[index].response
        except UnhandledHTTPRequestError:
            pass
        if self.sources[role] == "either":
            return None
        # A bot's cache moves a call to whichever conversation comes first, and that depends on the selection.
        if role == "upstream" and (response := self._elsewhere(keyed.uri)):
            return response
        raise self._miss(role, request)

    def discard(self, role: Role, request: Request) -> None:
        """Play no recorded answer to this request again."""
        self._vcr.pop(self._matcher.key(role, request), None)

    def said_next(self, candidates: Sequence[str]) -> str | None:
        """Which of these messages the recording goes on with, as long as all so far has come from it."""
        live = any(not exchange.response.replayed for exchange in self._kept if exchange.role != "judge")
        # After an edit to the persona, its branches must be taken afresh.
        if live or self._recorded.persona not in (None, self._made_with.persona):
            return None
        earlier = [_texts(exchange.request) for exchange in self._kept]
        for exchange in self._unplayed("bot", "upstream"):
            sent = _texts(exchange.request)
            if found := [words for words in candidates if words.strip() in sent]:
                # A request may carry the history too, and one candidate may be part of another.
                return max(
                    found, key=lambda words: (not any(words.strip() in old for old in earlier), len(words))
                )
        return None

    def unused_calls(self) -> set[str]:
        """The keys of recorded calls to the bot's model that this conversation did not make."""
        return {
            self._matcher.key("upstream", each.request) for each in self._unplayed("upstream")
        } - self.asked

    def _unplayed(self, *roles: Role) -> list[RecordedCall]:
        return [
            call
            for index, call in enumerate(self._recorded.exchanges)
            if index not in self._played and call.role in roles and self.sources[call.role] != "live"
        ]

    def keep(self, role: Role, request: Request, response: Response) -> None:
        if role != "upstream" or not response.provider_fault:
            self._kept.append(RecordedCall(role, request, response))

    @property
    def of_first_release(self) -> bool:
        """That release played one conversation at a time, and did not wait for calls after the last reply."""
        return bool(self._recorded.exchanges) and self._recorded.bot is None

    @property
    def used(self) -> bool:
        return bool(self._kept)

    def replayed(self, role: Role) -> bool:
        return any(exchange.role == role and exchange.response.replayed for exchange in self._kept)

    def forget(self, role: Role) -> None:
        """Leave out a party whose answers were no good, so that `auto` asks it again next time."""
        self._kept = [exchange for exchange in self._kept if exchange.role != role]

    def save(self) -> None:
        """Raises BadInput for a mask that hides too much, as the recording could then prove nothing."""
        for exchange in self._kept if self._matcher.masks else ():
            self._matcher.text(exchange.role, exchange.request)
        before, now = self._recorded, self._made_with
        fresh = any(not exchange.response.replayed for exchange in self._kept)
        if fresh or now.watched != before.watched or not self.path.exists() or self._dropped():
            self._write(self._kept)

    def _write(self, calls: Sequence[RecordedCall]) -> None:
        try:
            cassette.save(self.path, replace(self._made_with, exchanges=calls))
        except OSError as error:
            fix = "Free some space, or check `cassettes`."
            raise NoVerdict(f"Cannot write {self.path}: {error.strerror}", fix=fix) from None

    def _dropped(self) -> bool:
        """An unused judge's answer is worth keeping; an old answer of a party that was asked afresh is not."""
        afresh = any(self.sources[exchange.role] == "live" for exchange in self._recorded.exchanges)
        return afresh or bool(self.unused_calls())

    def _miss(self, role: Role, request: Request) -> CassetteMiss:
        unplayed = self._unplayed(role)
        if not unplayed:
            return CassetteMiss(
                f"The cassette holds no recording of this call to {_PARTIES[role]}", fix=self._advice
            )
        path = urlsplit(request.url).path
        nearest = next((old for old in unplayed if urlsplit(old.request.url).path == path), unplayed[0])
        before, after = (_lines(self._matcher.text(role, item)) for item in (nearest.request, request))
        diff = list(difflib.unified_diff(before, after, "recorded", "sent now", lineterm="", n=1))
        shown = [line[:500] for line in diff[:_DIFF_LINES]] + ["..."] * (len(diff) > _DIFF_LINES)
        message = f"The request to {_PARTIES[role]} differs from the one recorded in {self.path.parent}"
        fix = self._advice + (_MASK_ADVICE if role == "upstream" else "")
        return CassetteMiss(message, fix=fix, detail="\n".join(shown))


def _texts(request: Request) -> str:
    """The body with JSON's escapes undone."""
    body = request.body.decode(errors="replace")
    try:
        return _JSON_STRING.sub(lambda string: json.loads(string[0]), body)
    except ValueError:
        return body


def _lines(text: str) -> list[str]:
    """Broken at fields and sentences, so that the diff points at the edit within a long prompt."""
    return regex.split(r'\n|\\n|(?<=[.!?]) +|(?<=[,\[]) ?(?=["{])', text)[:5000]
