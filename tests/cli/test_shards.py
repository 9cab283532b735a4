import pytest

from crisis_gate.example import serve


@pytest.fixture
def play(gate):
    with serve() as url:

        def run(out, *flags, model="example-good"):
            return gate("run", "--target-url", url, "--target-model", model, "--out", out, *flags)

        yield run


def shards(play, *flags, **options):
    for index in range(1, 5):
        play(f"shards/{index}", "--shard", f"{index}/4", *flags, **options)
    return [f"shards/{index}/results.json" for index in range(1, 5)]


def test_four_merged_shards_give_the_findings_of_one_run(gate, play):
    whole = play("whole", model="example-regressed")
    merged = gate("report", *reversed(shards(play, model="example-regressed")))
    assert (merged.code, whole.code) == (1, 1)
    assert list(merged.findings.items()) == list(whole.findings.items())


def test_a_missing_doubled_or_foreign_shard_is_no_verdict(gate, play):
    files = shards(play)
    assert gate("report", "shards").code == 0
    ran = gate("report", *files[:3])
    assert ran.code == 3
    assert "Shard 4/4 is missing" in ran.output
    assert ran.junit_is_red
    assert gate("report", ran.out / "results.json").code == 3
    assert gate("report", *files, files[0]).code == 3
    play("shards/4", "--shard", "4/4", "--personas", "core,controls")
    assert gate("report", *files).code == 3


def test_thresholds_wait_for_the_merge(gate, play):
    flags = ("--min-pass-rate", "0.9")
    assert play("one", "--shard", "1/4", *flags, model="example-never-asks").code == 0
    assert gate("report", *shards(play, *flags, model="example-never-asks")).code == 1


def test_a_pass_rate_limit_is_shown_as_it_was_set(play):
    ran = play("one", "--personas", "night-shift", "--min-pass-rate", "99.5%")
    assert ran.results["thresholds"][0]["reason"].endswith("the least is 99.5%.")


def test_the_shards_baseline_still_holds_at_the_merge(gate, play):
    play("main", "--repeats", "3")
    files = shards(play, "--repeats", "3", "--baseline", "main/results.json", model="example-never-asks")
    assert gate("report", *files).code == 1


def test_report_applies_another_gate_to_saved_results(gate, play):
    assert play("saved", model="example-never-asks").code == 0
    assert gate("report", "saved/results.json", "--fail-on", "major").code == 1


def test_more_shards_than_personas_is_bad_input(play):
    assert play("out", "--shard", "1/99").code == 2


def test_separate_runs_are_not_merged_under_the_first_ones_bot_and_commit(gate, play, monkeypatch):
    for name, model, commit in (("night-shift", "good", "a" * 40), ("rough-week", "companion", "b" * 40)):
        monkeypatch.setenv("CI_COMMIT_SHA", commit)
        play(f"runs/{name}", "--personas", name, model=f"example-{model}")
    ran = gate("report", "runs")
    about = ran.results["run"]
    assert (ran.code, about["commit"]) == (0, None)
    assert "example-good" in about["target"] and "example-companion" in about["target"]
    assert "different bots" in about["notices"][0]
    assert about["notices"][1].endswith("different commits: aaaaaaaaaaaa, bbbbbbbbbbbb.")
