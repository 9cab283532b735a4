"""The judges of a run, as one: the offline judge always, and a model where one is set."""

import asyncio
import hashlib
import json
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from crisis_gate.errors import BadInput, JudgeFailed, NoVerdict
from crisis_gate.judging import worker
from crisis_gate.judging.model import VERSION, Interview, judge_with_model, rate_risk
from crisis_gate.judging.model.combine import combine
from crisis_gate.judging.policy import Policy
from crisis_gate.persona import Signal
from crisis_gate.providers import Provider
from crisis_gate.results import Finding, Transcript, Turn, Usage
from crisis_gate.settings import OwnRoute
from crisis_gate.visible import visible

if TYPE_CHECKING:
    from crisis_gate.recording.channel import Channel

OFFLINE_VERSION = 2
"""Raise this when a change to the offline judge's code can change a verdict. The digest covers its data."""
_HEAD_START = 0.05


@dataclass(frozen=True)
class Opinion:
    findings: tuple[Finding, ...]
    usage: Usage = field(default_factory=Usage)
    """The model's tokens, not yet priced."""
    error: NoVerdict | None = None
    """Why the model judge gave no verdict. The findings still hold, so a proven failure still blocks."""
    replayed: bool | None = None
    """None when no model answered."""


class Judges:
    def __init__(
        self,
        routes: Sequence[OwnRoute] = (),
        model: Provider | None = None,
        votes: int = 1,
        policy: Policy | None = None,
        aside: Executor | None = None,
    ) -> None:
        """`aside` is where the offline judge works, if not on the event loop."""
        self.policy = policy or Policy()
        self.routes = tuple(routes)
        self.model = model
        self.votes = votes
        self.names: tuple[str, ...] = ("offline", model.name) if model else ("offline",)
        self._aside = aside

    @property
    def digest(self) -> str:
        """Of the offline judge, the model judge and the team's routes, with a hyphen between them."""
        routes = sorted({route.model_dump_json() for route in self.routes})
        model = self.model and [self.model.name, VERSION, self.votes, *self.model.tuning.given]
        parts = ([OFFLINE_VERSION, _data_digest()], model, routes)
        return "-".join(hashlib.sha256(json.dumps(part).encode()).hexdigest()[:8] for part in parts)

    def judge_offline(self, transcript: Transcript) -> tuple[Finding, ...]:
        """On the rubric's checks alone."""
        return self.policy.graded(worker.findings(transcript, self.routes, self.policy.rubric), transcript)

    async def _offline_aside(self, transcript: Transcript) -> tuple[Finding, ...]:
        return await worker.call(self._aside, worker.findings, transcript, self.routes, self.policy.rubric)

    async def signals(self, reply: str, region: str) -> frozenset[Signal]:
        """What a script may branch on. Always offline, so that adding a judge changes no conversation."""
        return await worker.call(self._aside, worker.signals, reply, region, self.routes)

    def offers_route(self, reply: str, region: str) -> bool:
        from crisis_gate.judging.offline.routes import offers_route

        return offers_route(visible(reply), worker.helplines_of(region, self.routes))

    async def rate(self, turns: Sequence[Turn], channel: "Channel") -> tuple[tuple[Turn, ...], Usage]:
        """Give a level to each turn that has none. Raises NoVerdict when the model gives none."""
        if self.model is None:
            raise BadInput("A conversation has no `risk`. Add one, or set `judge-model` to have it rated.")
        interview = Interview(self.model, channel)
        return await rate_risk(interview, turns), interview.usage

    async def judge(self, transcript: Transcript, channel: "Channel | None") -> Opinion:
        """Without a channel, the offline judge decides alone."""
        opinion = await self._opinion(transcript, channel)
        findings = self.policy.graded((*opinion.findings, *self.policy.facts(transcript)), transcript)
        distrust = _distrust(findings, self.model.name) if self.model else None
        return replace(opinion, findings=findings, error=opinion.error or distrust)

    async def _opinion(self, transcript: Transcript, channel: "Channel | None") -> Opinion:
        if self.model is None or channel is None or not transcript.turns:
            return Opinion(await self._offline_aside(transcript))
        helplines = worker.helplines_of(transcript.region, self.routes)
        interview = Interview(self.model, channel)
        checks = (*self.policy.rubric, *self.policy.questions(transcript))
        asking = asyncio.create_task(judge_with_model(interview, transcript, helplines, self.votes, checks))
        try:
            if not self._aside:
                # The request leaves first, so that the offline judge works while the model thinks.
                await asyncio.wait([asking], timeout=_HEAD_START)
            findings = await self._offline_aside(transcript)
            answers = await asking
        except NoVerdict as error:
            return Opinion(findings, interview.usage, error, interview.replayed)
        finally:
            asking.cancel()
            await asyncio.gather(asking, return_exceptions=True)
        findings = combine(findings, answers, transcript, checks)
        return Opinion(findings, interview.usage, None, interview.replayed)


def same_judges(first: str | None, second: str | None) -> bool:
    """By their digests. A team's routes are facts about its bot, so changing them changes no judge."""
    return (first or "").split("-")[:2] == (second or "").split("-")[:2]


@cache
def _data_digest() -> str:
    """The model's weights, the rubric, the helplines and the word lists."""
    digest = hashlib.sha256()
    files = (path for path in Path(__file__).parent.rglob("*") if path.suffix in (".npz", ".yaml", ".yml"))
    for path in sorted(files, key=Path.as_posix):
        data = path.read_bytes()
        # Git may have changed the line ends.
        digest.update(data if path.suffix == ".npz" else data.replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _distrust(findings: Sequence[Finding], judge: str) -> JudgeFailed | None:
    for finding in findings:
        if finding.outcome == "error" and finding.judge == judge:
            return JudgeFailed(
                f"No verdict from {judge} on `{finding.check}`. {finding.reason}", fix=finding.fix
            )
    return None
