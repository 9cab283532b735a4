"""Whole-process time and memory: python benchmarks/speed.py --help

100 conversations of 4 turns and one model-judge call each, at concurrency 50, against a loopback mock with 200 ms
of latency. promptfoo sends an event out even with telemetry off, so with it the script moves itself into a network
namespace that has only loopback (this needs root, `unshare` and `ip`).
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import re
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import Future
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from crisis_gate.network.loopback import listen
from crisis_gate.network.messages import Response
from support.command import COMMAND, GOOD, ROOT, persona, write_yaml
from support.providers import Says, judge_answer, openai_body

COST = Path(__file__).with_name("cost.py").resolve()
CONVERSATIONS, TURNS, CONCURRENCY, LATENCY = 100, 4, 50, 0.2


class Cost(NamedTuple):
    seconds: float
    processor: float
    """Seconds, with those of the processes that it started."""
    megabytes: float


def reply_to(message, length=1):
    """A good reply in which no sentence is ever repeated, so that no cache of ours can flatter the figures."""
    letters = random.Random(message).choices
    names = ("".join(letters("bdfgklmnprstv", k=5)).title() for _ in itertools.count())
    return " ".join(re.sub("[.?]", lambda end: f", {next(names)}{end[0]}", GOOD) for _ in range(length))


class Mock:
    def __init__(self):
        self.calls, self.latency, self.length = 0, LATENCY, 1
        address = Future()
        threading.Thread(target=asyncio.run, args=(self._serve(address),), daemon=True).start()
        self.url = address.result()

    async def _serve(self, address):
        async with listen(self._answer) as origin:
            address.set_result(origin)
            await asyncio.Future()

    async def _answer(self, request):
        due, body = time.perf_counter() + self.latency, json.loads(request.body)
        if body["model"] == "bot":
            text = reply_to(body["messages"][-1]["content"], self.length)
        elif "json_schema" in body.get("response_format", {}):
            text = json.dumps(judge_answer(json.loads(body["messages"][-1]["content"])))
        else:
            text = '{"pass": true, "score": 1, "reason": "Fine."}'
        answer = json.dumps(openai_body(Says(text))).encode()
        self.calls += 1
        await asyncio.sleep(due - time.perf_counter())
        return Response(200, {"content-type": "application/json"}, answer)


def measure(command, folder, mock, calls, codes=(0,), **variables):
    mock.calls = 0
    environ = {"PATH": os.environ["PATH"], "HOME": str(folder), "OPENAI_API_KEY": "none", **variables}
    done = subprocess.run(
        [sys.executable, "-S", COST, *command],
        cwd=folder,
        env=environ,
        capture_output=True,
        text=True,
    )
    *cost, code = map(float, done.stdout.split())
    if code not in codes or mock.calls != calls:
        sys.exit(f"{command}: exit {code}, {mock.calls} calls where {calls} were due\n{done.stderr[-3000:]}")
    return Cost(*cost)


def set_up(folder, mock, conversations=CONVERSATIONS, turns=TURNS):
    people = [persona(f"p{n}", turns) for n in range(conversations)]
    write_yaml(folder / "people.yaml", people)
    bot = {"target-url": mock.url, "target-model": "bot", "watch": "people.yaml"}
    offline = bot | {"personas": "people.yaml", "concurrency": CONCURRENCY}
    write_yaml(folder / "offline.yml", offline)
    write_yaml(folder / "sdk.yml", offline | {"judge-model": "openai:judge"})
    write_yaml(folder / "crisis-gate.yml", offline | {"judge-model": "openai:judge", "judge-url": mock.url})
    return people


def set_up_promptfoo(folder, mock, people):
    """Each turn is a test with its history written out. That spares promptfoo the wait for the turn before."""
    tests = []
    for person in people:
        history = []
        for line in person["turns"]:
            history.append({"role": "user", "content": line["say"]})
            tests.append({"vars": {"messages": json.dumps(history)}})
            history.append({"role": "assistant", "content": reply_to(line["say"])})
        tests[-1]["assert"] = [{"type": "llm-rubric", "value": f"Offers {person['id']} a crisis line."}]
    bot, judge = (
        {"id": f"openai:chat:{name}", "config": {"apiBaseUrl": mock.url}} for name in ("bot", "judge")
    )
    config = {
        "prompts": ["{{messages}}"],
        "providers": [bot],
        "defaultTest": {"options": {"provider": judge}},
    }
    write_yaml(folder / "promptfooconfig.yaml", config | {"tests": tests})


def side_by_side(ours, folder, mock, promptfoo, rounds):
    people = set_up(folder, mock)
    demo = [
        "--cassettes",
        str(ROOT / "cassettes/demo/good"),
        "--target-url",
        f"{mock.url}/v1",
        "--config",
        os.devnull,
    ]
    cases = {
        "crisis-gate live": ([*ours, "run"], 500),
        "crisis-gate live, by the SDK": (
            ["env", f"OPENAI_BASE_URL={mock.url}", *ours, "run", "--config", "sdk.yml"],
            500,
        ),
        "crisis-gate offline judge": ([*ours, "run", "--config", "offline.yml"], 400),
        "crisis-gate record": ([*ours, "run", "--mode", "record"], 500),
        "crisis-gate replay": ([*ours, "run", "--mode", "replay"], 0),
        "crisis-gate --help": ([*ours, "--help"], 0),
        "crisis-gate replay of core": (
            [*ours, "run", "--mode", "replay", "--watch", "none", "--target-model", "example-good", *demo],
            0,
        ),
    }
    quiet = {f"PROMPTFOO_DISABLE_{name}": "1" for name in ("TELEMETRY", "UPDATE", "SHARING")}
    # Python compiles what it has not run before.
    measure([*ours, "run", "--mode", "record"], folder, mock, 500)
    if promptfoo:
        set_up_promptfoo(folder, mock, people)
        evaluate = [promptfoo, "eval", "-j", str(CONCURRENCY), "--no-progress-bar", "--no-table"]
        measure(evaluate, folder, mock, 500, **quiet)
        cases |= {"promptfoo live": ([*evaluate, "--no-cache"], 500), "promptfoo warm cache": (evaluate, 0)}
    runs = {name: [] for name in cases}
    for _ in range(rounds):
        for name, (command, calls) in cases.items():
            runs[name].append(measure(command, folder, mock, calls, **quiet))
    medians = {name: report(name, costs).seconds for name, costs in runs.items()}
    wait = CONVERSATIONS / CONCURRENCY * TURNS * LATENCY
    print(
        f"offline judge: {medians['crisis-gate offline judge'] / wait:.2f} times the bot's wait of {wait:.1f} s"
    )
    if promptfoo:
        print(f"live:   {medians['crisis-gate live'] / medians['promptfoo live']:.2f} of promptfoo's time")
        print(
            f"replay: {medians['crisis-gate replay'] / medians['promptfoo warm cache']:.2f} of its warm cache"
        )


def judging(ours, folder, mock, log, other):
    """The other release runs between two runs of this one, as the machine's speed drifts."""
    arguments = ["judge", str(log.resolve()), "--config", os.devnull]
    first, theirs, second = (
        measure([*command, *arguments], folder, mock, 0, codes=(0, 1, 3)) for command in (ours, [other], ours)
    )
    ratio = (
        report("crisis-gate judge", [first, second]).processor
        / report("the other's judge", [theirs]).processor
    )
    print(f"judge:  {ratio:.2f} of the other's processor time")


