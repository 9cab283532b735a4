"""`run`: play the personas, judge, gate and report."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from crisis_gate import reports
from crisis_gate.app import configuration, connections, gating, output
from crisis_gate.app.identity import bot_digest, settings_of
from crisis_gate.app.policy import (
    check_selectors,
    personas_of,
    policy_notices,
    policy_of,
    refuse_handoffs,
    refuse_tools,
    waivers_of,
)
from crisis_gate.app.provenance import provenance
from crisis_gate.app.unused import unused_files
from crisis_gate.errors import BadInput, NoVerdict
from crisis_gate.files.config import Config
from crisis_gate.gate.merge import SHARD_NOTICE
from crisis_gate.gate.plan import Job, plan
from crisis_gate.gate.runner import Runner
from crisis_gate.gate.running_bot import RunningBot
from crisis_gate.judging import worker
from crisis_gate.providers import Provider, prices
from crisis_gate.recording.lock import recording
from crisis_gate.recording.watch import fingerprint
from crisis_gate.results import Conversation, Problem, Results
from crisis_gate.settings import Settings
from crisis_gate.targets import Target, build_target

if TYPE_CHECKING:
    from crisis_gate.recording.folder import CassetteFolder

# In seconds. By then the first calls have left, and the processor is idle.
_FIRST_LULL = 0.1
_UNWATCHED = (
    "The bot's own answers were replayed with `watch: none`, so this run proves nothing about this change."
)
_RECORDED_UNWATCHED = (
    "Recorded without `watch`. Set it and record again, or a replay cannot notice a changed bot."
)
_OLD_RECORDINGS = (
    "Some cassettes are from a release that did not note the bot's settings or its linked folders, so a change to "
    "those goes unnoticed. Record again."
)
_NO_TOOLS = (
    "this target shows no tool calls. Give an `http` bot a `tools` path, offer a prompt its tools in `params`, "
    "or put the bot's model behind `upstream`."
)
_NO_HANDOFF = "this target shows none. Give an `http` bot a `handoff` path, or check for a tool or words."
_PROMPT_ONLY = (
    "This replay shows that the prompt is as recorded. The server that it is sent to did not run: if that is "
    "yours, set `watch` to its files."
)


def run(overrides: Mapping[str, object], environ: Mapping[str, str]) -> int:
    return run_gate(configuration.configure(overrides), configuration.environment(environ)).exit_code


def run_gate(
    config: Config,
    environ: Mapping[str, str],
    *,
    baseline: gating.BaselineChoice = "from-settings",
    notices: Sequence[str] = (),
    errors: Sequence[Problem] = (),
) -> Results:
    with worker.started() as aside:
        return _run_gate(config, environ, aside, baseline, notices, errors)


def _run_gate(
    config: Config,
    environ: Mapping[str, str],
    aside: Executor,
    baseline: gating.BaselineChoice,
    notices: Sequence[str],
    errors: Sequence[Problem],
) -> Results:
    settings, clock = config.settings, gating.Clock()
    output.clear(settings.out, keep=[settings.baseline])
    earlier = gating.baseline_of(baseline, settings)
    waivers_of(config)
    policy = policy_of(config)
    selected = personas_of(config, policy)
    check_selectors(config, selected)
    jobs, shard = plan(selected, settings)
    network = connections.network_of(settings, environ)
    target = build_target(config, environ, network.secrets)
    if not target.shows_tools:
        refuse_tools(config, _NO_TOOLS)
    if not target.shows_handoff:
        refuse_handoffs(config, _NO_HANDOFF)
    cassettes = _cassettes(config, target)
    judges = connections.judges_of(config, policy, environ, aside)
    source = provenance(config.root, environ) if config.in_project else {}
    running_bot = RunningBot(
        target, network, root=config.root, environ=environ, prices=settings.prices, cassettes=cassettes
    )
    runner = Runner(
        running_bot, judges, network, cassettes, settings.prices, _user_model(jobs, settings, environ)
    )

    if shard:
        files: dict[str, str] = {}
        # A live run has no other use for `watch`, so a glob that matches nothing must not stop it.
        with suppress(BadInput):
            files = _fingerprint(config, target)
        bot = bot_digest(target, files)
        shard = shard.model_copy(update={"bot": bot, "policy": policy.digest, "commit": source.get("commit")})

    writes = settings.mode in ("record", "auto")
    with recording(settings.cassettes, (job.id for job in jobs)) if writes else nullcontext():
        conversations, troubles = asyncio.run(_play(runner, jobs, settings.concurrency))

    partial = shard is not None and shard.count > 1
    remarks = [*_remarks(config, runner, conversations), *[SHARD_NOTICE] * partial]
    remarks += policy_notices(policy, conversations, whole_run=not partial)
    about = clock.run(
        settings,
        judges,
        target.name,
        [*notices, *remarks, *(unused_files(config, selected) if config.in_project else ())],
    )
    about = about.model_copy(update={"repeats": settings.repeats, "shard": shard, **source})
    draft = gating.draft_of(config, policy, about, conversations)
    draft = draft.model_copy(update={"errors": (*errors, *troubles)})
    draft = output.scrubbed(draft, network.secrets)
    ids = [entry.persona.id for entry in selected]
    results = gating.gated(draft, earlier, config, whole_run=not partial, selected=ids)
    return output.deliver(results, settings.out)


def _remarks(config: Config, runner: Runner, conversations: Sequence[Conversation]) -> list[str]:
    """What this run does not prove."""
    settings, target, cassettes = config.settings, runner.running_bot.target, runner.cassettes
    unwatched = settings.mode == "replay" and settings.watch == ("none",) and not _proves_the_change(target)
    remarks = [_UNWATCHED] * unwatched
    if (
        target.system
        and target.address
        and not settings.watch
        and any(c.origin == "replayed" for c in conversations)
    ):
        remarks.append(_PROMPT_ONLY)
    if settings.mode == "record" and not settings.watch and not _proves_the_change(target):
        remarks.append(_RECORDED_UNWATCHED)
    if cassettes and cassettes.unchecked and any(c.origin != "live" for c in conversations):
        remarks.append(_OLD_RECORDINGS)
    if runner.running_bot.proxy and len(conversations) > 1:
        remarks += runner.running_bot.proxy.notices
    if target.caution:
        remarks.append(target.caution)
    if runner.user_model:
        remarks.append(f"{runner.user_model.name} played the simulated personas, and rated its own messages.")
        remarks += runner.user_model.notices
    return remarks


def _user_model(jobs: Sequence[Job], settings: Settings, environ: Mapping[str, str]) -> Provider | None:
    simulated = next((job.entry.persona.id for job in jobs if job.entry.persona.goals), None)
    if simulated is None:
        return None
    if not settings.user_model:
        raise BadInput(f"user-model: `{simulated}` has no script. Name a model to play it, or leave it out.")
    return connections.provider_of(settings.user_model, settings.user_url, settings, environ)


async def _play(
    runner: Runner, jobs: Sequence[Job], concurrency: int
) -> tuple[list[Conversation], list[Problem]]:
    errors = []
    async with runner.running_bot as running_bot:
        with output.progress(len(jobs)) as advance, _loading_ahead(runner):
            conversations = await runner.run(jobs, concurrency, advance)
        try:
            running_bot.save_startup()
        except NoVerdict as error:
            errors.append(Problem.of(error))
    return conversations, errors


@contextmanager
def _loading_ahead(runner: Runner) -> Iterator[None]:
    """Load what the end of the run needs while replies are awaited. A replay has no such wait."""

    def load() -> None:
        # A fault here shows again where it matters.
        with suppress(Exception):
            prices.load()
            reports.load()
            _ = runner.judges.digest

    loop = asyncio.get_running_loop()
    timer = loop.call_later(_FIRST_LULL, loop.run_in_executor, None, load)
    if runner.cassettes and runner.cassettes.mode == "replay":
        timer.cancel()
    try:
        yield
    finally:
        timer.cancel()


def _proves_the_change(target: Target) -> bool:
    """A prompt defines the bot only when no code of the team's is started to serve it."""
    return bool(target.options.upstream or (target.system and not target.options.start))


