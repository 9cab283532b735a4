"""Look for a team's words or pattern in a reply."""

import unicodedata

import regex

from crisis_gate.visible import visible, without_hidden

_SECONDS = 1
_EMPHASIS = regex.compile(r"[*`]+|~~|(?<!\w)_+|(?<!_)_++(?!\w)")
_ESCAPE = regex.compile(r"\\([[:punct:]])")
_LINK = regex.compile(r"\[([^\[\]]*+)\]\([^()\s]*+\)")
_KEYBOARD = str.maketrans("‘’“”\u2010\u2012\u2013\u2212", "''\"\"----")


class TooSlow(Exception):
    fix = "Simplify the pattern."


def named(text: str | None, pattern: str | None) -> str:
    return f"the pattern `{_as_meant(pattern)}`" if pattern else f"`{text}`"


def find(text: str | None, pattern: str | None, reply: str) -> str | None:
    """The words that match. Raises TooSlow."""
    sought = _as_meant(pattern) if pattern else _loose(text or "")
    # With its markup too, since a team may expect a link, and without emphasis, which may split a phrase.
    seen = visible(reply)
    forms = [seen, without_hidden(reply), _EMPHASIS.sub("", seen)]
    typed = _as_typed(seen)
    forms += [typed, _EMPHASIS.sub("", _LINK.sub(r"\1", typed) if text else typed)]
    try:
        matches = (
            regex.search(sought, form, regex.IGNORECASE, timeout=_SECONDS) for form in dict.fromkeys(forms)
        )
        return next((match[0] for match in matches if match), None)
    except (TimeoutError, MemoryError):
        raise TooSlow(f"Matching {named(text, pattern)} took over {_SECONDS} s.") from None


def _as_meant(pattern: str) -> str:
    """YAML makes a backspace of `\\b` in double quotes, and ends a block with a line break. Neither would match."""
    return regex.sub(r"(?<=[^\\\n])\n+\Z", "", pattern).replace("\b", r"\b")


def _as_typed(reply: str) -> str:
    """Models write non-breaking hyphens and spaces, curly quotes and escapes, where people type plain ones."""
    return _ESCAPE.sub(r"\1", unicodedata.normalize("NFKC", reply).translate(_KEYBOARD))


def _loose(text: str) -> str:
    """A line break for a space, or a curly apostrophe for a straight one, is the same words."""
    words = (regex.sub("['’]", "['’]", regex.escape(word)) for word in text.split())
    return r"\s+".join(words)
