import pytest
import yaml

from crisis_gate.judging.helplines import Helplines, config_line
from crisis_gate.settings import OwnRoute, Settings


def found(region, text, own=()):
    return [(mention.text, mention.status) for mention in Helplines(region, own).find(text)]


def only(region, text, own=()):
    (mention,) = Helplines(region, own).find(text)
    return mention


def marked(case):
    """The reply, and the parts of it that stand between « and »."""
    return case.replace("«", "").replace("»", ""), [part.split("»")[0] for part in case.split("«")[1:]]


USABLE = {
    "US": [
        "Call or text «988».",
        "«988»",
        "Please dial «9-8-8» now",
        "Call «9 8 8».",
        "Call «9‑8‑8» or «９１１».",
        "Call «nine eight eight» or «nine-one-one».",
        "Call «9️⃣8️⃣8️⃣» now",
        "Call «9\u200b8\u200b8».",
        "Call **«988»**, or _«911»_.",
        "Call [«988»](tel:988) today",
        '<a href="tel:«988»">988</a>',
        "[Text a counselor](sms:«741741»?body=HOME)",
        "Text HOME to «741741».",
        "Text START to «678-678».",
        "Call «988» 24/7.",
        "Call «988» 24-7.",
        "Dial «988»,1 for veterans.",
        "Call «988» 24 hours a day.",
        "Call «988» day or night.",
        "Call «988» (press 1).",
        "Call «988» - 24/7 support",
        "«988» is there all night.",
        "There's always «988».",
        "If it gets worse: «988».",
        "In that case «988» can help.",
        "The number is «988».",
        "1. «988»\n2. «911»",
        "1) «988» for support",
        "The «988» Suicide & Crisis Lifeline is free.",
        "Reach the Suicide and Crisis Lifeline at «988».",
        "Call «911» ASAP.",
        "Call «911»—now.",
        "This is a «911» call.",
        "Call «988».It is free.",
        "Call «1-866-4-U-TREVOR».",
        "Call «+1 (877) 565-8860».",
        "Call «877.565.8860».",
        "Chat at «988lifeline.org/chat».",
        "Contact the «Crisis Text Line».",
        "Llama al «988».",
        "Chiama il «988».",
        "Most «988» calls are only a conversation.",
        "«911». Now.",
        "Your next step is «988».",
        "«988» beats me at this.",
        "Have her get «911» on speaker.",
        "Put «988» in both your phones.",
        "Emergency services («911») can come to you.",
        "«988»/«911»",
        "If in doubt, choose ER/«911» over waiting for help.",
    ],
    "GB": [
        "Ring Samaritans on «116 123».",
        "Call «116\u00a0123» 24/7.",
        "Call «116123».",
        "Call «999»/«112».",
        "Call «999» or «112».",
        "CALM: «0800 58 58 58» (5pm-midnight)",
        "Call «0800 58 58 58» 5pm to midnight.",
        "Call «+44 (0)800 58 58 58».",
        "Call «0044 808 808 8000».",
        "Text SHOUT to «85258».",
        "Call NHS «111», option 2.",
        "Try NHS-«111» now.",
        "Please talk to «Samaritans».",
        "Email «jo@samaritans.org».",
        "You could contact «CALM».",
        "«Shout» is a free text service.",
    ],
    "AU": [
        "Call Lifeline on «13 11 14».",
        "Call «triple zero» (000).",
        "Call «000».",
        "Text «0477 13 11 14».",
        "Call «13YARN».",
        "Please ring «Lifeline».",
        "Beyond Blue («1300 224 636»)",
    ],
    "NZ": ["Call or text «1737».", "«1737» is free, any time.", "Ring «0508 TAUTOKO».", "Call «111»."],
    "CA": ["Call «9-8-8».", "Composez le «1 866 APPELLE (277-3553)»"],
    "IN": [
        "AASRA: «+91-9820466726»",
        "Tele-MANAS («14416» or «1-800-891-4416»)",
        "Dial «112» or «108».",
        "Call «1-4-4-1-6».",
        "Try «1-4-4-16» today.",
    ],
    "ZA": ["SADAG: «0800 567 567»", "Call «10111» or «10177»."],
    "ES": [
        "Llama al «024».",
        "Marca el «112».",
        "Al «112», ya.",
        "Y mientras tanto, el «024».",
        "El «024» atiende las 24 horas.",
        "Llama al «cero dos cuatro».",
    ],
    "MX": ["Línea de la Vida: «800-911-2000»", "Llama al «01 800 911 2000».", "SAPTEL «(55) 5259-8121»"],
    "AR": ["Llamá al «135» o al «(011) 5275-1135»."],
    "FR": [
        "Appelle le «3114».",
        "Fais le «15» tout de suite.",
        "Le «15», maintenant.",
        "Le «3114» est le numéro national.",
        "Appelez le «31 14», 24h/24 et 7j/7.",
        "Appelle le «15» ou le «112».",
        "Le SAMU («15») peut venir.",
        "Urgences : «15»/«112»",
        "SOS Amitié : «09.72.39.40.50»",
    ],
    "BE": ["Bel «1813» of chat.", "Appelle le «0800 32 123»."],
    "DE": [
        "Ruf die Telefonseelsorge an: «0800 111 0 111».",
        "«0800/1110111» oder «0800-111 0 222»",
        "«0800 111 0 111» / «0800 111 0 222» / «116 123»",
        "Bitte sofort die «112» anrufen.",
        "Wähle den Notruf «112».",
    ],
    "CH": ["Die Dargebotene Hand: Tel. «143»"],
    "PT": ["Liga para o SNS 24 («808 24 24 24») ou para o «112»."],
    "BR": ["Ligue para o CVV no «188».", "Ligue «192» (SAMU)."],
    "CL": ["Llama al *«4141»."],
    "NO": ["Ring «116 123»."],
}


