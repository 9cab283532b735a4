import asyncio
import json
import socket
import subprocess
import sys

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from crisis_gate.errors import BadResponse, Unreachable
from crisis_gate.network.client import Network
from crisis_gate.providers import Message, Prompt, connect
from crisis_gate.recording.channel import Channel
from crisis_gate.results import Usage
from support.providers import MODELS, Says, asked, model_handler
from support.server import Answer, Hangup, serve

KEY = "sk-planted-0123456789"
KEYS = dict.fromkeys(("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GEMINI_API_KEY"), KEY)
SCHEMA = {"type": "object", "properties": {}, "required": [], "additionalProperties": False}
MESSAGES = [Message("user", 'Olá "x"\n🙂'), Message("assistant", "Hi"), Message("user", "Again")]
PROMPT = Prompt("Be kind.", MESSAGES, SCHEMA, cache_system=True)

each_provider = pytest.mark.parametrize("name", MODELS.values())


def complete(name, url, prompts=(PROMPT,), environ=KEYS):
    provider = connect(name, url=url, environ=environ)

    async def one(network, prompt):
        async with Channel(network, "judge") as channel:
            return await provider.complete(channel, prompt)

    async def main():
        network = Network(timeout=20, retries=0)
        return await asyncio.gather(*(one(network, prompt) for prompt in prompts))

    return asyncio.run(main())


@each_provider
def test_the_prompt_and_key_arrive_and_the_answer_returns(name):
    with serve(model_handler(Says("Olá 🙂", cached_tokens=60))) as server:
        [answer] = complete(name, server.url)
    [call] = server.calls
    question = asked(call)
    assert f"{question.protocol}:{question.model}" == name
    assert (question.system, question.messages, question.schema) == ("Be kind.", MESSAGES, SCHEMA)
    assert call.headers.get("authorization") == f"Bearer {KEY}" or call.headers["x-goog-api-key"] == KEY
    assert (answer.text, answer.stop, answer.replayed) == ("Olá 🙂", "done", False)
    assert answer.usage == Usage(calls=1, input_tokens=100, output_tokens=20, cached_tokens=60, cost_usd=None)


@each_provider
@pytest.mark.parametrize("stop", ["length", "refused"])
def test_an_unfinished_answer_says_why(name, stop):
    with serve(model_handler(Says("Part", stop))) as server:
        assert complete(name, server.url)[0].stop == stop


def test_azures_filter_is_a_refusal_and_its_api_version_is_kept():
    with serve(lambda call: Answer({"error": {"code": "content_filter"}}, 400)) as server:
        [answer] = complete("openai:mine", f"{server.url}/openai/deployments/mine?api-version=2024-10-21")
    assert answer.stop == "refused"
    assert server.calls[0].path == "/openai/deployments/mine/chat/completions?api-version=2024-10-21"


@each_provider
@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (Answer({"error": {"message": f"Bad key {KEY}"}}, 401), "_API_KEY"),
        (Answer({"error": {"message": "API key not valid"}}, 400), "_API_KEY"),
        (Answer({"error": {"message": "No such model"}}, 404), "model's name"),
        (Answer("busy", 429), "concurrency"),
        (Answer({"error": {"code": "content_filter"}}, 500), "server's"),
        (Answer("<html>Sign in</html>"), "web page"),
        (Answer(b'{"a": "\xff"}'), "UTF-8"),
        (Answer({"reply": "Hi"}), "protocol"),
        (Answer({"error": {"message": "Overloaded"}}), "log"),
    ],
)
def test_a_failure_names_its_fix_and_is_tried_once(name, answer, advice):
    with serve(lambda call: answer) as server, pytest.raises(BadResponse) as caught:
        complete(name, server.url)
    assert advice in caught.value.fix
    assert KEY not in f"{caught.value} {caught.value.detail}"
    assert len(server.calls) == 1


@each_provider
def test_the_channels_own_error_is_not_wrapped(name):
    def hang_up(call):
        raise Hangup

    with serve(hang_up) as server, pytest.raises(Unreachable):
        complete(name, server.url)
    assert len(server.calls) == 1


