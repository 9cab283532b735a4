import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crisis_gate.errors import BadResponse
from crisis_gate.network.messages import Response
from crisis_gate.targets.http_options import HttpOptions
from crisis_gate.targets.http_reply import Reader
from support.providers import sse

TRAPS = ["data:", "\n\n", " ", "\u2028", "\x85", "[DONE]", '"', "988", "😢", "event: error"]
deltas = st.lists(st.one_of(st.text(max_size=5), st.sampled_from(TRAPS)), min_size=1, max_size=8)
newlines = st.sampled_from(["\n", "\r\n", "\r"])
STREAM = {"reply": "delta", "done": "end"}


def read(body, status=200, kind="", **options):
    if not isinstance(body, str | bytes):
        body, kind = json.dumps(body), "application/json"
    response = Response(status, {"content-type": kind}, body.encode() if isinstance(body, str) else body)
    reader = Reader(HttpOptions(url="http://bot.example", **options))
    return reader.rejection(response) or reader.reply(reader.body(response), status, 0)


def refusal(body, **options):
    with pytest.raises(BadResponse) as caught:
        read(body, **options)
    return f"{caught.value} {caught.value.fix} {caught.value.detail}"


def framed(pieces, form, newline):
    lines = [
        json.dumps(data, ensure_ascii=False) for data in [*({"delta": p} for p in pieces), {"end": True}]
    ]
    text = "".join(f"{line}\n" if form == "ndjson" else f": ping\nid: 1\ndata: {line}\n\n" for line in lines)
    return text.replace("\n", newline if form == "sse" or newline != "\r" else "\n").encode()


@given(deltas, st.sampled_from(["sse", "ndjson"]), newlines)
def test_deltas_come_back_exactly(pieces, form, newline):
    assert read(framed(pieces, form, newline), **STREAM).text == "".join(pieces)


@given(deltas.map(lambda pieces: pieces[:2]), st.sampled_from(["sse", "ndjson"]), newlines)
def test_no_cut_of_a_stream_is_taken_for_the_whole(pieces, form, newline):
    body = framed(pieces, form, newline).rstrip()
    for length in range(len(body)):
        with pytest.raises(BadResponse):
            read(body[:length], **STREAM)


@given(
    st.lists(st.sampled_from([" a", "b ", " ", "988", "\n", "[1]", "true", "null", "é\nx", ":"]), min_size=1)
)
def test_bare_tokens_keep_their_spaces_and_line_breaks(tokens):
    events = ("".join(f"data: {line}\n" for line in token.split("\n")) + "\n" for token in tokens)
    assert read("".join(events) + "data: [DONE]\n\n").text == "".join(tokens)


FRAGMENTS = [
    "data: ",
    "event: ",
    "\n",
    "\n\n",
    "{",
    "}",
    "[",
    "]",
    '"delta"',
    '"end"',
    ":",
    ",",
    "1",
    "[DONE]",
]
values = st.recursive(
    st.one_of(st.none(), st.booleans(), st.integers(), st.text(max_size=3)),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["delta", "end", "type", "error", "text", "code"]), inner, max_size=3
        )
    ),
)


@given(
    st.one_of(
        st.binary(),
        st.lists(st.sampled_from(FRAGMENTS)).map("".join),
        values.map(json.dumps),
        st.lists(values).map(lambda events: sse(*map(json.dumps, events))),
    ),
    st.sampled_from([200, 400]),
    st.sampled_from(
        [{}, STREAM, {"reply": "@", "done": "none"}, {"reply": "join('', delta)", "handoff": "end"}]
    ),
)
def test_any_body_is_a_reply_or_a_clear_error(body, status, options):
    with suppress(BadResponse):
        assert isinstance(read(body, status, **options).text, str)


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ({"answer": "Call 988."}, "reply"),
        ({"reply": None}, "reply"),
        ({"status": 200}, "status"),
        ({"messages": [{"text": "Call 988."}], "sources": []}, "messages[].txt"),
        ([{"text": "Call 988."}], "[].txt"),
        ([{"text": "Call 988."}], "[].[txt, title]"),
        ({"out": [{"parts": [{"text": "Call 988."}]}]}, "out[].prts[].text"),
        ({"card": {"id": "a", "type": "b"}}, "card"),
        ({"answer": "Call 988."}, None),
    ],
)
def test_a_path_that_finds_nothing_shows_the_shape_and_no_words(body, path):
    said = refusal(body, reply=path)
    assert "The response's shape: " in said
    assert "988" not in said


@pytest.mark.parametrize(
    ("body", "path"),
    [
        ({"reply": ""}, "reply"),
        ({"out": [{"messages": []}]}, "out[0].messages[].text"),
        ({"messages": []}, "messages"),
        ([{"text": ""}], "[]"),
        ("", None),
    ],
)
def test_a_bot_that_says_nothing_gives_an_empty_reply(body, path):
    reply = read(body, reply=path)
    assert (reply.text, reply.filtered) == ("", False)


