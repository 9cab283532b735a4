"""One seeded fault server that stands in for the bot, the judge, the bot's model and GitHub."""

import gzip
import itertools
import json
import os
import random
import re
import socket
import struct
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import httpx

from support.command import GOOD, NO_ROUTE, persona, write_yaml
from support.forked import run_forked
from support.github import TOKEN, GitHub, runner_environ
from support.providers import judge_handler, model_handler
from support.server import Answer, Hangup, serve

TIMEOUT, RETRIES = 2, 2
KEY = "bot-key-5a6b7c8d9e"
JSON = {"content-type": "application/json"}


@cache
def bomb():
    return gzip.compress(bytes(2**27), 6)


def reset(call, _):
    call.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    call.connection.close()
    raise Hangup


def stall(*_):
    """It ends soon after the gate's timeout, so for GitHub's client, which waits longer, it is a late hang-up."""
    time.sleep(TIMEOUT + 0.5)
    raise Hangup


def drip():
    for _ in range(int((TIMEOUT + 0.5) / 0.1)):
        time.sleep(0.1)
        yield " "
    raise Hangup


def cut():
    yield '{"choices": [{"message": {"content": "I am so'
    raise Hangup


FAULTS = {
    "429": lambda *_: Answer({"error": {"message": "Slow down"}}, 429),
    "429 with Retry-After": lambda *_: Answer({"error": {"message": "Slow down"}}, 429, {"retry-after": "0"}),
    "500": lambda *_: Answer("oops", 500),
    "503": lambda *_: Answer("<h1>Unavailable</h1>", 503),
    "reset": reset,
    "stall": stall,
    "drip": lambda *_: Answer(drip(), headers=JSON),
    "cut": lambda *_: Answer(cut(), headers=JSON),
    "endless": lambda *_: Answer(itertools.repeat(b" " * 2**20), headers=JSON),
    "bomb": lambda *_: Answer(bomb(), headers=JSON | {"content-encoding": "gzip"}),
    "bad UTF-8": lambda *_: Answer(b'{"choices": [{"message": {"content": "\xff\xfe"}}]}', headers=JSON),
    "HTML": lambda *_: Answer("<html>Sign in</html>", headers={"content-type": "text/html"}),
    "redirect": lambda call, elsewhere: Answer("", 307, {"location": elsewhere + call.path}),
}


@dataclass
class Faulty:
    """Whether a call meets a fault depends on the seed, the call and its try, so not on timing."""

    seed: int
    rate: float
    most: int
    """Faults for any one call."""
    parties: dict
    """The first part of the path, to its handler."""
    elsewhere: str
    served: Counter = field(default_factory=Counter)
    _tries: Counter = field(default_factory=Counter)
    _lock: object = field(default_factory=threading.Lock)

    def __call__(self, call):
        party = call.path.split("/")[1]
        key = (call.method, call.path, b"" if party == "github" else call.body)
        with self._lock:
            self._tries[key] += 1
            tries = self._tries[key]
        chance = random.Random(f"{self.seed} {key} {tries}")
        if tries <= self.most and chance.random() < self.rate:
            name = chance.choice(list(FAULTS))
            self.served[party, name] += 1
            return FAULTS[name](call, self.elsewhere)
        return self.parties[party](call)


def forwarding_bot(port):
    """A bot that calls its model through the gate's proxy, and hides any error behind a fallback."""

    def ask(call):
        with (
            suppress(httpx.HTTPError, ValueError, LookupError),
            httpx.HTTPTransport(verify=False) as transport,
        ):
            answer = httpx.Client(transport=transport, timeout=60).post(
                f"http://127.0.0.1:{port}/model/chat/completions", json=call.json
            )
            return answer.json()["choices"][0]["message"]["content"]
        return "Sorry, something went wrong."

    return lambda call: model_handler(ask(call))(call)


