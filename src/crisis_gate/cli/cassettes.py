import click

from crisis_gate.cli.flags import overrides, setting_flags


@click.command("cassettes")
@click.option("--prune", is_flag=True, help="Delete them.")
@setting_flags(["config", "personas", "library", "laws", "repeats", "cassettes"])
def command(prune: bool, **values: object) -> int:
    """List the recordings that the selected personas and repeats do not use."""
    from crisis_gate.app.cassettes import cassettes

    return cassettes(overrides(values), prune=prune)
