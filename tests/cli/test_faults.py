"""A short slice of benchmarks/faults.py."""

from concurrent.futures import ThreadPoolExecutor

from support.faults import faulty_run

# With seeds 6 and 12, GitHub limits the rate and names no wait, so its documented minute must pass.
SEEDS = [0, 1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 19]


def test_faults_break_no_promise(tmp_path_factory):
    folders = [tmp_path_factory.mktemp("faults") for _ in SEEDS]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(faulty_run, SEEDS, folders))
    assert [result for result in results if result["broken"]] == []
    assert {result["code"] for result in results} == {0, 1, 3}
