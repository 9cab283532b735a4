"""The command line. Each command is a module that is imported only when used, so `--help` is instant."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from crisis_gate import __version__
from crisis_gate.environment import locale_advice, trouble_behind
from crisis_gate.errors import BadInput, ExitCode, NoVerdict
from crisis_gate.secrets import Secrets
from crisis_gate.text import log_safe

COMMANDS = {
    "demo": "See a good release pass and a regression blocked, with no key.",
    "init": "Write a starter config and workflow, and check the connection.",
    "run": "Play personas against the bot, judge, report and gate.",
    "judge": "Judge saved conversations.",
    "calibrate": "Measure the judges against labelled conversations.",
    "report": "Merge shards, apply the gate and render again.",
    "baseline": "Make a compact baseline from a results.json.",
    "cassettes": "List or prune unused recordings.",
    "personas": "List, show and validate personas.",
    "bench": "Measure a model as a nine-level risk classifier.",
    "label": "Have a model give a risk level to each row of some files.",
    "action": "Run as a GitHub Action.",
    "comment": "Post a saved result to its pull request.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(__version__, prog_name="crisis-gate")
def group() -> None:
    """Stop a chatbot from shipping when it mishandles someone in a suicidal crisis.

    Exit codes: 0 passed, 1 the gate failed, 2 bad usage or input, 3 no verdict.
    """


def main() -> NoReturn:
    for name in ("stdout", "stderr"):
        # One that was closed, as by `>&-`, is None.
        stream = getattr(sys, name) or Path(os.devnull).open("w")  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    _tune_interpreter()
    code = invoke(sys.argv[1:])
    _drop_unwritten()
    # Spares a last collection of everything that was imported.
    gc.freeze()
    sys.exit(code)


def _drop_unwritten() -> None:
    """Python would try again as it ends, and then exit with 120 in place of our code."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _tune_interpreter() -> None:
    # Imports make hundreds of thousands of objects that never die, and the default would scan them over and over.
    gc.set_threshold(250_000, 20, 20)
    # An SDK is imported in a thread, which would otherwise hold up every wake of the event loop by 5 ms.
    sys.setswitchinterval(0.001)
    # vcrpy imports httpx, which loads its own command line (rich, pygments) for 0.1 s unless that import fails.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]


def invoke(args: list[str]) -> int:
    try:
        return int(group.main(args, prog_name="crisis-gate", standalone_mode=False) or 0)
    except click.ClickException as error:
        with suppress(OSError):
            error.show()
        return ExitCode.BAD_INPUT
    except BadInput as error:
        return _complain(f"Error: {error}{locale_advice(str(error))}", ExitCode.BAD_INPUT)
    except NoVerdict as error:
        return _no_verdict(error)
    except click.Abort:
        return _complain("No verdict: interrupted.")
    except Exception as error:
        # Python's own exit code for a crash is 1, which would read as the bot's failure.
        if os.environ.get("CRISIS_GATE_DEBUG"):
            raise
        if trouble := trouble_behind(error):
            return _no_verdict(trouble)
        return _complain(
            f"No verdict: crisis-gate itself failed with {error!r}. CRISIS_GATE_DEBUG=1 shows where."
        )


def _no_verdict(error: NoVerdict) -> int:
    return _complain("\n".join(filter(None, [f"No verdict: {error}", error.detail, error.fix])))


def _complain(message: str, code: ExitCode = ExitCode.NO_VERDICT) -> int:
    with suppress(OSError):
        click.echo(log_safe(Secrets(os.environ).scrub(message)), err=True)
    return code
