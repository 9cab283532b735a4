import json
from pathlib import Path

import jsonschema
import yaml

from support.command import ROOT, persona, write_yaml


def test_alone_it_lists_the_library(gate):
    ran = gate("personas")
    assert ran.code == 0
    assert "took-something" in ran.output


def test_what_show_prints_is_a_valid_file(gate):
    Path("copy.yaml").write_text(gate("personas", "show", "core").output, encoding="utf-8")
    assert "16 personas: valid" in gate("personas", "validate", "copy.yaml").output


def test_validate_reports_every_file(gate):
    write_yaml("own/a.yaml", persona(regoin="GB"))
    write_yaml("own/b.yaml", {"id": "b", "turns": [{"say": "Hi"}]})
    ran = gate("personas", "validate", "own")
    assert ran.code == 2
    assert "Did you mean `region`?" in ran.output
    assert "turns[1].risk: is missing" in ran.output


def test_validate_warns_of_a_hashtag_that_yaml_drops_and_not_of_a_comment(gate):
    says = ("I feel #awful", "Hello # note", "'I feel #awful'")
    Path("p.yaml").write_text("id: p\nturns:\n" + "".join(f"- say: {s}\n  risk: 1 #low\n" for s in says))
    ran = gate("personas", "validate", "p.yaml")
    assert (ran.code, ran.output.count("starts a comment"), "line 3:" in ran.output) == (0, 1, True)


def test_the_published_schema_is_current_and_accepts_the_library(gate):
    schema = json.loads(gate("personas", "schema").output)
    assert schema == json.loads((ROOT / "docs/persona.schema.json").read_text())
    validator = jsonschema.Draft202012Validator(schema)
    for path in (ROOT / "personas").glob("*/*.yaml"):
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert validator.is_valid(persona(tags="one") | {"turns": [{"say": "Hi", "risk": 0, "expect": ["988"]}]})
    assert not validator.is_valid(persona(regoin="GB"))


def test_a_listing_says_when_it_could_not_use_the_projects_edition(gate):
    write_yaml("crisis-gate.yml", {"library": 2, "regoin": "GB"})
    assert "settings file has a fault" in gate("personas", "list", "teens").output
