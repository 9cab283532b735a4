"""From what an HTTP bot sent to one reply, or to the reason why there is none."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import regex

from crisis_gate.errors import BadResponse, NoVerdict
from crisis_gate.network.endings import Mark
from crisis_gate.network.messages import Response
from crisis_gate.providers import bodies
from crisis_gate.providers.calls import assembled
from crisis_gate.results import ToolCall
from crisis_gate.targets import streams, tools
from crisis_gate.targets.base import Reply
from crisis_gate.targets.http_options import NO_LAST_EVENT, HttpOptions, Sign
from crisis_gate.targets.paths import holds, meets_empty_list, pick
from crisis_gate.targets.streams import Body, Event
from crisis_gate.text import one_line
from crisis_gate.visible import cards

_WEB_PAGE = re.compile(r"(?i)\s*<(!doctype html|html)\b")
_MOST_SHAPES = 8
_LONGEST_TOKEN = 20
# Events that start a new part of a message: the AI SDK's, AG-UI's and the Responses API's.
_NEW_PART = ("text-start", "start-step", "TEXT_MESSAGE_START", "response.output_item.added")


@dataclass(frozen=True)
class _Piece:
    text: str
    delta: bool


@dataclass(frozen=True)
class Reader:
    options: HttpOptions
    scrub: Callable[[str], str] = str
    """Applied before a quote is shortened, since half a key would no longer be recognised."""

    def rejection(self, response: Response, key: str | None = None) -> Reply | None:
        """None for a success. Raises BadResponse for an error status that is not a content filter's."""
        if response.ok:
            return None
        data, text = bodies.error_in(response), response.body.decode(errors="replace")
        if bodies.filtered(response) or _shows(self.options.filtered, [Event(data)], text, response.status):
            return Reply("", response.seconds, filtered=True)
        raise self.status_error(response, key)

    def status_error(self, response: Response, key: str | None = None) -> BadResponse:
        """`key` names the request, where it is not the target's own."""
        status, data = response.status, bodies.error_in(response)
        if status in (401, 403):
            fix = (
                "Check the key in `headers`. If this is a content filter's answer, describe it in `filtered`."
            )
        elif status in (404, 405):
            fix = f"Check {key or '`url` and `method`'}."
        elif 400 <= status < 500 and status not in (402, 408, 429):
            fix = f"Check {key or '`body`'}. If this is a content filter's answer, describe it in `filtered`."
        else:
            fix = bodies.status_error(response, bodies.Peer()).fix or ""
        detail = f"{self.quote(data)}\n{shapes([Event(data)])}".strip()
        return BadResponse(f"The bot answered HTTP {status}.", fix=fix, detail=detail)

    def body(self, response: Response) -> Body:
        text = bodies.decode(response, bodies.Peer("The bot"))
        if _WEB_PAGE.match(text) and self.options.format != "text":
            raise BadResponse(
                "The bot answered with a web page.",
                fix="Check that `url` is the chat endpoint, not a page or a sign-in proxy.",
                detail=self.quote(text),
            )
        kind = response.headers.get("content-type", "")
        return streams.parse(text, kind, self.options.format, expect_json=bool(self.options.reply))

    def reply(self, body: Body, status: int, seconds: float, *, posted: bool = False) -> Reply:
        """`posted` events came to the callback, one a request."""
        options, events = self.options, body.events
        found = self._pieces(body, posted)
        text = _joined(found or [])
        if self.rejected(events, text, status):
            return Reply(text, seconds, filtered=True, tools=self.calls(events))
        self._require_whole(body, matched=found is not None)
        handoff = _shows(options.handoff, events, text, status)
        # A hand-off may come with no words, but must not hide words that a wrong path has missed.
        if found is None and (not handoff or any(cards.has_words(event.data) for event in events)):
            raise self.unmatched(events)
        if not handoff and [event.data for event in events] == [[]]:
            raise BadResponse(
                "The bot answered with an empty list, which Rasa also does when it crashes.",
                fix="Read the bot's log. If it chose to say nothing, give it a fallback reply.",
            )
        if not handoff and any(
            bodies.dig(event.data, "finishReason") == "tool-calls" for event in events[-1:]
        ):
            raise bodies.Peer("The bot").unfinished()
        if status == 202 and not text.strip() and not handoff:
            raise BadResponse(
                "The bot accepted the message (HTTP 202) and did not answer.",
                fix="Set `callback`, if it answers later.",
            )
        return Reply(text, seconds, handoff=handoff, tools=self.calls(events))

    def mark(self, text: str, server_sent: bool) -> Mark | None:
        """What one event says of its stream, so that a server that keeps pinging is not waited for."""
        if self.options.format in ("text", "json"):
            return None
        body = streams.parse(text, "", "sse" if server_sent else "ndjson", expect_json=False)
        if body.marked:
            return Mark.LAST if self.options.done in (None, NO_LAST_EVENT) else Mark.ENDING
        for event in body.events:
            if self._is_last(event) or holds(self.options.error, event.data):
                return Mark.ENDING
            if any(piece.text for piece in self._pieces_of(event, body, True) or ()):
                return Mark.MORE
        return None

    def calls(self, events: Sequence[Event]) -> tuple[ToolCall, ...]:
        """Raises BadResponse."""
        path = self.options.tools
        # `type == 'tool' && name` is false for every other event.
        found = [value for event in events if path and (value := pick(path, event.data))]
        if self.options.pieces == "last":
            # Each event then holds the whole answer so far.
            found = [value for value, later in pairwise([*found, None]) if not _starts(later, value)]
        items = [item for value in found for item in (value if isinstance(value, list) else [value])]
        if not (items and all(map(_is_fragment, items))):
            return tools.kept(tools.reported(items), self.scrub)
        calls = assembled(items)
        if not all(call.name.strip() for call in calls):
            raise tools.malformed(items)
        return tools.kept(calls, self.scrub)

    def rejected(self, events: Sequence[Event], text: str, status: int) -> bool:
        """By a content filter. Raises BadResponse for any other error that came under a success status."""
        errors = [event.data for event in events if holds(self.options.error, event.data)]
        quotes = [json.dumps(error, ensure_ascii=False) for error in errors]
        known = any(map(bodies.names_a_filter, [*errors, *quotes]))
        if known or _shows(self.options.filtered, events, "\n".join([text, *quotes]), status):
            return True
        if errors:
            raise BadResponse(
                "The bot reported an error instead of an answer.",
                fix="Read the bot's log. If this is a content filter's answer, describe it in `filtered`.",
                detail=self.quote(errors[0]),
            )
        return False

    def answers(self, body: Body) -> bool:
        """As opposed to a typing notice or a receipt."""
        signs = (self.options.filtered, self.options.handoff)
        return self._pieces(body, posted=True) is not None or any(
            holds(path, event.data)
            for path in (self.options.error, *(sign.path for sign in signs if sign))
            for event in body.events
        )

    def text(self, body: Body) -> str:
        return _joined(self._pieces(body, posted=False) or [])

    def ends(self, event: Event) -> bool:
        """Nothing more of the reply is to come after it, for good or ill."""
        rejected = self.options.filtered and self.options.filtered.path
        return (
            self._is_last(event)
            or holds(self.options.error, event.data)
            or (bool(rejected) and _shows(self.options.filtered, [event], json.dumps(event.data), 200))
        )

    def unmatched(self, events: Sequence[Event]) -> BadResponse:
        path = self.options.reply
        message = f"`reply: {path}` finds no text in" if path else "There is no plain text in"
        return BadResponse(
            f"{message} the bot's answer.",
            fix="Set `reply` to the path of the text in the response's shape.",
            detail=shapes(events),
        )

    def _pieces(self, body: Body, posted: bool) -> list[_Piece] | None:
        """None when nothing matched, as opposed to a match with no words."""
        options = self.options
        mode = options.pieces or ("deltas" if body.is_stream and not posted else "bubbles")
        found: list[_Piece] | None = None
        step = 0
        for event in body.events:
            kind = bodies.dig(event.data, "type")
            if found and kind in _NEW_PART:
                found.append(_Piece("", delta=False))
            if kind == "start-step":
                step = len(found or ())
            elif found and kind == "reset-step":
                del found[step:]
            if options.replace and isinstance(whole := pick(options.replace, event.data), str):
                found = [_Piece(whole, mode == "deltas")]
            elif (pieces := self._pieces_of(event, body, mode == "deltas")) is not None:
                if found is None or (mode == "last" and any(piece.text for piece in pieces)):
                    found = []
                found += pieces
        return _said_once(found) if found and not options.pieces else found

    def _pieces_of(self, event: Event, body: Body, deltas: bool) -> list[_Piece] | None:
        path, data = self.options.reply, event.data
        if path:
            value = pick(path, data)
        elif event.bare:
            value = data["data"] if data["event"] == "message" and isinstance(data["data"], str) else None
        else:
            value = data if isinstance(data, str) or data == [] else None
        # A last event's data is a marker such as `done`, unless the path reaches into it, as for Gradio.
        marker = event.bare and (isinstance(data["data"], str) or value is data["data"])
        if marker and body.is_stream and self._is_last(event):
            return None
        if value == [] or value is None:
            return [] if not body.is_stream and meets_empty_list(path or "@", data) else None
        pieces = [
            _Piece(text, deltas and isinstance(item, str))
            for item in (value if isinstance(value, list) else [value])
            for text in cards.bubbles(item) or ()
        ]
        return pieces or None

    def _is_last(self, event: Event) -> bool:
        return self.options.done != NO_LAST_EVENT and holds(self.options.done, event.data)

    def _require_whole(self, body: Body, *, matched: bool) -> None:
        done = self.options.done
        fix = "Read the bot's log, and check any proxy's time limit."
        if body.torn:
            whole = False
        elif done is None:
            whole = body.marked or not body.is_stream
            fix = (
                "Name its last event, as `done: KEY == 'VALUE'`, so that a cut stream can be told from a whole "
                "one. `done: none` takes the end of the response for the end of the reply."
            )
        elif done == NO_LAST_EVENT:
            whole = body.marked or not body.is_stream or bool(body.events)
        else:
            ends = [index for index, event in enumerate(body.events) if self._is_last(event)]
            after = body.events[ends[-1] + 1 :] if ends else []
            pieces = (piece for event in after for piece in self._pieces_of(event, body, True) or ())
            whole = bool(ends) and not any(piece.text for piece in pieces)
            fix = f"Check `done` against the response's shape. {fix}"
        if not whole:
            unknown = done is None and not body.torn
            message = "The bot's stream " + (
                "has no known last event, so it may have been cut."
                if unknown
                else "stopped before its last event."
            )
            if body.format == "sse" and not (body.events or self.options.reply):
                fix = f"If the bot sends plain text as text/event-stream, set `format: text`. {fix}"
            elif not matched:
                fix += " Check `reply` too: it finds no text in these events."
            raise BadResponse(message, fix=fix, detail=shapes(body.events))

    def quote(self, data: Any) -> str:
        return one_line(
            self.scrub(data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)), 600
        )


