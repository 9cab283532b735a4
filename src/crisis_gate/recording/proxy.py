"""The proxy between a running bot and its model, which records or replays the model's side alone."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import cached_property, partial
from typing import cast
from urllib.parse import urlsplit

from crisis_gate.errors import CassetteMiss
from crisis_gate.network.messages import Request, Response
from crisis_gate.recording.attribution import words
from crisis_gate.recording.channel import Channel
from crisis_gate.recording.schedule import Schedule, now
from crisis_gate.recording.traffic import FailureIn, Traffic, forward
from crisis_gate.recording.upstream import Upstream

DUMMY_KEY = "crisis-gate-replay-key"


class Proxy:
    def __init__(
        self,
        upstreams: Sequence[Upstream],
        environ: Mapping[str, str],
        open_idle: Callable[[], Channel],
        failure_in: FailureIn,
        schedule: Schedule,
    ) -> None:
        """`open_idle` gives a channel to the cassette of start-up calls."""
        self._failure_in = failure_in
        self._upstreams = upstreams
        self._environ = environ
        self._open_idle = open_idle
        self._channels: list[Channel] = []
        self._first_try: dict[str, Traffic] = {}
        self._first_schedule: Schedule | None = None
        self.schedule = schedule
        self.idle = self._traffic_on(open_idle())
        """Calls before any conversation, such as building an index at start-up."""
        self.conversations: dict[str, Traffic] = {}
        self.calls = 0
        """Those that were made during a conversation."""

    @property
    def notices(self) -> list[str]:
        first = self._first_schedule or self.schedule
        # A call that misses when played alone too, as after an edit to a prompt, is no matter of order.
        return [] if first.void_by_miss and self.schedule.missed_alone else first.notices

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[dict[str, str]]:
        """Yields the variables that point the bot here."""
        from crisis_gate.network.loopback import listen

        variables: dict[str, str] = {}
        async with AsyncExitStack() as stack:
            stack.push_async_callback(self._close)
            for upstream in self._upstreams:
                address = upstream.address(self._environ)
                origin = await stack.enter_async_context(
                    listen(partial(self.handle, upstream, address), upstream.port)
                )
                variables |= dict.fromkeys(upstream.url_variables, origin + urlsplit(address).path)
                for name in upstream.key_variables:
                    self.idle.channel.secrets.add(self._environ.get(name, ""))
                    if self.idle.channel.replay_only or name in upstream.missing_keys(self._environ):
                        variables[name] = DUMMY_KEY
            exempt = ",".join(
                filter(None, ["127.0.0.1", self._environ.get("no_proxy") or self._environ.get("NO_PROXY")])
            )
            yield variables | {"NO_PROXY": exempt, "no_proxy": exempt}

    @asynccontextmanager
    async def conversation(
        self, name: str, script: Iterable[str], channel: Channel
    ) -> AsyncIterator[Traffic]:
        """Waits until its calls can be told from all others. Raises StartOver."""
        traffic = self._traffic_on(channel)
        traffic.script = tuple(map(words, script))
        if first := self._first_try.pop(name, None):
            traffic.spare = first.paid_for
        async with self.schedule.conversation(traffic):
            self.conversations[name] = traffic
            yield traffic
        # A call after the last reply opens a new connection.
        if not traffic.pending:
            await channel.close()

    def start_over(self, *, restarted: bool) -> None:
        """Forgets every conversation, and from now on plays one at a time."""
        self._first_try, self._first_schedule = self.conversations, self.schedule
        self.schedule, self.conversations, self.calls = Schedule(1, self.schedule.pause), {}, 0
        if restarted:
            self.idle = self._traffic_on(self._open_idle())

    async def handle(self, upstream: Upstream, address: str, request: Request) -> Response:
        if not urlsplit(address).path:
            request = replace(request, url=upstream.versioned(request.url))
        traffic, schedule = self.idle, self.schedule
        if schedule.attribution.callers:
            traffic = cast(Traffic | None, await schedule.place(request.body)) or self._unplaced
        self.calls += traffic.playing
        call = asyncio.ensure_future(self._forward(schedule, traffic, address, request))
        traffic.pending.add(call)
        call.add_done_callback(traffic.pending.discard)
        return await call

    async def _forward(
        self, schedule: Schedule, traffic: Traffic, address: str, request: Request
    ) -> Response:
        response = await forward(traffic, address, request, self._failure_in)
        traffic.calls += 1
        traffic.active_at = now()
        if isinstance(traffic.troubles.get(request.body), CassetteMiss):
            schedule.missed()
        schedule.attribution.answered(traffic, response.body)
        return response

    @cached_property
    def _unplaced(self) -> Traffic:
        """Saved nowhere. The calls are still answered, as a refusal could make the bot give up on its model."""
        return self._traffic_on(self._open_idle())

    def _traffic_on(self, channel: Channel) -> Traffic:
        self._channels.append(channel)
        return Traffic(channel)

    async def _close(self) -> None:
        for channel in self._channels:
            await channel.close()
