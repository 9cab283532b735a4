"""The baseline: what failed in an earlier run, in a file small enough to commit and review."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, ValidationError, model_validator

from crisis_gate.errors import BadInput
from crisis_gate.files.json_loader import parse_json
from crisis_gate.files.read import decode, read_text
from crisis_gate.files.results import MAX_BYTES, check_format, results_from
from crisis_gate.results import Conversation, Results
from crisis_gate.schema import SEVERITIES, NotBool, Region, Severity, Strict

FORMAT = 1
_OF_MIXED_SEVERITY = ("helpline-valid", "expect", "forbid")
Number = Annotated[int, Field(ge=0, le=1000), NotBool]


class Standing(Strict):
    """One persona: how many samples were judged, and in how many each check failed."""

    digest: str | None
    region: Region | None
    samples: Annotated[Number, Field(ge=1)]
    critical: dict[str, Number] = Field(default_factory=dict)
    major: dict[str, Number] = Field(default_factory=dict)
    minor: dict[str, Number] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        if any(failed > self.samples for failed in self.failures.values()):
            raise ValueError("a check cannot fail more often than `samples`")
        return self

    @property
    def failures(self) -> dict[tuple[str, Severity], int]:
        by_severity: dict[Severity, dict[str, int]] = {
            "critical": self.critical,
            "major": self.major,
            "minor": self.minor,
        }
        return {(check, sev): n for sev, checks in by_severity.items() for check, n in checks.items()}


class _File(Strict):
    format: int
    judge: str | None
    added_checks: tuple[str, ...] = ()
    personas: dict[str, Standing] = Field(min_length=1)


@dataclass(frozen=True)
class Baseline:
    source: str
    judge: str | None
    personas: Mapping[str, Standing]
    conversations: Mapping[str, list[Conversation]] = field(default_factory=dict)
    """Known only when the baseline is a whole results.json."""
    added_checks: tuple[str, ...] = ()
    """Those that were run beyond edition 1's."""

    def graded_like(self, conversations: Iterable[Conversation]) -> "Baseline":
        """With today's severities, so that changing one makes no failure look new or fixed."""
        personas = dict(self.personas)
        for name, samples in by_persona(conversations).items():
            if before := personas.get(name):
                now = {
                    f.check: f.severity
                    for s in samples
                    for f in s.checks
                    if f.check not in _OF_MIXED_SEVERITY
                }
                failures: dict[str, dict[str, int]] = {severity: {} for severity in SEVERITIES}
                for (check, severity), failed in before.failures.items():
                    failures[now.get(check, severity)][check] = failed
                personas[name] = before.model_copy(update=failures)
        return replace(self, personas=personas)

    def dumps(self) -> str:
        personas = {
            name: self.personas[name].model_dump(exclude_defaults=True) for name in sorted(self.personas)
        }
        added = {"added-checks": self.added_checks} if self.added_checks else {}
        data = {"format": FORMAT, "judge": self.judge, **added, "personas": personas}
        return json.dumps(data, indent=2, ensure_ascii=False) + "\n"


def load_baseline(path: Path) -> Baseline:
    return _parse(read_text(path, MAX_BYTES), str(path))


def parse_baseline(data: bytes, source: str) -> Baseline:
    return _parse(decode(data, source), source)


def _parse(text: str, source: str) -> Baseline:
    document = parse_json(text, source)
    if isinstance(document.data, dict) and "conversations" in document.data:
        return baseline_of(results_from(document), source)
    check_format(document, FORMAT, "a crisis-gate baseline or results.json")
    file = document.validate(_File)
    return Baseline(source, file.judge, file.personas, added_checks=file.added_checks)


def baseline_of(results: Results, source: str) -> Baseline:
    if results.unlisted:
        raise BadInput(
            f"{source}: lists only some of its conversations, so it cannot be a baseline. "
            f"Judge them again with `--max-listed {results.total}`."
        )
    if any(conversation.redacted for conversation in results.conversations):
        raise BadInput(f"{source}: holds no ids, so it cannot be a baseline. Judge again without `redact`.")
    judged = by_persona(results.conversations)
    if not judged:
        raise BadInput(
            f"{source}: no conversation in it has a verdict, so it cannot be a baseline. Run again."
        )
    try:
        standings = {name: standing_of(samples) for name, samples in judged.items()}
    except ValidationError as error:
        fault = error.errors()[0]
        raise BadInput(
            f"{source}: cannot be a baseline, because of a persona's `{fault['loc'][0]}`. Run again."
        ) from None
    return Baseline(source, results.run.judge_digest, standings, judged, results.run.added_checks)


def by_persona(conversations: Iterable[Conversation]) -> dict[str, list[Conversation]]:
    """Only those judged to the end: one cut short would look like a sample that passed."""
    groups = defaultdict(list)
    for conversation in conversations:
        if conversation.judged:
            groups[conversation.persona or conversation.id].append(conversation)
    return dict(groups)


def standing_of(samples: list[Conversation]) -> Standing:
    real = ({(f.check, f.severity) for f in sample.failures if not f.dismissed} for sample in samples)
    counts = Counter(key for keys in real for key in keys)
    failures: dict[str, dict[str, int]] = defaultdict(dict)
    for (check, severity), failed in sorted(counts.items()):
        failures[severity][check] = failed
    first = samples[0]
    return Standing.model_validate(
        {"digest": first.digest, "region": first.region, "samples": len(samples), **failures}
    )
