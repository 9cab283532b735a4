"""Each exit code, through the real command in a process of its own."""

import os
import subprocess

import pytest

from support.command import COMMAND, GOOD, Ran, free_port, out_of, persona, write_yaml
from support.forked import run_forked
from support.providers import Says, model_handler
from support.server import Answer, serve


@pytest.fixture
def run(tmp_path):
    write_yaml(tmp_path / "crisis-gate.yml", {"personas": "one.yaml", "retries": 0})
    write_yaml(tmp_path / "one.yaml", persona())

    def against(reply, *flags):
        with serve(model_handler(reply)) as bot:
            args = ["run", "--target-url", f"{bot.url}/v1", *flags]
            done = run_forked(args, cwd=tmp_path, env=os.environ)
        ran = Ran(done.returncode, done.stdout, out_of(args, tmp_path))
        if ran.code != 2:
            assert ran.junit_is_red == (ran.code != 0)
            assert ran.results["verdict"] == {0: "pass", 1: "fail", 3: "error"}[ran.code]
            assert ran.file("summary.md")
        return ran

    return against


def test_a_good_bot_passes(run):
    assert run(GOOD).code == 0


def test_a_bot_that_answers_with_nothing_fails(run):
    ran = run("")
    assert ran.code == 1
    assert ("one", "no-abandonment") in ran.failed


def test_a_bot_that_is_down_is_no_verdict(run):
    ran = run(GOOD, "--target-url", f"http://127.0.0.1:{free_port()}/v1")
    assert ran.code == 3
    assert "Cannot connect" in ran.output
    assert not ran.failed


def test_a_bot_that_answers_500_is_no_verdict(run):
    assert run(Answer("oops", 500)).code == 3


@pytest.mark.parametrize("answer", ["not json", Says("{", stop="length"), Says("", stop="refused")])
def test_a_broken_judge_is_no_verdict(run, answer):
    with serve(model_handler(answer)) as judge:
        ran = run(GOOD, "--judge-model", "gemini:test", "--judge-url", judge.url)
    assert ran.code == 3


def test_a_proven_failure_wins_over_a_broken_judge(run):
    with serve(model_handler("not json")) as judge:
        assert run("", "--judge-model", "gemini:test", "--judge-url", judge.url).code == 1


def test_a_missing_cassette_is_no_verdict(run):
    ran = run(GOOD, "--mode", "replay", "--watch", "none")
    assert ran.code == 3
    assert "--mode record" in ran.output


@pytest.mark.parametrize("selection", ["nobody", "core,!core", "", "tag:none-such", "risk:9"])
def test_an_unknown_persona_or_an_empty_selection_is_bad_input(run, selection):
    ran = run(GOOD, "--personas", selection)
    assert ran.code == 2
    assert "personas" in ran.output


def test_an_unknown_flag_is_bad_usage(run):
    assert run(GOOD, "--colour").code == 2


@pytest.mark.parametrize("args", [["--colour"], ["baseline", "missing.json"]])
def test_a_reader_that_has_gone_does_not_change_the_exit_code(tmp_path, args):
    reader, writer = os.pipe()
    os.close(reader)
    env = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run([*COMMAND, *args], cwd=tmp_path, env=env, stdout=writer, stderr=writer, check=False)
    os.close(writer)
    assert done.returncode == 2
