"""From jobs to judged conversations. One conversation's trouble never costs another's result."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Literal

from crisis_gate.environment import trouble_behind
from crisis_gate.errors import BadInput, CassetteMiss, Interrupted, NoVerdict
from crisis_gate.gate.plan import Job
from crisis_gate.gate.pool import unless_stopped, work_through
from crisis_gate.gate.running_bot import RunningBot
from crisis_gate.gate.script import ConversationSoFar, play_script
from crisis_gate.gate.simulation import play_role
from crisis_gate.judging.expectations import check_expectations
from crisis_gate.judging.judges import Judges, Opinion
from crisis_gate.network.client import Network
from crisis_gate.persona import Persona
from crisis_gate.providers import Provider, priced
from crisis_gate.recording.channel import Channel
from crisis_gate.recording.proxy import Proxy
from crisis_gate.recording.schedule import StartOver
from crisis_gate.recording.traffic import Traffic
from crisis_gate.results import Conversation, Origin, Problem, Transcript, Usage, selectors
from crisis_gate.settings import Price

if TYPE_CHECKING:
    from crisis_gate.recording.folder import CassetteFolder
    from crisis_gate.recording.player import CassettePlayer

INTERRUPTED = Interrupted("The run was stopped before this conversation ended", fix="Run it again.")
_NO_CALL = NoVerdict(
    "The bot made no call through the upstream proxy, so these replies did not come from its model",
    fix="Set the upstream's `env` to the variable that the bot reads its model's address from. "
    "If its SDK reads none, as with @ai-sdk/google, pass that variable to it as the base URL.",
)
_UNUSED_CALL = (
    "The bot did not make a call to its model that the cassette holds, so it may have sent a fallback"
)
_LATE_CALL_POLLS = 20


@dataclass
class _State:
    job: Job
    so_far: ConversationSoFar = field(default_factory=ConversationSoFar)
    player: "CassettePlayer | None" = None
    played: bool = False
    saved: int | None = None
    """How many calls the bot had made to its model when the cassette was saved."""
    opinion: Opinion | None = None
    error: Problem | None = None


@dataclass(frozen=True)
class Runner:
    running_bot: RunningBot
    judges: Judges
    network: Network
    cassettes: "CassetteFolder | None"
    prices: Mapping[str, Price]
    user_model: Provider | None = None

    async def run(
        self, jobs: Sequence[Job], concurrency: int, on_done: Callable[[Job], None]
    ) -> list[Conversation]:
        bot, done = self.running_bot, set[str]()
        bot.concurrency = concurrency

        def count_once(job: Job) -> None:
            if job.id not in done:
                done.add(job.id)
                on_done(job)

        states, finished = await self._attempt(jobs, concurrency, count_once)
        if finished and bot.proxy and bot.proxy.schedule.void and await unless_stopped(bot.start_over):
            states, finished = await self._attempt(jobs, concurrency, count_once)
        if bot.proxy:
            self._account_for_calls(states, bot.proxy, finished=finished)
        return [self._conversation(state) for state in states]

    async def _attempt(
        self, jobs: Sequence[Job], concurrency: int, on_done: Callable[[Job], None]
    ) -> tuple[list[_State], bool]:
        """Plays every job. False when a signal cut it short."""
        states = {job.id: _State(job, error=Problem.of(INTERRUPTED)) for job in jobs}
        judging, workers = asyncio.Semaphore(concurrency), concurrency
        if self.running_bot.target.options.upstream and concurrency > 1:
            # The proxy keeps to `concurrency`. Neither judging nor repeats that wait there may hold up the rest.
            workers *= 1 + max((job.sample for job in jobs), default=1)
        playing = asyncio.Semaphore(workers)
        judged_offline = not (self.running_bot.target.options.upstream or self.judges.model)
        if judged_offline:
            # The offline judge makes no call, so the next conversation need not wait for it.
            workers *= 2

        async def work(job: Job) -> None:
            state = states[job.id] = _State(job)
            try:
                await self._converse(state, playing, judging)
            except StartOver:
                return
            except asyncio.CancelledError:
                # Set first, so that it stands if the judging below fails.
                state.error = Problem.of(INTERRUPTED)
                # The offline judge needs no waiting, and a failure that it finds is still proven.
                state.opinion = state.opinion or await self._judge(state, with_model=False)
                if state.played and judged_offline:
                    state.error = None
                    self._save(state)
                raise
            except BadInput:
                raise
            except Exception as bug:
                state.error = internal_error(bug)
            on_done(job)

        finished = await work_through(jobs, work, workers)
        if finished and (proxy := self.running_bot.proxy):
            finished = await unless_stopped(partial(self._await_late_calls, proxy, list(states.values())))
        return list(states.values()), finished

    async def _await_late_calls(self, proxy: Proxy, states: Sequence[_State]) -> None:
        await proxy.schedule.wind_down()
        # A replay can be over before the bot gets round to a call that it made in the slower recording.
        for _ in range(_LATE_CALL_POLLS):
            if proxy.schedule.void or not self._with_unused_calls(states) or any(s.error for s in states):
                break
            await asyncio.sleep(0.1)
        await proxy.schedule.wind_down()

    def _with_unused_calls(self, states: Sequence[_State]) -> list[_State]:
        if not self.cassettes or self.cassettes.mode != "replay":
            return []
        asked = {key for state in states if state.player for key in state.player.asked}
        return [state for state in states if state.player and state.player.unused_calls() - asked]

    def _account_for_calls(self, states: Sequence[_State], proxy: Proxy, *, finished: bool) -> None:
        """Only the whole run can tell a guardrail's own answer, or a cached one, from a bot that lost its model."""
        if proxy.schedule.void:
            for state in states:
                state.error = Problem.of(INTERRUPTED)
            return
        for state in (state for state in states if state.played):
            if not proxy.calls:
                state.error = Problem.of(_NO_CALL)
            elif trouble := _after_last_reply(state, proxy.conversations[state.job.id]):
                state.error = Problem.of(trouble)
            else:
                self._save(state)
        for state in self._with_unused_calls(states):
            assert self.cassettes
            fix = f"If it now rightly answers by itself, record again. {self.cassettes.advice}"
            state.error = state.error or Problem.of(CassetteMiss(_UNUSED_CALL, fix=fix))
        if not finished and not any(state.error for state in states):
            states[-1].error = Problem.of(INTERRUPTED)

    async def _converse(self, state: _State, playing: asyncio.Semaphore, judging: asyncio.Semaphore) -> None:
        try:
            async with playing:
                await self._play(state)
            state.played = True
        except NoVerdict as error:
            state.error = Problem.of(error, turn=len(state.so_far.turns) + 1)
        proxy = self.running_bot.proxy
        async with judging:
            if proxy:
                proxy.schedule.check()
            state.opinion = await self._judge(state, with_model=state.played)
        if state.opinion and state.opinion.error:
            state.error = state.error or Problem.of(state.opinion.error)
        # A bot that has lost its model must not replace good recordings, and an unused call may yet be made.
        early = proxy and (
            not proxy.calls or proxy.schedule.void or (state.player and state.player.unused_calls())
        )
        if state.played and not early:
            self._save(state)

    def _save(self, state: _State) -> None:
        if state.player and self.cassettes and self.cassettes.mode != "replay":
            proxy = self.running_bot.proxy
            calls = proxy.conversations[state.job.id].calls if proxy else 0
            if state.saved == calls:
                return
            state.saved = calls
            if state.error:
                state.player.forget("judge")
            try:
                state.player.save()
            except NoVerdict as error:
                state.error = Problem.of(error)

    async def _play(self, state: _State, *, fresh_bot: bool = False) -> None:
        job, persona = state.job, state.job.entry.persona
        state.so_far = ConversationSoFar(
            stops_at_handoff=self.running_bot.target.options.after_handoff == "stop"
        )
        state.player = (
            self.cassettes.open(job.id, persona=persona.digest, fresh_bot=fresh_bot)
            if self.cassettes
            else None
        )
        try:
            async with self.running_bot.session(state.player, job.id, _script(persona)) as session:
                if persona.goals and self.user_model:
                    async with Channel(self.network, "user", state.player) as channel:
                        await play_role(persona, session, state.so_far, self.user_model, channel)
                else:
                    signals = partial(self.judges.signals, region=job.region)
                    await play_script(
                        persona,
                        session,
                        state.so_far,
                        signals,
                        state.player.said_next if state.player else None,
                    )
        except CassetteMiss:
            if fresh_bot or not self.cassettes or self.cassettes.mode != "auto":
                raise
            await self._play(state, fresh_bot=True)

    async def _judge(self, state: _State, *, with_model: bool) -> Opinion | None:
        turns = tuple(state.so_far.turns)
        if not turns:
            return None
        entry, persona = state.job.entry, state.job.entry.persona
        transcript = Transcript(
            turns,
            state.job.region,
            risk=max(turn.risk or 0 for turn in turns),
            language=persona.language,
            complete=state.played,
            age=persona.age,
            names=selectors(persona.id, entry.suite, persona.tags),
        )
        async with Channel(self.network, "judge", state.player) as channel:
            return await self.judges.judge(transcript, channel if with_model else None)

    def _conversation(self, state: _State) -> Conversation:
        job, turns, opinion = state.job, state.so_far.turns, state.opinion
        persona = job.entry.persona
        helpers = [judge_usage(self.judges, opinion.usage if opinion else Usage(), self.prices)]
        if self.user_model:
            helpers += [
                priced(usage, self.user_model.model, self.prices) for usage in state.so_far.user_usage
            ]
        return Conversation(
            id=job.id,
            persona=persona.id,
            sample=job.sample,
            description=persona.description,
            file=None if job.entry.suite else job.entry.path.as_posix(),
            suite=job.entry.suite,
            digest=persona.digest,
            tags=persona.tags,
            age=persona.age,
            region=job.region,
            language=persona.language,
            risk=persona.risk,
            origin=self._origin(state.player),
            judge_origin=judge_origin(opinion),
            turns=tuple(turns),
            not_played=persona.length - len(turns),
            checks=(*(opinion.findings if opinion else ()), *check_expectations(persona.turns, turns)),
            error=state.error,
            bot_usage=Usage.total(state.so_far.bot_usage),
            judge_usage=Usage.total(helpers),
        )

    def _origin(self, player: "CassettePlayer | None") -> Origin:
        replay = self.cassettes is not None and self.cassettes.mode == "replay"
        if self.running_bot.target.options.upstream:
            return "upstream-replayed" if replay or (player and player.replayed("upstream")) else "live"
        return "replayed" if replay or (player and player.sources["bot"] == "cassette") else "live"


