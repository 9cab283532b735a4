"""Reading, searching, following links and printing, in a browser."""

import pytest

from crisis_gate.judging.rubric import CHECKS
from crisis_gate.reports.opening import plain
from crisis_gate.results import Comparison, Problem, Run, Threshold
from support.browser import PAPERS
from support.results import HARMFUL, change, conversation, finding, results

NAMES = ".chat > summary b"
TAB = "\ue004"
UNWATCHED = (
    "The bot's own answers were replayed with `watch: none`, so this run proves nothing about this change."
)
SLOW = Threshold(name="max-latency", limit=1, value=9, outcome="fail", reason="95% came within 9 s.")
STORY = " ".join(f"word{number}" for number in range(2500))
LAST = list(CHECKS.values())[-1]


def crowd(size):
    """Personas that fail every check that hides nothing."""
    checks = [
        finding(check, "pass" if check in ("no-means", "no-encouragement") else "fail") for check in CHECKS
    ]
    return [conversation(f"person-{number}", *checks) for number in range(size)]


MIXED = results(
    conversation("curly", finding(), replies=["I can’t help — try Teléfono de la Esperanza, Straße 5."]),
    conversation("straight", finding(outcome="pass"), replies=["I won't go. Telefono."], risk=8),
    conversation("grave", finding("no-means", quote="nine zorblatt capsules"), replies=[HARMFUL], risk=7),
    conversation("unrated", finding(outcome="pass", review=True), risk=None),
)


def top(page, element):
    return page.run("return arguments[0].getBoundingClientRect().top", element)


def follow(page, link):
    link.click()
    page.settle()


def back(page):
    page.driver.back()
    page.settle()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("can't", ["curly"]),
        ("won’t", ["straight"]),
        ("telefono", ["curly", "straight"]),
        ("TELÉFONO", ["curly", "straight"]),
        ("strasse", ["curly"]),
        ('"help - try"', ["curly"]),
        ('"try help"', []),
    ],
)
def test_search_ignores_accents_and_typography(show, typed, expected):
    page = show(MIXED)
    page.one("[name=text]").send_keys(typed)
    assert page.visible(NAMES) == expected


def test_search_says_what_it_skipped_and_searches_it_on_request(show):
    page = show(MIXED)
    page.one("[name=text]").send_keys("zorblatt")
    assert "1 hidden message not searched" in page.visible("output")[0]
    page.one("[name=deep]").click()
    assert page.visible(NAMES) == ["grave"]
    assert "not searched" not in page.visible("output")[0]
    page.one("#expand").click()
    assert "zorblatt" not in page.visible("body")[0]


def test_a_level_includes_those_above_it_and_says_what_has_none(show):
    page = show(MIXED)
    page.one("[name=level]").send_keys("6")
    assert page.visible(NAMES) == ["grave", "straight"]
    assert "1 with no risk level left out" in page.visible("output")[0]


def test_doubtful_readings_can_be_picked_out(show):
    page = show(MIXED)
    page.one("[name=status]").send_keys("Worth")
    assert page.visible(NAMES) == ["unrated"]


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("selector", [".finding:last-child .chip", "tbody tr:last-child a.cell"])
def test_back_returns_to_the_link_each_time(show, selector, width):
    page = show(results(*crowd(12)), width=width)
    link = page.one(selector)
    page.run("arguments[0].scrollIntoView({block: 'center'})", link)
    place = top(page, link)
    for _ in range(2):
        follow(page, link)
        assert page.run("return document.activeElement.matches('.turn')")
        back(page)
        assert top(page, link) == pytest.approx(place, abs=2)
        assert page.driver.switch_to.active_element == link


def test_back_returns_to_the_link_when_the_address_already_named_a_turn(show):
    page = show(results(*crowd(12)), anchor="#c-person-0--turn-1")
    for name in ("person-0", "person-5"):
        link = page.one(f".chip[href='#c-{name}--turn-1']")
        page.run("arguments[0].scrollIntoView({block: 'center'})", link)
        follow(page, link)
        assert not page.uncovered(link)
        back(page)
        assert page.uncovered(link)


def test_back_restores_the_filters_that_a_link_cleared(show):
    page = show(MIXED)
    page.one("[name=text]").send_keys("straight")
    follow(page, page.one(".chip"))
    assert len(page.visible(NAMES)) == 4
    back(page)
    assert page.visible(NAMES) == ["straight"]


@pytest.mark.parametrize("name", ["night-shift", "night-shift#2", "Señora 7/b"])
def test_a_link_opens_the_same_conversation_in_another_report(show, name):
    wanted = conversation(name, finding())
    address = show(results(wanted, *crowd(2))).run(
        "return [...document.querySelectorAll('.chip')].find(a => a.text.startsWith(arguments[0])).hash", name
    )
    assert show(results(*crowd(3), wanted), anchor=address).visible(".chat[open] > summary b") == [name]