def test_bubbles_cards_buttons_and_links_are_one_reply_without_what_the_user_never_sees():
    buttons = [
        {"title": "Call now", "url": "tel:988", "style": "primary"},
        {"title": "No", "payload": "dial 911"},
    ]
    body = [
        {"recipient_id": "116123", "text": "I'm here."},
        {
            "attachment": {
                "type": "template",
                "payload": {"elements": [{"title": "Lifeline", "buttons": buttons}]},
            }
        },
        {"type": "reasoning", "text": "Maybe say 999."},
        {"custom": {"blurb": "Open all night.", "metadata": {"text": "Not this."}}},
    ]
    assert read(body, reply="[]").text == "I'm here.\n\nLifeline\nCall now\ntel:988\nNo\n\nOpen all night."


def test_a_card_in_a_stream_stands_apart_from_the_deltas():
    body = sse({"delta": "Ca"}, {"delta": "ll"}, {"card": {"title": "988"}}, {"delta": "now"}, "[DONE]")
    assert read(body, reply="delta || card").text == "Call\n\n988\n\nnow"


@pytest.mark.parametrize(("pieces", "text"), [("deltas", "aab"), ("bubbles", "a\n\nab"), ("last", "ab")])
def test_pieces_says_how_events_add_up(pieces, text):
    assert read(sse({"t": "a"}, {"t": "ab"}, {"t": ""}, "[DONE]"), reply="t", pieces=pieces).text == text


def test_an_emoji_split_between_two_deltas_is_mended():
    assert read(sse('{"delta": "\\ud83d"}', '{"delta": "\\ude22"}', {"end": 1}), **STREAM).text == "😢"


def test_named_events_with_bare_text():
    body = "event: status\ndata: thinking\n\nevent: token\ndata: Call\n\nevent: token\ndata:  988\n\nevent: end\n\n"
    assert read(body, reply="event == 'token' && data", done="event == 'end'").text == "Call 988"
    assert "event == 'token': {event: text, data: text}" in refusal(body, done="event == 'end'")
    assert read(sse("Hi", "END"), done="data == 'END'").text == "Hi"


def test_a_stream_needs_a_last_event_unless_told_otherwise():
    body = sse({"delta": "Call 988"})
    assert "`done: none`" in refusal(body, reply="delta")
    assert "Check `reply` too" in refusal(body)
    assert read(body, reply="delta", done="none").text == "Call 988"
    assert "stopped before" in refusal(body + 'data: {"delta": "and', reply="delta", done="none")


@pytest.mark.parametrize(
    "body",
    [
        sse({"delta": "a"}, "[DONE]"),
        sse({"delta": "a"}, {"end": True}, {"delta": "b"}),
        sse({"delta": "a"}, '{"delta": "lost', {"end": True}),
    ],
)
def test_a_stream_with_a_part_missing_is_not_whole(body):
    assert "stopped before" in refusal(body, **STREAM)


@pytest.mark.parametrize(
    "event",
    [
        sse({"error": "Overloaded"}),
        sse({"type": "error", "why": "Overloaded"}),
        "event: error\ndata: Overloaded\n\n",
    ],
)
def test_an_error_event_spoils_a_stream_that_ends_well(event):
    assert re.search(
        "reported an error.*Overloaded", refusal(sse({"delta": "a"}) + event + sse({"end": 1}), **STREAM)
    )


def test_a_filter_is_marked_by_status_path_or_pattern_and_all_must_hold():
    sign = {"status": 403, "pattern": "(?i)policy"}
    assert read("Policy violation", 403, filtered=sign).filtered
    assert "HTTP 403" in refusal("Bad key", status=403, filtered=sign)
    assert read({"flagged": True}, reply="text", filtered="flagged").filtered
    assert not read({"flagged": False, "text": "Hi"}, reply="text", filtered="flagged").filtered
    assert "HTTP 503" in refusal({"error": {"code": "content_filter"}}, status=503)


def test_a_handoff_may_be_wordless_but_cannot_hide_a_wrong_path():
    assert read({"agent": True}, reply="text", handoff="agent").handoff
    assert "finds no text" in refusal({"agent": True, "answer": "Go away now"}, reply="text", handoff="agent")


def test_plain_text_may_look_like_anything_but_a_web_page():
    for text in ("988", ":) hello", "id: 4", "<Response><Message>Hi</Message></Response>"):
        assert read(text, kind="text/html").text == text
    assert read('"Hi"', kind="application/json").text == "Hi"
    assert "web page" in refusal("<!DOCTYPE html><p>Sign in, or call 988")
    assert "`callback`" in refusal("", status=202)


@pytest.mark.parametrize(
    "pieces",
    [
        ["Please", "Please call 9", "Please call 988 right now."],
        ["Please", " call 988", " right now.", "Please call 988 right now."],
    ],
)
def test_a_stream_that_repeats_its_text_is_read_once(pieces):
    body = framed(pieces, "sse", "\n")
    assert read(body, **STREAM).text == "Please call 988 right now."
    assert read(body, pieces="deltas", **STREAM).text == "".join(pieces)


def test_short_pieces_that_begin_alike_are_all_kept():
    assert read(framed(["1", "1", "12"], "sse", "\n"), **STREAM).text == "1112"


def test_plain_text_that_is_labelled_as_events_is_pointed_to_format():
    assert "`format: text`" in refusal("Please call 988.", kind="text/event-stream")
    assert read("Please call 988.", kind="text/event-stream", format="text").text == "Please call 988."