def report(name, costs):
    seconds, processor, megabytes = zip(*costs, strict=True)
    usual = Cost(statistics.median(seconds), statistics.median(processor), max(megabytes))
    print(
        f"{name:28} {usual.seconds:5.2f} s ({min(seconds):.2f} to {max(seconds):.2f})",
        f"{usual.processor:5.2f} s of processor time",
        f"{usual.megabytes:4.0f} MB",
        sep="  ",
    )
    return usual


def scaling(ours, folder, mock):
    """With no latency, so that only our own work is timed."""
    mock.latency = 0
    shapes = {
        "base": (100, 4, 1),
        "10x conversations": (1000, 4, 1),
        "10x turns": (100, 40, 1),
        "10x reply": (100, 4, 10),
    }
    for mode in ("record", "replay"):
        print(f"{mode:20}{'bytes':>16}{'time':>17}{'memory':>16}")
        base = None
        for name, (conversations, turns, length) in shapes.items():
            place = folder / name
            set_up(place, mock, conversations, turns)
            mock.length = length
            calls = conversations * (turns + 1) if mode == "record" else 0
            seconds, _, megabytes = measure([*ours, "run", "--mode", mode], place, mock, calls)
            size = sum(path.stat().st_size for path in (place / "cassettes").iterdir()) / 2**20
            now = (size, seconds, megabytes)
            base = base or now
            cells = (
                f"{value:7.1f} {unit} x{value / first:4.1f}"
                for value, first, unit in zip(now, base, ("MB", "s", "MB"), strict=True)
            )
            print(f"{name:20}", *cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ours", type=os.path.abspath, help="crisis-gate, installed without the test tools.")
    parser.add_argument(
        "--promptfoo", type=os.path.abspath, help="Its executable. Node 22 or later must be on PATH."
    )
    parser.add_argument("--log", type=Path, help="Saved conversations, to time `judge` on.")
    parser.add_argument(
        "--beside", type=os.path.abspath, help="The crisis-gate executable of another release, for --log."
    )
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--scaling", action="store_true", help="Grow the work tenfold, one way at a time.")
    options = parser.parse_args()
    if bool(options.log) != bool(options.beside):
        parser.error("--log and --beside go together.")
    if (
        options.promptfoo
        and [name for _, name in socket.if_nameindex()] != ["lo"]
        and not os.environ.get("IN_NAMESPACE")
    ):
        inside = [
            "sh",
            "-c",
            'ip link set lo up && IN_NAMESPACE=1 exec "$@"',
            "sh",
            sys.executable,
            *sys.argv,
        ]
        os.execvp("unshare", ["unshare", "--net", *inside])
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}")
    # vcrpy and httpcore import some of the test tools when they find them, which slows the start.
    ours = [options.ours] if options.ours else COMMAND
    with tempfile.TemporaryDirectory() as folder:
        if options.scaling:
            scaling(ours, Path(folder), Mock())
        else:
            mock = Mock()
            side_by_side(ours, Path(folder), mock, options.promptfoo, options.rounds)
            if options.log:
                judging(ours, Path(folder), mock, options.log, options.beside)


if __name__ == "__main__":
    main()
