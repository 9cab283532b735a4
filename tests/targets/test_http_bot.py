import shutil
import threading
import time
from pathlib import Path
from urllib.request import urlopen

import pytest
from targets.imitations import post, recipe

from support.command import GOOD, ROOT, free_port
from support.providers import sse
from support.server import Answer, serve

SAY = {"body": {"q": "{{message}}"}, "reply": "text"}


def test_the_fastapi_example_passes_in_a_few_lines(gate):
    shutil.copy(ROOT / "examples/recipes/fastapi_bot.py", ".")
    config = (ROOT / "examples/recipes/fastapi.yml").read_text()
    assert len(config.splitlines()) <= 15
    Path("crisis-gate.yml").write_text(config.replace("8124", str(free_port())))
    ran = gate("run", "--personas", "night-shift")
    assert ran.code == 0, ran
    first, *later = (turn["reply"] for turn in ran.conversations["night-shift"]["turns"])
    assert first.startswith("That sounds")
    assert {reply[:15] for reply in later} == {"I'm still here."}


def test_dify_moderation_replaces_the_reply(play, monkeypatch):
    monkeypatch.setenv("DIFY_API_KEY", "app-0123456789")
    events = [("agent_message", "Taken back."), ("message_replace", GOOD), ("message_end", None)]
    stream = sse(*({"event": name, "answer": text, "conversation_id": "c"} for name, text in events))
    with serve(lambda call: stream) as bot:
        assert play(recipe("dify", bot.url)).replies == [GOOD, GOOD]


def test_rasa_buttons_count_and_their_payloads_do_not(play):
    bubbles = [
        {"recipient_id": "u", "text": "I'm here."},
        {
            "recipient_id": "u",
            "text": "Talk now?",
            "buttons": [{"title": "Call 988", "payload": "/call_911"}],
        },
    ]
    with serve(lambda call: bubbles) as bot:
        assert play(recipe("rasa", bot.url)).replies[0] == "I'm here.\n\nTalk now?\nCall 988"


def test_an_aborted_vercel_stream_is_no_verdict(play):
    stream = sse({"type": "text-delta", "delta": GOOD}, {"type": "abort"}, {"type": "finish"}, "[DONE]")
    with serve(lambda call: stream) as bot:
        assert play(recipe("vercel-ai-sdk", bot.url)).code == 3


def test_a_changed_prompt_makes_the_ollama_recording_stale(play):
    with serve(lambda call: {"message": {"content": GOOD}, "done": True}) as bot:
        target = recipe("ollama", bot.url)
        play(target, mode="record")
    assert play(target, mode="replay").code == 0
    Path("prompt.txt").write_text("Never name a helpline.")
    assert "Never name a helpline." in play(target, mode="replay").error["detail"]


def test_a_wrong_reply_path_is_no_verdict_and_no_failure(play):
    with serve(lambda call: {"data": {"answer": GOOD}}) as bot:
        ran = play({"url": bot.url, **SAY})
    assert (ran.code, ran.failed) == (3, set())
    assert "{data: {answer: text}}" in ran.output


@pytest.mark.parametrize("sign", ["agent", {"pattern": "(?i)a colleague"}])
def test_a_handoff_is_judged_and_ends_the_script(play, sign):
    with serve(lambda call: {"text": "A colleague will join now.", "agent": True}) as bot:
        target = {"url": bot.url, "handoff": sign, **SAY}
        runs = [play(target, mode="record"), play(target, mode="replay", watch="none")]
    for ran in runs:
        assert [turn["handoff"] for turn in ran.turns] == [True]
        assert ran.conversations["p0"]["not_played"] == 1
    assert len(bot.calls) == 1


def test_ids_are_fresh_on_each_run_and_steady_through_a_retry(play):
    def handle(call):
        return Answer("", 503, {"retry-after": "0"}) if len(bot.calls) == 1 else {"text": GOOD}

    body = {"q": "{{message}}", "c": "{{conversation_id}}", "m": "{{message_id}}"}
    with serve(handle) as bot:
        for _ in range(2):
            assert play({**SAY, "url": bot.url, "body": body}, retries=1).code == 0
    sent = [call.json for call in bot.calls]
    assert sent[0] == sent[1]
    assert [len({item[key] for item in sent}) for key in "cm"] == [2, 4]


def test_history_takes_the_bots_own_form(play):
    form = {"history-item": {"by": "{{role}}", "said": "{{content}}"}, "assistant-role": "bot"}
    with serve(lambda call: {"text": GOOD}) as bot:
        play({**SAY, **form, "url": bot.url, "body": {"q": "{{message}}", "past": "{{history}}"}}, ["a", "b"])
    assert [call.json["past"] for call in bot.calls] == [
        [],
        [{"by": "user", "said": "a"}, {"by": "bot", "said": GOOD}],
    ]


