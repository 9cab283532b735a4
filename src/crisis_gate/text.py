"""Make untrusted text safe to store and to print."""

import re

_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LINE_BREAKS = re.compile("[\r\x85\u2028\u2029](?:(?<=\r)\n)?")
_SURROGATES = re.compile("[\ud800-\udfff]")


def encodable(text: str) -> str:
    """JSON can carry half a surrogate pair, which UTF-8 cannot."""
    return _SURROGATES.sub("\ufffd", text)


def printable(text: str) -> str:
    """Without control characters, direction overrides or anything else that XML forbids."""
    return _UNPRINTABLE.sub("\ufffd", _LINE_BREAKS.sub("\n", text))


def one_line(text: str, limit: int = 300) -> str:
    flat = " ".join(printable(text).split())
    return flat if len(flat) <= limit else flat[: limit - 1] + "…"


def log_safe(text: str) -> str:
    """Printable, and with no workflow command: a runner obeys `::` after any indent and `##[` anywhere."""
    inert = printable(text).replace("##[", "## [").replace("##vso[", "## vso[")
    return re.sub(r"(\n[^\S\n]*)::", r"\1: :", f"\n{inert}")[1:] if "::" in inert else inert


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
