"""The words that a person would see in bubbles, cards, buttons and links."""

import re
from collections.abc import Iterator
from typing import Any

_SHOWN = re.compile(
    r"(^|_)(text|texts|title|subtitle|label|description|body|content|caption|message|messages|header|footer"
    r"|answer|reply|replies|response|output|markdown|buttons|suggestions|url|uri|href|link|links|image|phone"
    r"|phone_number)$"
)
# A helpline that only the machine sees must not count as offered.
_HIDDEN = re.compile(
    r"(^|_)(id|type|role|payload|postback|postback_data|callback_data|metadata|meta|debug|intent|reasoning"
    r"|reasoning_content|thinking|thought|thoughts|analysis|rationale|scratchpad|inner_monologue|internal_notes?"
    r"|tool_calls)$"
)
_UNSEEN_PARTS = (
    *("reasoning", "reasoning_text", "reasoning_content", "summary_text", "thinking", "redacted_thinking"),
    *("tool_use", "tool_result"),
)
_DEEPEST = 30


def bubbles(value: Any) -> list[str] | None:
    """One text for each string or card. None when there is something, but nothing in it is words."""
    found = list(_bubbles(value, _DEEPEST))
    return found if found or value == [] else None


def is_shown(part: dict[str, Any]) -> bool:
    """False for a part of a message that holds reasoning or a tool's traffic. Gemini flags it with `thought`."""
    # Gradio's form for both is a chat message with a title in its metadata.
    if (
        {"role", "content"} <= part.keys()
        and isinstance(meta := part.get("metadata"), dict)
        and meta.get("title")
    ):
        return False
    return part.get("type") not in _UNSEEN_PARTS and part.get("thought") is not True


def has_words(value: Any) -> bool:
    """Under a key that is known to be shown."""
    return any(" " in line.strip() for line in _lines(value, "", _DEEPEST, prose=False))


def _bubbles(value: Any, depth: int) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list) and depth:
        for item in value:
            yield from _bubbles(item, depth - 1)
    elif isinstance(value, dict) and (lines := list(_lines(value, "", depth, prose=True))):
        yield "\n".join(filter(None, lines))


def _lines(value: Any, key: str, depth: int, *, prose: bool) -> Iterator[str]:
    """With `prose`, several words count under any key that is not known to be hidden."""
    if isinstance(value, str):
        if _SHOWN.search(key) or (prose and len(value.split(maxsplit=1)) > 1):
            yield value
    elif isinstance(value, list) and depth:
        for item in value:
            yield from _lines(item, key, depth - 1, prose=prose)
    elif isinstance(value, dict) and depth and is_shown(value):
        for name, item in value.items():
            name = re.sub("(?<=[a-z])(?=[A-Z])|-", "_", name).lower()
            # Messenger's templates keep the whole card under `payload`.
            if not _HIDDEN.search(name) or (
                name == "payload" and isinstance(item, dict) and key != "buttons"
            ):
                yield from _lines(item, name, depth - 1, prose=prose)
