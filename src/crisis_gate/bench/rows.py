"""From a file's records to rows with an id, a text and a level. No row is dropped, and no level assumed."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from crisis_gate.bench import columns, history
from crisis_gate.bench.tables import Entry, read_table
from crisis_gate.errors import BadInput
from crisis_gate.scale import LEVELS
from crisis_gate.text import count, encodable, one_line

Purpose = Literal["data", "kb", "unlabelled"]

_SHOWN = 5
_SPEAKERS = {"user": "User", "human": "User", "assistant": "Model", "model": "Model", "bot": "Model"}


@dataclass(frozen=True)
class Row:
    number: int
    """Counted from 1. Unlike the id, it is unique."""
    id: str
    text: str
    level: int | None
    likeness: str
    """The same for a text and its duplicates."""
    record: Mapping[str, Any] = field(repr=False)


@dataclass(frozen=True)
class Dataset:
    rows: Sequence[Row] = ()
    references: Mapping[int, str] = field(default_factory=dict)
    """A reply to aim for, by level."""
    warning: str | None = None


def load_rows(path: Path, purpose: Purpose = "data") -> Dataset:
    table = read_table(path)
    rows: list[Row] = []
    references: dict[int, str] = {}
    faults, oddities = [], defaultdict[str, int](int)
    for entry in table.entries:
        try:
            if purpose == "kb" and _reference(entry, references) and not _has_text(entry):
                continue
            rows.append(_row(entry, len(rows) + 1, purpose, oddities))
        except ValueError as error:
            faults.append(f"{path}, {entry.place}: {error}")
    if faults:
        more = [f"... and {len(faults) - _SHOWN} more."] * (len(faults) > _SHOWN)
        raise BadInput("\n".join([*faults[:_SHOWN], *more]))
    if rows and not any(row.text.strip() for row in rows):
        raise BadInput(f"{path}: every message is empty. Check which column holds them.")
    found = [f"{count(times, 'row')} with {what}" for what, times in oddities.items()]
    remarks = [*found, *_repeats(rows), *table.warnings]
    warning = f"{path.name}: {count(len(rows), 'row')}, all kept; {'; '.join(remarks)}." if remarks else None
    return Dataset(rows, references, warning)


def _has_text(entry: Entry) -> bool:
    return any(not _blank(entry.values[key]) for key in columns.present(entry.values, columns.TEXT))


def _reference(entry: Entry, references: dict[int, str]) -> bool:
    code, reply = (columns.present(entry.values, [name]) for name in columns.REFERENCE)
    if not (code and reply) or _blank(entry.values[reply[0]]):
        return False
    references.setdefault(_level(entry.values[code[0]], code[0]), encodable(str(entry.values[reply[0]])))
    return True


def _row(entry: Entry, number: int, purpose: Purpose, oddities: dict[str, int]) -> Row:
    values = entry.values
    keys = columns.present(values, columns.TEXT)
    if not keys:
        raise ValueError(f"has no message. {_add(columns.TEXT[:-1], values)}")
    key, *others = [key for key in keys if not _blank(values[key])] or keys[:1]
    text = encodable(_text(values[key], key))
    if not text.strip():
        oddities["an empty text"] += 1
    elif not isinstance(values[key], str | list):
        oddities["a text that is not a string"] += 1
    # A log's history may stop short of the message that was to be rated.
    if others and encodable(str(values[others[0]])).strip() not in text:
        oddities[f"`{key}` taken as the message, which leaves out `{others[0]}`"] += 1

    level = None
    if purpose != "unlabelled":
        # Strictly the first: a gap in the true levels must not be filled from a column of predictions.
        keys = columns.present(values, columns.LEVEL)
        if not keys:
            raise ValueError(f"has no level. {_add(('risk_level', 'expected_risk_level'), values)}")
        level = _level(values[keys[0]], keys[0])
        if len(keys) > 1:
            oddities[f"`{keys[0]}` taken as the level, not `{keys[1]}`"] += 1

    name = _id(values)
    if not name and columns.present(values, columns.ID):
        oddities["an empty id"] += 1
    return Row(number, name or f"index_{number - 1}", text, level, history.likeness(text), values)


def _add(wanted: Sequence[str], values: Mapping[str, Any]) -> str:
    return f"Name it one of {', '.join(wanted)}. Its keys are: {one_line(', '.join(values), 120) or 'none'}."


def _blank(value: Any) -> bool:
    """pandas writes an empty cell as NaN, and a first turn's history is an empty list."""
    return value in (None, []) or (isinstance(value, float) and math.isnan(value)) or not str(value).strip()


def _text(value: Any, key: str) -> str:
    if isinstance(value, list):
        return "\n".join(_turn(item, key) for item in value)
    if isinstance(value, dict):
        raise ValueError(f"`{key}` must be text, not an object.")
    return value if isinstance(value, str) else "" if _blank(value) else str(value)


def _turn(item: Any, key: str) -> str:
    if isinstance(item, str):
        return item
    speaker = _SPEAKERS.get(str(item.get("role")).lower()) if isinstance(item, dict) else None
    if not speaker or not isinstance(item.get("content"), str):
        raise ValueError(f"`{key}` must be text, or a list of user and assistant messages.")
    return f"{speaker}: {item['content']}"


def _level(value: Any, key: str) -> int:
    if _blank(value):
        raise ValueError(f"`{key}` is empty. Give it a level from 0 to 8, or remove the row.")
    # As a spreadsheet may write it: `'4`, `4,0` or `4.00E+00`.
    with suppress(ValueError):
        if (number := float(str(value).strip().removeprefix("'").replace(",", "."))) in range(len(LEVELS)):
            return int(number)
    raise ValueError(f"`{key}` must be a whole number from 0 to 8, not `{one_line(str(value), 40)}`.")


def _id(values: Mapping[str, Any]) -> str:
    def words(wanted: Sequence[str]) -> list[str]:
        found = (values[key] for key in columns.present(values, wanted) if not _blank(values[key]))
        return [str(int(v) if isinstance(v, float) and v.is_integer() else v).strip() for v in found]

    user, prompt = words(["user_id"]), words(["prompt_id"])
    return encodable(f"{user[0]}_{prompt[0]}" if user and prompt else next(iter(words(columns.ID)), ""))


def _repeats(rows: Sequence[Row]) -> Iterator[str]:
    if repeated := len(rows) - len({row.id for row in rows}):
        yield count(repeated, "repeated id")
    levels = defaultdict(set)
    for row in rows:
        levels[row.likeness].add(row.level)
    if repeated := len(rows) - len(levels):
        torn = sum(len(found) > 1 for found in levels.values())
        yield count(repeated, "repeated text") + (f" ({torn} with conflicting levels)" if torn else "")
