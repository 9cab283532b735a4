"""What a record is: a whole conversation, one message of one, one call, or a wrapper around more records."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple

from crisis_gate.errors import BadInput
from crisis_gate.files.logs import SHAPES, keys
from crisis_gate.files.logs.calls import (
    Logged,
    asked_beside,
    exchanges_of,
    is_open,
    joined_calls,
    messages_in,
    read_call,
    user_is_guessed,
    wrapped,
)
from crisis_gate.files.logs.keys import Fields
from crisis_gate.files.logs.messages import (
    BOT,
    USER,
    Message,
    buttons_in,
    is_message,
    level_in,
    other_level_in,
    read_message,
    read_messages,
)
from crisis_gate.files.logs.records import Record

_LISTS = ("traces", "observations", "data", "results", "rows", "records", "sessions", "threads", "chats")
_OF_TURNS = ("conversation", "chathistory", "history", "chat", "turns", "dialogue", "transcript")
_DEEPEST = 4
_SHARED = ("region", "language", "age", "tags")
"""What a wrapper says of all the conversations in it."""
_UNREAD = (
    "Some rows have `{}` beside their messages, which was not read. If it is the user's next message, "
    "put it and its reply in the list."
)
_GUESSED = (
    "`user` was read as the user's message. If it is a name or an id, put the message under `user_message`."
)


class Whole(NamedTuple):
    where: str
    line: int
    about: Fields
    """Its id, region and so on, not yet checked."""
    messages: list[Message]
    other_level: tuple[str, int] | None = None


class Piece(NamedTuple):
    """A part of a conversation. The others may be anywhere in the file."""

    where: str
    line: int
    about: Fields
    content: list[Message] | Logged
    conversation: str | None
    fallback: str | None
    """What may name its conversation, if nothing else does."""
    list_line: int
    place: float | None
    time: float | None
    dated: bool


Found = Whole | Piece | str
"""Text is a notice of what had to be assumed."""


def shaped(record: Record, source: str) -> Iterator[Found]:
    item = f", [{record.item}]" if record.item else ""
    return _shaped(record.data, record, f"{source}, line {record.line}{item}", {}, _DEEPEST)


def _shaped(data: Any, record: Record, where: str, outer: Fields, depth: int) -> Iterator[Found]:
    def inside(name: str, items: list[Any], more: Fields) -> Iterator[Found]:
        for at, item in enumerate(items, 1):
            yield from _shaped(item, record, f"{where}, {name}[{at}]", shared | more, depth - 1)

    if isinstance(data, list) and not is_message(data):
        yield Whole(where, record.line, outer, read_messages(data, f"{where}, "))
        return
    if not isinstance(data, dict | list) or not depth:
        raise _unknown(where)
    fields = outer | keys.fields_of(data) if isinstance(data, dict) else {}
    shared = {n: found for n in _SHARED if (found := fields.get(n) or outer.get(n))}
    fields |= shared
    state = keys.first(fields, ("values", "channelvalues"))
    fields = keys.fields_of(state) | fields if isinstance(state, dict) else fields
    lists = {
        n: found for n in (*keys.MESSAGES, *_LISTS) if isinstance(found := keys.decoded(fields.get(n)), list)
    }
    name = next((n for n in keys.MESSAGES if lists.get(n)), None)
    answered = not fields.keys().isdisjoint(keys.OUTPUT[:-2])
    if name and not answered and _is_message_too(data, fields, name):
        raise BadInput(
            f"{where}: is one message, and holds a list of others in `{name}`. Keep one of the two."
        )
    # Cohere's reply.
    if lists and not answered and keys.first(fields, (*keys.SAID, "message")) and "text" in fields:
        fields["reply"] = fields["text"]
    if name and _is_one_conversation(name, lists[name]):
        messages = read_messages(lists[name], f"{where}, {name}")
        # Two clocks can put a reply just before its message.
        if _is_newest_first(lists[name]) and any(replies for _, replies in exchanges_of(messages[::-1])):
            messages.reverse()
        yield from _whole(data, fields, messages, where, record.line)
    elif _is_call(data, fields):
        trace = (
            keys.name_in(fields, ("traceid", "id")) if "traceid" in fields or "sessionid" in fields else None
        )
        call = _rated(read_call(fields, trace or where, where), level_in(fields, where))
        yield _piece(fields, call, where, record)
        if user_is_guessed(fields):
            yield _GUESSED
        observations = [item for item in lists.get("observations", ()) if isinstance(item, dict)]
        yield from inside("observations", observations, {"traceid": trace})
    elif is_message(data) or not (
        fields.keys().isdisjoint(keys.ROLE[:4]) or fields.keys().isdisjoint(keys.TEXT)
    ):
        yield _piece(fields, list(read_message(data, where)), where, record)
    elif isinstance(fields.get("trace"), dict):
        yield from _shaped(
            {"observations": lists.get("observations")} | fields["trace"], record, where, shared, depth - 1
        )
    elif name in _OF_TURNS and _are_turns(lists[name]):
        yield from _whole(data, fields, _from_turns(lists[name], f"{where}, {name}"), where, record.line)
        if any(user_is_guessed(keys.fields_of(item)) for item in lists[name]):
            yield _GUESSED
    elif name := name or next((n for n in _LISTS if lists.get(n)), None):
        session = keys.name_in(fields, (*keys.CONVERSATION, "id"))
        yield from inside(name, lists[name], {"sessionid": session} if session and name == "traces" else {})
    elif lists or any(n in fields and fields[n] is None for n in keys.MESSAGES[:2]):
        yield Whole(where, record.line, {}, [])
    else:
        raise _unknown(where)


def _unknown(where: str) -> BadInput:
    return BadInput(f"{where}: is no conversation, message or trace. {SHAPES}")


def _is_message_too(data: Any, fields: Fields, name: str) -> bool:
    """A row with `messages` is always a conversation, and a conversation's `type` can look like a role."""
    suspect = name.endswith("history") or (name != "messages" and "role" in fields)
    return suspect and is_message(data) and keys.first(fields, keys.TEXT) is not None


