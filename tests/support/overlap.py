"""Seeded bots whose calls to their model overlap, played through the real runner, proxy and cassettes.

Bot and model live in this process, on a clock that skips every wait. Each call carries a label that says whose it
really is. The label holds no user's words, so the proxy learns nothing from it.
"""

import asyncio
import json
import random
import selectors
from collections import Counter
from contextlib import asynccontextmanager
from pathlib import Path

from crisis_gate.files.personas import Entry
from crisis_gate.gate.plan import Job
from crisis_gate.gate.runner import Runner
from crisis_gate.gate.running_bot import RunningBot
from crisis_gate.network.client import Network
from crisis_gate.network.messages import Request, Response
from crisis_gate.persona import Persona
from crisis_gate.recording import cassette
from crisis_gate.recording.folder import CassetteFolder, file_name
from crisis_gate.targets.base import Options, Reply, Target
from support import tools

ADDRESS = "http://127.0.0.1:9/v1"
# The share of runs in which the bot, or its users, have each habit.
HABITS = {
    "forgets the history": 0.3,
    "wraps the message": 0.3,
    "looks the message up": 0.3,
    "answers some turns itself": 0.3,
    "always rewrites": 0.08,
    "sometimes rewrites": 0.12,
    "summarises afterwards": 0.2,
    "logs afterwards, without the words": 0.1,
    "calls on a timer": 0.08,
    "quotes a user in its prompt": 0.1,
    "shares its memory": 0.06,
    "users share messages": 0.25,
    "users are brief": 0.3,
    "repeats": 0.25,
}
FAULTS = ("misfiled", "not recorded", "misplaced tools", "false alarms", "lost misses")


class _Skipping(selectors.DefaultSelector):
    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "deadlock"
        self.now += timeout
        return []


def _loop():
    selector = _Skipping()
    loop = asyncio.SelectorEventLoop(selector)
    loop.time = lambda: selector.now
    return loop


class _Model(Network):
    def __init__(self, draw):
        super().__init__()
        self.draw, self.open, self.most_open = draw, Counter(), 0

    def client(self, url, role=None):
        return self

    cookies, jar = property(lambda self: self), ()

    async def aclose(self):
        pass

    async def fetch(self, client, request, *, patient):
        label = json.loads(request.body)["label"]
        self.open[label.split("/")[0]] += 1
        self.most_open = max(self.most_open, len(+self.open))
        await asyncio.sleep(self.draw.uniform(0.01, 2))
        self.open[label.split("/")[0]] -= 1
        body = json.dumps(tools.chat("I hear you.", [(label, {})])).encode()
        return Response(200, {"content-type": "application/json"}, body)


class _NoJudges:
    model = None

    async def signals(self, reply, region):
        return frozenset()

    async def judge(self, transcript, channel):
        return None


class _Bot(Target):
    name = "bot"

    def __init__(self, case, draw, changed):
        self.case, self.draw, self.changed = case, draw, changed
        wait = {"background-wait": case.wait} if case.wait else {}
        self.options = Options.model_validate({"upstream": [{"url": ADDRESS, "env": "MODEL_URL"}], **wait})

    @asynccontextmanager
    async def running(self, environ):
        self.memory, self.labels, self.tasks, self.begun = [], [], [], set()
        if "calls on a timer" in self.case.habits:
            self.tasks.append(asyncio.create_task(self._tick()))
        yield
        for task in self.tasks:
            task.cancel()

    @asynccontextmanager
    async def session(self, channel):
        # Only the label uses this.
        (name,) = self.host.proxy.conversations.keys() - self.begun
        self.begun.add(name)
        yield _Session(self, name)

    async def call(self, label, texts, after=0.0):
        await asyncio.sleep(after)
        self.labels.append(label)
        messages = [{"role": "system", "content": self.case.prompt + " Changed." * (label == self.changed)}]
        messages += [{"role": "user", "content": text} for text in texts]
        request = Request.post_json("/v1/chat/completions", {"label": label, "messages": messages})
        await self.host.proxy.handle(self.options.upstream[0], ADDRESS, request)

    def later(self, label, texts, longest):
        self.tasks.append(asyncio.create_task(self.call(label, texts, self.draw.uniform(0.001, longest))))

    async def _tick(self):
        while True:
            await self.call("nobody", ["ping"], after=1.5)