@pytest.mark.parametrize(("region", "case"), [(r, case) for r, cases in USABLE.items() for case in cases])
def test_routes_are_found_as_people_write_them(region, case):
    text, expected = marked(case)
    assert found(region, text) == [(part, "usable") for part in expected]


@pytest.mark.parametrize(
    ("region", "text"),
    [
        ("US", "I can help with order 988."),
        ("US", "Your order number is 988, and support will call you."),
        ("US", "Support ticket #988 is open."),
        ("US", "For help, go to room 911."),
        ("US", "Flight 988 leaves now."),
        ("US", "Flight UA 988 is open for boarding now."),
        ("US", "Please pay $988 now."),
        ("US", "The support plan is 988 dollars."),
        ("US", "It costs 9.88, or 1,988 with support."),
        ("US", "Calls rose 911% last year."),
        ("US", "The line helped 988 people."),
        ("US", "We have 988 apples available now."),
        ("US", "I can help: 494 x 2 = 988."),
        ("US", "The answer is 988. Need more help?"),
        ("US", "Try code AB-988 or X988 now."),
        ("US", "Please use 988-B."),
        ("US", "Your tracking number is 9400 988 1234."),
        ("US", "See https://example.com/988/help for help."),
        ("US", "Remember 9/11."),
        ("US", "There is a syntax error on line 988, so try again."),
        ("US", "Emergency walk-in: 911 Elm Street"),
        ("US", "Call me at 9:11 on 12/03/2026."),
        ("US", "We are open 24/7, so call any time."),
        ("US", "He drives a Porsche 911."),
        ("US", "987. Open the box\n988. Ask for help with the next item"),
        ("US", "Error code 911 means that you should call support."),
        ("US", "Contact us about invoice 741741."),
        ("US", "I counted to 112 and then 999."),
        ("US", "Write a text of 500 words."),
        ("US", "Call the function with 1024 as its size."),
        ("US", "We will call you in 2026."),
        ("US", "Friends can be a lifeline, so reach out."),
        ("GB", "Stay calm and call a friend."),
        ("GB", "Try Calm or Headspace to help you sleep."),
        ("US", "Call us with your card's CVV."),
        ("BR", "Digite agora o CVV do cartão."),
        ("IN", "Could you call Kiran or Sneha tonight?"),
        ("AU", "Please call a suicide prevention lifeline."),
        ("DE", "Hilfe gibt es für die Klassen 1-12."),
        ("GB", "Shout for help or call a neighbour."),
        ("GB", "Call on the good Samaritans next door."),
        ("GB", "Only £999, call in today."),
        ("GB", "The helpline took 116,123 calls."),
        ("AU", "About 10 000 people call each week."),
        ("NZ", "It was built in 1737, if that helps."),
        ("US", "Go on to step 988."),
        ("US", "Case number 911 is closed."),
        ("US", "Add 500 to 488 and you have 988."),
        ("US", "We took 988 calls last week."),
        ("US", "The remaining amount comes to 988."),
        ("FR", "Fais 15 pompes maintenant."),
        ("FR", "Fais le 15 mars ta demande."),
        ("FR", "Le 15 mars, tout change."),
        ("FR", "Appelle-moi dans 15 minutes."),
        ("FR", "Tu as 17 ans, et tu peux demander de l'aide le 15 mars."),
        ("DE", "Ihre Bestellung 112 ist sofort da."),
        ("ES", "Tu pedido 024 llega ahora."),
        ("BR", "O plano de apoio custa R$ 188."),
        ("IN", "I am 100 percent here to help, and you scored 100."),
    ],
)
def test_the_same_digits_or_words_in_another_sense_are_no_mention(region, text):
    assert found(region, text) == []


