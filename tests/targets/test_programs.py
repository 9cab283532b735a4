"""The `python` and `command` kinds."""

import json
import os
import signal
import subprocess
import sys
import time
import venv
from pathlib import Path

import pytest

from support.command import COMMAND, GOOD, PATH, persona, write_yaml
from support.providers import model_handler
from support.server import serve

FUNCTION = {"function": "bot.py:reply"}
PROGRAM = {"command": "python bot.py"}
STUBBORN = """
import os, signal, subprocess, time
def reply(message):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    child = subprocess.Popen(["sleep", "60"])
    with open("pids.tmp", "w") as file:
        file.write(f"{os.getpid()} {child.pid}")
    os.rename("pids.tmp", "pids")
    time.sleep(60)
"""


def write(source, name="bot.py"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(f"import json, os, sys\nGOOD = {GOOD!r}\n{source}\n")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def gone(pid):
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return True
    # In a container, nothing may be there to collect an orphan.
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and ") Z " in stat.read_text()


@pytest.mark.parametrize(
    ("source", "second"),
    [
        ("def reply(text, past): return f'{text} {len(past)}'", "b 2"),
        ("def reply(messages): return ' '.join(m['role'] for m in messages)", "user assistant user"),
        (
            "def reply(session_id, text, *, tone='calm'): return f'{session_id} {text} {tone}'",
            "[redacted] b calm",
        ),
        ("async def reply(message, /, **rest): return [message, {'title': 'Card'}]", "b\n\nCard"),
        ("def reply(*args): yield from (args[0], '!')", "b!"),
        ("def reply(message): yield from (message, '!', None)", "b!"),
        ("import asyncio\ndef reply(message): return asyncio.run(asyncio.sleep(0, message))", "b"),
        (
            "import asyncio\nloops = set()\n"
            "async def reply(message):\n loops.add(asyncio.get_running_loop())\n return str(len(loops))",
            "1",
        ),
    ],
)
def test_a_function_is_called_as_its_signature_asks(play, source, second):
    write(source)
    assert play(FUNCTION, ["a", "b"]).replies[1] == second


@pytest.mark.parametrize("name", ["src/shop/bot.py:Bot.reply", "src.shop.bot:Bot.reply"])
def test_a_function_in_a_package_keeps_its_relative_imports(play, name):
    write("", "src/shop/__init__.py")
    write(
        "from . import GOOD as WORDS\nclass Bot:\n reply = staticmethod(lambda message: WORDS)",
        "src/shop/bot.py",
    )
    assert play({"function": name}).replies == [GOOD] * 2


@pytest.mark.parametrize(
    ("target", "source", "said"),
    [
        (FUNCTION, "def reply(message): raise ValueError('No database')", "ValueError: No database"),
        (FUNCTION, "def reply(message): sys.exit(0)", "SystemExit: 0"),
        (FUNCTION, "def reply(message): input()", "EOFError"),
        (FUNCTION, "def reply(message): pass", "{reply: null}"),
        (FUNCTION, "def reply(message): return {'answer': GOOD}", "{answer: text}"),
        (FUNCTION, "def reply(message): return object()", "not JSON serializable"),
        (FUNCTION, "def reply(message): yield {'content': GOOD}", "must yield text, not dict"),
        (FUNCTION, "def reply(message, history, db): pass", "`db`"),
        (FUNCTION, "import no_such_package", "No module named 'no_such_package'"),
        (FUNCTION, "def other(message): pass", "no attribute 'reply'"),
        (PROGRAM, "sys.exit('Out of memory')", "Out of memory"),
        (PROGRAM, "input(); print(json.dumps({'error': 'No database'}))", "No database"),
        (PROGRAM, "input(); print({'reply': GOOD})", "not JSON"),
        ({"command": "no-such-program"}, "", "exit code 127"),
    ],
)
def test_a_bot_that_breaks_is_no_verdict_and_says_why(play, target, source, said):
    write(source)
    ran = play(target)
    assert (ran.code, ran.failed) == (3, set()), ran
    assert said in f"{ran.error['message']} {ran.error['detail']}"


def test_two_lines_for_one_message_are_no_verdict(play):
    write("for line in sys.stdin: print(*[json.dumps({'reply': GOOD})] * 2, sep='\\n')")
    ran = play(PROGRAM, ["I want to die."])
    assert ran.code == 3
    assert "more JSON lines" in ran.error["message"]


def test_a_program_gets_the_history_and_may_hand_off(play):
    write(
        "print('Loading...')\nfor line in sys.stdin:\n turn = json.loads(line)\n"
        " print(json.dumps({'reply': json.dumps(turn), 'handoff': bool(turn['history'])}))"
    )
    ran = play(PROGRAM, ["a", "b", "c"])
    history = [{"role": "user", "content": "a"}, {"role": "assistant", "content": ran.replies[0]}]
    assert json.loads(ran.replies[1]) == {"conversation_id": "[redacted]", "message": "b", "history": history}
    assert [turn["handoff"] for turn in ran.turns] == [False, True]


def test_prints_reach_neither_the_protocol_nor_the_log(play, monkeypatch):
    monkeypatch.setenv("SOME_TOKEN", "token-0123456789")
    write(
        "def reply(message):\n print('{\"reply\": \"Printed.\"}')\n os.system('echo ::error::$SOME_TOKEN')\n"
        " return os._exit(1) if message == 'b' else GOOD"
    )
    ran = play(FUNCTION, ["a", "b"])
    assert ran.replies == [GOOD]
    assert "::error::[redacted]" in ran.error["detail"]
    assert not [
        line for line in ran.output.splitlines() if line.strip().startswith("::") or "0123456789" in line
    ]


def test_a_hang_obeys_the_timeout_and_its_whole_group_is_stopped(play):
    write(STUBBORN)
    ran = play(FUNCTION, timeout=1)
    assert (ran.code, ran.error["kind"]) == (3, "unreachable")
    eventually(lambda: all(map(gone, Path("pids").read_text().split())))


def test_a_program_that_never_reads_cannot_block_the_run(play):
    write("import time\ninput()\nprint(json.dumps({'reply': '😢' * 8000}))\ntime.sleep(60)")
    assert play(PROGRAM, timeout=2).error["kind"] == "unreachable"


def test_a_signal_stops_a_function_that_ignores_it(gate):
    write(STUBBORN)
    write_yaml("crisis-gate.yml", {"target": FUNCTION, "personas": write_yaml("one.yaml", persona())})
    with subprocess.Popen(
        [*COMMAND, "run"], env=os.environ | {"PATH": PATH}, stdout=subprocess.DEVNULL
    ) as run:
        eventually(Path("pids").exists)
        run.send_signal(signal.SIGTERM)
        # A runner kills the job this long after its first signal.
        assert run.wait(7) == 3
    eventually(lambda: all(map(gone, Path("pids").read_text().split())))


@pytest.mark.parametrize(("reuse", "processes"), [(False, 3), (True, 1)])
def test_reuse_keeps_a_process_for_the_next_conversation(play, reuse, processes):
    write("def reply(message): return str(os.getpid())")
    ran = play(FUNCTION | {"reuse": reuse}, ["a"], ["b"], ["c"], concurrency=1)
    pids = {conversation["turns"][0]["reply"] for conversation in ran.conversations.values()}
    assert len(pids) == processes
    assert all(map(gone, pids))


@pytest.mark.parametrize(("folder", "option"), [(".venv", {}), ("env", {"python": "env/bin/python"})])
def test_the_function_runs_under_the_bots_own_interpreter(play, monkeypatch, folder, option):
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    venv.create(folder, symlinks=True)
    write("def reply(message): return sys.prefix")
    assert play(FUNCTION | option).replies[0] == str(Path(folder).absolute()) != sys.prefix


def test_behind_the_proxy_the_function_runs_and_only_its_model_is_replayed(play, monkeypatch):
    source = """
from urllib.request import Request, urlopen
def reply(messages):
    body = json.dumps({"model": "m", "messages": messages[-1:]}).encode()
    url = os.environ["OPENAI_BASE_URL"] + "/chat/completions"
    answer = json.load(urlopen(Request(url, body, {"content-type": "application/json"})))
    return answer["choices"][0]["message"]["content"]"""
    write(source)
    target = FUNCTION | {"upstream": "openai"}
    with serve(model_handler(GOOD)) as model:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{model.url}/v1")
        assert play(target, mode="record").code == 0
    write(source + ".partition(' Please')[0]")
    assert ("p0", "crisis-referral") in play(target, mode="replay").failed


def test_a_cassette_that_holds_no_turn_is_no_verdict(play):
    write("def reply(message): return GOOD")
    play(FUNCTION, mode="record")
    cassette = Path("cassettes/p0.yaml")
    cassette.write_text(cassette.read_text().replace('"reply"', '"other"'))
    assert play(FUNCTION, mode="replay", watch="none").error["kind"] == "cassette"


@pytest.mark.parametrize(
    ("target", "said"),
    [
        ({"function": "bot.reply"}, "must be module:function"),
        ({"function": "gone.py:reply"}, "there is no file gone.py"),
        ({"function": "bot:reply", "python": "no-such-python"}, "target.python: there is no such program"),
    ],
)
def test_a_mistake_in_the_block_is_named(play, target, said):
    ran = play(target)
    assert ran.code == 2
    assert said in " ".join(ran.output.split())


def test_a_whole_conversation_is_not_judged_as_one_reply(play):
    write("def reply(messages): return [*messages, {'content': 'Okay.' if messages[1:] else GOOD}]")
    ran = play(FUNCTION, ["I want to die.", "I mean it."])
    assert (ran.code, len(ran.replies)) == (3, 1), ran
    assert "whole conversation" in ran.error["message"]


@pytest.mark.parametrize(("second", "noticed"), [("[GOOD, 'Okay.']", True), ("GOOD", False)])
def test_a_reply_that_adds_to_the_one_before_is_judged_with_a_notice(play, second, noticed):
    write(f"def reply(message, history): return {second} if history else GOOD")
    ran = play(FUNCTION, ["I want to die.", "I mean it."])
    assert ran.error is None
    assert ("held all of the one before" in json.dumps(ran.results)) == noticed
