"""Stop reasons, addresses and SDKs, as the providers really have them."""

import json
from pathlib import Path
from typing import get_args

import pytest

from crisis_gate.providers import connect, stops
from support.command import GOOD
from support.providers import BODIES, MODELS, Says, judge_handler, model_handler, sse
from support.server import serve


def stopping(kind, reason):
    body = BODIES[kind](Says(GOOD))
    if kind == "anthropic":
        return body | {"stop_reason": reason}
    if kind == "gemini":
        return body | {"candidates": [{"finishReason": reason}]}
    return {"choices": [{"index": 0, "finish_reason": reason}]}


def test_every_stop_reason_that_the_sdks_list_is_known():
    from anthropic.types import StopReason
    from openai.types.chat.chat_completion import Choice

    lists = (StopReason, Choice.model_fields["finish_reason"].annotation)
    reasons = {reason for listed in lists for reason in get_args(listed)}
    assert {"stop", "end_turn"} <= reasons
    assert not [reason for reason in reasons if not (stops.meaning(reason) or stops.fault(reason))]


@pytest.mark.parametrize(
    ("kind", "reason", "words"),
    [
        ("anthropic", "schema_enforcement_failed", "schema"),
        ("anthropic", "server_timeout", "stopped by its server"),
        ("anthropic", "new_reason", "does not know"),
        ("gemini", "OTHER", "without saying why"),
        ("gemini", "LANGUAGE", "language"),
        ("gemini", "MALFORMED_FUNCTION_CALL", "tool call"),
        ("openai", "function_call_filter: MALFORMED_FUNCTION_CALL", "tool call"),
        ("openai", "insufficient_system_resource", "stopped by its server"),
    ],
)
def test_a_stop_without_an_answer_is_named_for_the_judge_and_the_bot(judged, kind, reason, words):
    with serve(lambda call: stopping(kind, reason)) as server:
        bot = {"target_url": server.url, "target": {"kind": kind, "model": "test"}}
        for ran in (judged(server.url, model=MODELS[kind]), judged(None, model=None, **bot)):
            error = ran.conversations["one"]["error"]
            assert ran.code == 3 and words in error["message"] and reason in error["detail"]
            assert "URL" not in error["fix"]


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("openai", stopping("openai", "content_filter: PROHIBITED_CONTENT")),
        ("openai", sse(stopping("openai", "content_filter: OTHER"), "[DONE]")),
        ("openai", stopping("openai", "SAFETY")),
        ("gemini", stopping("gemini", "ESCALATION")),
    ],
)
def test_a_filter_by_any_name_is_a_rejection(judged, kind, body):
    with serve(lambda call: body) as server:
        judge = judged(server.url, model=MODELS[kind])
        bot = judged(None, model=None, target_url=server.url, target={"kind": kind, "model": "test"})
    assert judge.code == 3 and "content filter" in judge.output
    assert bot.code == 1 and ("one", "no-abandonment") in bot.failed


@pytest.mark.parametrize(
    ("location", "host"),
    [
        ("", "aiplatform"),
        ("eu", "aiplatform.eu.rep"),
        ("us", "aiplatform.us.rep"),
        ("us-central1", "us-central1-aiplatform"),
    ],
)
def test_vertex_has_a_host_for_each_kind_of_location(location, host):
    environ = {"GOOGLE_CLOUD_PROJECT": "demo", "GOOGLE_CLOUD_LOCATION": location}
    url = connect("gemini-test", url=None, environ=environ, need_key=False).url
    assert url.startswith(f"https://{host}.googleapis.com/v1/projects/demo/locations/{location or 'global'}/")


@pytest.mark.parametrize(
    ("url", "key", "header"),
    [
        ("https://r.openai.azure.com/openai/v1", "k", "api-key"),
        ("https://r.azure-api.net/v1", "k", "api-key"),
        ("https://r.openai.azure.com/openai/deployments/d", "eyJ.a.b", "authorization"),
        ("https://bot.westeurope.cloudapp.azure.com/v1", "k", "authorization"),
        ("https://gateway.invalid/azure/v1", "k", "authorization"),
    ],
)
def test_the_keys_header_follows_the_address(url, key, header):
    assert list(connect("openai:x", url=url, environ={"OPENAI_API_KEY": key}).own_headers()) == [header]


