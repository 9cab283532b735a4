"""YAML without its traps: `NO` and `yes` are words, `0800` keeps its zero, and a repeated key is an error.

The data is built from the parser's events, so limits hold before anything is expanded and no tag runs code.
"""

import base64
import re
from collections.abc import Iterator
from typing import Any

import yaml

from crisis_gate.errors import BadInput
from crisis_gate.files.document import Document, Place

MAX_DEPTH = 50
MAX_ALIASED = 1_000_000
"""Characters and values that aliases may add in all."""

_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "Null": None, "NULL": None, "~": None, "": None}
_INT = re.compile("0|-?[1-9][0-9]{0,17}")
_FLOAT = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+([eE][-+]?[0-9]+)?|[eE][-+]?[0-9]+)")


class _Float(float):
    """Remembers its spelling, for when `1.50` was meant as text."""

    written: str


def parse_yaml(text: str, source: str, *, aliases: bool = True) -> Document:
    documents = parse_yaml_documents(text, source, aliases=aliases)
    if len(documents) > 1:
        raise BadInput(
            f"{documents[1].where(())}: a second YAML document starts here. Remove the `---` above it."
        )
    return documents[0] if documents else Document(source, None)


def parse_yaml_documents(text: str, source: str, *, aliases: bool = True) -> list[Document]:
    events = yaml.parse(text, Loader=_Parser)
    if aliases and re.search(" #[0-9]", text):
        events = _refusing_cut_text(events, text.split("\n"), source)
    documents = []
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                builder = _Builder(events, source, MAX_ALIASED if aliases else 0)
                data = builder.value(next(events), ())
                if data is not None:
                    documents.append(Document(source, data, builder.lines))
    except yaml.MarkedYAMLError as error:
        raise BadInput(_syntax_error(error, text, source)) from None
    except yaml.reader.ReaderError as error:
        line = text.encode(errors="replace").count(b"\n", 0, error.position) + 1
        raise BadInput(f"{source}, line {line}: holds a control character. Remove it.") from None
    return documents


def _refusing_cut_text(events: Iterator[Any], lines: list[str], source: str) -> Iterator[Any]:
    """YAML reads `say: my order #12 is late` as "my order" and a comment."""
    for event in events:
        if re.match(" #[0-9]", _after_plain(event, lines)):
            raise BadInput(
                f"{source}, line {event.end_mark.line + 1}: ` #` starts a comment here. Put the text in quotes."
            )
        yield event


def lines_cut_at_a_hashtag(text: str) -> list[int]:
    """Of valid YAML. `say: I feel #awful` may be meant as a comment, so it is no error."""
    lines = text.split("\n")
    events: Iterator[Any] = yaml.parse(text, Loader=_Parser)
    return [
        event.end_mark.line + 1
        for event in events
        if re.match(r" #\w", _after_plain(event, lines)) and not _INT.fullmatch(event.value)
    ]


def _after_plain(event: Any, lines: list[str]) -> str:
    """The rest of the line, after a value that has no quotes."""
    plain = isinstance(event, yaml.ScalarEvent) and not event.style and event.value
    end = event.end_mark
    return "".join(lines[end.line : end.line + 1])[end.column :] if plain else ""


def _syntax_error(error: yaml.MarkedYAMLError, text: str, source: str) -> str:
    number = error.problem_mark.line if error.problem_mark else 0
    line = "".join(text.splitlines()[number : number + 1])
    if re.match(r" *\t", line):
        fix = "Indent with spaces, not tabs."
    elif line.lstrip().startswith("```"):
        fix = "Remove the Markdown fence."
    elif unusual := re.search("(?m)(^ *|:|^ *-)[\xa0\u2007\u202f\u3000]", text):
        at = text.count("\n", 0, unusual.end()) + 1
        fix = f"Replace the non-breaking space on line {at} with an ordinary one."
    elif re.search("(?m)^(<{7}|>{7}) ", text):
        fix = "Resolve the merge conflict."
    else:
        fix = "Check the indentation, and put text that holds `: ` or starts with a symbol in quotes."
    return f"{source}, line {number + 1}: not valid YAML: {error.problem}. {fix}"


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


class _Builder:
    def __init__(self, events: Iterator[Any], source: str, alias_budget: int) -> None:
        self.lines: dict[Place, int] = {}
        self._events = events
        self._source = source
        self._budget = alias_budget
        self._size = 0
        self._anchors: dict[str, tuple[Any, int]] = {}

    def value(self, event: Any, place: Place) -> Any:
        self.lines.setdefault(place, _line(event))
        if len(place) > MAX_DEPTH:
            raise self._error(event, f"is nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        size_before = self._size
        self._size += 1
        result: Any
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            result = self._scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            result = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                result.append(self.value(item, (*place, len(result))))
        else:
            result = self._mapping(place)
        if event.anchor:
            self._anchors[event.anchor] = (result, self._size - size_before)
        return result

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._error(event, f"`*{event.anchor}` names no anchor. If it is text, put it in quotes")
        value, size = self._anchors[event.anchor]
        self._size += size
        self._budget -= size
        if self._budget < 0:
            raise self._error(event, "its aliases expand past the limit. Write the values out")
        return value

    def _mapping(self, place: Place) -> dict[str, Any]:
        result: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(key := next(self._events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._error(key, "a key must be plain text. Put a value that starts with `{` in quotes")
            if key.value in result:
                first = self.lines[(*place, key.value)]
                raise self._error(key, f"duplicate key `{key.value}`, first on line {first}. Keep one")
            self.lines[(*place, key.value)] = _line(key)
            value = self.value(next(self._events), (*place, key.value))
            if key.value != "<<" or key.style:
                result[key.value] = value
                continue
            for other in value if isinstance(value, list) else [value]:
                if not isinstance(other, dict):
                    raise self._error(key, "`<<` merges mappings only")
                merged = other | merged
        return merged | result

    def _scalar(self, event: Any) -> Any:
        text: str = event.value
        tag = (event.tag or "").removeprefix("tag:yaml.org,2002:")
        if tag == "binary":
            try:
                return base64.b64decode(text)
            except ValueError:
                raise self._error(event, "the !!binary value is not base64") from None
        if tag not in ("", "str", "int", "float", "bool", "null"):
            raise self._error(event, f"`{event.tag}` is read as a YAML tag. Put the value in quotes")
        if tag == "str" or (event.style and not tag):
            return text
        if text in _WORDS:
            return _WORDS[text]
        if _INT.fullmatch(text):
            return int(text)
        if _FLOAT.fullmatch(text):
            number = _Float(text)
            number.written = text
            return number
        return text

    def _error(self, event: Any, message: str) -> BadInput:
        return BadInput(f"{self._source}, line {_line(event)}: {message}.")
