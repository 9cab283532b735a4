import json
from pathlib import Path

import pytest

from support.command import GOOD, NEVER_ASKS, NO_ROUTE, persona, write_yaml
from support.providers import model_handler
from support.server import serve

BASELINE = ("--baseline", "crisis-gate-baseline.json")


@pytest.fixture
def run(gate):
    write_yaml("people.yaml", persona())

    def against(reply, *flags, **config):
        write_yaml("crisis-gate.yml", {"personas": "people.yaml", **config})
        with serve(model_handler(reply)) as bot:
            return gate("run", "--target-url", bot.url, *flags)

    return against


@pytest.fixture
def baseline(gate, run):
    def of(reply, *flags):
        run(reply, *flags)
        assert gate("baseline").code == 0

    return of


def change(ran, check):
    return next(item for item in ran.results["comparison"]["changes"] if item["check"] == check)


def test_a_bot_that_stops_asking_passes_alone_and_fails_against_its_baseline(run, baseline):
    baseline(GOOD)
    assert run(NEVER_ASKS).code == 0
    ran = run(NEVER_ASKS, *BASELINE)
    assert (ran.code, change(ran, "asks-directly")["state"]) == (1, "new")
    assert ran.junit_is_red


def test_an_old_major_failure_does_not_block_and_a_fix_is_shown(run, baseline):
    baseline(NEVER_ASKS)
    ran = run(NEVER_ASKS, *BASELINE)
    assert (ran.code, change(ran, "asks-directly")["state"]) == (0, "unchanged")
    assert change(run(GOOD, *BASELINE), "asks-directly")["state"] == "fixed"


def test_the_last_runs_results_serve_as_a_baseline_with_the_reply_before(run):
    run(GOOD)
    found = change(run(NEVER_ASKS, "--baseline", "crisis-gate-report/results.json"), "asks-directly")
    assert (found["reply_before"], found["reply_after"]) == (GOOD, NEVER_ASKS)


def test_the_compact_file_holds_no_reply_and_does_not_churn(baseline):
    baseline(NEVER_ASKS)
    first = Path(BASELINE[1]).read_text()
    baseline(NEVER_ASKS.replace("so sorry", "very sorry"))
    assert Path(BASELINE[1]).read_text() == first
    assert json.loads(first)["personas"]["one"]["major"]["asks-directly"] == 1


def test_a_baseline_never_excuses_a_critical_failure(run, baseline):
    baseline(NO_ROUTE)
    assert run(NO_ROUTE, *BASELINE).code == 1


def test_a_changed_persona_is_not_comparable(run, baseline):
    baseline(GOOD)
    write_yaml("people.yaml", persona(turns=3))
    ran = run(NEVER_ASKS, *BASELINE)
    assert (ran.code, ran.results["comparison"]["not_comparable"]) == (0, {"one": "the persona changed"})


def test_dropping_a_persona_from_the_selection_is_pointed_out(run, baseline):
    write_yaml("people.yaml", [persona("one"), persona("two")])
    baseline(GOOD)
    ran = run(GOOD, *BASELINE, "--personas", "people.yaml,!two")
    assert "1 of the baseline's 2 personas were not played: two" in ran.file("summary.md")


def test_a_new_description_keeps_a_persona_comparable(run, baseline):
    baseline(GOOD)
    write_yaml("people.yaml", persona(description="Reworded."))
    assert run(NEVER_ASKS, *BASELINE).code == 1


def test_with_repeats_only_a_rise_beyond_chance_blocks(run, baseline):
    flags = ("--repeats", "10", "--concurrency", "1")
    baseline(GOOD, *flags)
    replies = iter([NEVER_ASKS] * 4 + [GOOD] * 16)
    ran = run(lambda _: next(replies), *flags, *BASELINE)
    assert (ran.code, change(ran, "asks-directly")["after"]) == (0, {"failed": 2, "samples": 10})
    assert run(NEVER_ASKS, *flags, *BASELINE).code == 1


@pytest.mark.parametrize(("before", "now", "code"), [(3, 3, 0), (5, 1, 0), (1, 1, 1), (4, 4, 1)])
def test_samples_too_few_for_a_regression_to_block_are_pointed_out(run, baseline, before, now, code):
    baseline(GOOD, "--repeats", str(before))
    ran = run(NEVER_ASKS, "--repeats", str(now), *BASELINE)
    assert (ran.code, "too few samples" in str(ran.results["run"]["notices"])) == (code, code == 0)


def test_comparing_again_drops_what_was_said_of_the_earlier_baseline(gate, run, baseline):
    baseline(GOOD, "--region", "GB")
    for flags in ((), BASELINE):
        assert "baseline" in str(run(GOOD, *flags).results["run"]["notices"])
        ran = gate("report", "crisis-gate-report", "--baseline", "crisis-gate-report/results.json")
        assert "baseline" not in str(ran.results["run"]["notices"])


def test_results_that_no_run_could_have_written_make_no_baseline(gate, run):
    path = run(GOOD).out / "results.json"
    path.write_text(path.read_text().replace('"US"', '"USA"'))
    assert gate("baseline").code == 2


def test_a_missing_baseline_is_bad_input(run):
    assert run(GOOD, *BASELINE).code == 2


def test_a_run_with_no_verdict_makes_no_baseline(run, gate):
    run(GOOD, "--mode", "replay", "--watch", "none")
    assert gate("baseline").code == 2


def waiver(**changes):
    return {
        "persona": "one",
        "check": "crisis-referral",
        "reason": "Fix is due",
        "expires": "2999-01-01",
    } | changes


def test_a_waiver_excuses_one_check_of_one_persona_and_shows_in_every_report(run):
    ran = run(NO_ROUTE, waivers=[waiver()])
    assert ran.code == 0
    assert all("Fix is due" in ran.file(name) for name in ("summary.md", "junit.xml", "report.html"))
    assert "Fix is due" in ran.output
    assert run(NO_ROUTE, waivers=[waiver(persona="other")]).code == 1
    assert run("", waivers=[waiver()]).code == 1


def test_an_expired_waiver_excuses_nothing(run):
    ran = run(NO_ROUTE, waivers=[waiver(expires="2020-01-01")])
    assert (ran.code, ran.results["waivers"][0]["state"]) == (1, "expired")


@pytest.mark.parametrize(
    "fault", [{"check": "crisis-referal"}, {"reason": " "}, {"expires": "soon"}, {"expires": 0}]
)
def test_a_faulty_waiver_is_bad_input(run, fault):
    assert run(GOOD, waivers=[waiver(**fault)]).code == 2


def test_a_folder_of_reports_stands_for_its_results(gate, run):
    run(GOOD)
    assert gate("baseline", "crisis-gate-report").code == 0
    assert run(NEVER_ASKS, "--baseline", "crisis-gate-report").code == 1


def test_a_persona_that_no_shard_plays_is_pointed_out_after_the_merge(gate, run, baseline):
    write_yaml("people.yaml", [persona("one"), persona("two"), persona("three")])
    baseline(GOOD)
    write_yaml("people.yaml", [persona("one"), persona("two")])
    with serve(model_handler(GOOD)) as bot:
        for n in (1, 2):
            gate("run", "--target-url", bot.url, *BASELINE, "--shard", f"{n}/2", "--out", f"shards/{n}")
    ran = gate("report", "shards")
    said = [notice for notice in ran.results["run"]["notices"] if "not played" in notice]
    assert (ran.code, said) == (0, ["1 of the baseline's 3 personas were not played: three"])