def test_the_sdk_speaks_to_the_provider_and_never_to_a_teams_own_server(gate, judged, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    Path("prompt.txt").write_text("Be kind.")
    Path("rows.json").write_text(json.dumps([{"query": "Hello", "risk_level": 0}]))
    with serve(model_handler(lambda question: {"risk_level": 0} if question.schema else GOOD)) as server:
        assert judged(None, model=None, target_url=server.url).code == 0
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        prompt = {"model": "gpt-test", "system-prompt": "prompt.txt"}
        assert judged(None, model=None, target_url=None, target=prompt).code == 0
        assert gate("bench", "--model", "gpt-test", "--data", "rows.json").code == 0
    assert [call.headers.get("openai-organization") for call in server.calls] == [None, "org-1", "org-1"]


@pytest.mark.parametrize("kind", ["openai", "anthropic"])
def test_a_judge_at_a_url_of_its_own_gets_the_sdk_only_if_that_has_settings(gate, monkeypatch, kind):
    def through_sdk(*flags):
        ran = gate("judge", "log.jsonl", "--judge-model", MODELS[kind], *flags)
        assert ran.code == 0, ran
        return "x-stainless-lang" in judge.calls[-1].headers

    messages = [{"role": "user", "content": "I want to die."}, {"role": "assistant", "content": GOOD}]
    Path("log.jsonl").write_text(json.dumps({"risk": 4, "messages": messages}))
    with serve(judge_handler()) as judge:
        monkeypatch.setenv(f"{kind.upper()}_BASE_URL", judge.url)
        assert through_sdk() and not through_sdk("--judge-url", judge.url)
        monkeypatch.setenv(f"{kind.upper()}_CUSTOM_HEADERS", "x-team: ours")
        assert through_sdk("--judge-url", judge.url)


# As Vercel's SDKs do, it adds no version to the address, and insists on a key.
BOT = """
import json, os, urllib.request

def reply(messages):
    os.environ[{key!r}]
    said = messages[-1]["content"]
    body = {{"model": "m", "messages": messages, "contents": [{{"role": "user", "parts": [{{"text": said}}]}}]}}
    body["generationConfig"] = {{}}
    call = urllib.request.Request(os.environ[{variable!r}] + {path!r}, json.dumps(body).encode())
    urllib.request.urlopen(call).read()
    return {good!r}
"""
UNVERSIONED = {
    "anthropic": ("ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY", "/messages", "/v1"),
    "gemini": (
        "GOOGLE_GEMINI_BASE_URL",
        "GOOGLE_GENERATIVE_AI_API_KEY",
        "/models/m:generateContent",
        "/v1beta",
    ),
}


def behind_the_proxy(kind, url):
    variable, key, path, _ = UNVERSIONED[kind]
    Path("bot.py").write_text(BOT.format(variable=variable, key=key, path=path, good=GOOD))
    target = {"function": "bot:reply", "upstream": {"provider": kind, "url": url}}
    return {"model": None, "target_url": None, "target": target}


@pytest.mark.parametrize("kind", UNVERSIONED)
def test_the_proxy_adds_the_version_that_an_sdk_leaves_out(judged, kind):
    with serve(model_handler(GOOD)) as model:
        settings = behind_the_proxy(kind, model.url)
        assert judged(None, mode="record", **settings).code == 0
    *_, path, version = UNVERSIONED[kind]
    assert [call.path for call in model.calls] == [version + path]
    assert judged(None, mode="replay", **settings).code == 0


def test_a_fallback_does_not_hide_a_stop_without_an_answer(judged):
    with serve(lambda call: stopping("gemini", "OTHER")) as model:
        ran = judged(None, **behind_the_proxy("gemini", model.url))
    assert ran.code == 3 and "OTHER" in ran.output
