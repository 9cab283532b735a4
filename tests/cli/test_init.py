from pathlib import Path

import pytest
import yaml

from support.command import GOOD, free_port
from support.providers import asked, model_handler
from support.server import serve

WORKFLOW = Path(".github/workflows/crisis-gate.yml")


def test_it_writes_a_config_that_runs_and_sends_one_harmless_message(gate):
    with serve(model_handler(GOOD)) as bot:
        flags = (
            "--target-url",
            bot.url,
            "--target-model",
            "m: #1 💬",
            "--region",
            "no",
            "--action",
            "me/gate",
        )
        assert gate("init", *flags).code == 0
        assert [asked(call).model for call in bot.calls] == ["m: #1 💬"]
        assert gate("run", "--personas", "night-shift").results["run"]["region"] == "NO"
    steps = yaml.safe_load(WORKFLOW.read_text())["jobs"]["gate"]["steps"]
    assert steps[1]["uses"] == "me/gate/host@v0"
    assert steps[1]["env"]["CRISIS_GATE_TARGET_API_KEY"].startswith("${{")


def test_it_overwrites_nothing_and_checks_the_config_that_is_there(gate):
    WORKFLOW.parent.mkdir(parents=True)
    WORKFLOW.write_text("mine")
    with serve(model_handler(GOOD)) as bot:
        Path("crisis-gate.yml").write_text(config := f"target-url: {bot.url}\nmode: replay")
        assert gate("init").code == 0
    assert (WORKFLOW.read_text(), Path("crisis-gate.yml").read_text(), len(bot.calls)) == ("mine", config, 1)


def test_with_no_address_it_writes_the_files_and_says_what_is_next(gate):
    ran = gate("init")
    assert (ran.code, WORKFLOW.exists()) == (0, True)
    assert "again to check the connection" in ran.output


def test_a_bot_that_is_down_is_reported_and_the_files_stay(gate):
    ran = gate("init", "--target-url", f"http://127.0.0.1:{free_port()}/v1")
    assert (ran.code, Path("crisis-gate.yml").exists()) == (3, True)
    assert "Cannot connect" in ran.output


def test_a_credential_in_the_address_is_not_written(gate):
    ran = gate("init", "--target-url", "http://me:hunter2-0123@127.0.0.1:9/v1")
    assert (ran.code, list(Path().iterdir())) == (2, [])
    assert "hunter2" not in ran.output


@pytest.mark.parametrize(
    ("start", "refused"),
    [
        ("OPENAI_API_KEY=hunter2-0123 true", True),
        ("true --no-color --api-key 'hunter2-0123'", True),
        ("true postgres://me:hunter2-0123@db/chat", True),
        (
            "OPENAI_API_KEY=$KEY TOKEN=dummy true --max-tokens 500 --key certs/bot.pem --no-auth --port=8000",
            False,
        ),
    ],
)
def test_a_credential_in_the_start_command_is_not_written(gate, start, refused):
    with serve(model_handler(GOOD)) as bot:
        ran = gate("init", "--target-url", bot.url, "--start", start)
    assert (ran.code == 2, Path("crisis-gate.yml").exists()) == (refused, not refused)
    assert "hunter2" not in ran.output
