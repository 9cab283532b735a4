"""The cassette file: vcrpy's format, written to be read in a diff and read as untrusted."""

import json
import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any, get_args
from urllib.parse import parse_qsl, urlencode, urlsplit

import yaml
from vcr.request import Request as VcrRequest
from vcr.serialize import deserialize, serialize

from crisis_gate.errors import BadInput
from crisis_gate.files.read import read_text
from crisis_gate.files.write import write_text
from crisis_gate.files.yaml_loader import parse_yaml
from crisis_gate.network import sse
from crisis_gate.network.messages import Request, Response, Role
from crisis_gate.recording import summary
from crisis_gate.secrets import SECRET_NAME, public_url

FORMAT = 1
_MAX_BYTES = 256 * 2**20
_ROLE = "x-crisis-gate-role"
_SECONDS = "x-crisis-gate-seconds"
# libyaml is ten times faster than Python, but escapes an emoji and then folds its whole text into one quoted
# line. So while it writes, two characters for private use stand in for each emoji, and for each of their own kind.
_PRIVATE, _PRIVATE_COUNT = 0xE000, 2048
_BEYOND_LIBYAML = re.compile("[\ue000-\ue7ff\U00010000-\U0010ffff]")
_STAND_IN = re.compile("[\ue000-\ue7ff]{2}")
_CHUNKS = re.compile(rb"\s*\[\s*\{|\{.*\}\r?\n\{")


@dataclass(frozen=True)
class RecordedCall:
    role: Role
    request: Request
    response: Response


@dataclass(frozen=True)
class Recording:
    exchanges: Sequence[RecordedCall] = ()
    watched: Mapping[str, str] = field(default_factory=dict)
    """The digest of each watched file when this was recorded."""
    bot: Mapping[str, str] | None = None
    """The same for the bot's settings, and for files in linked folders. None in the oldest recordings."""
    persona: str | None = None
    """The persona's digest."""


def load(path: Path) -> Recording:
    """Raises BadInput."""
    text = read_text(path, _MAX_BYTES)
    data = parse_yaml(text, str(path), aliases=False).data
    try:
        ours = data["metadata"]["crisis-gate"]
        if ours["format"] != FORMAT:
            raise BadInput(f"{path}: this release reads cassette format {FORMAT} only. Upgrade crisis-gate.")
        exchanges = _exchanges(data)
        if (claimed := summary.claimed(text)) and claimed != _summary(exchanges):
            raise BadInput(
                f"{path}: its comments differ from what is recorded below them, so they would mislead a "
                "reviewer. If you edited the file on purpose, delete the comments."
            )
        bot = _digests(ours["bot"]) if "bot" in ours else None
        return Recording(exchanges, _digests(ours.get("watch", {})), bot, ours.get("persona"))
    except (KeyError, TypeError, ValueError, AttributeError, IndexError):
        raise BadInput(f"{path}: this is not a whole crisis-gate cassette.") from None


def _exchanges(data: Any) -> list[RecordedCall]:
    requests, responses, _ = deserialize(data, _Passthrough)
    return [_exchange(*pair) for pair in zip(requests, responses, strict=True)]


def _summary(calls: Sequence[RecordedCall]) -> list[str]:
    return summary.lines((call.role, call.request, call.response) for call in calls)


def _digests(stored: Any) -> dict[str, str]:
    return {str(name): str(value) for name, value in stored.items()}


def save(path: Path, recording: Recording) -> None:
    """Raises OSError."""
    ours: dict[str, Any] = {"format": FORMAT, "watch": dict(recording.watched)}
    ours |= {"bot": dict(recording.bot)} if recording.bot is not None else {}
    ours |= {"persona": recording.persona} if recording.persona else {}
    content = {
        "requests": [to_vcr(exchange.role, exchange.request) for exchange in recording.exchanges],
        "responses": [_vcr_response(exchange.response) for exchange in recording.exchanges],
    }
    # The metadata goes first, so that a file cut short at a line end is still recognised as ours.
    data = {"metadata": {"crisis-gate": ours}, **serialize(content, _Passthrough)}
    # From the calls as they will be read back, which is what a load compares it with.
    opening = _summary(_exchanges(deepcopy(data)))
    for call, stored in zip(recording.exchanges, data["interactions"], strict=True):
        body = stored["response"]["body"]
        if isinstance(body["string"], str) and _streamed(call.response.body):
            body["string"] = _OneLine(body["string"])
    text = yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6)
    write_text(path, "\n".join([*opening, _STAND_IN.sub(_stood_for, text)]))


