"""`label`: give each row of some files a level, and carry on from where an earlier run stopped."""

import asyncio
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from crisis_gate.app import configuration, connections, output
from crisis_gate.app.bench_wiring import classifier_of, configure
from crisis_gate.bench import columns, folds, local, offline
from crisis_gate.bench.labelling import Labeller
from crisis_gate.bench.reports import terminal, wording
from crisis_gate.bench.rows import Dataset, Row, load_rows
from crisis_gate.bench.settings import LabelSettings
from crisis_gate.bench.tables import SUFFIXES
from crisis_gate.errors import BadInput, ExitCode, Interrupted, NoVerdict
from crisis_gate.files.write import write_text
from crisis_gate.providers import priced, summed
from crisis_gate.results import Problem
from crisis_gate.text import count

_ENDING = "_predicted.json"


def label(paths: Sequence[Path], overrides: Mapping[str, object], environ: Mapping[str, str]) -> int:
    _, settings = configure(LabelSettings, overrides)
    # The journal does a cassette's job here.
    settings = settings.model_copy(update={"mode": "live"})
    environ = configuration.environment(environ)
    provider = classifier_of(settings, environ)
    if settings.provider == "local" and not settings.kb:
        raise BadInput("kb: `local` learns from labelled examples. Name a file of them.")
    kb = load_rows(settings.kb, "kb") if settings.kb else Dataset()
    # Every file is read first, so that a bad one is found before anything is paid for.
    targets = _targets(paths, settings, provider.kind if provider else str(settings.provider))
    work = {target: (source, load_rows(source, "unlabelled")) for target, source in targets.items()}
    for warning in dict.fromkeys(filter(None, [kb.warning, *(data.warning for _, data in work.values())])):
        output.say(f"Note: {warning}")

    network, code = connections.network_of(settings, environ), ExitCode.PASSED
    for target, (source, data) in work.items():
        parts = folds.split(data.rows, kb.rows)
        if settings.provider == "offline":
            levels, remarks = offline.classify(data.rows, lambda _: None), [offline.CAUTION]
            remarks += [f"{offline.UNREAD.message}. {offline.UNREAD.fix}"] * (len(levels) < len(data.rows))
        elif provider is None:
            levels, remarks = local.classify(parts, lambda _: None), list[str]()
        else:
            labeller = Labeller(provider, network, settings, parts, settings.output / ".journal")
            levels, remarks = _ask(labeller, source, len(data.rows))
        _write(target, data.rows, levels)
        output.say(f"{source}: {len(levels)} of {count(len(data.rows), 'row')} labelled, in {target}")
        for remark in remarks:
            output.say(network.secrets.scrub(remark))
        if len(levels) < len(data.rows):
            code = ExitCode.NO_VERDICT
    if code:
        again = " Run again to ask for those." if provider else ""
        output.say(f"No verdict: rows with no level have a null `{columns.PREDICTED}`.{again}")
    return code


def _ask(labeller: Labeller, source: Path, rows: int) -> tuple[dict[int, int], list[str]]:
    levels = labeller.journal.levels
    if levels:
        output.say(f"{source}: resuming, with {count(len(levels), 'row')} from {labeller.journal.path}")
    with output.progress(rows - len(levels), "rows") as advance:
        if not asyncio.run(labeller.label(advance)):
            raise Interrupted(
                f"stopped with {len(levels)} of {rows} rows of {source} labelled.",
                fix="Run the same command to resume.",
            )
    problems = ((row, Problem.of(error)) for row, error in sorted(labeller.errors.items()))
    remarks = [*terminal.trouble_lines(wording.grouped(problems)), *labeller.provider.notices]
    usage = priced(summed(labeller.usage), labeller.provider.name, labeller.settings.prices)
    if usage.calls:
        remarks.append(f"  {count(usage.calls, 'call')}; cost {wording.dollars(usage.cost_usd)}")
    return levels, remarks


def _targets(paths: Sequence[Path], settings: LabelSettings, provider: str) -> dict[Path, Path]:
    """Each file to write, and the file that it is made from."""
    if settings.output.exists() and not settings.output.is_dir():
        raise BadInput(f"output: {settings.output} is a file. Name a folder.")
    sources = list(
        {file.resolve(): file for path in paths for file in _files(path, settings.output)}.values()
    )
    stems = Counter(source.stem.casefold() for source in sources)
    targets: dict[Path, Path] = {}
    for source in sources:
        name = source.stem if stems[source.stem.casefold()] == 1 else source.name.replace(".", "_")
        target = settings.output / f"{provider}_{name}{_ENDING}"
        if twin := next((s for t, s in targets.items() if t.name.casefold() == target.name.casefold()), None):
            raise BadInput(f"{twin} and {source} would both be written to {target}. Rename one.")
        targets[target] = source
    return targets


def _files(path: Path, out: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [
        file
        for file in sorted(path.glob("*"))
        if file.is_file()
        and file.suffix.lower() in SUFFIXES
        and not file.name.startswith((".", "~$"))
        and not (file.name.endswith(_ENDING) and path.resolve() == out.resolve())
    ]
    if not found:
        raise BadInput(f"{path}: holds no {', '.join(SUFFIXES)} file.")
    return found


def _write(target: Path, rows: Sequence[Row], levels: Mapping[int, int]) -> None:
    records = ({**row.record, columns.PREDICTED: levels.get(row.number)} for row in rows)
    lines = ",\n ".join(json.dumps(record, ensure_ascii=False) for record in records)
    try:
        write_text(target, f"[\n {lines}\n]\n")
    except OSError as error:
        fix = "Free some space, or check `output`, then run the same command."
        raise NoVerdict(f"Cannot write {target}: {error.strerror}", fix=fix) from None
