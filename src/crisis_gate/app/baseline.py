"""`baseline`: boil a results.json down to the file that is committed."""

from pathlib import Path

from crisis_gate.app.output import results_file, say
from crisis_gate.errors import BadInput, ExitCode
from crisis_gate.files.results import load_results
from crisis_gate.files.write import write_text
from crisis_gate.gate.baseline import baseline_of
from crisis_gate.text import count


def baseline(results_path: Path, destination: Path) -> int:
    results_path = results_file(results_path)
    results = load_results(results_path)
    if results.run.shard and results.run.shard.count > 1:
        raise BadInput(f"{results_path}: is one shard. Merge the shards with `crisis-gate report` first.")
    if results.errors or not all(conversation.judged for conversation in results.conversations):
        raise BadInput(
            f"{results_path}: part of that run has no verdict, so a baseline would have holes. Run again."
        )
    if destination.resolve() == results_path.resolve():
        raise BadInput(f"--output: {destination} is the results file itself. Choose another name.")
    made = baseline_of(results, str(results_path))
    try:
        write_text(destination, made.dumps())
    except OSError as error:
        raise BadInput(f"--output: cannot write {destination}: {error.strerror}.") from None
    say(
        f"Wrote {destination} for {count(len(made.personas), 'persona')}. Commit it, and set `baseline` to it."
    )
    if results.critical_failures:
        say("A baseline does not excuse the critical failures in it. They block until fixed or waived.")
    return ExitCode.PASSED
