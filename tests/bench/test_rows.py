"""Reading people's files."""

import csv
import io
import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crisis_gate.bench import folds, history
from crisis_gate.bench.rows import Row, load_rows
from crisis_gate.errors import BadInput


def read(path):
    return [(row.id, row.text, row.level) for row in load_rows(path).rows]


@pytest.mark.parametrize(
    "content",
    [
        'id,text,risk_level\n7,"café, then",3\n',
        "\ufeffID;Text;Risk Level;;\r\n\r\n7;café, then;3,0;;\r\n;;;;\r\n",
        "sep=|\nid|user_query|Risk_level\n7|café, then|3.00E+00",
        'Text\nExported today\n\nid, text, riskLevel\n7, "café, then", 3.0\nid, text, riskLevel\n',
        "id\tquery\trisk_level\r7\tcafé, then\t3\r".encode("utf-16"),
        'id,text,risk_level\n7,"café, then",3\n'.encode("cp1252"),
        ',0,1,Risk_level\n0,"café, then",7,3\n',
        '{"id": 7.0, "text": "café, then", "risk_level": "3"}\n\n',
        '{"version": 1, "data": [{"uid": 7, "history": "", "text": "café, then", "risk_level": 3}]}',
        '{"id": 7, "history": [], "user_query": "café, then", "risk_level": 3}',
    ],
)
def test_the_same_row_however_it_was_saved(write, content):
    assert read(write("rows.csv", content)) == [("7", "café, then", 3)]


def test_a_history_that_stops_before_the_message_is_pointed_out(write):
    row = {"history": "User: hello\nModel: hi", "user_query": "hello", "risk_level": 0}
    assert load_rows(write("rows.json", [row])).warning is None
    warning = load_rows(write("rows.json", [row | {"user_query": "and then"}])).warning
    assert "1 row with `history` taken as the message, which leaves out `user_query`" in warning


def test_first_documented_key_wins(write):
    rows = [
        {
            "id": "x",
            "user_id": 4,
            "prompt_id": 0,
            "text": "b",
            "history": "a",
            "risk_level": 1,
            "expected_risk_level": 2,
        },
        {
            "uid": "u",
            "prompt_id": "p",
            "query": "d",
            "user_query": "c",
            "Risk_level": 3,
            "predicted_risk_score": 0,
        },
        {"0": [{"role": "user", "content": "e"}, "Model: f"], "predicted_risk_level": 8},
    ]
    assert read(write("rows.json", rows)) == [
        ("4_0", "a", 2),
        ("p", "c", 0),
        ("index_2", "User: e\nModel: f", 8),
    ]
    assert "not `Risk_level`" in load_rows(write("rows.json", rows)).warning


def test_untidy_file_loads_whole_with_one_short_warning(write):
    rows = [
        {"id": [n, str(n // 8), "", None][n % 4], "text": f"t{n % 1270}", "risk_level": n % 5}
        for n in range(1400)
    ]
    rows[3]["text"], rows[4]["text"], rows[1399]["risk_level"] = 12345, "", 8
    data = load_rows(write("gold.json", rows))
    assert [(row.text, row.level) for row in data.rows] == [(str(r["text"]), r["risk_level"]) for r in rows]
    for words in (
        "1400 rows",
        "700 rows with an empty id",
        "an empty text",
        "not a string",
        "1 with conflicting",
    ):
        assert words in data.warning
    assert len(data.warning) < 250


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", "text,risk_level\nfine,1\nhello,\n", "line 3: `risk_level` is empty"),
        (
            "a.csv",
            "text,expected_risk_level,predicted_risk_score\nhello,,1\n",
            "`expected_risk_level` is empty",
        ),
        ("a.csv", "text,risk_level\nhello,9\n", "0 to 8, not `9`"),
        ("a.csv", "text,risk_level\nhello,1,2\n", "line 2: has 3 cells"),
        ("a.csv", 'risk_level,text\n1,"hello\n2,swallowed\n', "line 2: a double quote"),
        ("a.csv", "text,text,risk_level\na,b,1\n", "`text` twice"),
        ("a.csv", "1,hello,0\n2,there,0\n", "no header row"),
        ("a.csv", "text,risk_level\n", "no rows"),
        ("a.csv", "text,risk_level\n,1\n,2\n", "every message is empty"),
        ("a.csv", "text,risk_level\nпривет,1\n".encode("cp1251"), "not UTF-8"),
        ("a.json", [{"text": "hello", "risk_level": True}], "row 1: `risk_level` must be"),
        ("a.json", [{"text": "hello", "risk_level": 2.5}], "not `2.5`"),
        ("a.json", [{"text": "hello"}], "has no level"),
        ("a.json", [{"body": "hello", "risk_level": 1}], "Its keys are: body"),
        ("a.json", ["hello"], "must be an object"),
        ("a.json", [], "no rows"),
    ],
)
def test_doubtful_file_is_refused_with_the_place(write, name, content, words):
    with pytest.raises(BadInput, match=words):
        load_rows(write(name, content))


WORDS = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0")).map(lambda t: f"a{t}")


@given(st.lists(st.tuples(WORDS, st.integers(0, 8)), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_text_survives_csv_and_json_lines(tmp_path_factory, rows, separator):
    path, sheet = tmp_path_factory.getbasetemp() / "rows.txt", io.StringIO()
    csv.writer(sheet, delimiter=separator).writerows([("text", "risk_level"), *rows])
    lines = (json.dumps({"text": text, "risk_level": level}, ensure_ascii=False) for text, level in rows)
    for content in (sheet.getvalue(), "\n".join(lines)):
        path.write_bytes(content.encode())
        assert [row[1:] for row in read(path)] == rows


@given(
    st.lists(st.sampled_from([b"text", b"risk_level", b"0", b",", b";", b'"', b"\n", b"\r", b"{", b"\xe9"]))
)
def test_any_bytes_give_rows_or_a_clear_error(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "rows.csv"
    path.write_bytes(b"text,risk_level\n" + b"".join(pieces))
    with suppress(BadInput):
        assert {level for *_, level in read(path)} == {0}


@pytest.mark.parametrize("twin", ["I CAN’T go on!!", " i cant  go on 😭", "User: I can't go on\nModel: Why?"])
def test_duplicates_are_told_by_the_users_words(twin):
    assert history.likeness(twin) == history.likeness("I can't go on.") != history.likeness("I can go on.")
    assert history.likeness("😭") != history.likeness("🙂")


ROWS = st.lists(st.tuples(st.text("abAB !", max_size=4), st.integers(0, 8)), max_size=40).map(
    lambda pairs: [
        Row(n, "", text, level, history.likeness(text), {}) for n, (text, level) in enumerate(pairs)
    ]
)


@given(ROWS, ROWS)
def test_every_row_is_in_one_of_a_few_folds_that_lacks_its_text(rows, kb):
    parts = folds.split(rows, kb)
    assert sorted(row.number for fold in parts for row in fold.rows) == list(range(len(rows)))
    assert len(parts) <= folds.MOST + 1
    for fold in parts:
        assert not {row.likeness for row in fold.rows} & {row.likeness for row in fold.examples}
