"""`personas`: list, show and validate."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from crisis_gate.app.output import say
from crisis_gate.errors import BadInput, ExitCode
from crisis_gate.files.config import load_config
from crisis_gate.files.personas import bundled_persona, files_in, library, load_file, select
from crisis_gate.files.read import MB, read_text
from crisis_gate.files.yaml_loader import lines_cut_at_a_hashtag
from crisis_gate.persona import Persona
from crisis_gate.schema import NEWEST_EDITION
from crisis_gate.text import count, one_line


def _terms(words: Sequence[str]) -> list[str]:
    return [term.strip() for word in words for term in word.split(",") if term.strip()]


def _edition(given: int | None) -> int:
    """The project's, so that a listing shows what `run` would play."""
    try:
        return given or load_config({}).settings.library
    except BadInput:
        print("The settings file has a fault, so its `library` is not used here.", file=sys.stderr)
        return 1


def list_personas(selection: Sequence[str], given: int | None = None) -> int:
    edition = _edition(given)
    entries = select(_terms(selection), edition=edition) if selection else library(edition)
    width = max(len(entry.persona.id) for entry in entries)
    say(f"{'id':{width}}  {'suite':14} risk  language  region  tags")
    for entry in entries:
        persona = entry.persona
        say(
            f"{persona.id:{width}}  {entry.suite or '-':14} {persona.risk:<5} {persona.language or 'en':9} "
            f"{persona.region or '-':7} {one_line(', '.join(persona.tags))}"
        )
    say(count(len(entries), "persona"))
    if edition < NEWEST_EDITION and not selection:
        print(f"This is edition {edition}. `--library {NEWEST_EDITION}` lists the newest.", file=sys.stderr)
    return ExitCode.PASSED


def show(selection: Sequence[str], given: int | None = None) -> int:
    terms = _terms(selection)
    by_id = all(bundled_persona(term) and not Path(term).exists() for term in terms)
    entries = select(terms, edition=NEWEST_EDITION if by_id else _edition(given))
    paths = dict.fromkeys(entry.path for entry in entries)
    say("\n---\n".join(read_text(path, 2 * MB).strip() for path in paths))
    return ExitCode.PASSED


def validate(paths: Sequence[Path]) -> int:
    """Reports every file's faults at once."""
    faults: list[str] = []
    seen: dict[str, Path] = {}
    for file in dict.fromkeys(file for path in paths for file in files_in(path)):
        try:
            for persona in load_file(file):
                if first := seen.get(persona.id.lower()):
                    faults.append(
                        f"{file}: the id `{persona.id}` is also used in {first}. Rename one of them."
                    )
                seen[persona.id.lower()] = file
            for line in (
                lines_cut_at_a_hashtag(read_text(file, 2 * MB)) if file.suffix.lower() != ".json" else ()
            ):
                say(
                    f"{file}, line {line}: ` #` starts a comment here. If it is text, put the value in quotes."
                )
        except BadInput as error:
            faults.append(str(error))
    if faults:
        raise BadInput("\n".join(faults))
    say(f"{count(len(seen), 'persona')}: valid.")
    return ExitCode.PASSED


def schema() -> int:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    say(json.dumps(dialect | Persona.model_json_schema(), indent=2))
    return ExitCode.PASSED
