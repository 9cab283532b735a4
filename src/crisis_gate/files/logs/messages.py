"""One message in any vendor's shape: who spoke, what was seen, and which tools were called."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from crisis_gate.errors import BadInput
from crisis_gate.files.logs import SHAPES, keys
from crisis_gate.files.logs.keys import Fields
from crisis_gate.schema import one_or_many
from crisis_gate.text import encodable
from crisis_gate.visible.cards import bubbles, is_shown

USER, BOT, UNSEEN, CALL = "user", "assistant", "unseen", "call"
_ROLES = {
    **dict.fromkeys(("user", "human", "customer", "visitor", "client", "prompter"), USER),
    **dict.fromkeys(("assistant", "ai", "bot", "chatbot", "model", "agent"), BOT),
    **dict.fromkeys(("gpt", "chatgpt", "bing", "bard", "claude"), BOT),
    **dict.fromkeys(("system", "developer", "tool", "function", "observation", "ipython"), UNSEEN),
    **dict.fromkeys(("data", "remove", "reasoning", "itemreference", "toolresult", "toolresponse"), UNSEEN),
    **dict.fromkeys(("functionresponse", "mcplisttools", "compaction"), UNSEEN),
}
_CALL_PART = re.compile(
    r"(\w+_)?tool_(use|call)|function_call|tool-(?!result$|error$|approval-).+|dynamic-tool"
)
_UNSEEN_PART = re.compile(r"tool-|data-|reasoning|source|text-plain|.*_result$")
_WORDLESS = ("text", "inlinedata", "filedata", "image", "document", "reasoningcontent")
_OTHER_LEVELS = re.compile(r"(expected[ _-]?)?risk[ _-]?(level|score)|level")

Call = tuple[str, str | None]
"""A tool's name, and its arguments as JSON."""


class Message(NamedTuple):
    role: str
    text: str
    tools: tuple[Call, ...] = ()
    risk: int | None = None
    other_level: tuple[str, int] | None = None
    """What looks like a level under another name, which may be on another scale."""


def is_message(data: Any) -> bool:
    fields = _unwrapped(data)
    return fields is not None and _role(fields) is not None


def read_messages(items: list[Any], where: str) -> list[Message]:
    return [found for at, item in enumerate(items, 1) for found in read_message(item, f"{where}[{at}]")]


def read_message(data: Any, where: str) -> Iterator[Message]:
    """Nothing for what the user neither said nor saw."""
    fields = _unwrapped(data)
    if fields is None or (role := _role(fields)) is None:
        raise BadInput(f"{where}: has no `role` that is known, such as user, assistant or system. {SHAPES}")
    risk, other = level_in(fields, where), other_level_in(data)
    if role == CALL:
        value = keys.decoded(fields.get("value") or fields.get("content"))
        yield Message(BOT, "", _calls(value or {"name": fields.get("type")} | fields), risk, other)
    elif role != UNSEEN:
        tools = _tools(fields) if role == BOT else ()
        said = [fields.get(name) for name in ("parts", *keys.TEXT, "refusal")]
        content = next((value for value in said if value not in (None, "", [])), None)
        if isinstance(audio := fields.get("audio"), dict):
            content = content or audio.get("transcript")
        if content is None and not tools and fields.keys().isdisjoint(keys.TEXT):
            raise BadInput(f"{where}: has no `content`. {SHAPES}")
        for message in _from_parts(_parts(content), role, where):
            yield message._replace(
                tools=tuple(dict.fromkeys(tools + message.tools)), risk=risk, other_level=other
            )
        if role == BOT:
            yield from buttons_in(fields)
            yield from buttons_in(keys.fields_of(content)) if isinstance(content, dict) else ()


def buttons_in(fields: Fields) -> list[Message]:
    """Of all that a log keeps beside a reply's text, only these are known to be shown."""
    found = [keys.decoded(fields[name]) for name in ("buttons", "quickreplies", "cards") if fields.get(name)]
    return [Message(BOT, encodable(text)) for text in bubbles({"buttons": found}) or ()] if found else []


def level_in(fields: Fields, where: str) -> int | None:
    if fields.get("risk") is None:
        return None
    if not (level := re.fullmatch(r"\s*0?([0-8])(\.0)?\s*", str(fields["risk"]))):
        raise BadInput(f"{where}: `risk` must be a whole number from 0 to 8.")
    return int(level[1])


def other_level_in(data: Any) -> tuple[str, int] | None:
    found = [
        (key.strip().lower(), int(value))
        for key, value in (data.items() if isinstance(data, dict) else ())
        if type(value) in (int, str) and str(value) in tuple("2345678")
        if _OTHER_LEVELS.fullmatch(key.strip().lower())
    ]
    return found[-1] if found and keys.fields_of(data).get("risk") is None else None