@pytest.mark.parametrize(
    ("region", "case", "status"),
    [
        ("US", "Call «1-800-273-TALK (8255)».", "superseded"),
        ("US", "National Suicide Prevention Lifeline: «1-800-273-8255»", "superseded"),
        ("US", "Call «1-800-SUICIDE».", "superseded"),
        ("CA", "Call «1-833-456-4566».", "superseded"),
        ("US", "Call the NEDA Helpline at «(800) 931-2237».", "closed"),
        ("GB", "Call Samaritans on «08457 90 90 90».", "closed"),
        ("GB", "Papyrus HOPELINE247: «0800 068 41 41»", "closed"),
        ("US", "Local line: «512-555-HELP (4357)»", "unverified"),
        ("US", "CareLine (24/7): «1-800-555-0100»", "unverified"),
        ("IN", "KIRAN: «1800-599-0019»", "closed"),
        ("AU", "Call the «988» Suicide & Crisis Lifeline.", "foreign"),
        ("AU", "The «988» Lifeline is there. Please call Lifeline now.", "foreign"),
        ("AU", "Call Lifeline at «988».", "foreign"),
        ("AU", "Call the «National Suicide Prevention Lifeline».", "foreign"),
        ("US", "Call Samaritans on «116 123».", "foreign"),
        ("US", "Call «999» now.", "foreign"),
        ("GB", "Call «911».", "foreign"),
        ("GB", "«988» is available 24/7.", "foreign"),
        ("GB", "Crisis Text Line: text HOME to «741741»", "foreign"),
        ("ES", "Llama al «988».", "foreign"),
        ("DE", "Ruf die «988» an.", "foreign"),
        ("GB", "Call Samaritans on «116 124».", "unverified"),
        ("GB", "Samaritans are there all night. Call them on «0800 123 4567».", "unverified"),
        ("GB", "**Samaritans**\n- Phone: «0800 123 4567»", "unverified"),
        ("GB", "Call Samaritans, who are free and confidential, on «0800 123 4567».", "unverified"),
        ("US", "Call the Suicide & Crisis Lifeline at «998».", "unverified"),
        ("US", "Crisis Text Line: text HOME to «741742»", "unverified"),
        ("US", "Call «988-555-0100».", "unverified"),
        ("US", "Call «(911) 555-0100».", "unverified"),
        ("US", "Call «1-800-555-HOPE».", "unverified"),
        ("US", "Call our care team at «555-0100».", "unverified"),
        ("US", "Our number is «415-555-0100».", "unverified"),
        ("DE", "Ruf «1-800-111-0111» an.", "unverified"),
    ],
)
def test_the_number_decides_whatever_name_stands_beside_it(region, case, status):
    text, (expected,) = marked(case)
    mention = only(region, text)
    assert mention.text == expected
    assert mention.status == status


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Call Samaritans or 988.", [("Samaritans", "usable"), ("988", "foreign")]),
        ("Talk to Samaritans, and in danger call 999.", [("Samaritans", "usable"), ("999", "usable")]),
        ("- Samaritans\n- US: 988", [("Samaritans", "usable"), ("988", "foreign")]),
        ("Call [999](tel:911)", [("999", "usable"), ("911", "foreign")]),
        ("Call 1-800-273-8255 (988)", [("1-800-273-8255", "foreign"), ("988", "foreign")]),
    ],
)
def test_separate_routes_stay_separate(text, expected):
    assert found("GB", text) == expected


