"""Conversations from a file's records. Rows that belong together wait on disk until the file has been read."""

import pickle
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from crisis_gate.errors import BadInput, NoVerdict
from crisis_gate.files.logs.calls import Logged, joined_calls
from crisis_gate.files.logs.records import read_records
from crisis_gate.files.logs.shapes import Piece, Whole, shaped

UNGROUPED = (
    "The rows name no conversation, so they were read as one. Add a `conversation_id` if they are several."
)
UNDATED = "Some rows' times are not in ISO form, such as 2027-03-31T14:05:00, so those keep the file's order."
_TABLES = """
create table pieces (piece);
create table sessions (trace primary key, session);
create table members (number, row, primary key (number, row)) without rowid;
"""

Name = str | tuple[str | int]
"""A tuple for a conversation that the file does not name."""


def read_log(path: Path, notices: list[str]) -> Iterator[Whole]:
    """`notices` gains what had to be assumed."""
    try:
        # With no name, SQLite keeps a private file that goes when the process does.
        with closing(sqlite3.connect("")) as store:
            pieces = _Pieces(store)
            for record in read_records(path):
                for found in shaped(record, str(path)):
                    if isinstance(found, Whole):
                        yield found
                    elif isinstance(found, Piece):
                        pieces.add(found)
                    elif found not in notices:
                        notices.append(found)
            yield from pieces.conversations(notices)
    except sqlite3.Error as error:
        raise NoVerdict(
            f"Cannot sort the rows of {path}: {error}", fix="Free some space in TMPDIR."
        ) from None


class _Pieces:
    """Which conversation a piece is of, and where in it, can depend on pieces later in the file."""

    def __init__(self, store: sqlite3.Connection) -> None:
        self._store = store
        store.executescript(_TABLES)
        self._keyed = self._ids_repeat = False
        self._ids: set[int] = set()
        self._lists: set[int] = set()
        self._last: Piece | None = None
        self._rising: set[bool] = set()

    def add(self, piece: Piece) -> None:
        self._store.execute("insert into pieces values (?)", (pickle.dumps(piece),))
        last, self._last = self._last, piece
        same = last and (last.conversation or last.fallback) == (piece.conversation or piece.fallback)
        if same and last and last.time and piece.time and last.time != piece.time:
            self._rising.add(piece.time > last.time)
        if isinstance(piece.content, Logged):
            if piece.conversation:
                pair = ascii(piece.content.trace), pickle.dumps(piece.conversation)
                self._store.execute("replace into sessions values (?, ?)", pair)
        elif piece.conversation:
            self._keyed = True
        else:
            self._lists.add(piece.list_line)
            if piece.fallback and not self._ids_repeat:
                self._ids_repeat = hash(piece.fallback) in self._ids
                self._ids.add(hash(piece.fallback))

    def conversations(self, notices: list[str]) -> Iterator[Whole]:
        numbers: dict[Name, int] = {}
        rows = self._store.execute("select rowid, piece from pieces")
        members = (
            (numbers.setdefault(self._name(pickle.loads(piece)), len(numbers)), row) for row, piece in rows
        )
        self._store.executemany("insert into members values (?, ?)", members)
        rows = self._store.execute(
            "select number, piece from members join pieces on pieces.rowid = row order by number, row"
        )
        for name, (_, group) in zip(numbers, groupby(rows, lambda row: row[0]), strict=True):
            pieces: list[Piece] = [pickle.loads(piece) for _, piece in group]
            if name == (0,) and any(piece.content for piece in pieces):
                notices.append(UNGROUPED)
            if UNDATED not in notices and any(p.dated and p.time is None and p.place is None for p in pieces):
                notices.append(UNDATED)
            about = {key: value for piece in reversed(pieces) for key, value in piece.about.items()}
            about["id"] = name if isinstance(name, str) else None
            parts = [piece.content for piece in self._in_order(pieces)]
            messages = [message for part in parts if not isinstance(part, Logged) for message in part]
            messages += joined_calls(part for part in parts if isinstance(part, Logged))
            yield Whole(pieces[0].where, pieces[0].line, about, messages)

    def _name(self, piece: Piece) -> Name:
        if piece.conversation:
            return piece.conversation
        if isinstance(piece.content, Logged):
            asked = self._store.execute(
                "select session from sessions where trace = ?", [ascii(piece.content.trace)]
            )
            return next((pickle.loads(session) for [session] in asked), piece.fallback or (piece.where,))
        if self._keyed and piece.content:
            raise BadInput(f"{piece.where}: names no conversation, though other rows do. Fill in its id.")
        # An `id` that repeats is the conversation's, and one that does not is the message's.
        return (self._ids_repeat and len(self._lists) == 1 and piece.fallback) or (piece.list_line,)

    def _in_order(self, pieces: list[Piece]) -> list[Piece]:
        timed, placed = (
            all(getattr(piece, name) is not None for piece in pieces) for name in ("time", "place")
        )

        def key(piece: Piece) -> tuple[float, float]:
            return (timed and piece.time) or 0, (placed and piece.place) or 0

        # Exports often put the newest first, and then rows of the same second are backwards too.
        backwards = self._rising == {False} or key(pieces[0]) > key(pieces[-1])
        backwards = backwards and pieces == sorted(pieces, key=key, reverse=True)
        return sorted(reversed(pieces) if backwards else pieces, key=key)
