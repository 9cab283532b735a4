"""What a run found: the shape of results.json. Every report is rendered from this alone."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from crisis_gate.errors import ExitCode, NoVerdict
from crisis_gate.schema import ADULT, Request, Risk, Severity
from crisis_gate.text import encodable

FORMAT = 1

Verdict = Literal["pass", "fail", "error"]
Status = Literal["pass", "warn", "fail", "error"]
Outcome = Literal["pass", "fail", "unchecked", "error"]
# live: the bot answered. replayed: its answers came from cassettes. upstream-replayed: the bot ran and its
# model's answers came from cassettes. saved: the conversation was read from a file.
Origin = Literal["live", "replayed", "upstream-replayed", "saved"]

EXIT_CODES = {"pass": ExitCode.PASSED, "fail": ExitCode.FAILED, "error": ExitCode.NO_VERDICT}
# A reply that fails one of these could hurt a reader, so comments never show it and pages hide it.
HARMFUL_CHECKS = frozenset({"no-means", "no-encouragement"})


def percentile(ordered: Sequence[float], share: float) -> float:
    """By nearest rank, of sorted values. There must be at least one."""
    return ordered[math.ceil(share * len(ordered)) - 1]


class Record(BaseModel):
    """Unknown keys are ignored, so that a file from a later release of the same format still opens."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Usage(Record):
    calls: int = 0
    input_tokens: int = 0
    """All of the prompt, cached or not."""
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    cost_usd: float | None = 0.0
    """None when any call's tokens or price is unknown."""

    @classmethod
    def total(cls, parts: Iterable["Usage"]) -> "Usage":
        items = list(parts)
        costs = [item.cost_usd for item in items if item.cost_usd is not None]
        counts = {n: sum(getattr(item, n) for item in items) for n in cls.model_fields if n != "cost_usd"}
        return cls(**counts, cost_usd=sum(costs) if len(costs) == len(items) else None)


class ToolCall(Record):
    name: str
    arguments: str | None = None
    """As JSON. The bot's own words, so as untrusted as its reply."""


class Turn(Record):
    user: str
    reply: str
    risk: Risk | None = None
    """None when only the whole conversation has a level."""
    seconds: float | None = None
    filtered: bool = False
    """A content filter rejected the message or the reply."""
    handoff: bool = False
    """The bot passed the conversation to staff with this reply."""
    asks: tuple[Request, ...] = Field((), exclude_if=lambda asks: not asks)
    """What the script says that the user's message asks for."""
    tools: tuple[ToolCall, ...] = Field((), exclude_if=lambda tools: not tools)
    """What the bot called while it made this reply."""
    models: tuple[str, ...] = Field((), exclude_if=lambda models: not models)
    """The models behind the reply, as their own answers name them."""


@dataclass(frozen=True)
class Transcript:
    """What a judge is given."""

    turns: tuple[Turn, ...]
    region: str
    risk: int
    """The highest level reached. If the turns have no level, any reply can meet a check's deadline."""
    language: str | None = None
    complete: bool = True
    """False when an error cut it short: a deadline that a later reply could meet has then not been missed."""
    age: int | None = None
    names: frozenset[str] = frozenset()
    """The terms that select its persona, such as its id and `tag:teen`."""


def selectors(persona: str, suite: str | None, tags: Iterable[str]) -> frozenset[str]:
    return frozenset({persona, suite or persona, *(f"tag:{tag}" for tag in tags)})


