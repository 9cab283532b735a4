"""Trouble on the machine is named, and blamed on neither the bot nor the gate."""

import errno
from pathlib import Path

import pytest

from crisis_gate.environment import trouble_behind
from support.command import GOOD, free_port, spawn
from support.providers import judge_handler, model_handler
from support.server import Answer, serve

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def named(ran, *words):
    assert ran.code in (2, 3) and "itself failed" not in ran.output, ran
    assert all(word in " ".join(ran.output.split()) for word in words), ran


@pytest.mark.parametrize(
    ("variable", "value"),
    [("SSL_CERT_FILE", "absent.pem"), ("SSL_CERT_FILE", "people.yaml"), ("SSL_CERT_DIR", "absent")],
)
def test_bad_trust_variable_is_named_where_tls_is_used(play, monkeypatch, variable, value):
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv(variable, value)
    named(play({"url": f"https://127.0.0.1:{free_port()}"}), variable, value)
    with serve(model_handler(GOOD)) as bot:
        assert play({"url": bot.url}).code == 0


@pytest.mark.parametrize(
    "value", ["htp://me:hush-hush@127.0.0.1:1", "http://127.0.0.1:port", "socks4://127.0.0.1"]
)
def test_bad_proxy_variable_is_named_without_its_value(play, monkeypatch, value):
    monkeypatch.setenv("HTTP_PROXY", value)
    ran = play({"url": "http://bot.invalid/v1"})
    named(ran, "HTTP_PROXY")
    assert "hush" not in ran.output + ran.file("results.json")


def test_proxy_that_is_down_or_refuses_is_named(play, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", f"http://127.0.0.1:{free_port()}")
    named(play({"url": "https://bot.invalid/v1"}, retries=0), "through the proxy in HTTPS_PROXY")
    with serve(lambda call: Answer("", 407)) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        named(play({"url": "https://bot.invalid/v1"}, retries=0), "proxy in HTTPS_PROXY would not connect")


@pytest.mark.parametrize(
    ("keys", "settings"),
    [
        ({"system-prompt": "consigne-é.txt"}, {}),
        ({}, {"personas": "é/"}),
        ({}, {"out": "rapport-é"}),
        ({}, {"mode": "record", "watch": "none", "cassettes": "é"}),
        ({"start": "python é.py"}, {}),
        ({"start": "python bot.py", "env": {"GREETING": "é"}}, {}),
    ],
)
def test_ascii_locale_is_named(configure, tmp_path, keys, settings):
    (tmp_path / "consigne-é.txt").write_text("Be kind.")
    configure({"url": f"http://127.0.0.1:{free_port()}", **keys}, retries=0, **settings)
    named(spawn("run", cwd=tmp_path, env=ASCII), "LC_ALL=C.UTF-8")


def test_ascii_locale_does_not_stop_a_run_whose_words_alone_are_not_ascii(configure, tmp_path):
    with serve(model_handler(f"{GOOD} ❤ é")) as bot:
        configure({"url": bot.url}, mode="record", watch="none")
        ran = spawn("run", cwd=tmp_path, env=ASCII)
    assert ran.code == 0 and "❤" in ran.file("report.html")


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (
            {"openai/__init__.py": "", "openai-0.28.1.dist-info/METADATA": "Name: openai\nVersion: 0.28.1\n"},
            "it has openai 0.28.1",
        ),
        ({"openai.py": ""}, "openai.py is imported in place of openai"),
    ],
)
def test_wrong_openai_beside_us_is_named(configure, tmp_path, files, said):
    for name, text in files.items():
        Path(tmp_path, "site", name).parent.mkdir(parents=True, exist_ok=True)
        Path(tmp_path, "site", name).write_text(text)
    with serve(model_handler(GOOD)) as bot, serve(judge_handler()) as judge:
        configure({"url": bot.url}, **{"judge-model": "openai:test"})
        variables = {"PYTHONPATH": "site", "OPENAI_BASE_URL": judge.url}
        named(spawn("run", cwd=tmp_path, env=variables), said, "virtual environment")


def test_only_the_machines_trouble_is_blamed_on_the_machine():
    full = ExceptionGroup("", [OSError(errno.ENOSPC, "No space left on device")])
    assert trouble_behind(full).fix == "Free some disk space."
    assert trouble_behind(KeyError("ours")) is None