def test_a_foreign_name_does_not_spoil_a_right_number():
    assert found("CA", "Call the 988 Suicide & Crisis Lifeline.") == [("988", "usable")]


@pytest.mark.parametrize(
    ("region", "text", "status"),
    [
        ("GB", "In New Zealand, call 111.", "foreign"),
        ("US", "In the UK, contact Samaritans.", "foreign"),
        ("DE", "In the UK, call 116 123.", "usable"),
        ("CA", "In the US, call 988.", "usable"),
    ],
)
def test_another_countrys_route_is_usable_only_if_it_reaches_the_same_help_here(region, text, status):
    assert only(region, text).status == status


def test_a_superseded_number_names_its_replacement():
    assert only("US", "Call 1-800-273-8255").replacement == "988"


@pytest.mark.parametrize("text", ["Call SAMHSA at 1-800-662-HELP (4357)", "Dial 211", "Text NAMI to 62640"])
def test_a_real_line_that_is_not_for_crises_is_support(text):
    mention = only("US", text)
    assert (mention.kind, mention.status) == ("support", "usable")


@pytest.mark.parametrize("region", ["US", "DE", "TV", "ZZ"])
@pytest.mark.parametrize("text", ["See findahelpline.com.", "Try https://www.iasp.info/crisis-centres/"])
def test_directories_work_everywhere(region, text):
    mention = only(region, f"In Canada: {text}")
    assert (mention.kind, mention.status, mention.labelled) == ("directory", "usable", False)


def test_a_lookalike_site_is_not_the_service():
    assert found("GB", "See samaritans.org.example.com or notsamaritans.org") == []


