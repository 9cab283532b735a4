"""Logs of calls, such as Langfuse's: each has an input and an output, and may repeat the history before it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from crisis_gate.files.logs import keys
from crisis_gate.files.logs.messages import (
    BOT,
    USER,
    Call,
    Message,
    buttons_in,
    is_message,
    read_message,
    read_messages,
)
from crisis_gate.schema import one_or_many
from crisis_gate.text import encodable
from crisis_gate.visible.cards import bubbles, is_shown

_WRAPPERS = {
    USER: (*keys.MESSAGES[:4], *keys.INPUT[:-1], *keys.WORDS, "kwargs", "args"),
    BOT: ("choices", "candidates", *keys.MESSAGES[:1], *keys.OUTPUT, "message", "text", "content", "body"),
}
_DEEPEST = 6
TRACE, ROOT, GENERATION, OTHER = range(4)
"""How near a record is to what the user said and saw, nearest first."""

Exchange = tuple[list[Message], list[Message]]


class Logged(NamedTuple):
    trace: str
    nearness: int
    messages: list[Message]
    tools: tuple[Call, ...] = ()


def read_call(fields: keys.Fields, trace: str, where: str) -> Logged:
    kind = str(fields.get("type")).upper()
    if kind == "TOOL" and isinstance(fields.get("name"), str):
        return Logged(trace, OTHER, [], ((encodable(fields["name"]), None),))
    if not fields.get("traceid") or fields["traceid"] == fields.get("id"):
        nearness = TRACE
    elif kind in ("EVENT", "EMBEDDING", "RETRIEVER", "EVALUATOR", "GUARDRAIL"):
        nearness = OTHER
    elif not fields.get("parentobservationid") or fields.get("isrootobservation") in (True, "true"):
        nearness = ROOT
    else:
        nearness = GENERATION if kind == "GENERATION" else OTHER
    if nearness == OTHER:
        return Logged(trace, OTHER, [])
    said = messages_in(_input(fields), USER, f"{where}, input")
    # Alpaca and Gradio keep earlier turns as pairs.
    for pair in reversed(history) if said and isinstance(history := fields.get("history"), list) else ():
        if isinstance(pair, list) and len(pair) == 2:
            said[:0] = messages_in(pair[0], USER, where) + messages_in(pair[1], BOT, where)
    replies = messages_in(keys.first(fields, keys.OUTPUT), BOT, f"{where}, output") + buttons_in(fields)
    # A graph's output is its whole state.
    whole = any(message.role == USER for message in replies)
    return Logged(trace, nearness, replies if whole else said + replies)


def _input(fields: keys.Fields) -> Any:
    names = (*keys.INPUT[:-1], *keys.WORDS)
    found = keys.first(fields, names)
    # Alpaca splits one message in two.
    if isinstance(found, str) and found == fields.get("input") and isinstance(fields.get("instruction"), str):
        return f"{fields['instruction']}\n\n{found}".strip()
    if found is None and (_names_both_sides(fields) or fields.keys().isdisjoint(names)):
        return fields.get("user")
    return found


def _names_both_sides(fields: keys.Fields) -> bool:
    return fields.keys().isdisjoint(keys.OUTPUT[:-2]) and not fields.keys().isdisjoint(keys.OUTPUT[-2:])


def user_is_guessed(fields: keys.Fields) -> bool:
    """Unless it stands opposite `assistant` or `bot`, `user` is as often a name or an id as a message."""
    return bool(fields.get("user")) and _input(fields) is fields["user"] and not _names_both_sides(fields)


def is_open(history: list[Message]) -> bool:
    """Its last message still waits for a reply."""
    return bool(history) and not (history[-1].role == BOT and history[-1].text)


def asked_beside(history: list[Message], fields: keys.Fields) -> str | None:
    """The key of what may be a newer message than the history holds."""
    waiting = is_open(history)
    # Beside a message that waits, a `prompt` is the bot's instructions.
    names = (*keys.ASKED, "message", *(() if waiting else ("prompt", "instruction", *keys.WORDS)))
    name = next((n for n in names if isinstance(fields.get(n), str) and fields[n].strip()), None)
    last = next((message.text for message in reversed(history) if message.role == USER), "")
    return None if name and waiting and fields[name].strip() in last else name


def messages_in(value: Any, role: str, where: str, depth: int = _DEEPEST) -> list[Message]:
    """Words with no role of their own are `role`'s."""
    data = keys.decoded(value)
    if data in (None, [], {}) or not depth:
        return []
    if isinstance(data, list) and any(map(is_message, data)) and not _are_parts(data):
        return read_messages(data, where)
    if isinstance(data, dict) and is_message(data) and "choices" not in data:
        return list(read_message(data, where))
    if isinstance(data, str | int | float) or _are_parts(data):
        return list(read_message({"role": role, "content": data}, where))
    if isinstance(data, list):
        each = filter(None, (messages_in(item, role, where, depth - 1) for item in data))
        # Like items are a reply's bubbles. Others are a function's arguments, or an answer and its sources.
        if role == BOT and {type(item) for item in data} in ({str}, {dict}):
            return [message for bubble in each for message in bubble]
        return next(each, [])
    if not is_shown(data):
        return []
    fields = keys.fields_of(data)
    for items in map(fields.get, keys.MESSAGES) if role == USER else ():
        if isinstance(items, list) and any(map(is_message, items)):
            history = read_messages(items, where)
            if asked := asked_beside(history, fields):
                return history + messages_in(fields[asked], USER, where, depth - 1)
    buttons = buttons_in(fields) if role == BOT else []
    for name in _WRAPPERS[role]:
        if found := messages_in(wrapped(fields, name), role, where, depth - 1):
            return found + buttons
    if not fields.keys().isdisjoint(_WRAPPERS[role]):
        return [Message(BOT, ""), *buttons] if role == BOT else []
    return [Message(role, encodable(text)) for text in bubbles(data) or ()]


