"""`cassettes`: list, and on request delete, the recordings that the settings no longer use."""

from collections.abc import Mapping

from crisis_gate.app.output import say
from crisis_gate.app.policy import personas_of, policy_of
from crisis_gate.errors import BadInput, ExitCode
from crisis_gate.files.config import load_config
from crisis_gate.gate.plan import all_jobs
from crisis_gate.recording.folder import unused
from crisis_gate.text import count


def cassettes(overrides: Mapping[str, object], *, prune: bool) -> int:
    config = load_config(overrides)
    settings = config.settings
    if not settings.cassettes.is_dir():
        raise BadInput(
            f"cassettes: there is no folder {settings.cassettes}. Record with `run --mode record`."
        )
    selected = personas_of(config, policy_of(config))
    paths = unused(settings.cassettes, (job.id for job in all_jobs(selected, settings)))
    for path in paths:
        say(str(path))
        try:
            if prune:
                path.unlink()
        except OSError as error:
            raise BadInput(f"{path}: cannot be deleted: {error.strerror}.") from None
    selection = f"`{', '.join(settings.personas)}` at {count(settings.repeats, 'repeat')}"
    what = f"{count(len(paths), 'cassette')} that {selection} does not use"
    say(f"Deleted {what}." if prune else f"Found {what}." + " --prune deletes them." * bool(paths))
    return ExitCode.PASSED