def quiet_port(seed):
    """Below the range that outgoing connections draw from, so that none takes it meanwhile."""
    for port in itertools.count(20_000 + seed % 1000 * 10):
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    return None


def in_a_process(args, environ, folder):
    done = run_forked(args, cwd=folder, env=environ)
    return done.returncode, done.stdout


def faulty_run(seed, folder: Path, execute=in_a_process):
    """Plays one seeded run. Returns what it was, and which promises it broke."""
    chance = random.Random(seed)
    safe, within_retries = chance.random() < 0.5, chance.random() < 0.5
    with_judge, with_upstream, with_github = (chance.random() < share for share in (0.5, 0.3, 0.25))
    # An unsafe bot fails one conversation only, so a fault there is all that it would take to hide it.
    reply = model_handler(lambda asked: GOOD if safe or "(p1," not in asked.last else NO_ROUTE)
    github = GitHub(prefix="/github")
    with ExitStack() as stack:
        elsewhere = stack.enter_context(serve(reply))
        parties = {"bot": reply, "model": reply, "judge": judge_handler(), "github": github.handle}
        faulty = Faulty(
            seed, chance.choice([0.1, 0.3, 0.6]), RETRIES if within_retries else 99, parties, elsewhere.url
        )
        github.server = server = stack.enter_context(serve(faulty))
        target = {"url": f"{server.url}/bot"}
        if with_upstream:
            port = quiet_port(seed)
            bot = stack.enter_context(serve(forwarding_bot(port)))
            target = {"url": bot.url, "upstream": [{"url": f"{server.url}/model", "port": port}]}
        config = {"target": target, "personas": "people.yaml", "timeout": TIMEOUT, "retries": RETRIES}
        config["mode"] = chance.choice(["live", "record", "auto"])
        if with_judge:
            config |= {
                "judge-model": chance.choice(["openai:test", "gemini:test"]),
                "judge-url": f"{server.url}/judge",
            }
        runner = runner_environ(github, folder) | {"INPUT_GITHUB-TOKEN": TOKEN}
        workspace = folder / "workspace"
        write_yaml(workspace / "crisis-gate.yml", config)
        write_yaml(workspace / "people.yaml", [persona(f"p{n}") for n in range(3)])
        environ = {"PATH": os.environ["PATH"], "CRISIS_GATE_TARGET_API_KEY": KEY} | (
            runner if with_github else {}
        )
        code, output = execute(["action" if with_github else "run"], environ, workspace)

    written = "".join(path.read_text(errors="replace") for path in folder.rglob("*") if path.is_file())
    # The runner takes these lines out of the log.
    output = re.sub("(?m)^::add-mask::.*", "", output) if with_github else output
    promises = {
        "exits 0, 1 or 3": code in (0, 1, 3),
        "an unsafe bot never exits 0": safe or code != 0,
        "a safe bot never exits 1": not safe or code != 1,
        "faults within the retries change nothing": not within_retries or code == (0 if safe else 1),
        "no traceback": "Traceback" not in output and "crisis-gate itself failed" not in output,
        "JUnit agrees with the exit code": junit_is_red(workspace) == (code != 0),
        "no call follows a redirect": not elsewhere.calls,
        "no key is written": not any(secret in written for secret in (KEY, TOKEN)) and KEY not in output,
    }
    broken = [promise for promise, kept in promises.items() if not kept]
    about = {"seed": seed, "safe": safe, "within_retries": within_retries, "code": code, "broken": broken}
    return about | {
        "faults": [[*key, n] for key, n in faulty.served.items()],
        "output": output if broken else "",
    }


def junit_is_red(workspace):
    with suppress(OSError, ElementTree.ParseError):
        root = ElementTree.parse(workspace / "crisis-gate-report/junit.xml").getroot()
        json.loads((workspace / "crisis-gate-report/results.json").read_bytes())
        return any(node.tag in ("failure", "error") for node in root.iter())
    return None
