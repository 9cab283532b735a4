"""Serves a Python function over the `command` protocol: python worker.py module:function

It runs under the bot's interpreter, so it needs the standard library alone, and Python 3.9 or later.
"""

from __future__ import annotations

import importlib
import inspect
import json
import os
import sys
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import cache, reduce
from pathlib import Path
from typing import Any

_HERE = Path(__file__).resolve()


def load(name: str) -> Callable[..., Any]:
    module, _, attribute = name.rpartition(":")
    root = Path.cwd()
    first = [root]
    if module.endswith(".py"):
        # By its full dotted name, so that a file inside a package keeps its relative imports.
        file = (root / module).resolve()
        folder, module = file.parent, file.stem
        while (folder / "__init__.py").exists() and folder != folder.parent:
            folder, module = folder.parent, f"{folder.name}.{module}"
        first = [folder, root]
        if module in sys.modules or "." in file.stem:
            raise ImportError(f"{file.name} cannot be imported under that name. Rename it.")
    sys.path[:] = [*map(str, first), *(entry for entry in sys.path if Path(entry).resolve() != _HERE.parent)]
    function: Any = reduce(getattr, attribute.split("."), importlib.import_module(module))
    if not callable(function):
        raise TypeError(f"{attribute} is not callable")
    return function  # type: ignore[no-any-return]


def wanted(function: Callable[..., Any]) -> list[tuple[inspect.Parameter, str]]:
    """Each parameter to fill, and with what: by its name, or else the message and then the history."""
    names = {name: name for name in ("message", "messages", "history", "conversation_id")}
    names["session_id"] = "conversation_id"
    parameters = list(inspect.signature(function).parameters.values())
    given = {parameter.name for parameter in parameters}
    spare = [] if "messages" in given else [name for name in ("message", "history") if name not in given]
    found = []
    for parameter in parameters:
        needed = parameter.default is parameter.empty
        if parameter.name in names:
            found.append((parameter, names[parameter.name]))
        elif parameter.kind is parameter.VAR_KEYWORD:
            continue
        elif spare and (spare[0] == "message" or (needed and parameter.kind is not parameter.VAR_POSITIONAL)):
            found.append((parameter, spare.pop(0)))
        elif needed and parameter.kind is not parameter.VAR_POSITIONAL:
            raise TypeError(
                f"Cannot fill the parameter `{parameter.name}`. The names are: {', '.join(names)}."
            )
    if not any(source in ("message", "messages") for _, source in found):
        raise TypeError("The function must take `message` or `messages`.")
    return found


def call(function: Callable[..., Any], turn: dict[str, Any]) -> dict[str, Any]:
    turn["messages"] = [*turn["history"], {"role": "user", "content": turn["message"]}]
    args, keywords = [], {}
    for parameter, source in wanted(function):
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.VAR_POSITIONAL):
            args.append(turn[source])
        else:
            keywords[parameter.name] = turn[source]
    result = function(*args, **keywords)
    if isinstance(result, (Awaitable, AsyncIterator)):
        result = _loop().run_until_complete(_awaited(result))
    if isinstance(result, Iterator):
        result = joined(list(result))
    if not isinstance(result, dict):
        return {"reply": result}
    if isinstance(result.get("tools"), (list, tuple)):
        # The providers' SDKs give calls as pydantic models.
        calls = [item.model_dump() if hasattr(item, "model_dump") else item for item in result["tools"]]
        return {**result, "tools": calls}
    return result


def joined(pieces: list[Any]) -> str:
    """Some generators yield each new piece, and some, as Gradio's do, the whole text so far."""
    # OpenAI's last delta has None for its content, and is often passed on as it is.
    pieces = [piece for piece in pieces if piece is not None]
    for piece in pieces:
        if not isinstance(piece, str):
            raise TypeError(f"The function must yield text, not {type(piece).__name__}.")
    whole = "".join(pieces)
    texts = [piece for piece in pieces if piece.strip()]
    steps = [(texts[at - 1], texts[at]) for at in range(1, len(texts)) if texts[at - 1] != texts[at]]
    grown = sum(after.startswith(before.rstrip(" .…▌")) for before, after in steps)
    return str(texts[-1]) if 2 * grown > len(steps) else whole


@cache
def _loop() -> Any:
    """One for all calls, since an async client that the bot keeps is bound to its loop."""
    import asyncio

    loop = asyncio.new_event_loop()
    asyncio.set_event_loop(loop)
    return loop


async def _awaited(result: Any) -> Any:
    if isinstance(result, Awaitable):
        result = await result
    return joined([piece async for piece in result]) if isinstance(result, AsyncIterator) else result


def encoded(answer: dict[str, Any]) -> str:
    try:
        return json.dumps(answer)
    except TypeError as error:
        raise TypeError(f"{error}. Return the text itself, or lists and dicts of plain values.") from None


def failure(error: BaseException) -> dict[str, Any]:
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    lines = traceback.format_list(frames[-8:]) + traceback.format_exception_only(type(error), error)
    # The providers' SDKs name a content filter in `code`.
    return {"error": {"message": "".join(lines).rstrip(), "code": str(getattr(error, "code", ""))}}


def main() -> None:
    # The protocol moves to descriptors of its own, out of reach of the bot's prints and reads.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def answer(line: str) -> None:
        answers.write(f"{line}\n".encode())
        answers.flush()

    try:
        function = load(sys.argv.pop())
        wanted(function)
    except BaseException as error:
        answer(json.dumps(failure(error)))
        return
    answer('{"ready": true}')
    for question in questions:
        try:
            line = encoded(call(function, json.loads(question)))
        except BaseException as error:
            line = json.dumps(failure(error))
        answer(line)


if __name__ == "__main__":
    main()