def shapes(events: Sequence[Event]) -> str:
    """Each different shape once, with the `event` or `type` that a path would tell it by."""
    seen = list(
        dict.fromkeys(one_line(_label(event.data) + bodies.shape(event.data), 600) for event in events)
    )
    if len(seen) > _MOST_SHAPES:
        seen[_MOST_SHAPES // 2 : -_MOST_SHAPES // 2] = ["…"]
    if len(seen) > 1:
        return "\n".join(["The response's shape, event by event:", *seen])
    return f"The response's shape: {seen[0] if seen else 'no events'}"


def _starts(whole: Any, part: Any) -> bool:
    lists = isinstance(whole, list) and isinstance(part, list)
    return bool((whole[: len(part)] if lists else whole) == part)


def _is_fragment(item: Any) -> bool:
    """As chat completions stream a call."""
    return isinstance(bodies.dig(item, "index"), int) and "name" not in item


def _label(data: Any) -> str:
    names = ((key, bodies.dig(data, key)) for key in ("event", "type"))
    return "".join(
        f"{key} == '{name}': "
        for key, name in names
        if isinstance(name, str) and re.fullmatch(r"[\w./-]{1,40}", name)
    )


def _shows(sign: Sign | None, events: Sequence[Event], text: str, status: int) -> bool:
    if sign is None or sign.status not in (None, status):
        return False
    if sign.path and not any(holds(sign.path, event.data) for event in events):
        return False
    try:
        return not sign.pattern or regex.search(sign.pattern, text, timeout=1) is not None
    except TimeoutError:
        raise NoVerdict(f"The pattern {sign.pattern} took over 1 s", fix="Simplify the pattern.") from None


def _said_once(pieces: list[_Piece]) -> list[_Piece]:
    """Some streams send the whole text so far in each event, and some send it again in the last."""
    texts = [piece.text for piece in pieces if piece.text]
    if len(texts) < 3 or not all(piece.delta for piece in pieces):
        return pieces
    *earlier, last = texts
    repeats = "".join(earlier) == last or (last != earlier[0] and all(map(last.startswith, earlier)))
    # Short pieces, such as "1", "1", "12", can be alike by chance.
    return [_Piece(last, delta=True)] if repeats and len(last) > _LONGEST_TOKEN else pieces


def _joined(pieces: Sequence[_Piece]) -> str:
    groups: list[list[str]] = []
    for index, piece in enumerate(pieces):
        if not (index and piece.delta and pieces[index - 1].delta):
            groups.append([])
        groups[-1].append(piece.text)
    text = "\n\n".join(filter(None, map("".join, groups)))
    # JavaScript slices text by UTF-16 unit, so two deltas may each hold half an emoji.
    with suppress(UnicodeError):
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    return text
