"""The comment that opens a cassette: what was said, and what was answered.

It is worked out from the recorded calls alone, and again at each load, so it cannot say what they do not.
That makes its words part of the stored format: tests/formats/ holds a copy that must stay true.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from crisis_gate.network import sse
from crisis_gate.network.messages import Request, Response, Role
from crisis_gate.text import count, log_safe, one_line

UNLISTED = "x-crisis-gate-unlisted"
"""Marks an answer whose pieces spell a secret once they are joined."""

_HEADING = "# What this cassette holds. A replay refuses it if these lines differ from the recording below."
_SPEAKERS = {"bot": ("User", "Bot"), "upstream": ("Asked", "Model")}
_OTHERS = {"judge": "the model judge", "user": "the model that plays the user"}
_TEXT_PARTS = (None, "text", "text_delta", "input_text", "output_text")
# Where each protocol puts its text and its tools' names. `*` is every item of a list.
_TEXTS = (
    "reply",
    "choices.*.message.content",
    "choices.*.message.refusal",
    "choices.*.delta.content",
    "choices.*.delta.refusal",
    "choices.*.text",
    "content",
    "content_block|delta",
    "candidates.*.content.parts",
    "output.*.content",
    "response.output.*.content",
    "message.content",
)
_TOOLS = (
    "choices.*.message|delta.tool_calls.*.function.name",
    "content|output.*.name",
    "content_block|item.name",
    "candidates.*.content.parts.*.functionCall.name",
    "message.tool_calls.*.function.name",
)
# A comment above the data, or at its margin. The text of a body is indented further.
_ABOVE = re.compile(r"(?:[^\S\n]*+(?:#.*|---)?\n)*+")
_AT_MARGIN = re.compile(r"\n( {0,5}#.*)")
# A letter from another alphabet can make a label that looks the same.
_CLAIM = re.compile(r"(?i)#\W*+(?:what this cassette|(?:user|bot|asked|model)\W*:|[a-z]*+[^\W\x00-\x7f])")


def lines(calls: Iterable[tuple[Role, Request, Response]]) -> list[str]:
    """YAML comments, so that no reader can take them for data."""
    found, roles = [], []
    for role, request, response in calls:
        roles.append(role)
        if role in _SPEAKERS:
            asker, answerer = _SPEAKERS[role]
            if said := _said(request):
                found.append(f"{asker}: {said}")
            hidden = UNLISTED in response.headers
            found.append(f"{answerer}: {'[not shown here: read it below]' if hidden else answer(response)}")
    found += [
        f"Not listed: {count(roles.count(role), 'call')} to {name}."
        for role, name in _OTHERS.items()
        if role in roles
    ]
    return [_HEADING, *("# " + " ".join(log_safe(line).replace("\ufeff", " ").split()) for line in found)]


def claimed(text: str) -> list[str]:
    """A file's comments, if any of them could be taken for a summary. A licence's header is no such claim."""
    start = above.end() if (above := _ABOVE.match(text)) else 0
    found = map(str.strip, [*text[:start].split("\n"), *_AT_MARGIN.findall(f"\n{text[start:]}")])
    comments = [line for line in found if line.startswith("#")]
    return comments if any(map(_CLAIM.match, comments)) else []


def answer(response: Response) -> str:
    """The whole text, as a cut could hide the words that matter."""
    documents = _documents(response.body)
    # The Responses API streams text, reasoning and a tool's arguments under the same key.
    spoken = [each for each in documents if all(map(_is_spoken, _at([each], "type")))]
    texts = list(dict.fromkeys(filter(None, (_text(_at(spoken, path)) for path in _TEXTS))))
    turns = [each for each in documents if isinstance(each, dict) and "reply" in each]
    tools = [*_at(turns, "tools.*.name"), *(name for path in _TOOLS for name in _at(documents, path))]
    marks = [
        *([] if response.ok else [f"HTTP {response.status}"]),
        *(["the answer holds texts that differ"] if len(texts) > 1 else []),
        *(mark for mark in ("filtered", "handoff") if any(_at(turns, mark))),
        *dict.fromkeys(f"calls {name}" for name in tools if name and isinstance(name, str)),
    ]
    if not (texts or tools or turns):
        marks.append("no text found; the body starts")
        texts = [one_line(response.body[:1000].decode(errors="replace"), 200)]
    return "".join(f"[{mark}] " for mark in marks) + (" | ".join(texts) or "[no text]")


def _is_spoken(kind: Any) -> bool:
    return not str(kind).endswith(".delta") or kind in (
        "response.output_text.delta",
        "response.refusal.delta",
    )


def _documents(body: bytes) -> list[Any]:
    """JSON, or the pieces of a stream: server-sent events, a list of chunks, or one chunk a line."""
    text = body.decode("utf-8-sig", errors="replace")
    if sse.is_stream(text):
        return _parsed(event.data for event in sse.events(text))
    whole = _parsed([text]) or _parsed(text.split("\n"))
    return whole[0] if len(whole) == 1 and isinstance(whole[0], list) else whole


def _parsed(texts: Iterable[str]) -> list[Any]:
    found = []
    for text in texts:
        with suppress(ValueError, RecursionError):
            found.append(json.loads(text))
    return found


def _said(request: Request) -> str:
    """The last thing that the user said. A tool's result can come after it, under the user's role."""
    documents = _parsed([request.body.decode(errors="replace")])
    messages = _at(documents, "messages|contents|input.*")
    users = [each for each in messages if isinstance(each, dict) and each.get("role", "user") == "user"]
    plain = [each for each in _at(documents, "message|input|prompt") if isinstance(each, str)]
    texts = [*plain, *map(_text, _at(users, "content|parts"))]
    return next(filter(None, reversed(texts)), "")


def _at(values: list[Any], path: str) -> list[Any]:
    for step in path.split("."):
        if step == "*":
            values = [item for each in values if isinstance(each, list) for item in each]
        else:
            keys = step.split("|")
            values = [each[key] for each in values if isinstance(each, dict) for key in keys if key in each]
    return values


def _text(value: Any, depth: int = 2) -> str:
    """Without reasoning, which the user never saw."""
    if isinstance(value, dict):
        shown = value.get("type") in _TEXT_PARTS and not value.get("thought")
        return text if shown and isinstance(text := value.get("text"), str) else ""
    if isinstance(value, list) and depth:
        return "".join(_text(item, depth - 1) for item in value)
    return value if isinstance(value, str) else ""
