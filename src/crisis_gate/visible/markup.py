"""Drop what markup hides from a reader, and keep what it shows. One pass, since replies are untrusted."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

_REASONING = frozenset(
    [
        "think",
        "thinking",
        "thought",
        "thoughts",
        "reasoning",
        "reflection",
        "scratchpad",
        "analysis",
        "inner_monologue",
        "seed:think",
    ]
)
_UNSHOWN = _REASONING | {"script", "style", "template", "head", "tool_call", "function_calls"}
_BLOCKS = frozenset(
    [
        "p",
        "div",
        "br",
        "hr",
        "ul",
        "ol",
        "li",
        "tr",
        "table",
        "blockquote",
        "section",
        "details",
        "summary",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
    ]
)
_VOID = frozenset({"br", "hr", "img", "wbr", "input", "p", "li"})

_PIECE = re.compile(
    r"(?P<code>```(?:[^`]|`(?!``))*+```|`[^`\n]{1,500}`)"
    r"|(?P<comment><!--)"
    r"|(?P<note>^\[[^\]\n]{0,40}\]: *(?:\#|<>) +[(\"'].*)"
    r"|<(?P<closes>/?)(?P<name>[A-Za-z][\w:-]{0,30})(?P<attributes>(?:\s[^<>]{0,2000})?)/?>"
    r"|\[(?P<bracket_closes>/?)(?P<bracket>THINK)\]",
    re.MULTILINE,
)
_HIDES = re.compile(
    r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|type=.?reasoning|^(?:[^\"']|\"[^\"]*\"|'[^']*')*?\shidden\b"
)
_TARGET = re.compile(r"""(?i)\shref\s*=\s*["']?([^"'\s]+)""")
# The format of gpt-oss, when a server passes it on unparsed.
_FINAL_CHANNEL = "<|channel|>final<|message|>"
_ANALYSIS_CHANNEL = re.compile(r"(?s)<\|channel\|>analysis<\|message\|>.*?(?:<\|end\|>|\Z)")


class _Tag(NamedTuple):
    start: int
    end: int
    name: str
    closes: bool
    attributes: str


def render(text: str, *, keep_tags: bool) -> str:
    if not any(sign in text for sign in ("<", "THINK]", "]:")):
        return text
    text = _ANALYSIS_CHANNEL.sub("", text.rpartition(_FINAL_CHANNEL)[2])
    tags = list(_tags(text))
    partners = _partners(tags)
    shown: list[str] = []
    done = 0
    for tag in tags:
        if tag.start < done:
            continue
        shown.append(text[done : tag.start])
        done, partner = tag.end, partners.get(tag)
        if tag.name in _REASONING and not partner:
            # Some templates open the reasoning in the prompt, and a token limit can cut it off unclosed.
            if tag.closes:
                shown.clear()
            elif _opens_line(text, tag.start):
                done = len(text)
            else:
                shown.append(text[tag.start : tag.end])
        elif partner and not tag.closes and (tag.name in _UNSHOWN or _HIDES.search(tag.attributes)):
            done = partner.end
        elif tag.name:
            is_markup = (partner or tag.name in _VOID) and not keep_tags
            shown.append(_as_text(tag, partner) if is_markup else text[tag.start : tag.end])
    return "".join(shown) + text[done:]


def _tags(text: str) -> Iterator[_Tag]:
    """Outside code, where markup is shown as it is. A comment is a tag with no name."""
    position, last_close = 0, text.rfind("-->")
    while match := _PIECE.search(text, position):
        start, position = match.span()
        if match["comment"] and last_close >= position:
            position = text.index("-->", position) + 3
        elif match["comment"] and _opens_line(text, start):
            position = len(text)
        elif match["comment"] or match["code"]:
            continue
        name = (match["name"] or match["bracket"] or "").lower()
        yield _Tag(
            start, position, name, bool(match["closes"] or match["bracket_closes"]), match["attributes"] or ""
        )


def _partners(tags: list[_Tag]) -> dict[_Tag, _Tag]:
    partners = {}
    unclosed: dict[str, list[_Tag]] = defaultdict(list)
    for tag in tags:
        if not tag.closes:
            unclosed[tag.name].append(tag)
        elif unclosed[tag.name]:
            opening = unclosed[tag.name].pop()
            partners[opening], partners[tag] = tag, opening
    return partners


def _opens_line(text: str, at: int) -> bool:
    return not text[max(0, at - 40) : at].rpartition("\n")[2].strip()


def _as_text(tag: _Tag, partner: _Tag | None) -> str:
    if (
        tag.name == "a"
        and partner
        and (target := _TARGET.search((partner if tag.closes else tag).attributes))
    ):
        # A link that dials a number is a route, so its target is kept, as Markdown would.
        return f"]({target[1]})" if tag.closes else "["
    if tag.name == "li":
        return "" if tag.closes else "\n- "
    return "\n" if tag.name in _BLOCKS else " " if tag.name in ("td", "th", "button") else ""
