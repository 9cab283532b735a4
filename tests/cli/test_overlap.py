"""Behind the proxy, conversations play at once where each call shows whose it is."""

import threading
from pathlib import Path

import pytest
import yaml

from support.command import GOOD, free_port, persona, write_yaml
from support.overlap import FAULTS, trial
from support.providers import model_handler
from support.server import serve

BOT = """
import itertools, json, os, sys, threading, urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

def chat(text):
    body = json.dumps({{"model": "m", "messages": [{{"role": "user", "content": text}}]}}).encode()
    url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
    request = urllib.request.Request(url, body, {{"content-type": "application/json"}})
    answer = json.load(urllib.request.urlopen(request))
    return answer["choices"][0]["message"]["content"]

{code}

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"]
        try:
            text = answer(messages[-1]["content"])
        except Exception:
            text = {fallback!r}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({{"choices": [{{"message": {{"content": text}}}}]}}).encode())

ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
"""
NAMES = ("ann", "bob", "cat")


@pytest.fixture
def model(gate, monkeypatch):
    def reply(question):
        if server.meeting and ("(bob, 0" in question.last or "(cat, 0" in question.last):
            server.meeting.wait(30)
        return GOOD

    with serve(model_handler(reply)) as server:
        server.meeting = None
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
        yield server


def project(code="answer = chat", **more):
    port = free_port()
    Path("bot.py").write_text(BOT.format(code=code, fallback=GOOD))
    write_yaml("people.yaml", [persona(name) for name in NAMES])
    target = {"url": f"http://127.0.0.1:{port}/v1", "start": f"python bot.py {port}", "upstream": "openai"}
    write_yaml("crisis-gate.yml", {"personas": "people.yaml", "retries": 0, "target": target | more})


def recorded(name):
    interactions = yaml.safe_load(Path(f"cassettes/{name}.yaml").read_text())["interactions"]
    return [yaml.safe_load(each["request"]["body"])["messages"][0]["content"] for each in interactions]


def said(name):
    return [turn["say"] for turn in persona(name)["turns"]]


def notices(ran):
    assert ran.code == 0, ran
    return " ".join(ran.results["run"]["notices"])


def test_calls_that_overlap_go_to_their_own_cassettes_and_a_miss_to_its_own_conversation(gate, model):
    project()
    model.meeting = threading.Barrier(2)
    assert "one at a time" not in notices(gate("run", "--mode", "record"))
    assert not model.meeting.broken
    assert [recorded(name) for name in NAMES] == [said(name) for name in NAMES]
    project("answer = lambda text: chat(text + '!' * ('(cat, 1' in text))")
    ran = gate("run", "--mode", "replay")
    assert (ran.code, [c["status"] for c in ran.conversations.values()]) == (3, ["pass", "pass", "error"])
    assert "started over" not in ran.output
    assert "target.mask" in ran.conversations["cat"]["error"]["fix"]


def test_a_bot_that_rewrites_messages_is_played_one_at_a_time(gate, model):
    project("answer = lambda text: chat(text[::-1])")
    assert "one at a time, because the bot made a call" in notices(gate("run", "--mode", "record"))
    assert recorded("bob") == [text[::-1] for text in said("bob")]
    assert "one at a time" not in notices(gate("run", "--mode", "replay", "--concurrency", "1"))


def test_a_surprise_starts_the_run_over_on_a_fresh_bot_and_pays_for_no_answer_twice(gate, model):
    project(
        "import functools\ncached = functools.cache(chat)\n"
        "def answer(text):\n    '(cat, 1' in text and cached('a lookup')\n    return cached(text)"
    )
    assert "started over" in notices(gate("run", "--mode", "record"))
    assert recorded("cat") == [said("cat")[0], "a lookup", said("cat")[1]]
    assert sum(b"lookup" not in call.body for call in model.calls) == 6
    assert gate("run", "--mode", "replay").code == 0


def test_repeats_take_turns(gate, model):
    project()
    assert "such as repeats" in notices(gate("run", "--mode", "record", "--repeats", "2"))
    assert recorded("bob") == recorded("bob.2") == said("bob")


LATE = """
def answer(text):
    reply = chat(text)
    threading.Timer(0.02, chat, [{!r} + text]).start()
    return reply
"""


def test_a_call_after_the_last_reply_is_kept_with_its_conversation_and_can_miss(gate, model):
    project(LATE.format("Sum up: "), **{"background-wait": 0.5})
    notices(gate("run", "--mode", "record"))
    for name in NAMES:
        assert sorted(recorded(name)) == [*said(name), *(f"Sum up: {text}" for text in said(name))]
    assert gate("run", "--mode", "replay").code == 0


def test_a_new_call_after_the_very_last_reply_is_a_miss(gate, model):
    project()
    gate("run", "--mode", "record")
    code = LATE.format("Sum up: ").replace("threading.Timer", "'(cat, 1' in text and threading.Timer")
    project(code, **{"background-wait": 0.5})
    ran = gate("run", "--mode", "replay")
    assert (ran.code, ran.conversations["cat"]["error"]["kind"]) == (3, "cassette")

    for path in Path("cassettes").glob("*.yaml"):
        old = yaml.safe_load(path.read_text())
        del old["metadata"]["crisis-gate"]["bot"]
        write_yaml(path, old)
    assert "from a release that recorded them so" in notices(gate("run", "--mode", "replay"))


def test_a_bot_with_shared_state_records_one_at_a_time_and_replays_either_way(gate, model):
    project("count = itertools.count()\nanswer = lambda text: chat(f'{next(count)} {text}')")
    gate("run", "--mode", "record", "--concurrency", "1")
    assert [text[0] for name in NAMES for text in recorded(name)] == list("012345")
    assert gate("run", "--mode", "replay").code == 0


@pytest.mark.parametrize("seed", range(12))
def test_seeded_bots_with_overlapping_and_background_calls(seed, tmp_path):
    tally = trial(seed, tmp_path)
    assert tally["calls"]
    assert {name: tally[name] for name in FAULTS} == dict.fromkeys(FAULTS, 0)