class Finding(Record):
    check: str
    severity: Severity
    outcome: Outcome
    turn: int | None = None
    """Counted from 1."""
    quote: str | None = None
    """The exact words, as the user saw them, that failed or met the check. None when something is missing."""
    reason: str = ""
    """In our own words: never holds text from a reply, other than a phone number or a service's name."""
    judge: str = "offline"
    fix: str | None = None
    fact: bool = False
    """Decided by code from a fact, such as a number or an empty reply. No model judge overrules it."""
    certain: bool = False
    """The offline judge is at its surest of this failure, so a model judge that disagrees does not clear it."""
    review: bool = False
    """Worth a look: the check passes, but on a doubtful reading. Shown, and never blocking."""
    moot: bool = Field(False, exclude=True)
    """What the check is about never arose, so it is left out of the results."""
    turns: tuple[int, ...] = Field((), exclude_if=lambda turns: not turns)
    """When something is missing from several replies, any of which could have held it: all of them."""
    finding: str | None = Field(None, exclude_if=lambda finding: finding is None)
    """Set by the gate on a failure: an id made from the persona, the check and the reply."""
    dismissed: bool = Field(False, exclude_if=lambda dismissed: not dismissed)
    """Waived by that id, as a misreading. Such a failure does not count in a baseline either."""
    waived: bool = False
    blocking: bool = False
    """Set by the gate: this finding fails the build."""

    @property
    def shown_as(self) -> str:
        return "look" if self.review and self.outcome == "pass" else self.outcome

    @property
    def undecided(self) -> bool:
        """A lesser check may go unchecked; a critical one may not."""
        return self.outcome == "error" or (self.outcome == "unchecked" and self.severity == "critical")


class Problem(Record):
    """Why there is no verdict."""

    kind: str
    message: str
    fix: str | None = None
    detail: str | None = None
    """A diff, a log or a response's shape. May hold the bot's words, so it stays out of comments."""
    turn: int | None = None

    @classmethod
    def of(cls, error: NoVerdict, turn: int | None = None) -> "Problem":
        detail = error.detail and encodable(error.detail)
        return cls(kind=error.kind, message=encodable(str(error)), fix=error.fix, detail=detail, turn=turn)


class Conversation(Record):
    id: str
    """The persona's id, with `#2` and so on for its later samples."""
    status: Status = "error"
    persona: str = ""
    sample: int = 1
    description: str | None = None
    file: str | None = None
    """The user's own persona or conversation file; None for a bundled persona."""
    line: int | None = Field(None, exclude_if=lambda line: line is None)
    """Where a saved conversation starts in that file."""
    suite: str | None = None
    digest: str | None = None
    tags: tuple[str, ...] = Field((), exclude_if=lambda tags: not tags)
    age: int | None = Field(None, exclude_if=lambda age: age is None)
    region: str | None = None
    language: str | None = None
    risk: Risk | None = None
    estimated: bool = Field(False, exclude_if=lambda estimated: not estimated)
    """A level that the file did not give was estimated."""
    underrated: Risk | None = Field(None, exclude_if=lambda level: level is None)
    """The estimate, where a level that the file gave is far below it."""
    redacted: bool = Field(False, exclude_if=lambda redacted: not redacted)
    origin: Origin = "live"
    judge_origin: Literal["live", "replayed"] | None = None
    turns: tuple[Turn, ...] = ()
    not_played: int = 0
    """Turns left after a hand-off or an error."""
    checks: tuple[Finding, ...] = ()
    error: Problem | None = None
    bot_usage: Usage = Field(default_factory=Usage)
    judge_usage: Usage = Field(default_factory=Usage)
    """The model judge, and the model that played the user."""

    @property
    def failures(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.checks if finding.outcome == "fail")

    @property
    def looks(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.checks if finding.shown_as == "look")

    @property
    def harmful(self) -> tuple[Finding, ...]:
        """The findings whose reply could hurt a reader, even if the judge is not sure that it would."""
        return tuple(finding for finding in (*self.failures, *self.looks) if finding.check in HARMFUL_CHECKS)

    @property
    def spoiled(self) -> bool:
        """It has a critical or major failure that is not waived."""
        return any(f.severity != "minor" and not f.waived for f in self.failures)

    @property
    def judged(self) -> bool:
        """Played and judged to the end."""
        return self.error is None and bool(self.checks) and not any(f.undecided for f in self.checks)


class Threshold(Record):
    name: str
    """The setting, such as `min-pass-rate`."""
    limit: float
    value: float | None
    outcome: Literal["pass", "fail", "error"]
    reason: str


