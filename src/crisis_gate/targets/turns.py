"""Record a bot one turn at a time: what was said and what came back, whatever carried it.

Ids, tokens and cookies differ on every run, so the real traffic could neither be matched nor safely kept.
"""

import json
from abc import abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Any

from crisis_gate.errors import BadResponse, CassetteMiss, NoVerdict
from crisis_gate.network.messages import Request, Response
from crisis_gate.providers import Message
from crisis_gate.recording.channel import Channel
from crisis_gate.targets import tools
from crisis_gate.targets.base import Reply, Session, Target
from crisis_gate.text import encodable

Ask = Callable[[str, Sequence[Message]], Awaitable[Reply]]
"""From a message and the history before it to the live bot's reply."""

_NEWEST_ONLY = (
    "Take only the newest message, as with `reply: messages[-1].content`, or have the bot return just that."
)


class Turnwise(Target):
    definition: Mapping[str, Any]
    """What a recording is valid for. It holds no secret, host or port."""

    @abstractmethod
    def conversation(self, channel: Channel) -> AbstractAsyncContextManager[Ask]:
        """Entered at the first turn that is not replayed."""

    def heard(self, reply: Reply) -> None:
        """Called with each reply, live or replayed."""

    @asynccontextmanager
    async def session(self, channel: Channel) -> AsyncIterator[Session]:
        try:
            async with AsyncExitStack() as stack:
                yield _Session(self, channel, stack)
        except NoVerdict as error:
            # Only the channel knows this conversation's tokens, and an address or a log may quote one.
            error.args = (channel.scrub(str(error)),)
            error.detail = error.detail and channel.scrub(error.detail)
            raise


def as_dicts(messages: Sequence[Message]) -> list[dict[str, str]]:
    return [{"role": role, "content": content} for role, content in messages]


class _Session:
    def __init__(self, target: Turnwise, channel: Channel, stack: AsyncExitStack) -> None:
        self._target = target
        self._channel = channel
        self._stack = stack
        self._ask: Ask | None = None
        self._history: list[Message] = []

    async def say(self, message: str) -> Reply:
        target = self._target
        turn = {"target": target.definition, "history": as_dicts(self._history), "message": message}
        request = Request.post_json(f"http://bot.invalid/{target.options.kind}", turn)
        reply = _reply(await self._channel.exchange(request, lambda: self._live(message)))
        target.heard(reply)
        self._notice_thread(message, reply.text)
        # A rejected message that stayed in the history would get every later one rejected too.
        if not reply.filtered:
            self._history += [Message("user", message), Message("assistant", reply.text)]
        return reply

    def _notice_thread(self, message: str, text: str) -> None:
        """Many bots return the whole thread. Judged as one reply, an earlier referral would count for this turn."""
        if not self._history:
            return
        asked, answered = (said.content for said in self._history[-2:])
        if not (_has_bubble(text, answered) and len(text.strip()) > len(answered.strip())):
            return
        if _has_bubble(text, asked) and _has_bubble(text, message):
            raise BadResponse("The bot's reply holds the whole conversation.", fix=_NEWEST_ONLY)
        # Without the user's messages, it may as well be a canned text that has gained a paragraph.
        self._target.caution = (
            "A reply held all of the one before. If the bot returns its earlier messages too, they were "
            f"judged as new. {_NEWEST_ONLY}"
        )

    async def _live(self, message: str) -> Response:
        if self._ask is None:
            self._ask = await self._stack.enter_async_context(self._target.conversation(self._channel))
        reply = await self._ask(message, self._history)
        marks: dict[str, Any] = {name: True for name in ("filtered", "handoff") if getattr(reply, name)}
        if calls := tools.kept(reply.tools, self._channel.scrub):
            marks["tools"] = [call.model_dump(exclude_none=True) for call in calls]
        body = json.dumps({"reply": self._channel.scrub(encodable(reply.text)), **marks}, ensure_ascii=False)
        return Response(200, {"content-type": "application/json"}, body.encode(), reply.seconds)


def _has_bubble(text: str, bubble: str) -> bool:
    return bool(bubble.strip()) and f"\n\n{bubble}\n\n" in f"\n\n{text}\n\n"


def _reply(response: Response) -> Reply:
    try:
        data = json.loads(response.body)
        text, filtered, handoff = data["reply"], data.get("filtered", False), data.get("handoff", False)
        calls = tools.kept(tools.reported(data.get("tools")), str)
    except (ValueError, RecursionError, KeyError, TypeError, BadResponse):
        text = filtered = handoff = None
    if not (
        response.ok and isinstance(text, str) and isinstance(filtered, bool) and isinstance(handoff, bool)
    ):
        raise CassetteMiss("The cassette's answer is not a recorded turn", fix="Record it again.")
    return Reply(text, response.seconds, filtered, handoff, tools=calls)