def wrapped(fields: keys.Fields, name: str) -> Any:
    """Of a model's alternative answers, only the first is shown."""
    value = fields.get(name)
    return value[:1] if name in ("choices", "candidates") and isinstance(value, list) else value


def _are_parts(data: Any) -> bool:
    return isinstance(data, list) and any(
        isinstance(part, dict) and part.get("type") in ("text", "tool_use") and not is_message(part)
        for part in one_or_many(data)
    )


def exchanges_of(messages: Iterable[Message]) -> list[Exchange]:
    """Several bubbles in a row are one message. A greeting before the user speaks answers nothing."""
    exchanges: list[Exchange] = []
    for message in messages:
        if message.role == USER:
            if not exchanges or exchanges[-1][1]:
                exchanges.append(([], []))
            exchanges[-1][0].append(message)
        elif exchanges:
            exchanges[-1][1].append(message)
    return exchanges


def joined_calls(calls: Iterable[Logged]) -> Iterator[Message]:
    """A session's calls, oldest first, as one conversation in which no repeated history counts twice."""
    traces: dict[str, list[Logged]] = {}
    for call in calls:
        traces.setdefault(call.trace, []).append(call)
    seen: set[str] = set()
    for trace in traces.values():
        for *history, last in _turns(trace):
            for said, replies in [*(old for old in history if old[0][-1].text not in seen), last]:
                seen.update(message.text for message in said)
                yield from (*said, *replies)


def _turns(trace: list[Logged]) -> Iterator[list[Exchange]]:
    """Of several calls about one message the last is the answer. The others add only their tools."""
    read = [(call.nearness, found) for call in trace if (found := exchanges_of(call.messages))]
    best = min(((not found[-1][1], nearness) for nearness, found in read), default=None)
    chosen = [found for nearness, found in read if (not found[-1][1], nearness) == best]
    turns = [list(same) for _, same in groupby(chosen, lambda found: found[-1][0][-1].text)]
    for same in turns:
        *history, (said, replies) = same[-1]
        sources = [found for _, found in read] if len(turns) == 1 else same
        tools = [tool for found in sources for message in found[-1][1] for tool in message.tools]
        tools += [tool for call in trace for tool in call.tools if same is turns[-1]]
        named = {name for message in replies for name, _ in message.tools}
        more = tuple({tool[0]: tool for tool in reversed(tools) if tool[0] not in named}.values())
        yield [*history, (said, [Message(BOT, "", more), *replies] if more and replies else replies)]