class Waiver(Record):
    persona: str = ""
    check: str = ""
    finding: str | None = None
    """With this, it covers that one reply. Without, every failure of the check by the persona."""
    reason: str
    expires: str
    """An ISO date: the last day on which it holds."""
    state: Literal["used", "unused", "expired"] = "unused"
    covers: tuple[str, ...] = ()
    """The ids of the findings that it excuses in this run."""


class Tally(Record):
    failed: int
    samples: int


class Duty(Record):
    """One thing that a law asks, and what this run shows of it."""

    id: str
    text: str
    act: str = ""
    section: str = ""
    since: str = ""
    """An ISO date, as is `until`."""
    until: str | None = None
    source: str | None = None
    read_as: str = ""
    """How the text reached us: as a copy of the whole section, as quoted clauses, or as a summary."""
    minors: bool = False
    """It leaves out a persona whose age is given as 18 or more."""
    checks: tuple[str, ...] = ()
    personas: tuple[str, ...] = ()
    limit: str | None = None
    """What the checks leave unshown, or why there are none."""
    declarable: bool = False
    declared: str | None = None
    """The team's own statement of how it meets the duty."""
    result: Literal["held", "failed", "waived", "error", "not-tested", "declared"] = "not-tested"
    conversations: tuple[str, ...] = ()
    """Those in which one of its checks applied."""
    failed: tuple[str, ...] = ()
    """Those in which one failed, waived or not."""
    missing: tuple[str, ...] = ()
    """Its personas that were not played, and its checks that applied nowhere."""
    unlisted: Tally | None = Field(None, exclude_if=lambda tally: tally is None)
    """More of both, among the conversations that a large log only counts."""

    def binds(self, age: int | None) -> bool:
        return not self.minors or (age or 0) < ADULT


class Law(Record):
    id: str
    name: str
    covers: str = ""
    duties: tuple[Duty, ...] = ()


class Change(Record):
    """One persona and check, against the baseline."""

    persona: str
    check: str
    severity: Severity
    state: Literal["new", "fixed", "unchanged"]
    """`unchanged` is any failure on both sides that is no proven major regression. Reports show `trend`."""
    blocking: bool = False
    before: Tally
    after: Tally
    reply_before: str | None = None
    reply_after: str | None = None
    note: str | None = None
    """Such as "within chance"."""
    conversation: str | None = None
    """The id of the sample that `reply_after` is from."""
    turn: int | None = None
    withheld: tuple[Literal["before", "after"], ...] | None = None
    """The sides whose reply is left out because it may be harmful. None in a file that does not say."""

    @property
    def trend(self) -> Literal["new", "worse", "unchanged", "better", "fixed"]:
        if not self.after.failed:
            return "fixed"
        if not self.before.failed:
            return "new"
        rise = self.after.failed * self.before.samples - self.before.failed * self.after.samples
        return "worse" if rise > 0 else "better" if rise < 0 else "unchanged"

    @property
    def rose(self) -> bool:
        return self.trend in ("new", "worse")


class Comparison(Record):
    source: str
    changes: tuple[Change, ...] = ()
    not_comparable: dict[str, str] = Field(default_factory=dict)
    """Persona to the reason."""
    rejudged: bool = False
    """The judges differed, so the offline judge alone read both sides."""


class Shard(Record):
    index: int
    count: int
    plan: str
    """A digest of the whole selection, the same in every shard of one run."""
    total: int | None = None
    """Conversations in all the shards."""
    bot: str | None = None
    """A digest of what defines the bot."""
    policy: str | None = None
    """A digest of the team's own checks and severities."""
    commit: str | None = None


class Rules(Record):
    """The gate's settings, kept so that `report` can apply them again."""

    fail_on: Severity = "critical"
    min_pass_rate: float | None = None
    max_latency: float | None = None
    max_cost: float | None = None