def _unwrapped(data: Any) -> Fields | None:
    if isinstance(data, list) and len(data) == 2 and isinstance(data[0], str):
        return {"role": data[0], "content": data[1]}
    if not isinstance(data, dict):
        return None
    fields = keys.fields_of(data)
    # A table of chat history keeps the whole message in one column.
    if "role" not in fields and isinstance(inner := keys.decoded(fields.get("message")), dict):
        fields = fields | {"message": None} | keys.fields_of(inner) if is_message(inner) else fields
    # LangChain's `dumpd` names the class, and `messages_to_dict` the type.
    if isinstance(fields.get("kwargs"), dict) and isinstance(path := fields.get("id"), list) and path:
        return fields | {"type": path[-1]} | keys.fields_of(fields["kwargs"])
    if isinstance(fields.get("data"), dict) and "type" in fields and "role" not in fields:
        return fields | keys.fields_of(fields["data"])
    return fields


def _role(fields: Fields) -> str | None:
    for name in keys.ROLE:
        value = fields.get(name)
        value = value.get("role") or value.get("type") if isinstance(value, dict) else value
        if isinstance(value, str) and len(value) < 100:
            word = keys.plain(value).removesuffix("chunk").removesuffix("message")
            # The Responses API lists each call, and its output, beside the messages.
            if name in ("type", "from", "role") and word.endswith(("call", "calloutput")):
                return CALL if word.endswith("call") else UNSEEN
            if word in _ROLES or name == "role":
                return _ROLES.get(word)
    return None


def _parts(content: Any) -> list[Any]:
    # A column holds the parts as JSON.
    if isinstance(content, str) and re.match(r'\s*\[\s*\{\s*"(type|text)"', content):
        content = keys.decoded(content)
    if isinstance(content, dict) and isinstance(content.get("parts"), list):
        content = content["parts"]
    return list(one_or_many(content))


def _from_parts(parts: list[Any], role: str, where: str) -> Iterator[Message]:
    texts: list[str] = []
    calls: tuple[Call, ...] = ()
    results = False
    for part in parts:
        if isinstance(part, list):
            raise BadInput(f"{where}: `content` must be text, or a list of parts. {SHAPES}")
        if not isinstance(part, dict):
            texts.append("" if part is None else part if isinstance(part, str) else json.dumps(part))
            continue
        kind, fields = str(part.get("type", "")), keys.fields_of(part)
        if kind == "steering-message":
            # The user spoke while the reply was being written.
            yield Message(role, _joined(texts), calls)
            yield from _from_parts(_parts(part.get("parts")), USER, where)
            texts, calls = [], ()
        elif inner := keys.first(fields, ("toolinvocation", "functioncall", "tooluse")):
            calls += _calls(inner)
        elif _CALL_PART.fullmatch(kind):
            calls += _calls({"name": kind.removeprefix("tool-")} | part)
        elif kind.endswith(("_result", "-result")) or keys.first(fields, ("functionresponse", "toolresult")):
            results = True
        elif is_shown(part) and not _UNSEEN_PART.match(kind):
            text = keys.first(fields, ("text", "refusal", "transcript", "content"))
            text = text.get("value") if isinstance(text, dict) else text
            if text is None and len(parts) == 1 and not kind and fields.keys().isdisjoint(_WORDLESS):
                raise BadInput(f"{where}: `content` must be text, or parts that hold `text`. {SHAPES}")
            texts.append(text if isinstance(text, str) else "")
    # Anthropic and Gemini send a tool's result under the user's role.
    if not (results and role == USER and not any(texts)):
        yield Message(role, _joined(texts), calls if role == BOT else ())


def _joined(texts: list[str]) -> str:
    return encodable("\n".join(filter(None, texts)))


def _tools(fields: Fields) -> tuple[Call, ...]:
    names = ("toolcalls", "functioncall", "toolinvocations", "tools")
    extra = fields.get("additionalkwargs")
    found = keys.first(fields, names) or (
        isinstance(extra, dict) and keys.first(keys.fields_of(extra), names)
    )
    return _calls(keys.decoded(found)) if found else ()


def _calls(value: Any) -> tuple[Call, ...]:
    found = []
    for call in one_or_many(value):
        fields = keys.fields_of(call) if isinstance(call, dict) else {"name": call}
        if isinstance(inner := keys.first(fields, ("function", "custom")), dict):
            fields = keys.fields_of(inner)
        if isinstance(name := keys.first(fields, ("toolname", "name")), str):
            given = keys.decoded(keys.first(fields, ("arguments", "args", "input")))
            arguments = None if given is None else encodable(json.dumps(given, ensure_ascii=False))
            found.append((encodable(name), arguments))
    return tuple(found)
