"""`init`: write a starter config and workflow, and check the connection. It overwrites nothing."""

import asyncio
import json
import re
from collections.abc import Mapping
from pathlib import Path
from string import Template

from crisis_gate.app import configuration, connections
from crisis_gate.app.output import say
from crisis_gate.errors import BadInput, BadResponse, ExitCode, NoVerdict
from crisis_gate.files.config import Config, config_of, load_config
from crisis_gate.files.write import write_text
from crisis_gate.gate.health import HARMLESS_MESSAGE
from crisis_gate.gate.pool import work_through
from crisis_gate.gate.running_bot import RunningBot
from crisis_gate.secrets import Secrets
from crisis_gate.settings import DEFAULT_CONFIG, TARGET_KEY
from crisis_gate.targets import Reply, build_target
from crisis_gate.text import one_line

WORKFLOW = Path(".github/workflows/crisis-gate.yml")
UNKNOWN_REPOSITORY = "OWNER/crisis-gate"
_USUAL_URL = "http://127.0.0.1:8000/v1"
# `NAME=value`, `--name value` or a bare word, unless the value is another flag, a variable or a path.
_GIVEN = re.compile(r"""([\w-]+=|--[\w-]+ +| )(?=["']?([^\s"'$./~-][^\s"'$&]*))""")


def init(overrides: Mapping[str, object], start: str | None, action: str, environ: Mapping[str, str]) -> int:
    settings = config_of(overrides).settings
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", action):
        raise BadInput("--action: must be the owner and name of the repository that holds crisis-gate.")
    url = settings.target_url or _USUAL_URL
    if re.search(r"(?i)^\w+://[^/]*@|[?&][^=]*(key|token|secret|sig|code)=", url):
        raise BadInput(
            f"--target-url: holds a credential, which must not go in a file. Set {TARGET_KEY} instead."
        )
    if start and _holds_secret(start, environ):
        raise BadInput(
            "--start: holds a credential, which must not go in a file. Export it, since the bot inherits the "
            "environment, or write '$NAME' with the command in single quotes."
        )
    values = {
        "url": _quoted(url),
        "region": _quoted(settings.region),
        "model": f"model: {_quoted(settings.target_model)}" if settings.target_model else "# model: my-bot",
        "start": f"start: {_quoted(start)}" if start else "# start: uvicorn app:app --port 8000",
    }
    other_spelling = DEFAULT_CONFIG.with_suffix(".yaml")
    written = _create(
        other_spelling if other_spelling.exists() else DEFAULT_CONFIG, "crisis-gate.yml", values
    )
    if _create(WORKFLOW, "workflow.yml", {"action": action}) and action == UNKNOWN_REPOSITORY:
        say(f"In {WORKFLOW}, replace OWNER with the account that holds crisis-gate.")
    if written and not settings.target_url and not start:
        say(
            f"Describe your bot in {DEFAULT_CONFIG}, then run `crisis-gate init` again to check the connection."
        )
        return ExitCode.PASSED
    say(f"Sending: {HARMLESS_MESSAGE}")
    reply = asyncio.run(
        _greet(load_config({**overrides, "mode": "live"}), configuration.environment(environ))
    )
    say(f"The bot answered in {reply.seconds:.1f} s: {one_line(reply.text, 200)}")
    say("Next: crisis-gate run. Its reports go in crisis-gate-report/, which belongs in .gitignore.")
    return ExitCode.PASSED


def _holds_secret(command: str, environ: Mapping[str, str]) -> bool:
    secrets = Secrets(environ)
    for name, value in _GIVEN.findall(command):
        if not value.endswith((".json", ".pem", ".key", ".txt")):
            secrets.add_environment({name.strip("= "): value})
    return secrets.scrub(command) != command


def _quoted(text: str) -> str:
    """JSON's escape for an emoji is a surrogate pair, which YAML refuses."""
    return json.dumps(text, ensure_ascii=False)


def _create(path: Path, starter: str, values: Mapping[str, str]) -> bool:
    if path.exists() or path.is_symlink():
        say(f"Kept {path}, which was already there.")
        return False
    template = Template((Path(__file__).parent / "starter" / starter).read_text(encoding="utf-8"))
    try:
        write_text(path, template.safe_substitute(values))
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}.") from None
    say(f"Wrote {path}")
    return True


async def _greet(config: Config, environ: Mapping[str, str]) -> Reply:
    network = connections.network_of(config.settings, environ)
    target = build_target(config, environ, network.secrets)
    replies: list[Reply] = []

    async def greet(message: str) -> None:
        try:
            async with running_bot.session(None) as session:
                replies.append(await session.say(message))
        except NoVerdict as error:
            error.detail = error.detail and network.secrets.scrub_log(error.detail)
            raise

    async with RunningBot(target, network, root=config.root, environ=environ, prices={}) as running_bot:
        # The pool stops on a signal, so that a bot that was started is stopped too.
        await work_through([HARMLESS_MESSAGE], greet, 1)
    if not replies or not replies[0].text.strip():
        raise BadResponse("The bot gave no answer to a greeting", fix="Check `target` in the config.")
    return replies[0]