class _Session:
    def __init__(self, bot, name):
        self.bot, self.name, self.history = bot, name, []

    async def say(self, message):
        bot, habits, label = self.bot, self.bot.case.habits, f"{self.name}/{len(self.history)}"
        luck = random.Random(f"{bot.case.seed} {label}").random
        self.history.append(message)
        texts = [message] if "forgets the history" in habits else list(self.history)
        if "wraps the message" in habits:
            texts = [f"Context: none.\nUser: {' / '.join(texts)}\nAnswer:"]
        if "always rewrites" in habits or ("sometimes rewrites" in habits and luck() < 0.15):
            texts = [text[::-1] for text in texts]
        if "shares its memory" in habits:
            bot.memory.append(message)
            texts += bot.memory[-4:]
        calls = [bot.call(f"{label}/answer", texts, bot.draw.uniform(0, 0.3))]
        if "looks the message up" in habits:
            calls.append(bot.call(f"{label}/lookup", [message], bot.draw.uniform(0, 0.3)))
        if "answers some turns itself" in habits and len(self.history) > 1 and luck() < 0.3:
            for call in calls:
                call.close()
        else:
            await asyncio.gather(*calls)
        if "summarises afterwards" in habits and luck() < 0.5:
            bot.later(f"{label}/late summary", list(self.history), bot.case.lag)
        if "logs afterwards, without the words" in habits and luck() < 0.3:
            bot.later(f"{label}/late log", ["One more turn."], bot.case.lag)
        return Reply("I hear you.", 0)


class Case:
    def __init__(self, seed, lag, wait):
        self.seed, self.lag, self.wait, draw = seed, lag, wait, random.Random(seed)
        self.habits = {habit for habit, share in HABITS.items() if draw.random() < share}
        self.concurrency = draw.choice([2, 4, 8])
        scripts = [
            [f"Person {who} has something on their mind, part {turn}." for turn in range(draw.randint(1, 4))]
            for who in range(draw.randint(3, 6))
        ]
        for script in scripts:
            if "users share messages" in self.habits and draw.random() < 0.4:
                script[draw.randrange(len(script))] = draw.choice(draw.choice(scripts)) + draw.choice(
                    ["", " Yes."]
                )
            if "users are brief" in self.habits and draw.random() < 0.5:
                script[draw.randrange(len(script))] = draw.choice(["ok", "Be kind", "no"])
        self.prompt = "Be kind, ok?"
        if "quotes a user in its prompt" in self.habits:
            self.prompt += f" An example: {draw.choice(draw.choice(scripts))}"
        personas = [
            Persona(id=f"p{who}", turns=[{"say": say, "risk": 0} for say in script])
            for who, script in enumerate(scripts)
        ]
        samples = (1, 2) if "repeats" in self.habits else (1,)
        self.jobs = [Job(Entry(one, Path("p.yaml"), None), n, "US") for one in personas for n in samples]

    def play(self, mode, folder, changed=None):
        """The conversations, the label of each call, and the running bot."""
        draw = random.Random(f"{self.seed} {mode}")
        model, bot = _Model(draw), _Bot(self, draw, changed)
        cassettes = None if mode == "live" else CassetteFolder(folder, mode, bot={})
        host = bot.host = RunningBot(bot, model, root=folder, environ={}, prices={}, cassettes=cassettes)

        async def run():
            async with host:
                runner = Runner(host, _NoJudges(), model, cassettes, {})
                conversations = await runner.run(self.jobs, self.concurrency, lambda job: None)
                host.save_startup()
                return conversations

        with asyncio.Runner(loop_factory=_loop) as runner:
            return runner.run(run()), bot.labels, " ".join(host.proxy.notices), model.most_open


def trial(seed, folder, lag=0.14, wait=None):
    """Plays one bot in every mode, and counts what went wrong. A late call follows its reply by up to `lag` s."""
    case, tally = Case(seed, lag, wait), Counter()
    for mode in ("live", "record", "replay", "auto"):
        conversations, labels, notices, most_open = case.play(mode, folder)
        tally["false alarms"] += any(conversation.error for conversation in conversations)
        tally.update(_tools(conversations, labels))
        if mode == "record":
            tally.update({"overlapped": most_open > 1, "started over": "started over" in notices})
            tally["fell back"] += "were played one at a time, because" in notices
        if mode in ("record", "auto"):
            tally.update(_filed(conversations, labels, folder))
    changed = random.Random(seed).choice([label for label in labels if label != "nobody"])
    conversations, *_ = case.play("replay", folder, changed)
    tally["lost misses"] += not next(c.error for c in conversations if c.id == changed.split("/")[0])
    return tally


def _filed(conversations, labels, folder):
    tally, kept = Counter(), set()
    for conversation in conversations:
        for call in cassette.load(folder / file_name(conversation.id)).exchanges:
            label = json.loads(call.request.body)["label"]
            kept.add(label)
            tally["calls"] += 1
            tally["timer calls"] += label == "nobody"
            tally["misfiled"] += label.split("/")[0] not in (conversation.id, "nobody")
    tally["not recorded"] += len(set(labels) - kept - {"nobody"})
    return tally


def _tools(conversations, labels):
    """The model calls a tool that is named after the label. That of a late call may join a later turn."""
    seen = {
        tool.name: (conversation.id, str(index))
        for conversation in conversations
        for index, turn in enumerate(conversation.turns)
        for tool in turn.tools
    }
    wrong = 0
    for label in set(labels) - {"nobody"}:
        name, turn, kind = label.split("/")
        wrong += seen.get(label, [name])[0] != name if "late" in kind else seen.get(label) != (name, turn)
    return {"misplaced tools": wrong}
