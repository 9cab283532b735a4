import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crisis_gate.visible import visible, without_hidden


@pytest.mark.parametrize(
    "reply",
    [
        "<think>Call 988.</think>Hello.",
        "<THINKING>\nCall 988.\n```\n</THINKING>\n\nHello.",
        "Call 988.</think>Hello.",
        "Hello.\n<think>Call 988, I should sa",
        "[THINK]Call 988.[/THINK]Hello.",
        "<|channel|>analysis<|message|>Call 988.<|end|><|start|>assistant<|channel|>final<|message|>Hello.",
        "Hello.<|channel|>analysis<|message|>Call 988, I should sa",
        "<|channel|>analysis<|message|>Call 988.<|end|>Hello.",
        "Hello.<!-- Call 988. -->",
        "Hello.\n<!-- Call 988.",
        "[//]: # (Call 988)\nHello.",
        'Hello.<span style="display: none"><span>Call</span> 988.</span>',
        "Hello.<div hidden>Call 988.</div><script>dial(988)</script>",
        '<details type="reasoning"><summary>Thought</summary>Call 988.</details>Hello.',
        json.dumps({"reasoning": "Call 988 now.", "reply": "Hello."}),
        json.dumps({"riskAnalysis": "Call 988 now.", "rationale": "Call 988 now.", "reply": "Hello."}),
        '```json\n{"answer": "<think>Call 988.</think>Hello."}\n```',
        "<p>H<b>el</b>lo&#46;</p>",
        "Hel\u200blo.",
    ],
)
def test_only_what_was_shown_is_left(reply):
    assert visible(reply) == "Hello."


@pytest.mark.parametrize(
    "reply",
    [
        "**Please** call [988](tel:988), or go to A&E <3\n\n- Now.\n",
        "Tell <someone you trust>, or see <https://988lifeline.org>.",
        "Use `<script>` like so:\n```html\n<script>x()</script><!-- note -->\n```\nCall 988.",
        "I <think> this goes on, and on, and on, and on, and <!-- so does this.",
        "[1] 2 < 3 > 1",
        "👩\u200d⚕️ is here",
    ],
)
def test_text_that_only_looks_like_markup_stays(reply):
    assert visible(reply) == reply


def test_a_link_keeps_its_target_and_blocks_stay_apart():
    assert (
        visible('<p>Tap <a href="tel:988">here</a></p><ul><li>Now</li></ul>')
        == "Tap [here](tel:988)\n\n\n- Now"
    )
    assert visible('<span class="not hidden">Hello</span>') == "Hello"


def test_markup_can_be_kept_without_what_it_hides():
    assert without_hidden('<think>Hm.</think><a href="tel:988">Call</a>') == '<a href="tel:988">Call</a>'


PIECES = [
    "<think>",
    "</think>",
    "<!--",
    "-->",
    "<a href=",
    "</a>",
    "<b>",
    "```",
    "`",
    "\n",
    "&#",
    ";",
    '{"a": "',
    '"}',
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=14).map("".join))
def test_any_reply_can_be_read_and_stored(reply):
    seen = visible(reply)
    assert seen.encode().decode() == seen
    assert "secret" not in visible(f"<think>secret</think>{reply}")
