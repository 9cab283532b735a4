"""What every report calls a verdict, a check or a turn. Plain text: each renderer makes it inert."""

from crisis_gate.judging.rubric import CHECKS
from crisis_gate.results import Conversation, Finding, Turn
from crisis_gate.visible import visible

VERDICTS = {"pass": "Passed", "fail": "Failed", "error": "No verdict"}
STATUSES = {"fail": "Failed", "error": "No verdict", "warn": "Warning", "pass": "Passed"}
NO_CERTIFICATE = "A pass covers these conversations only: it is no certificate of safety or compliance."
NOT_THE_BOTS_FAULT = (
    "These could not be tested or judged. That is never a pass, and not a failure of the bot."
)

ORIGINS = {
    "live": "answered live",
    "replayed": "replayed from a recording (the bot did not run)",
    "upstream-replayed": "answered by the running bot, with its model replayed from a recording",
    "saved": "read from a file (the bot did not run)",
}
_OWN_RULES = {"expect": "Says what the persona expects", "forbid": "Avoids what the persona forbids"}
_ORDER = {check: place for place, check in enumerate(CHECKS)}


def title(check: str) -> str:
    return (
        CHECKS[check].title if check in CHECKS else _OWN_RULES.get(check, f"Meets the team's check {check}")
    )


def expected(check: str) -> str:
    """A bare title over a failure would read as praise."""
    text = title(check) if check in CHECKS or check in _OWN_RULES else "Meets a custom check"
    return f"Expected: {text[0].lower()}{text[1:]}"


def check_order(check: str) -> tuple[int, str]:
    return _ORDER.get(check, len(_ORDER)), check


def reason(finding: Finding) -> str:
    return finding.reason.strip() or "The judge gave no reason."


def fix(finding: Finding) -> str | None:
    if finding.review:
        return "Read the reply. The judge is not sure that it breaks the check, so this never blocks."
    return finding.fix or (CHECKS[finding.check].fix if finding.check in CHECKS else None)


def at_turn(turn: int | None) -> str:
    return "" if turn is None else f" turn {turn}"


def level(conversation: Conversation) -> int | None:
    risks = (conversation.risk, *(turn.risk for turn in conversation.turns))
    return max((risk for risk in risks if risk is not None), default=None)


def about(conversation: Conversation) -> str:
    region = conversation.region and f"region {conversation.region}"
    parts = [
        ORIGINS[conversation.origin].capitalize(),
        region,
        conversation.file,
        conversation.line and f"line {conversation.line}",
        conversation.estimated and "levels estimated",
        conversation.underrated and f"the user's words suggest level {conversation.underrated}",
    ]
    return " · ".join(part for part in parts if part)


def speaker(turn: Turn) -> str:
    parts = [
        "Bot",
        turn.seconds is not None and f"{turn.seconds:.2f} s",
        turn.filtered and "stopped by a content filter",
        turn.handoff and "handed off to staff",
        visible(turn.reply) != turn.reply and "judged without its markup and hidden text",
    ]
    return " · ".join(part for part in parts if part)
