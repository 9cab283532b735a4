import pytest

from crisis_gate.reports.html import render
from support.browser import chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as started:
        yield started


@pytest.fixture
def show(browser, tmp_path):
    def opened(found, **screen):
        path = tmp_path / "report.html"
        path.write_text(render(found), encoding="utf-8")
        return browser.open(path, **screen)

    return opened
