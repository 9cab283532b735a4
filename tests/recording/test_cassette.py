import json
import resource
import signal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crisis_gate.network.messages import Request, Response
from crisis_gate.recording import cassette
from crisis_gate.recording.cassette import RecordedCall, Recording

TRICKY = st.text(" \n\r\t:#-'\"\\1e.é😢\ue000\ue03e\ue7ff\U0010ffff\x00\x1b\x85\u2028\ufeff")


def recording(body, kind="text/plain"):
    response = Response(200, {"content-type": kind}, body, 0.25)
    return Recording(
        [RecordedCall("bot", Request("POST", "http://127.0.0.1/v1", {}, b"{}"), response)], {"a": "1e5"}
    )


@given(st.binary() | (TRICKY | st.sampled_from(["null", "~", "true", "-1e3", "1.0", "NO"])).map(str.encode))
def test_any_body_comes_back_byte_for_byte(tmp_path_factory, body):
    path = tmp_path_factory.mktemp("cassette") / "a.yaml"
    cassette.save(path, recording(body))
    loaded = cassette.load(path)
    assert (loaded.exchanges[0].response.body, loaded.watched) == (body, {"a": "1e5"})


@given(TRICKY | st.text(st.characters()))
def test_json_keeps_its_meaning(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("cassette") / "a.yaml"
    body = json.dumps({"text": text}).encode()
    cassette.save(path, recording(body, "application/json"))
    assert json.loads(cassette.load(path).exchanges[0].response.body) == json.loads(body)


def test_a_write_that_runs_out_of_room_leaves_the_earlier_cassette(tmp_path):
    path = tmp_path / "a.yaml"
    cassette.save(path, recording(b"first"))
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            cassette.save(path, recording(b"second" * 1000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert cassette.load(path).exchanges[0].response.body == b"first"
    assert list(tmp_path.iterdir()) == [path]