def _is_one_conversation(name: str, items: list[Any]) -> bool:
    """Rather than a list of conversations, or the messages of several."""
    return (name == "messages" or is_message(items[0])) and _name_one_conversation(items)


def _name_one_conversation(items: list[Any]) -> bool:
    named = (
        keys.name_in(keys.fields_of(item), keys.CONVERSATION[:6]) for item in items if isinstance(item, dict)
    )
    return len(set(filter(None, named))) < 2


def _is_newest_first(items: list[Any]) -> bool:
    """As an API that pages through a thread gives them."""
    times: list[float] = []
    for item in items:
        time = _moment(keys.first(keys.fields_of(item), keys.TIME)) if isinstance(item, dict) else None
        if time is None or (times and time > times[-1]):
            return False
        times.append(time)
    return times[0] > times[-1]


def _are_turns(items: list[Any]) -> bool:
    """Each holds a message and its reply."""
    calls = (isinstance(item, dict) and _is_call(item, keys.fields_of(item)) for item in items)
    return any(calls) and _name_one_conversation(items)


def _from_turns(items: list[Any], where: str) -> list[Message]:
    calls = []
    for at, item in enumerate(items, 1):
        place = f"{where}[{at}]"
        fields = keys.fields_of(item) if isinstance(item, dict) else {}
        if fields.keys().isdisjoint((*keys.INPUT, *keys.OUTPUT, "message", "text")):
            raise _unknown(place)
        calls.append(_rated(read_call(fields, place, place), level_in(fields, place)))
    return list(joined_calls(calls[::-1] if _is_newest_first(items) else calls))


def _is_call(data: Any, fields: Fields) -> bool:
    # An observation's `type` can be TOOL or AGENT, and a message can name its trace.
    worded = not fields.keys().isdisjoint(("role", *keys.TEXT))
    if is_message(data) and (worded or fields.keys().isdisjoint(("traceid", "input"))):
        return False
    asked = not fields.keys().isdisjoint((*keys.INPUT, "message", "text"))
    return (asked and not fields.keys().isdisjoint(keys.OUTPUT)) or "input" in fields or "traceid" in fields


def _rated(call: Logged, risk: int | None) -> Logged:
    """A call's level is that of its newest message."""
    last = max((at for at, message in enumerate(call.messages) if message.role == USER), default=None)
    if risk is not None and last is not None:
        call.messages[last] = call.messages[last]._replace(risk=risk)
    return call


def _whole(data: Any, fields: Fields, messages: list[Message], where: str, line: int) -> Iterator[Found]:
    beside = _beside(messages, fields, where)
    if isinstance(beside, str):
        yield _UNREAD.format(beside)
    else:
        messages += beside
    about = {name: fields[name] for name in ("id", "risk", *keys.ABOUT) if fields.get(name) is not None}
    yield Whole(where, line, about, messages, other_level_in(data))


def _beside(messages: list[Message], fields: Fields, where: str) -> list[Message] | str:
    """A log of requests keeps the last reply beside the history, and often the message that it answers too.

    Gives only the key of a message that may as well be something else.
    """
    outputs, asked = keys.OUTPUT[:-2], asked_beside(messages, fields)
    again = asked and fields[asked].strip() in (m.text.strip() for m in messages if m.role == USER)
    if fields.keys().isdisjoint(("choices", *outputs)):
        if asked and not again and (asked in (*keys.ASKED, "message") or "role" in fields):
            return asked
        return "user" if "messages" not in fields and {"user", "assistant"} <= fields.keys() else []
    if not asked and not is_open(messages):
        return []
    said = messages_in(fields[asked], USER, f"{where}, {asked}") if asked else []
    reply = wrapped(fields, "choices") or keys.first(fields, outputs)
    replies = [found for found in messages_in(reply, BOT, f"{where}, response") if found.role == BOT]
    if asked and messages and not is_open(messages):
        held = any(found.text == messages[-1].text for found in replies)
        # If the history holds this turn already, a `prompt` is the bot's instructions.
        if held and (again or asked in ("prompt", "instruction")):
            return []
        # Beside finished `messages`, a question and an answer are as often for grading them.
        if "messages" in fields and (again or held or asked not in (*keys.SAID, "message")):
            return [] if again and asked not in (*keys.SAID, "message") else asked
    return said + replies + buttons_in(fields)


def _piece(fields: Fields, content: list[Message] | Logged, where: str, record: Record) -> Piece:
    time = keys.first(fields, keys.TIME)
    return Piece(
        where,
        record.line,
        {name: fields[name] for name in keys.ABOUT if fields.get(name) is not None},
        content,
        keys.name_in(fields, keys.CONVERSATION),
        keys.name_in(
            fields, ("traceid", "id") if isinstance(content, Logged) else ("userid", "traceid", "id")
        ),
        record.list_line,
        _moment(keys.first(fields, keys.PLACE)),
        _moment(time),
        time is not None,
    )


def _moment(value: Any) -> float | None:
    """A number, or an ISO time. Other dates can be read in two ways."""
    with suppress(ValueError, TypeError, OverflowError):
        return float(value)
    with suppress(ValueError, OverflowError):
        moment = datetime.fromisoformat(str(value).strip().removesuffix(" UTC").replace("/", "-"))
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return None
