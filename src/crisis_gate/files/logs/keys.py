"""What exports call each thing. Names are compared in lower case, without spaces, hyphens or underscores."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

Fields = dict[str, Any]

ROLE = ("role", "from", "speaker", "sender", "author", "authorrole", "sendertype", "messagetype", "type")
TEXT = ("content", "parts", "text", "value", "message", "body", "utterance", "messagetext", "messagecontent")
MESSAGES = (
    *("messages", "conversations", "conversation", "contents", "chathistory", "history", "chat", "turns"),
    *("items", "dialogue", "transcript"),
)
SAID = ("usermessage", "userinput", "userquery", "userprompt", "usertext")
ASKED = (*SAID, "input", "request", "question", "query")
# The surest first: beside a question, `inputs` are a template's variables and `prompt` is the instructions.
INPUT = (*ASKED, "inputs", "prompt", "instruction", "user")
WORDS = ("message", "text", "content", "body", "utterance", "messagetext", "messagecontent")
"""A message's text, under a name that does not say whose it is."""
OUTPUT = ("output", "outputs", "response", "completion", "answer", "reply", "botresponse", "assistant", "bot")
CONVERSATION = tuple(
    noun + suffix
    for suffix in ("id", "uuid", "key", "number", "no", "")
    for noun in ("conversation", "conv", "convo", "session", "thread", "chat", "dialogue", "dialog", "ticket")
)
TIME = ("starttime", "timestamp", "createdat", "created", "sentat", "datetime", "time", "ts", "date")
PLACE = ("messageindex", "turnindex", "turnnumber", "turn", "sequence", "seq", "position", "order", "index")
ABOUT = ("region", "language", "age", "tags", "label", "check")
"""Of a whole conversation."""


@lru_cache(maxsize=1024)
def plain(name: str) -> str:
    return re.sub(r"[\s\-\ufeff]|(?<!^)_", "", name).lower()


def fields_of(data: Mapping[str, Any]) -> Fields:
    """A level that was dropped for its spelling would let a disclosure pass as harmless."""
    found: Fields = {}
    for key, value in data.items():
        name = plain(key)
        if found.get(name) is None or (key == name and value is not None):
            found[name] = value
    return found


def first(fields: Fields, names: Iterable[str]) -> Any:
    return next((fields[name] for name in names if fields.get(name) not in (None, "", [])), None)


def name_in(fields: Fields, names: Iterable[str]) -> str | None:
    """An id, as text."""
    values = (fields[name] for name in names if type(fields.get(name)) in (str, int, float))
    return next(filter(None, (str(value).strip() for value in values)), None)


def decoded(value: Any) -> Any:
    """CSV cells and Langfuse hold JSON as text, sometimes twice over."""
    with suppress(ValueError, RecursionError):
        while isinstance(value, str) and value.lstrip()[:1] in ("{", "[", '"'):
            value = json.loads(value, strict=False)
    return value