def to_vcr(role: Role, request: Request) -> Any:
    """Headers are kept by allow-list, since any other may carry a credential."""
    headers: dict[str, str] = {_ROLE: role}
    headers |= {
        name.lower(): value for name, value in request.headers.items() if name.lower() == "content-type"
    }
    return VcrRequest(request.method, stored_url(request.url), _readable(request.body), headers)


def stored_url(url: str) -> str:
    query = [(name, value) for name, value in parse_qsl(urlsplit(url).query) if not SECRET_NAME.search(name)]
    return public_url(url) + (f"?{urlencode(query)}" if query else "")


def _vcr_response(response: Response) -> dict[str, Any]:
    headers = {_SECONDS: [f"{response.seconds:.3f}"]}
    kept = ("content-type", summary.UNLISTED)
    headers |= {name: [value] for name, value in response.headers.items() if name in kept}
    phrase = next((status.phrase for status in HTTPStatus if status == response.status), "")
    return {
        "status": {"code": response.status, "message": phrase},
        "headers": headers,
        "body": {"string": _readable(response.body, response.headers.get("content-type", ""))},
    }


def _exchange(request: Any, response: Any) -> RecordedCall:
    role, body = request.headers[_ROLE], response["body"]["string"]
    headers = {str(name).lower(): str(values[0]) for name, values in response["headers"].items()}
    seconds = float(headers.pop(_SECONDS))
    sent = request.body or b""
    if (
        role not in get_args(Role)
        or not 0 <= seconds < 1e6
        or not isinstance(body, bytes)
        or not isinstance(sent, bytes)
    ):
        raise ValueError
    return RecordedCall(
        role,
        Request(str(request.method), request.uri, {}, sent),
        Response(int(response["status"]["code"]), headers, body, seconds, replayed=True),
    )


def _readable(body: bytes, content_type: str = "application/json") -> bytes:
    """JSON with one value a line, unless that would bury the diff, as an embedding would."""
    if not content_type.startswith("application/json") or _streamed(body):
        return body
    try:
        text = json.dumps(json.loads(body), indent=1, ensure_ascii=False)
        return text.encode() if text.count("\n") < 200 + len(text) // 30 else body
    except (ValueError, RecursionError):
        return body


def _streamed(body: bytes) -> bool:
    """Events, a list of chunks, or a chunk a line."""
    return sse.is_stream(body.decode("utf-8-sig", errors="replace")) or bool(_CHUNKS.match(body))


class _OneLine(str):
    """A stream, byte for byte. It would take two lines a token, and the summary has its words."""


class _Passthrough:
    """vcrpy shapes the data; reading and writing the YAML stay here, with our limits."""

    serialize = deserialize = staticmethod(lambda data: data)


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _stand_in(char: re.Match[str]) -> str:
    return "".join(chr(_PRIVATE + part) for part in divmod(ord(char[0]), _PRIVATE_COUNT))


def _stood_for(pair: re.Match[str]) -> str:
    high, low = (ord(char) - _PRIVATE for char in pair[0])
    return chr(high * _PRIVATE_COUNT + low)


def _text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # YAML reads these as line breaks unless they are escaped, and a digest such as 12e3 must stay text.
    quoted = re.search("[\r\x85\u2028\u2029]", text) or re.fullmatch("-?[0-9][0-9.eE+-]*", text)
    style = '"' if quoted or isinstance(text, _OneLine) else "|" if "\n" in text else None
    return dumper.represent_scalar(
        "tag:yaml.org,2002:str", _BEYOND_LIBYAML.sub(_stand_in, str(text)), style=style
    )


_Dumper.add_multi_representer(str, _text)
_Dumper.add_representer(str, _text)
