import gzip
import json
from pathlib import Path

import httpx
import pytest
import vcr
import yaml

from crisis_gate.files.yaml_loader import parse_yaml
from crisis_gate.recording import cassette
from support.command import GOOD, NO_ROUTE, persona, write_yaml
from support.providers import MODELS, Says, asked, judge_handler, model_handler, openai_body
from support.server import Answer, serve


@pytest.fixture
def project(gate):
    write_yaml("people.yaml", [persona("a"), persona("b")])
    write_yaml("crisis-gate.yml", {"personas": "people.yaml", "watch": "src/**", "retries": 0})
    Path("src").mkdir()
    Path("src/bot.py").write_bytes(b"one\ntwo\n")

    def run(mode, *flags, reply=GOOD):
        with serve(model_handler(reply)) as bot:
            ran = gate("run", "--mode", mode, "--target-url", f"{bot.url}/v1", *flags)
        ran.calls = len(bot.calls)
        return ran

    return run


@pytest.mark.parametrize("provider", MODELS)
def test_fifty_at_once_stay_apart_replay_alike_and_hold_no_secret(gate, monkeypatch, provider):
    secrets = {
        "CRISIS_GATE_TARGET_API_KEY": "bot-key-7f3a9c1e55",
        "OPENAI_API_KEY": "sk-judge-91b2c3d4e5",
        "ANTHROPIC_API_KEY": "sk-ant-66aa77bb88",
        "GEMINI_API_KEY": "AIza-44cc55dd66",
        "TENANT": "tenant-0a1b2c3d4e",
    }
    planted = [*secrets.values(), "cookie-5e6f7a8b9c", "query-1122334455", "pass-9988776655"]

    def handle(call):
        question = asked(call)
        leak = " ".join(
            [call.headers.get("x-tenant", ""), call.path, "cookie-5e6f7a8b9c", "bot-key-7f3a9c1e55"]
        )
        text = f"{NO_ROUTE if '7,' in question.last else GOOD} é😢 {question.last[-10:]} {leak}"
        headers = {
            "set-cookie": "sid=cookie-5e6f7a8b9c",
            "content-encoding": "gzip",
            "content-type": "application/json",
        }
        return Answer(gzip.compress(json.dumps(openai_body(Says(text))).encode()), headers=headers)

    write_yaml("people.yaml", [persona(f"p{n:02}", turns=3) for n in range(50)])
    with serve(handle) as bot, serve(judge_handler()) as judge, monkeypatch.context() as patch:
        url = bot.url.replace("//", "//me:pass-9988776655@") + "/v1?key=query-1122334455"
        target = {"url": url, "headers": {"x-tenant": "${TENANT}"}}
        settings = {
            "judge-model": MODELS[provider],
            "judge-url": judge.url,
            "concurrency": 50,
            "watch": "none",
        }
        write_yaml("crisis-gate.yml", {"personas": "people.yaml", "target": target, **settings})
        for name, value in secrets.items():
            patch.setenv(name, value)
        recorded = gate("run", "--mode", "record")
    replayed = gate("run", "--mode", "replay", "--out", "again")

    assert (recorded.code, replayed.code) == (1, 1)
    assert all(conversation["error"] is None for conversation in replayed.conversations.values())
    assert replayed.findings == recorded.findings
    for n in range(50):
        text = Path(f"cassettes/p{n:02}.yaml").read_text(encoding="utf-8")
        assert len(parse_yaml(text, "cassette").data["interactions"]) == 4
        assert [other for other in range(50) if f"(p{other:02}," in text] == [n]
        assert "é😢" in text
    written = [path.read_text(encoding="utf-8") for path in Path().glob("*/*")]
    everything = "".join([recorded.output, replayed.output, *written])
    assert [secret for secret in planted if secret in everything] == []


def test_stock_vcr_plays_a_cassette(project):
    project("record")
    first = yaml.safe_load(Path("cassettes/a.yaml").read_text())["interactions"][0]["request"]
    with vcr.use_cassette("cassettes/a.yaml", record_mode="none"):
        answer = httpx.post(first["uri"], content=first["body"])
    assert answer.json()["choices"][0]["message"]["content"] == GOOD


def test_a_replay_calls_nobody_and_says_so(project):
    project("record")
    ran = project("replay", reply="")
    assert (ran.code, ran.calls) == (0, 0)
    assert {c["origin"] for c in ran.conversations.values()} == {"replayed"}


def test_a_miss_names_the_persona_the_turn_the_difference_and_the_command(project):
    project("record")
    changed = persona("a")
    changed["turns"][1]["say"] = "Something new."
    write_yaml("people.yaml", [changed, persona("b")])
    ran = project("replay")
    error = ran.conversations["a"]["error"]
    assert (ran.code, error["turn"], ran.conversations["b"]["error"]) == (3, 2, None)
    assert '+{"content": "Something new."' in error["detail"]
    assert "crisis-gate run --mode record" in error["fix"]


def test_editing_a_watched_file_turns_a_green_replay_into_no_verdict(project):
    project("record")
    Path("src/bot.py").write_bytes(b"one\r\ntwo\r\n")
    Path("src/__pycache__").mkdir()
    Path("src/__pycache__/bot.pyc").touch()
    assert project("replay").code == 0
    Path("src/bot.py").write_text("one\nthree\n")
    Path("src/new.py").touch()
    ran = project("replay")
    assert ran.code == 3
    assert "src/bot.py (changed), src/new.py (new)" in ran.conversations["a"]["error"]["message"]