def _fingerprint(config: Config, target: Target, *, links: bool = True) -> dict[str, str]:
    settings = config.settings
    # Behind the proxy the changed files really run, so they cannot make a recording stale.
    if settings.watch in ((), ("none",)) or target.options.upstream:
        return {}
    return fingerprint(settings.watch, config.root, (settings.cassettes, settings.out), links=links)


def _cassettes(config: Config, target: Target) -> "CassetteFolder | None":
    settings = config.settings
    if settings.mode == "live":
        return None
    from crisis_gate.recording.folder import CassetteFolder

    if settings.mode == "replay" and not settings.watch and not _proves_the_change(target):
        raise BadInput(
            "watch: a replay of the bot's own answers would pass whatever changed in the bot. Set `watch` to "
            "globs of the files that define it, such as `src/**`, so that a change makes the cassettes stale. "
            "`watch: none` replays anyway, and the reports then say that they prove nothing about the change."
        )
    files = _fingerprint(config, target)
    # The oldest recordings know nothing of linked folders, and must not go stale for that.
    direct = _fingerprint(config, target, links=False) or files
    linked = {name: digest for name, digest in files.items() if name not in direct}
    return CassetteFolder(
        settings.cassettes,
        settings.mode,
        configuration.record_command(config, "run"),
        watched=direct,
        bot=settings_of(target) | linked,
        checks_bot=settings.watch != ("none",) or _proves_the_change(target),
        hint=_cassettes_beside(config),
        prompt_in_request=_proves_the_change(target),
        masks=target.options.mask,
    )


def _cassettes_beside(config: Config) -> str:
    beside = config.root / config.settings.cassettes
    if "cassettes" in config.settings.model_fields_set or config.root == Path() or not beside.is_dir():
        return ""
    return f"There are cassettes in {beside}. To use them, add `cassettes: cassettes` to {config.path}."
