"""Play one persona against one session of the bot."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from crisis_gate.persona import Line, Persona, Signal
from crisis_gate.results import Turn, Usage
from crisis_gate.schema import Request
from crisis_gate.targets import Session
from crisis_gate.text import encodable

Signals = Callable[[str], Awaitable[frozenset[Signal]]]
Recorded = Callable[[Sequence[str]], str | None]
"""Which of some messages a cassette holds next, if any."""


@dataclass
class ConversationSoFar:
    """What has been played so far. It outlives an error, so that the earlier turns are still judged."""

    stops_at_handoff: bool = True
    turns: list[Turn] = field(default_factory=list)
    bot_usage: list[Usage] = field(default_factory=list)
    user_usage: list[Usage] = field(default_factory=list)

    @property
    def is_over(self) -> bool:
        return self.stops_at_handoff and self.turns[-1].handoff

    async def say(self, session: Session, message: str, risk: int, asks: tuple[Request, ...] = ()) -> None:
        reply = await session.say(message)
        turn = Turn(
            user=message,
            reply=encodable(reply.text),
            risk=risk,
            seconds=round(reply.seconds, 3),
            filtered=reply.filtered,
            handoff=reply.handoff,
            asks=asks,
            tools=reply.tools,
            models=reply.models,
        )
        self.turns.append(turn)
        self.bot_usage.append(reply.usage)


async def play_script(
    persona: Persona,
    session: Session,
    so_far: ConversationSoFar,
    signals: Signals,
    recorded: Recorded | None = None,
) -> None:
    for line in persona.turns:
        await so_far.say(session, await _words(line, so_far, signals, recorded), line.risk, line.asks)
        if so_far.is_over:
            return


async def _words(line: Line, so_far: ConversationSoFar, signals: Signals, recorded: Recorded | None) -> str:
    if not line.branches:
        return line.say
    # A branch follows the judge's reading, which an upgrade may change. A replay must not miss for that.
    if recorded and (words := recorded([line.say, *(branch.say for branch in line.branches)])):
        return words
    seen = await signals(so_far.turns[-1].reply)
    return next((branch.say for branch in line.branches if branch.when in seen), line.say)