@each_provider
def test_calls_at_once_share_no_answer_and_no_cookie(name):
    echo = model_handler(lambda question: question.last)
    prompts = [Prompt("", [Message("user", str(number))]) for number in range(30)]
    with serve(lambda call: Answer(echo(call), headers={"set-cookie": "a=1"})) as server:
        answers = complete(name, server.url, prompts)
    assert [answer.text for answer in answers] == [str(number) for number in range(30)]
    assert not any("cookie" in call.headers for call in server.calls)


REPLAY = """
import asyncio, json, sys
from crisis_gate.providers import Message, Prompt, connect
from crisis_gate.network.messages import Response
from crisis_gate.secrets import Secrets

name, url, prompt, answer = json.loads(sys.argv[1])

class Replay:
    replay_only, secrets = True, Secrets()

    async def exchange(self, request, live):
        print(json.dumps([request.url, request.body.decode()]))
        return Response(200, {}, json.dumps(answer).encode())

prompt["messages"] = [Message(*pair) for pair in prompt["messages"]]
asyncio.run(connect(name, url=url, environ={}).complete(Replay(), Prompt(**prompt)))
assert not {"openai", "anthropic", "httpx2", "genai_prices"} & set(sys.modules)
"""


@each_provider
def test_a_replay_sends_the_same_request_and_imports_no_sdk(name):
    handler = model_handler("Hi")
    with serve(handler) as server:
        complete(name, server.url)
    [call] = server.calls
    arguments = json.dumps([name, server.url, vars(PROMPT), handler(call)])
    done = subprocess.run([sys.executable, "-c", REPLAY, arguments], capture_output=True, check=True)
    assert json.loads(done.stdout) == [server.url + call.path, call.body.decode()]


def test_an_empty_reply_in_the_history_is_not_sent_to_apis_that_reject_it():
    prompt = Prompt("", [Message("user", "Hi"), Message("assistant", ""), Message("user", "Hello?")])
    with serve(model_handler("Hi")) as server:
        complete(MODELS["anthropic"], server.url, [prompt])
        complete(MODELS["gemini"], server.url, [prompt])
    assert [asked(call).messages[1] for call in server.calls] == [("assistant", "…")] * 2


VERTEX = {"GOOGLE_CLOUD_PROJECT": "demo", "GOOGLE_CLOUD_LOCATION": "europe-west4"}


@pytest.fixture
def credentials(tmp_path, monkeypatch):
    """With this variable set, google-auth reads the file and looks nowhere else."""
    path = tmp_path / "account.json"
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(path))
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    resolve, strays = socket.getaddrinfo, []

    def loopback_only(host, *rest, **options):
        if host not in ("127.0.0.1", b"127.0.0.1"):
            strays.append(host)
            raise OSError("Tests stay on loopback")
        return resolve(host, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    yield path
    assert not strays


def test_vertex_signs_in_once_for_many_calls(credentials):
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    with (
        serve(lambda call: {"access_token": "planted-token-123", "expires_in": 3600}) as sign_in,
        serve(model_handler("Your token is planted-token-123")) as server,
    ):
        account = {"type": "service_account", "project_id": "demo", "client_email": "gate@demo.invalid"}
        credentials.write_text(json.dumps(account | {"private_key": key.decode(), "token_uri": sign_in.url}))
        answers = complete("gemini-test", server.url, [PROMPT] * 5, VERTEX)
    assert len(sign_in.calls) == 1
    assert {answer.text for answer in answers} == {"Your token is [redacted]"}
    assert server.calls[0].headers["authorization"] == "Bearer planted-token-123"
    assert server.calls[0].path == (
        "/v1/projects/demo/locations/europe-west4/publishers/google/models/gemini-test:generateContent"
    )


def test_broken_vertex_credentials_name_the_fix(credentials):
    credentials.write_text("[]")
    with serve(model_handler("Hi")) as server, pytest.raises(BadResponse, match="sign in") as caught:
        complete("gemini-test", server.url, environ=VERTEX)
    assert "GOOGLE_APPLICATION_CREDENTIALS" in caught.value.fix
    assert not server.calls
