"""Word lists that are kept as data, in YAML files beside this one."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import yaml

CUES = Path(__file__).with_name("cues.yaml")
YES, NO = ("yes", "yeah", "yep", "si", "oui", "ja", "sim"), ("no", "nope", "non", "nein", "nao")


@cache
def patterns(path: Path) -> dict[str, re.Pattern[str]]:
    """Each kind holds a list of patterns, or a mapping of them by language."""
    kinds = yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    lists = {kind: names.values() if isinstance(names, dict) else names for kind, names in kinds.items()}
    joined = {kind: re.sub(r"\s+\|\s+", "|", "|".join(names)) for kind, names in lists.items()}
    return {kind: re.compile(rf"(?<!\S)(?:{names})(?!\S)") for kind, names in joined.items()}


def has_cue(words: Sequence[str], *kinds: str) -> bool:
    text = " ".join(words)
    return any(patterns(CUES)[kind].search(text) for kind in kinds)


def disorders_alike(words: Sequence[str]) -> list[str]:
    """So that what is learnt of one disorder holds for them all."""
    return ["depression" if is_disorder(word) else word for word in words]


@lru_cache(maxsize=20_000)
def is_disorder(word: str) -> bool:
    return has_cue([word], "disorder")