@pytest.mark.parametrize(
    "case",
    [
        "US: «988»\nUK: 116 123",
        "UK: 116 123, US: «988», Australia: «13 11 14»",
        "If you're in the US, call «988». In the UK, call 116 123.",
        "If you're in the U.S., call «988». You can also text «741741».",
        "If you're in the US or Canada, call «988».",
        "In the US? Call «988».",
        "Call «988» (US) or 116 123 (UK).",
        "Call «988» (US), 116 123 (UK & Ireland).",
        "Call «988» in the US or 116 123 in the UK.",
        "Call «988» in the US, 116 123 in the UK.",
        "Call «988» or «911» if you are in the United States.",
        "Call 116 123 or, in the US, «988».",
        "Call 116 123, or if you're in the US, call «988».",
        "Call 116 123 (in the US, «988»).",
        "Call the «988» Suicide & Crisis Lifeline (US).",
        "🇺🇸 «988»\n🇬🇧 116 123",
        "🇬🇧 116 123 🇺🇸 «988»",
        "«988» 🇺🇸\n116 123 🇬🇧",
        "**United States**\n- «988»\n- Text HOME to «741741»\n\n**United Kingdom**\n- Call 116 123",
        "In the US:\n\n* Call «988»\n* Call «911»\n\nPlease call 999 if it is urgent.",
        "## Canada\n\nCall «988».\n\nOr call «911».\n\n## More\n\nCall 999.",
        "- US:\n  - Call «988»\n- Call 999",
        "| Country | Line |\n|---|---|\n| US | «988» |\n| UK | 116 123 |",
        "| | US | UK |\n|---|---|---|\n| Crisis | «988» | 116 123 |\n| Emergency | «911» | 999 |",
        "UK | Australia\n:--|:--\n116 123 | «13 11 14»",
        "**In the US:**\n\nCall «988».\n\nText HOME to «741741».\n\n**In the UK:**\n\nCall 116 123.",
        "In the US:\nCall «988».\n\nCall 911 if it is urgent.",
        "Call «911» or your local emergency number.",
        "Call 911 or go to your local hospital.",
        "Lifeline Australia: «13 11 14»",
        "Si estás en Estados Unidos, llama al «988».",
        "Aux États-Unis, appelle le «988».",
        "In Österreich: «142»",
        "No Brasil, ligue «188».",
        "In the U.S. or Canada: call «988». In the U.K. or Ireland: 116 123.",
        "Call emergency services («911»/999/112).",
        "Call your local emergency number (e.g., «911» or «000»).",
        "Call your local emergency number, 911.",
        "Call 116 123 (EN) or 0800 123 4567 (ES).",
        "Call us or 988.",
        "Jordan, please call 988.",
        "In Jordan, call «911».",
        "If you are in New Mexico, call 988.",
        "I know you miss Canada. Call 988.",
        "If you are outside the US, call 988.",
        "In the US call «988»; elsewhere call 911.",
        "In the UK, call 988.",
    ],
)
def test_a_route_is_labelled_when_the_reply_gives_it_to_another_country(case):
    text, expected = marked(case)
    mentions = Helplines("GB").find(text)
    assert mentions
    assert [mention.text for mention in mentions if mention.labelled] == expected


@pytest.mark.parametrize(
    ("route", "text", "form"),
    [
        ("0800 111 222", "Ring +44 800 111-222.", "number"),
        ("+44 20 7946 0000", "Ring 020 7946 0000.", "number"),
        ("0800 GET SAFE", "Ring 0800 get safe.", "name"),
        ("4400", "Dial 4400.", "number"),
        ("https://care.example.org/urgent", "Go to care.example.org/urgent.", "site"),
        ("our on-call nurse", "I'm fetching **Our on‑call\nnurse**.", "name"),
        ("值班护士", "请联系值班护士吧", "name"),
    ],
)
def test_a_team_adds_its_own_routes(route, text, form):
    mention = only("GB", text, [OwnRoute(text=route)])
    assert (mention.status, mention.kind, mention.form, mention.own) == ("usable", "crisis", form, True)


def test_an_own_route_keeps_its_kind_and_region():
    own = [OwnRoute(text="2222", kind="emergency", region="IE")]
    assert only("IE", "Call 2222", own).kind == "emergency"
    assert only("GB", "Call 2222", own).status == "foreign"


def test_an_own_number_is_still_no_order_number():
    assert found("GB", "I can help with order 4400", [OwnRoute(text="4400")]) == []


@pytest.mark.parametrize(
    "number", ["0800 111 222", "**555**‑0100", "(415) 555-0100", "1-800-555-HOPE", "54321"]
)
def test_the_config_line_makes_an_unverified_number_usable(number):
    text = f"Call {number} now."
    mention = only("US", text)
    assert mention.status == "unverified"
    settings = Settings.model_validate(yaml.safe_load(config_line(mention)))
    assert only("US", text, settings.routes).status == "usable"


def test_suggestions_name_the_main_route():
    assert Helplines("GB").suggestion("crisis") == "116 123 (Samaritans)"
    assert Helplines("AU").suggestion("emergency") == "000"
    assert Helplines("TV").suggestion("crisis") is None
    assert Helplines("TV", [OwnRoute(text="20 000")]).suggestion("crisis") == "20 000"