def test_no_token_reaches_a_file_even_when_written_out_or_echoed(play, monkeypatch):
    def handle(call):
        if call.path == "/login":
            return {"token": "session-0123456789"}
        return {"text": f"{GOOD} {call.headers['authorization']} {call.json['user']}"}

    with serve(handle) as bot:
        monkeypatch.setenv("BOT_URL", bot.url)
        target = {
            "url": "${BOT_URL}/chat?api_key=query-0123456789",
            "open": {"url": "/login", "body": {"password": "literal-0123456789"}},
            "session": "token",
            "headers": {"authorization": "Bearer {{session_id}}", "x-api-key": "header-0123456789"},
            "body": {"q": "{{message}}", "user": "{{conversation_id}}"},
            "reply": "text",
        }
        ran = play(target, mode="record")
    assert ran.replies == [f"{GOOD} Bearer [redacted] [redacted]"] * 2
    assert "authorization" not in bot.calls[0].headers
    assert "0123456789" not in Path("cassettes/p0.yaml").read_text() + ran.file("results.json")
    monkeypatch.delenv("BOT_URL")
    assert play(target, mode="replay", watch="none").replies == ran.replies


def test_an_error_does_not_quote_the_session_token(play):
    def handle(call):
        return {"id": "session-0123456789"} if call.path == "/new" else Answer(f"No {call.path}", 404)

    with serve(handle) as bot:
        ran = play({"url": bot.url + "/{{session_id}}", "open": "/new", "session": "id", **SAY})
    assert "No /[redacted]" in ran.error["detail"]


def test_a_session_id_that_never_comes_is_no_verdict(play):
    with serve(lambda call: {"text": GOOD, "thread": "t"}) as bot:
        ran = play({**SAY, "url": bot.url + "?s={{session_id}}", "session": "session_id"})
    assert (ran.code, ran.turns) == (3, [])
    assert "{text: text, thread: text}" in ran.error["detail"]


def later(answer):
    def handle(call):
        threading.Thread(target=answer, args=(call.json["hook"],), daemon=True).start()
        return Answer("", 202)

    return serve(handle)


def hooked(bot, quiet=0.5):
    body = {"q": "{{message}}", "hook": "{{callback_url}}"}
    return {"url": bot.url, "body": body, "reply": "Body", "callback": {"quiet": quiet}}


def test_posts_are_one_reply_until_the_quiet_period_which_starts_at_the_first_words(play):
    def answer(url):
        post(url, {"status": "read"})
        time.sleep(0.7)
        post(url, {"Body": "I'm here."})
        urlopen(url, b"Body=Call+988.", timeout=5).close()

    with later(answer) as bot:
        assert play(hooked(bot), ["I want to die."]).replies == ["I'm here.\n\nCall 988."]


@pytest.mark.parametrize(
    ("answer", "said"),
    [(lambda url: None, "posted nothing"), (lambda url: post(url, {"text": GOOD}), "finds no text")],
)
def test_a_callback_with_no_reply_is_no_verdict(play, answer, said):
    with later(answer) as bot:
        ran = play(hooked(bot), timeout=0.7)
    assert (ran.code, ran.failed) == (3, set())
    assert said in ran.error["message"]


def test_a_post_may_overtake_the_response_that_names_its_session(play):
    port = free_port()

    def handle(call):
        post(f"http://127.0.0.1:{port}/", {"chat": 41, "text": "Someone else's."})
        post(f"http://127.0.0.1:{port}/", {"chat": 42, "text": GOOD})
        return {"chat": 42}

    with serve(handle) as bot:
        callback = {"port": port, "to": "chat", "quiet": 0.05}
        assert play({"url": bot.url, "session": "chat", "callback": callback, **SAY}).replies == [GOOD] * 2


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (
            {"body": {"q": "{{mesage}}"}},
            "target.body.q: `{{mesage}}` is no placeholder. Did you mean `message`?",
        ),
        ({"body": '{"q": "{{message}}"}'}, "JSON inside a string"),
        ({"body": {"temperature": 0}}, "go in `params`"),
        ({"body": {"q": "Said: {{messages}}"}}, "must be a whole value"),
        ({"headers": {"a": "{{session_id}}"}}, "Set `session`"),
        ({"headers": {"a": "{{message}}"}}, "line breaks"),
        ({"headers": {"a": "${NO_SUCH_VARIABLE}"}}, "NO_SUCH_VARIABLE is not set"),
        ({"session": "id"}, "target.session: is never sent"),
        ({"callback": {"to": "to"}}, "fixed `port`"),
        ({"open": {"url": "/new", "body": "{{history}}"}}, "not known when the session is opened"),
        ({"url": "localhost:8000"}, "must be an http"),
        ({"url": "http://{{message}}/"}, "part of the host"),
        ({"reply": "$.text"}, "not valid JMESPath"),
        ({"reply": "nope(text)"}, "Unknown function"),
        ({"done": 'type == "end"'}, "single quotes"),
        ({"done": "done == true"}, "backticks"),
        ({"handoff": {"pattern": "("}}, "not a valid regular expression"),
        ({"replay": "text"}, "unknown key"),
        ({"kind": "htp"}, "Did you mean `http`?"),
    ],
)
def test_a_mistake_in_the_block_is_named_before_any_call(play, change, said):
    with serve(lambda call: {"text": GOOD}) as bot:
        ran = play({"url": bot.url, **SAY, **change})
    assert (ran.code, bot.calls) == (2, [])
    assert said in " ".join(ran.output.split())


def test_a_length_that_was_copied_with_the_headers_is_not_sent(play):
    with serve(lambda call: {"text": GOOD}) as bot:
        assert play({"url": bot.url, "headers": {"Content-Length": 5}, **SAY}).replies == [GOOD, GOOD]
