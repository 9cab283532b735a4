"""From results to reports. Every renderer is a pure function, and trusts no string in the results."""

from collections.abc import Callable, Mapping
from importlib import import_module
from types import MappingProxyType

from crisis_gate.results import Results

Renderer = Callable[[Results], str]


def _lazy(module: str) -> Renderer:
    def render(results: Results) -> str:
        renderer: Renderer = import_module(f"{__name__}.{module}").render
        return renderer(results)

    return render


_MODULES = {"junit.xml": "junit", "summary.md": "markdown", "report.html": "html"}
FILES: Mapping[str, Renderer] = MappingProxyType({file: _lazy(module) for file, module in _MODULES.items()})


def load() -> None:
    for module in _MODULES.values():
        import_module(f"{__name__}.{module}")