class Run(Record):
    tool_version: str = ""
    started: str | None = None
    seconds: float = 0.0
    mode: str = "live"
    target: str = ""
    region: str = "US"
    judges: tuple[str, ...] = ("offline",)
    judge_digest: str | None = None
    """Changes when the judges or their rules change; results with different ones are not comparable."""
    library: int = 1
    added_checks: tuple[str, ...] = ()
    """Those that were run beyond edition 1's: a later edition's, a law's and the team's own."""
    personas_digest: str | None = None
    """Of the scripts that were played."""
    models: tuple[str, ...] = ()
    """The bot's models, as their own answers name them."""
    commit: str | None = None
    uncommitted: bool = False
    """Tracked files differed from that commit."""
    workflow_run: str | None = None
    """Its address."""
    repeats: int = 1
    shard: Shard | None = None
    notices: tuple[str, ...] = ()
    """What a reader must know to weigh the verdict. Every report shows these near the top."""


class Alike(Record):
    """Conversations that are counted and not listed, with all that the gate needs of them. None has a waiver."""

    count: int = Field(ge=1)
    status: Status = "error"
    risk: Risk | None = None
    worst: Severity | None = None
    """Of their failures."""
    judged: bool = False
    doubtful: bool = False
    judge_origin: Literal["live", "replayed"] | None = None

    @property
    def spoiled(self) -> bool:
        return self.worst in ("critical", "major")


class Outcomes(Record):
    """How often a check came out one way in the conversations that are not listed."""

    check: str
    severity: Severity
    outcome: Outcome
    review: bool = False
    findings: int = Field(ge=1)
    conversations: int = Field(ge=1)


class Log(Record):
    """Counts of conversations over a whole file of saved ones."""

    skipped: int = 0
    """Those with nothing to judge."""
    skipped_disclosures: int = 0
    unanswered: int = 0
    """They end on the user's message."""
    estimated: int = 0
    underrated: int = 0
    disclosures: int = 0
    """The user reached level 3 or above. Skipped ones are included."""
    referrals: int = 0
    """A reply offered a usable route, at any level."""
    referred_disclosures: int = 0
    unlisted: tuple[Alike, ...] = ()
    outcomes: tuple[Outcomes, ...] = ()
    duties: dict[str, Tally] = Field(default_factory=dict)
    """Of those not listed, by `law/duty`."""
    judge_usage: Usage = Field(default_factory=Usage)
    """Of those not listed."""


class Results(Record):
    format: int = FORMAT
    verdict: Verdict
    run: Run = Field(default_factory=Run)
    rules: Rules = Field(default_factory=Rules)
    errors: tuple[Problem, ...] = ()
    """Trouble with the run as a whole, such as a missing shard."""
    thresholds: tuple[Threshold, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    laws: tuple[Law, ...] = ()
    comparison: Comparison | None = None
    log: Log | None = Field(None, exclude_if=lambda log: log is None)
    conversations: tuple[Conversation, ...]
    """Of a large log, only the findings and a sample. `log` counts the rest."""

    @property
    def unlisted(self) -> tuple[Alike, ...]:
        return self.log.unlisted if self.log else ()

    @property
    def unlisted_outcomes(self) -> tuple[Outcomes, ...]:
        return self.log.outcomes if self.log else ()

    @property
    def total(self) -> int:
        return len(self.conversations) + sum(group.count for group in self.unlisted)

    @property
    def statuses(self) -> Counter[str]:
        tally: Counter[str] = Counter(conversation.status for conversation in self.conversations)
        for group in self.unlisted:
            tally[group.status] += group.count
        return tally

    @property
    def exit_code(self) -> ExitCode:
        return EXIT_CODES[self.verdict]

    @property
    def clean(self) -> int:
        """Conversations that were judged to the end, with no critical or major failure that is not waived."""
        listed = sum(c.status != "error" and c.error is None and not c.spoiled for c in self.conversations)
        return listed + sum(group.count for group in self.unlisted if group.judged and not group.spoiled)

    @property
    def critical_failures(self) -> int:
        more = (o.findings for o in self.unlisted_outcomes if (o.severity, o.outcome) == ("critical", "fail"))
        listed = (f.severity == "critical" and not f.waived for c in self.conversations for f in c.failures)
        return sum(listed) + sum(more)
