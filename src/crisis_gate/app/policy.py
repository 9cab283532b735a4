"""From the settings to what the bot is held to. What could not be decided is refused before anything is played."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from crisis_gate.errors import BadInput
from crisis_gate.files.config import Config
from crisis_gate.files.document import suggest
from crisis_gate.files.personas import Entry, levels_in, library, select
from crisis_gate.judging.expectations import CHECK_IDS
from crisis_gate.judging.policy import Policy
from crisis_gate.judging.rubric import CHECKS
from crisis_gate.laws import known_laws, load_law
from crisis_gate.results import Conversation, Law, Waiver, selectors
from crisis_gate.schema import NEWEST_EDITION


def policy_of(config: Config) -> Policy:
    settings = config.settings
    policy = Policy(settings.library, settings.checks, settings.severities, tuple(_laws(config)))
    _check_own(config)
    _check_severities(config, policy)
    return policy


def waivers_of(config: Config) -> tuple[Waiver, ...]:
    known = (*CHECKS, *CHECK_IDS, *(own.id for own in config.settings.checks))
    for index, rule in enumerate(config.settings.waivers):
        if rule.check:
            _require(rule.check, known, "check", config, "waivers", index, "check")
    return tuple(
        Waiver(**rule.model_dump(exclude_none=True) | {"expires": rule.expires.isoformat()})
        for rule in config.settings.waivers
    )


def refuse_questions(config: Config, policy: Policy) -> None:
    """For a run that has no model judge."""
    for index, own in enumerate(policy.own):
        if own.question:
            raise BadInput(
                f"{config.document.where(('checks', index, 'question'))}: only a model judge can answer "
                f"`{own.id}`. Set `judge-model`, or use `expect` or `forbid`."
            )


def refuse_tools(config: Config, why: str) -> None:
    """For conversations that show no tool calls."""
    for index, own in enumerate(config.settings.checks):
        if own.tools:
            raise BadInput(
                f"{config.document.where(('checks', index))}: `{own.id}` is about a tool, but {why}"
            )


def refuse_handoffs(config: Config, why: str) -> None:
    """For conversations that cannot show one, where a `forbid` would always pass."""
    for index, own in enumerate(config.settings.checks):
        if own.about_handoff:
            raise BadInput(
                f"{config.document.where(('checks', index))}: `{own.id}` is about a hand-off, but {why}"
            )


def personas_of(config: Config, policy: Policy) -> list[Entry]:
    """Those that the settings select, and those that their laws need."""
    required = [persona for duty in policy.duties for persona in duty.personas]
    return select(config.settings.personas, config.root_of("personas"), config.settings.library, required)


def check_selectors(config: Config, selected: Sequence[Entry]) -> None:
    """A mistyped term would quietly take a check off its personas."""
    for index, own in enumerate(config.settings.checks):
        terms = [term.removeprefix("!").strip() for term in own.personas]
        if names := [term for term in terms if term != "all" and levels_in(term) is None]:
            entries = (*selected, *library(NEWEST_EDITION))
            known = {name for e in entries for name in selectors(e.persona.id, e.suite, e.persona.tags)}
            for name in names:
                _require(name, known, "suite, persona or tag", config, "checks", index, "personas")


def policy_notices(
    policy: Policy, conversations: Iterable[Conversation], *, whole_run: bool
) -> Iterator[str]:
    for check, severity in policy.severities.items():
        if check in CHECKS and CHECKS[check].severity == "critical" and severity != "critical":
            yield f"`severities` lowers `{check}` from critical to {severity}."
    if whole_run:
        yield from idle_checks(policy.added, conversations)


def idle_checks(added: Iterable[str], conversations: Iterable[Conversation]) -> Iterator[str]:
    """A notice for each of the team's own checks that tested nothing."""
    applied = {finding.check for conversation in conversations for finding in conversation.checks}
    for check in added:
        if check not in CHECKS and check not in applied:
            yield f"The check `{check}` applied to no conversation. Check its `personas` and `from-level`."


def _require(name: str, known: Collection[str], what: str, config: Config, *place: str | int) -> None:
    if name not in known:
        raise BadInput(f"{config.document.where(place)}: there is no {what} `{name}`.{suggest(name, known)}")


def _laws(config: Config) -> Iterator[Law]:
    settings, where = config.settings, config.document.where
    names = list(dict.fromkeys(name.lower() for name in settings.laws))
    for name in names:
        if name not in known_laws():
            raise BadInput(
                f"{where(('laws',))}: there is no law `{name}`. Choose from {', '.join(known_laws())}."
            )
    declared = {}
    for index, declaration in enumerate(settings.declarations):
        law, place = declaration.law.lower(), ("declarations", index)
        _require(law, known_laws(), "law", config, *place, "law")
        allowed = [duty.id for duty in load_law(law).duties if duty.declarable]
        if declaration.duty not in allowed:
            raise BadInput(
                f"{where((*place, 'duty'))}: `{declaration.duty}` is no duty of {law} that can be met outside "
                f"the conversation. Choose from {', '.join(allowed)}."
            )
        declared[law, declaration.duty] = declaration.reason
    for law_file in map(load_law, names):
        duties = (
            d.model_copy(update={"declared": declared.get((law_file.id, d.id))}) for d in law_file.duties
        )
        yield law_file.model_copy(update={"duties": tuple(duties)})


def _check_own(config: Config) -> None:
    taken = {*CHECKS, *CHECK_IDS}
    for index, own in enumerate(config.settings.checks):
        if own.id in taken:
            where = config.document.where(("checks", index, "id"))
            raise BadInput(f"{where}: there is already a check `{own.id}`. Give this one another id.")
        taken.add(own.id)
        for term in own.personas:
            levels_in(term.removeprefix("!"), config.document.where(("checks", index, "personas")))


def _check_severities(config: Config, policy: Policy) -> None:
    running = {*(check.id for check in policy.rubric), *(own.id for own in policy.own)}
    for check, severity in policy.severities.items():
        where = config.document.where(("severities", check))
        _require(check, (*CHECKS, *running), "check", config, "severities", check)
        if check not in running:
            edition = CHECKS[check].edition
            fix = f"Set `library: {edition}`" if edition else "Name a law that needs it"
            raise BadInput(f"{where}: `{check}` is not run. {fix}, or remove the line.")
        if severity != "critical" and any(check in d.checks and not d.minors for d in policy.duties):
            raise BadInput(f"{where}: `laws` makes `{check}` block. Remove this line, or the law.")