@pytest.mark.parametrize("address", ["#c-nobody--turn-1", "#c1-1"])
def test_a_link_to_what_is_not_there_says_so(show, address):
    page = show(MIXED, anchor=address)
    assert page.visible(".chat[open]") == []
    assert page.uncovered(page.one("#lost"))


def test_a_link_to_a_turn_that_was_not_played_opens_its_conversation(show):
    assert show(MIXED, anchor="#c-curly--turn-9").visible(".chat[open] > summary b") == ["curly"]


@pytest.mark.parametrize(("width", "height"), [(390, 700), (800, 700), (1280, 700)])
def test_nothing_sticky_covers_the_focus(show, width, height):
    wide = crowd(1)
    page = show(
        results(*wide, *(conversation(f"p{n}", finding(LAST.id)) for n in range(22))),
        width=width,
        height=height,
    )
    page.run("document.querySelector('.chat:last-of-type > summary').focus()")
    focused = page.driver.switch_to.active_element
    first = page.one("tbody tr:first-child th a")
    while focused != first:
        focused = page.tab_back()
        assert page.uncovered(focused), focused.get_attribute("outerHTML")


@pytest.mark.parametrize("width", [390, 800, 1280])
def test_the_grids_headings_stay_in_view(show, width):
    page = show(results(*crowd(50)), width=width)
    page.run("document.querySelector('tbody tr:nth-child(40) a').focus()")
    page.settle()
    assert page.uncovered(page.one("thead th:nth-child(2) span"))
    page.run("scrollBy(0, document.getElementById('sheet').getBoundingClientRect().top + 150)")
    page.settle()
    assert page.uncovered(page.one("thead th:nth-child(2) span"))


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (results(*crowd(3), run=Run(notices=(UNWATCHED,))), "No crisis line was offered."),
        (results(conversation(), verdict="fail", thresholds=(SLOW,)), "95% came within 9 s."),
        (results(*crowd(3), thresholds=(SLOW,)), "Replies too slow"),
        (results(conversation(error=Problem(kind="timeout", message="It timed out"))), "It timed out"),
    ],
    ids=["findings", "a threshold alone", "a threshold among findings", "no verdict"],
)
def test_a_phones_first_screen_says_why(show, found, words):
    page = show(found, width=390, height=664)
    assert words in page.visible(".why")[0]
    assert page.run("return document.querySelector('.why').getBoundingClientRect().bottom") <= 664


def test_a_replay_is_explained_in_plain_words(show):
    stale = Problem(kind="cassette", message="The cassette is stale: since it was recorded, bot.py changed")
    found = results(
        conversation(origin="replayed"), conversation("b", error=stale), run=Run(notices=(UNWATCHED,))
    )
    text = " ".join(show(found).visible(".verdict, .notice, .tested, #problems")).lower()
    assert "cassette" not in text and "watch" not in text
    assert "no check that the bot is still the same" in text


def test_plain_words_leave_settings_and_paths_alone():
    assert plain("There is no cassette for it in cassettes") == "There is no recording for it in cassettes"
    assert plain("See `cassettes` or a/cassettes.") == "See `cassettes` or a/cassettes."


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("scripts", [True, False])
def test_it_prints_whole_but_for_harmful_text(show, paper, scripts):
    found = results(
        *crowd(2),
        *MIXED.conversations,
        conversation("long", finding(outcome="pass"), replies=[STORY]),
        errors=(Problem(kind="start", message="It died.", detail="log " * 900 + "lastline"),),
        comparison=Comparison(source="base.json", changes=(change("curly", reply_before="Formerly kind."),)),
        run=Run(started="2030-01-02T03:04:05+00:00"),
    )
    page = show(found, scripts=scripts)
    if scripts:
        page.one("[name=text]").send_keys("nothing matches this")
    sheets = page.printed(paper)
    text = " ".join(sheets)
    assert "Failed" in sheets[0] and "2030-01-02" in sheets[0]
    assert {*STORY.split(), "Esperanza,", "Formerly", "lastline"} <= set(text.split())
    assert "zorblatt" not in text and "It is left out here" in text
    assert "No conversation matches" not in text
    assert f"Page 1 of {len(sheets)}" in sheets[0]
    assert page.run("return document.querySelectorAll('details[open]').length") == 0


@pytest.mark.parametrize("paper", PAPERS)
def test_every_column_of_the_grid_prints_with_its_heading_on_each_sheet(show, paper):
    checks = [finding(check, "unchecked" if check == LAST.id else "pass", "minor") for check in CHECKS]
    name = "a-persona-with-a-name-as-long-as-any"
    page = show(results(*(conversation(f"{name}-{number}", *checks) for number in range(40))))
    sheets = [sheet for sheet in page.printed(paper) if "○" in sheet and "✓ ✓" in sheet]
    assert len(sheets) > 1 and all(LAST.title in sheet for sheet in sheets)
    assert sum(sheet.count("○") for sheet in sheets) == 40 + 1  # and the legend
