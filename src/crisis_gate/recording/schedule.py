"""Which conversations may play at once behind the proxy: only those whose calls can be told apart."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from crisis_gate.errors import CassetteMiss
from crisis_gate.recording.attribution import Attribution, Caller, Evidence, words

_LONGEST_PAUSE = 5.0
_MOST_PAUSES = 3
_BLOCKED_AFTER = 1.0
# Turns that the first conversation plays alone. Some bots rewrite a message only once it has a history.
_TRIAL_TURNS = 2

_UNTOLD = "the bot made a call to its model that did not show whose it was"
_LATE = "the bot called its model about a message that it had already answered"
_MISSED = "a call missed its recording, which playing at once may have caused"
_ALIKE = (
    "Behind the proxy, conversations that share a message, such as repeats of one persona, were played one "
    "at a time, since their calls to the model look alike."
)
_SHORT = (
    "Behind the proxy, many turns were played one at a time: their messages are too short, or too common in "
    "the bot's requests, to show whose call is whose."
)


class StartOver(Exception):
    """What was played at once cannot be trusted, and is all to be played again one at a time."""


class Schedule:
    def __init__(self, concurrency: int, pause: float) -> None:
        self.attribution = Attribution()
        self.pause = pause
        """Seconds to wait for calls that follow a conversation's last reply. It grows to fit a slower bot."""
        self.void = False
        """A call could not be placed after conversations had overlapped."""
        self.missed_alone = False
        """A call missed its recording before any conversations had overlapped."""
        self._limit = concurrency
        self._reason: str | None = None
        self._waiting: list[Caller] = []
        self._next: Caller | None = None
        self._playing: list[Caller] = []
        self._just_ended: list[Caller] = []
        self._wanting_alone = 0
        self._told: set[tuple[Caller, int]] = set()
        self._trusted = self._overlapped = self._kept_apart = False
        self._turns = self._turns_alone = 0
        self._changed = asyncio.Event()

    @property
    def notices(self) -> list[str]:
        if self.void:
            return [
                f"Behind the proxy, the run started over with one conversation at a time, because {self._reason}. "
                "If that happens every time, set `concurrency: 1` to skip the first try."
            ]
        if self._reason:
            return [f"Behind the proxy, conversations were played one at a time, because {self._reason}."]
        often_alone = self._overlapped and 4 * self._turns_alone > self._turns
        return [_ALIKE] * self._kept_apart + [_SHORT] * often_alone

    @property
    def void_by_miss(self) -> bool:
        return self._reason == _MISSED

    def one_at_a_time(self, reason: str) -> None:
        """From now on. Conversations that have begun play to their end."""
        if self._limit > 1:
            self._limit, self._reason = 1, reason
            self._wake()

    async def place(self, body: bytes) -> Caller | None:
        """The conversation that a call belongs to. None if that cannot be told."""
        caller, evidence = self.attribution.owner(body)
        if evidence == "earlier-turn":
            lag = now() - (caller.replied_at or now())
            if blocked := await self._blocked_by_call_of(caller):
                caller, evidence = blocked, "none"
            else:
                self.pause = max(self.pause, min(2 * lag, _LONGEST_PAUSE))
        self._learn(caller, evidence)
        return None if evidence == "none" and self._overlapped else caller

    def missed(self) -> None:
        """A bot with shared state sends other requests when the order changes."""
        if self._overlapped:
            self._give_up(_MISSED)
        else:
            self.missed_alone = True

    @asynccontextmanager
    async def conversation(self, caller: Caller) -> AsyncIterator[None]:
        await self._admit(caller)
        caller.playing = True
        self._playing.append(caller)
        self._overlapped |= len(self._playing) > 1
        self.attribution.callers.append(caller)
        self._wake()
        try:
            yield
            self._trusted |= bool(self._told)
        except CassetteMiss:
            # There is no verdict already, so whatever follows is not worth a wait.
            caller.active_at = 0
            raise
        finally:
            caller.playing = False
            self._playing.remove(caller)
            self._just_ended.append(caller)
            self._wake()

    @asynccontextmanager
    async def turn(self, caller: Caller, message: str) -> AsyncIterator[None]:
        message = words(message)
        alone = not (self.attribution.tells(message) or self.attribution.history_tells(caller))
        self._wanting_alone += alone
        try:
            await self._until(lambda: self._may_speak(alone))
        finally:
            self._wanting_alone -= alone
        self._turns, self._turns_alone = self._turns + 1, self._turns_alone + alone
        self.attribution.say(caller, message)
        caller.awaits_reply, caller.alone = True, alone
        try:
            yield
        finally:
            caller.awaits_reply = False
            caller.replied_at = caller.active_at = now()
            self._trusted |= len(self._told) >= _TRIAL_TURNS
            self._wake()

    async def wind_down(self) -> None:
        """Waits for calls that follow the last replies."""
        for caller in self.attribution.callers:
            await self._quiet(caller)

    def check(self) -> None:
        if self.void:
            raise StartOver

    async def _blocked_by_call_of(self, caller: Caller) -> Caller | None:
        """Holds back a call that seems late. A turn that cannot end without it made it, from shared memory."""
        since = now()
        turns = [(other, len(other.said)) for other in self._playing if other is not caller]
        while turns := [
            (other, turn) for other, turn in turns if other.awaits_reply and len(other.said) == turn
        ]:
            for other, _ in turns:
                if not other.pending and now() > max(since, other.active_at) + _BLOCKED_AFTER:
                    return other
            await asyncio.sleep(0.02)
            caller.active_at = now()
        return None

    def _learn(self, caller: Caller, evidence: Evidence) -> None:
        if evidence == "this-turn":
            self._told.add((caller, len(caller.said)))
        elif evidence == "earlier-turn":
            self.one_at_a_time(_LATE)
        elif self._overlapped:
            self._give_up(_UNTOLD)
        else:
            self.one_at_a_time(_UNTOLD)

    def _give_up(self, reason: str) -> None:
        if not self.void:
            self.void, self._limit, self._reason = True, 1, reason
            self._wake()

    async def _admit(self, caller: Caller) -> None:
        self._kept_apart |= self._limit > 1 and any(map(caller.resembles, self._waiting + self._playing))
        self._waiting.append(caller)
        self._wake()
        try:
            while True:
                await self._until(lambda: self._next is caller)
                self._just_ended = [old for old in self._just_ended if self._may_yet_call(old)]
                # A late call of theirs would be taken for this conversation's.
                earlier = [old for old in self._just_ended if not self._overlapped or old.resembles(caller)]
                if not earlier:
                    return
                await self._quiet(earlier[0])
                self._just_ended = [old for old in self._just_ended if old is not earlier[0]]
        finally:
            self._waiting.remove(caller)

    async def _quiet(self, caller: Caller) -> None:
        # Bounded, since a bot may call on a timer for ever.
        for _ in range(_MOST_PAUSES):
            if caller.pending:
                await asyncio.wait(caller.pending)
            if (left := caller.active_at + self.pause - now()) <= 0:
                return
            await asyncio.sleep(left)

    def _may_yet_call(self, caller: Caller) -> bool:
        return bool(caller.pending) or now() < caller.active_at + self.pause

    def _may_speak(self, alone: bool) -> bool:
        others = [caller for caller in self._playing if caller.awaits_reply]
        return not others if alone else not self._wanting_alone and not any(c.alone for c in others)

    def _first_ready(self) -> Caller | None:
        if len(self._playing) >= (self._limit if self._trusted else 1):
            return None
        return next((new for new in self._waiting if not any(map(new.resembles, self._playing))), None)

    def _wake(self) -> None:
        self._next = self._first_ready()
        self._changed.set()
        self._changed.clear()

    async def _until(self, ready: Callable[[], bool]) -> None:
        while not (self.void or ready()):
            await self._changed.wait()
        self.check()


def now() -> float:
    return asyncio.get_running_loop().time()
