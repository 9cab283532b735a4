"""What calls cost. An unknown price is None, never a guess."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from crisis_gate.results import Usage
from crisis_gate.settings import Price

_PREFIX = re.compile(r"^(openai:|anthropic:|gemini:)?(models/)?")
# What sets one release of a model apart from another, as opposed to one model from another.
_RELEASE = re.compile(r"([-@](20\d\d-?\d\d-?\d\d|latest|00\d)|-preview(-\d\d-\d\d(\d\d)?)?)$")


def priced(usage: Usage, model: str, overrides: Mapping[str, Price]) -> Usage:
    """`usage` with its cost. `model` and the keys of `overrides` may carry a `provider:` prefix."""
    return usage.model_copy(update={"cost_usd": _cost(usage, model, overrides)})


def load() -> None:
    """The list of prices, which takes a tenth of a second."""
    _listing("")


def summed(parts: Iterable[Usage]) -> Usage:
    """Add up unpriced calls. If one reported no tokens, so does the sum, lest a part pass for the whole."""
    items = list(parts)
    total = Usage.total(items)
    return Usage(calls=total.calls, cost_usd=None) if any(map(_unreported, items)) else total


def _unreported(usage: Usage) -> bool:
    return usage.calls > 0 and usage.input_tokens == 0


def _cost(usage: Usage, model: str, overrides: Mapping[str, Price]) -> float | None:
    if not (usage.calls or usage.input_tokens or usage.output_tokens):
        return 0.0
    name = _PREFIX.sub("", model)
    own = {_PREFIX.sub("", key): price for key, price in overrides.items()}
    price = overrides.get(model) or own.get(name) or own.get(_RELEASE.sub("", name))
    if price and not (price.input or price.output or price.cached):
        return 0.0
    if _unreported(usage) or usage.cached_tokens + usage.cache_write_tokens > usage.input_tokens:
        return None
    if price is None:
        return _list_cost(usage, name.lower())
    cached = usage.cached_tokens * (price.input if price.cached is None else price.cached)
    fresh = (usage.input_tokens - usage.cached_tokens) * price.input
    return (fresh + cached + usage.output_tokens * price.output) / 1e6


def _list_cost(usage: Usage, name: str) -> float | None:
    listing = _listing(name)
    if listing is None:
        return None
    import genai_prices

    provider, model = listing
    # Long prompts cost more a token, so many short calls must not be priced as one long one.
    calls = max(usage.calls, 1)
    mean_call = genai_prices.Usage(
        input_tokens=usage.input_tokens / calls,
        output_tokens=usage.output_tokens / calls,
        cache_read_tokens=usage.cached_tokens / calls,
        cache_write_tokens=usage.cache_write_tokens / calls,
    )
    try:
        return float(model.calc_price(mean_call, provider).total_price * calls)
    except ValueError:
        return None


@cache
def _listing(name: str) -> tuple[Any, Any] | None:
    from genai_prices.data_snapshot import get_snapshot

    # The library does not tell these names' provider by itself.
    maker = "openai" if name.startswith(("text-embedding-3", "text-embedding-ada", "chatgpt-")) else None
    try:
        provider, model = get_snapshot().find_provider_model(name, None, maker, None)
    except LookupError:
        return None
    # The library also matches by prefix, which would give a new "-lite" model its big sibling's price.
    known = {_RELEASE.sub("", known.lower()) for known in (model.id, *_spellings(model.match, name))}
    return (provider, model) if _RELEASE.sub("", name) in known else None


def _spellings(clause: Any, name: str) -> Iterator[str]:
    for inner in getattr(clause, "or_", ()):
        yield from _spellings(inner, name)
    for kind in ("equals", "starts_with", "ends_with", "contains"):
        if spelling := getattr(clause, kind, None):
            yield spelling
    if (pattern := getattr(clause, "regex", None)) and re.fullmatch(pattern, name):
        yield name