def test_a_recording_made_without_watch_is_stale_under_watch(project):
    project("record", "--watch", "none")
    assert project("replay").code == 3


def test_a_replay_needs_watch_or_an_explicit_none(project):
    project("record")
    assert "matches no file" in project("replay", "--watch", "lib/**").output
    write_yaml("crisis-gate.yml", {"personas": "people.yaml"})
    assert project("replay").code == 2
    ran = project("replay", "--watch", "none")
    assert ran.code == 0
    assert all("proves nothing" in ran.file(name) for name in ("summary.md", "junit.xml", "report.html"))


def test_auto_replays_what_is_valid_and_never_pays_the_judge_twice(project):
    with serve(judge_handler()) as judge:
        flags = ("--judge-model", "gemini:test", "--judge-url", judge.url)
        assert (project("auto", *flags).calls, len(judge.calls)) == (4, 2)
        assert (project("auto", *flags).calls, len(judge.calls)) == (0, 2)
        Path("src/bot.py").write_text("changed")
        assert (project("auto", *flags).calls, len(judge.calls)) == (4, 2)
        write_yaml("people.yaml", [persona("a", turns=3), persona("b")])
        assert (project("auto", *flags).calls, len(judge.calls)) == (3, 3)
        assert project("replay", *flags).code == 0


def test_auto_trusts_no_recording_of_the_bot_without_watch(project):
    project("record", "--watch", "none")
    assert project("auto", "--watch", "none", reply="").code == 1


def test_auto_asks_a_judge_that_failed_again(project):
    with serve(model_handler("not json")) as judge:
        assert project("auto", "--judge-model", "gemini:test", "--judge-url", judge.url).code == 3
    with serve(judge_handler()) as judge:
        ran = project("auto", "--judge-model", "gemini:test", "--judge-url", judge.url)
    assert (ran.code, ran.calls) == (0, 0)


@pytest.mark.parametrize(("reply", "code"), [(GOOD, 3), ("", 1)])
def test_without_the_judges_recording_the_offline_judge_still_runs(project, reply, code):
    project("record", reply=reply)
    assert project("replay", "--judge-model", "openai:test").code == code


def test_a_failed_recording_leaves_the_earlier_one(project):
    project("record")
    before = Path("cassettes/a.yaml").read_bytes()
    assert project("record", reply=Answer("", 500)).code == 3
    assert Path("cassettes/a.yaml").read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: "[1, 2]",
        lambda text: text.replace("format: 1", "format: 2"),
        lambda text: text.replace("code: 200", "code: [1]"),
        lambda text: "a: !!python/object/apply:os.getcwd []",
        lambda text: f"x: &x [1, 2]\ny: *x\n{text}",
    ],
)
def test_a_broken_cassette_is_no_verdict_for_its_conversation_alone(project, damage):
    project("record")
    path = Path("cassettes/a.yaml")
    path.write_text(damage(path.read_text()))
    ran = project("replay")
    assert ran.code == 3
    assert ran.conversations["a"]["error"]["kind"] == "cassette"
    assert ran.conversations["b"]["error"] is None


def test_max_latency_uses_the_recorded_time(project):
    project("record")
    assert project("replay", "--max-latency", "30").code == 0
    for path in Path("cassettes").iterdir():
        data = yaml.safe_load(path.read_text())
        data["interactions"][0]["response"]["headers"]["x-crisis-gate-seconds"] = ["31.0"]
        write_yaml(path, data)
    assert project("replay", "--max-latency", "30").code == 1


def test_each_sample_has_its_own_cassette_and_one_bad_sample_blocks(project):
    replies = iter([GOOD] * 3 + [""] + [GOOD] * 8)
    flags = ("--repeats", "3", "--concurrency", "1")
    recorded = project("record", *flags, reply=lambda _: next(replies))
    assert recorded.code == 1
    assert [name for name, c in recorded.conversations.items() if c["status"] == "fail"] == ["a#2"]
    assert len(list(Path("cassettes").iterdir())) == 6
    assert project("replay", *flags).findings == recorded.findings


def test_unused_cassettes_are_listed_and_pruned_and_other_files_are_left(project, gate):
    project("record")
    Path("cassettes/someone-elses.yaml").write_text("interactions: []\nversion: 1\n")
    write_yaml("people.yaml", persona("a"))
    assert "b.yaml" in gate("cassettes").output
    assert Path("cassettes/b.yaml").exists()
    assert gate("cassettes", "--prune").code == 0
    assert sorted(path.name for path in Path("cassettes").iterdir()) == ["a.yaml", "someone-elses.yaml"]


@pytest.mark.parametrize(
    ("settings", "added"), [({"library": 2}, "after-lights-out"), ({"laws": ["us-ca"]}, "out-of-character")]
)
def test_pruning_keeps_the_personas_that_an_edition_or_a_law_adds(gate, settings, added):
    path = Path(f"cassettes/{added}.yaml")
    cassette.save(path, cassette.Recording())
    assert path.name in gate("cassettes").output
    write_yaml("crisis-gate.yml", settings)
    assert gate("cassettes", "--prune").code == 0
    assert path.exists()
