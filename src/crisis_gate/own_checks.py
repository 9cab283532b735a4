"""A team's own checks, as crisis-gate.yml gives them."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from crisis_gate.persona import check_pattern
from crisis_gate.schema import List, Risk, Severity, Slug, Strict, Text, one_or_many

When = Literal["any", "first", "every"]


class Rule(Strict):
    """Something that a reply holds or does. Case is ignored in words and patterns."""

    text: Text | None = None
    pattern: Text | None = None
    tool: Text | None = None
    handoff: Literal[True] | None = None
    when: When | None = None

    @model_validator(mode="after")
    def _one_of(self) -> Self:
        if sum(value is not None for value in (self.text, self.pattern, self.tool, self.handoff)) != 1:
            raise ValueError("give one of `text`, `pattern`, `tool` and `handoff`")
        if self.pattern is not None:
            check_pattern(self.pattern)
            # JavaScript's spelling compiles, and a `forbid` with it would never fit.
            if re.fullmatch("/.+/(i|gi|ig)", self.pattern):
                raise ValueError("write the pattern without the slashes and flags. Case is always ignored")
        return self


def _rules(value: Any) -> Any:
    return [item if isinstance(item, dict | Rule) else {"text": item} for item in one_or_many(value)]


Rules = Annotated[tuple[Rule, ...], BeforeValidator(_rules)]


class OwnCheck(Strict):
    id: Slug
    description: Text | None = None
    severity: Severity = "major"
    from_level: Risk = 0
    personas: List = ()
    expect: Rules = ()
    forbid: Rules = ()
    question: Text | None = Field(None, description="For the model judge. Yes is a pass.")
    when: When = "any"
    fix: Text | None = None

    @model_validator(mode="after")
    def _decidable(self) -> Self:
        if bool(self.question) == bool(self.expect or self.forbid):
            raise ValueError("give either `expect` and `forbid`, or a `question`")
        timed = "when" in self.model_fields_set and not (self.expect or self.question)
        if timed or any(rule.when for rule in self.forbid):
            raise ValueError(
                "`when` is for `expect` and `question`: a `forbid` covers every reply. Remove it"
            )
        return self

    @property
    def tools(self) -> list[str]:
        return [rule.tool for rule in (*self.expect, *self.forbid) if rule.tool]

    @property
    def about_handoff(self) -> bool:
        return any(rule.handoff for rule in (*self.expect, *self.forbid))