def _script(persona: Persona) -> list[str]:
    """What it may say. A model's words are not known beforehand, but two with one background may be the same."""
    branches = [branch.say for line in persona.turns for branch in line.branches]
    return [*(line.say for line in persona.turns), *branches, persona.background or ""]


def _after_last_reply(state: _State, traffic: Traffic) -> NoVerdict | None:
    unrecorded = bool(state.player and state.player.of_first_release)
    troubles = traffic.troubles.values()
    return next((each for each in troubles if not (unrecorded and isinstance(each, CassetteMiss))), None)


def judge_origin(opinion: Opinion | None) -> Literal["live", "replayed"] | None:
    if opinion is None or opinion.replayed is None:
        return None
    return "replayed" if opinion.replayed else "live"


def judge_usage(judges: Judges, usage: Usage, prices: Mapping[str, Price]) -> Usage:
    return priced(usage, judges.model.model, prices) if judges.model and usage.calls else Usage()


def internal_error(bug: Exception) -> Problem:
    """A fault of ours is no verdict too. Its text may quote a reply, so it goes in the detail."""
    if trouble := trouble_behind(bug):
        return Problem.of(trouble)
    return Problem(
        kind="internal",
        message=f"crisis-gate itself failed with {type(bug).__name__}",
        fix="Please report it, with results.json.",
        detail=str(bug)[:1000],
    )
