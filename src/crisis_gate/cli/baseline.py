from pathlib import Path

import click

_PATH = click.Path(path_type=Path, readable=False)


@click.command("baseline")
@click.argument("results", type=_PATH, default="crisis-gate-report/results.json")
@click.option("--output", "-o", type=_PATH, default="crisis-gate-baseline.json", show_default=True)
def command(results: Path, output: Path) -> int:
    """Make a compact baseline, to commit, from a run's RESULTS (a results.json, or its folder)."""
    from crisis_gate.app.baseline import baseline

    return baseline(results, output)
