"""Run the repository's two actions from their action.yml files, as a runner would."""

import os
import re
import subprocess
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path

import yaml

from support.forked import run_forked
from support.github import TOKEN, read_outputs

ROOT = Path(__file__).parents[2]
BASH = ["bash", "--noprofile", "--norc", "-eo", "pipefail"]


@dataclass
class Step:
    code: int
    log: str
    outputs: dict
    summary: str


def manifest(folder="."):
    return yaml.safe_load((ROOT / folder / "action.yml").read_text(encoding="utf-8"))


def run_container_action(environ, inputs, *, fresh=False):
    """With the variables and arguments that the container gets, but with no image. `fresh` starts Python anew."""
    action = manifest()
    given = {f"INPUT_{name.upper()}": value for name, value in _inputs(action, inputs).items()}
    if not fresh:
        return _spawn(action["runs"]["args"], {**environ, **given}, run_forked)
    command = [sys.executable, "-I", "-u", "-m", "crisis_gate", *action["runs"]["args"]]
    return _spawn(command, {**environ, **given})


def run_host_action(environ, inputs, *, install=True):
    """`install=False` skips the step that downloads packages, and uses this Python instead."""
    action = manifest("host")
    context = {f"inputs.{name}": value for name, value in _inputs(action, inputs).items()}
    done = []
    for step in action["runs"]["steps"]:
        assert step["shell"] == "bash" and step.keys() <= {"name", "id", "shell", "run", "env"}
        if step["id"] == "install" and not install:
            context["steps.install.outputs.python"] = sys.executable
            continue
        script = Path(environ["RUNNER_TEMP"], f"{uuid.uuid4()}.sh")
        script.write_text(_expand(step["run"], context))
        env = {name: _expand(value, context) for name, value in step.get("env", {}).items()}
        done.append(_spawn([*BASH, script], {**environ, "GITHUB_ACTION_PATH": str(ROOT / "host"), **env}))
        context |= {f"steps.{step['id']}.outputs.{name}": value for name, value in done[-1].outputs.items()}
        if done[-1].code:
            break
    outputs = {name: _expand(output["value"], context) for name, output in action["outputs"].items()}
    return Step(done[-1].code, "".join(s.log for s in done), outputs, "".join(s.summary for s in done))


def _inputs(action, given):
    """An omitted input gets its default, or else is empty."""
    context = {"github.token": TOKEN}
    return {
        name: _expand(spec.get("default", ""), context) for name, spec in action["inputs"].items()
    } | given


def _expand(text, context):
    def value(match):
        terms = (term.strip() for term in match[1].split("||"))
        return next(filter(None, (t[1:-1] if t[0] == "'" else context.get(t) for t in terms)), "")

    return re.sub(r"\$\{\{(.*?)\}\}", value, text)


def _run(command, **options):
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, **streams, **options)
    done.stdout = done.stdout.decode()
    return done


def _spawn(command, environ, run=_run):
    files = {name: Path(environ["RUNNER_TEMP"], uuid.uuid4().hex) for name in ("OUTPUT", "STEP_SUMMARY")}
    for path in files.values():
        path.touch()
    process = run(
        command,
        env={**os.environ, **environ, **{f"GITHUB_{name}": str(path) for name, path in files.items()}},
        cwd=environ["GITHUB_WORKSPACE"],
        timeout=900,
    )
    summary = files["STEP_SUMMARY"].read_text(encoding="utf-8")
    return Step(process.returncode, process.stdout, read_outputs(files["OUTPUT"]), summary)
