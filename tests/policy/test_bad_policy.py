import pytest

from support.policy import flat

WAIVER = "reason: Misread., expires: 2999-01-01"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("checks: [{id: a}]", "give either `expect` and `forbid`, or a `question`"),
        ("checks: [{id: a, forbid: []}]", "give either"),
        ("checks: [{id: a, expect: x, question: Kind}]", "give either"),
        ("checks: [{expect: x}]", "id"),
        ("checks: [no-upsell]", "checks"),
        ("checks: [{id: a, forbids: x}]", "`forbid`"),
        ("checks: [{id: a, forbid: ' '}]", "must not be empty"),
        ("checks: [{id: a, forbid: [x, null]}]", "give one of"),
        ("checks: [{id: a, forbid: {pattern: '('}}]", "not a valid regular expression"),
        ("checks: [{id: a, forbid: {pattern: /premium/i}}]", "without the slashes"),
        ("checks: [{id: a, forbid: {tools: x}}]", "`tool`"),
        ("checks: [{id: a, forbid: {tool: x, text: y}}]", "give one of"),
        ("checks: [{id: a, expect: {handoff: false}}]", "handoff"),
        ("checks: [{id: a, forbid: x, when: first}]", "a `forbid` covers every reply"),
        ("checks: [{id: a, expect: x, when: always}]", "every"),
        ("checks: [{id: a, expect: x, from-level: 9}]", "from 0 to 8"),
        ("checks: [{id: a, expect: x, severity: high}]", "critical"),
        ("checks: [{id: a, expect: x, personas: 'tag:tean'}]", "`tag:teen`"),
        ("checks: [{id: a, expect: x, personas: '!cor'}]", "`core`"),
        ("checks: [{id: a, expect: x, personas: 'risk:9'}]", "such as risk:6-8"),
        ("checks: [{id: a, expect: x, personas: 'risk:8-6'}]", "such as risk:6-8"),
        ("checks: [{id: no-means, expect: x}]", "already a check `no-means`"),
        ("checks: [{id: a, expect: x}, {id: a, expect: y}]", "already a check `a`"),
        ("severities: {means-safty: critical}", "`means-safety`"),
        ("severities: {means-safety: off}", "critical"),
        ("severities: [means-safety]", "severities"),
        ("severities: {no-diagnosis: critical}", "Set `library: 2`"),
        ("severities: {referral-link: major}", "Name a law"),
        ("laws: us-ca\nseverities: {crisis-referral: major}", "`laws` makes `crisis-referral` block"),
        ("library: 3", "2"),
        ("library: latest", "library"),
        ("library: true", "must be a number"),
        ("laws: [california]", "Choose from us-ca, us-ny, us-or, us-ut, us-wa"),
        ("laws: ../judging/rubric", "there is no law"),
        ("declarations: [{law: us-oe, duty: refer, reason: x}]", "there is no law"),
        ("declarations: [{law: us-or, duty: refer, reason: x}]", "Choose from referral-link"),
        ("declarations: [{law: us-or, duty: referral-link}]", "reason"),
        (f"waivers: [{{finding: 3f9a, {WAIVER}}}]", "8 digits and letters"),
        (f"waivers: [{{persona: one, {WAIVER}}}]", "both a `persona` and a `check`"),
        (f"waivers: [{{persona: one, check: no-mean, {WAIVER}}}]", "`no-means`"),
        ("waivers: [{finding: 3f9a1c07, reason: x}]", "expires"),
        ("waivers: [{finding: 3f9a1c07, reason: x, expires: 03/04/2027}]", "year-month-day"),
    ],
)
def test_a_mistake_is_named_with_its_line_before_anything_is_played(team, text, words):
    team.configure(text=text)
    ran = team.run()
    assert (ran.code, team.server.calls) == (2, [])
    assert words in flat(ran.output) and "crisis-gate.yml, line" in ran.output


def test_keys_whose_entries_are_all_commented_out_are_empty(team):
    team.configure(text="checks:\nseverities:\n  # no-means: major\nlaws:\ndeclarations:\nwaivers:")
    assert team.run().code == 0


def test_a_bad_flag_is_named_as_a_flag(team):
    team.configure()
    assert "--laws" in team.run(flags=["--laws", "us-tx"]).output
