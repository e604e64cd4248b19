"""Each device, and each player who shares one, reads in a language of their own."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.harness import Party, lending
from tests.browser.harness.audit import faults_of
from tests.browser.harness.phone import NARROW
from tests.browser.harness.speaker import OFFERED, Speaker, words
from tests.browser.harness.unrefereed import host_unrefereed
from tworooms.cards.catalogue import EDITIONS
from tworooms.text.language import ENGLISH, language_for

CARDS = EDITIONS["standard"].cards
NO_COOKIES = 'Object.defineProperty(document, "cookie", { get: () => "", set() {} });'
VOICES = """window.spoken = [];
Object.defineProperty(window, "speechSynthesis", { value: {
  speak: ({ lang, text }) => spoken.push([lang, text]),
  cancel() {},
  getVoices: () => [{ lang: "en-US" }, { lang: "de_DE" }],
} });"""


def expect_card(within, card, tag):
    language, card = language_for(tag), CARDS[card]
    name, english = language.render(card.name), ENGLISH.render(card.name)
    expect(within.locator(".card-name")).to_have_text(name)
    expect(within.locator(".card-text")).to_have_text(language.render(card.text))
    expect(within.locator(".in-english")).to_have_text([english] if name != english else [])


def expect_language(phone, tag):
    expect(phone.page.locator("html")).to_have_attribute("lang", tag)


def seat_of(party, phone):
    token = phone.page.evaluate(f"JSON.parse(localStorage['tworooms.v1.token.{party.code}'])")
    return party.adopt(token)


def test_four_languages_play_to_one_verdict(server, new_phone):
    party = Party(server, players=2)
    phones = [new_phone(Speaker, locale=tag) for tag in ("en-US", "ar-EG", "ja-JP", "de-AT")]
    assert [phone.tag for phone in phones] == ["en", "ar", "ja", "de"]
    for phone, name in zip(phones, ("Zed", "ليلى", "さくら", "Jörg"), strict=True):
        phone.join(party.code, name)
    seats = {phone: seat_of(party, phone) for phone in phones}
    party.start()
    for phone, seat in seats.items():
        with phone.holding("game_my_card_button") as peek:
            expect_card(peek, seat.card, phone.tag)
            phone.photograph(f"languages-card-{phone.tag}")

    asker, asked = next(
        (a, b) for a, b in combinations(reversed(phones), 2) if seats[a].room == seats[b].room
    )
    asker.choose(asker.player(asked.name), "game_share_cards")
    asked.tap("game_accept")
    for phone, other in ((asker, asked), (asked, asker)):
        with phone.holding("game_hold_to_see") as peek:
            expect_card(peek, seats[other].card, phone.tag)

    changer = phones[-1]
    changer.tap("common_menu", "languages_title")
    changer.pick("ru")
    with changer.holding("game_my_card_button") as peek:
        expect_card(peek, seats[changer].card, "ru")

    for _ in range(3):
        sent = party.exchange()
        for phone in (phone for phone in phones if seats[phone] in sent):
            if "verdict" not in party.host.view()["game"]:
                phone.tap("game_arrived")
    verdict = party.host.view()["game"]["verdict"]
    for phone in phones:
        phone.page.add_locator_handler(phone.button("game_arrived"), lambda each: each.tap())
    titles = set()
    for phone, seat in seats.items():
        own = seat.view(phone.tag)["game"]["verdict"]
        assert own["winning_team"] == verdict["winning_team"]
        titles.add(own["title"])
        expect(phone.page.get_by_role("heading", name=own["title"]).first).to_be_visible()
        won = verdict["results"][str(seat.id)]["won"]
        expect(phone.saying("results_you_won" if won else "results_you_lost")).to_be_visible()
        phone.photograph(f"languages-verdict-{phone.tag}")
    assert len(titles) == 4


def test_a_choice_is_remembered_and_a_room_screen_has_its_own(party, new_phone):
    phone = new_phone(Speaker, viewport=NARROW).open()
    phone.tap("languages_own_name")
    phone.audit("languages-list", "no native speaker has checked them")
    listed = phone.page.locator(".languages button")
    assert sorted(listed.evaluate_all("(all) => all.map((each) => each.lang)")) == sorted(OFFERED)
    phone.pick("de")
    expect(phone.button("home_host")).to_be_visible()
    phone.photograph("languages-home")

    phone.open(f"/{party.code}/screen").tap("room_screen_set_up", "languages_title")
    phone.pick("ja")
    phone.reload()
    expect(phone.button("room_screen_set_up")).to_be_visible()
    phone.open(f"/{party.code}")
    expect_language(phone, "de")


def test_the_new_page_has_no_entry_of_the_old_ones_sheets_to_go_back_over(party, new_phone):
    phone = new_phone(Speaker)
    phone.context.add_init_script("window.entriesAtFirst = history.state?.dialogs")
    party.seat(party.host, phone).tap("common_menu", "languages_title")
    phone.pick("de")
    assert phone.page.evaluate("entriesAtFirst") == 0


def test_a_change_needs_the_server_but_no_cookie(server, party, new_phone):
    phone = new_phone(Speaker)
    phone.context.add_init_script(NO_COOKIES)
    phone.tolerate("ERR_")
    phone.join(party.code, "Zed")
    phone.tap("common_menu", "languages_title")
    german = phone.topmost.get_by_role("button", name="Deutsch")
    expect(german).to_be_visible()
    phone.page.route("**/api/time", lambda route: route.abort(), times=1)
    phone.tap(german)
    expect(phone.saying("languages_not_fetched")).to_be_visible()
    phone.pick("de")
    phone.reload()
    expect(phone.button("common_menu")).to_be_visible()
    expect_language(phone, "de")


def test_on_one_phone_each_player_looks_in_their_own_language(server, new_phone):
    phone = new_phone(Speaker, viewport=NARROW)
    host = host_unrefereed(server, phone, "one_phone")
    host.act("set_names", text="", names=["Ann", "Bo", "Cy", "Di", "Ed", "Flo"])
    host.act("deal")

    def look(tag):
        expect(phone.page.get_by_role("heading", level=1)).to_have_text(
            words(tag, "passing_for_the_eyes_of")
        )
        phone.tag = tag
        phone.photograph(f"languages-look-{tag}")
        with phone.holding("passing_hold_card") as peek:
            expect_card(peek, host.card, tag)
            colour = words(tag, "common_colour", colour=CARDS[host.card].colour)
            expect(peek.locator(".colour-mark")).to_have_text(colour)
            phone.photograph(f"languages-look-card-{tag}")
        phone.tap("passing_hide")
        phone.tag = "en"
        expect(phone.button("passing_i_am")).to_be_visible()
        expect_language(phone, "en")

    phone.tap("passing_i_am", "languages_own_name")
    first = host.view()["table"]["looking"]
    phone.pick("ar")
    expect(phone.page.locator("html")).to_have_attribute("dir", "rtl")
    look("ar")
    phone.tap("passing_i_am")
    look("en")
    phone.reload()
    host.act("look", player=first)
    look("ar")


def test_a_guest_reads_their_card_in_their_own_language_on_a_lent_phone(server, party, new_phone):
    guest = lending.add_guest(party, "Gus")
    party.start()
    lender = lending.phones_near(party, guest)[0]
    card = lending.borrowing(server, party, lender, guest).card
    phone = party.seat(lender, new_phone())
    lending.lend(phone, "Gus")
    phone.tap("Menu", "Language", "Deutsch", "Close")
    with phone.holding("My card") as peek:
        expect_card(peek, card, "de")
    lending.hand_back(phone)
    with phone.holding("My card") as peek:
        expect_card(peek, lender.card, "en")


def test_the_deck_and_the_builder_give_english_names(party, new_phone):
    phone = party.seat(party.host, new_phone(Speaker, locale="ja"))
    expect(phone.page.locator(".mini-card .in-english", has_text="President")).to_be_visible()
    phone.page.locator(".deck").scroll_into_view_if_needed()
    assert faults_of(phone.page) == []
    phone.photograph("languages-deck")
    phone.tap("builder_title", phone.page.locator(".builder-tab").nth(1))
    pair = phone.page.locator(".offer .in-english", has_text="Doctor + Engineer")
    pair.scroll_into_view_if_needed()
    phone.photograph("languages-builder")
    expect(pair).to_be_visible()


def test_digits_run_from_the_left_in_arabic(party, new_phone):
    party.start()
    screen = new_phone(Speaker, locale="ar").open(f"/{party.code}/screen")
    digits = screen.page.locator(".big-clock span")
    expect(digits).to_have_count(3)
    edges = digits.evaluate_all("(all) => all.map((each) => each.getBoundingClientRect().x)")
    assert edges == sorted(edges)


def test_only_a_voice_of_the_pages_language_speaks(party, new_phone):
    spoken = {}
    for tag in ("de", "ja"):
        screen = new_phone(Speaker, locale=tag)
        screen.context.add_init_script(VOICES)
        screen.open(f"/{party.code}/screen").tap("room_screen_set_up")
        screen.tap(screen.saying("display_speak"))
        expect(screen.field("display_speak")).to_be_checked()
        expect(screen.saying("languages_no_voice")).to_have_count(int(tag == "ja"))
        spoken[tag] = screen.page.evaluate("spoken")
    ((voice, text),) = spoken["de"]
    assert voice == "de-DE"
    assert words("de", "display_announcing").match(text)
    assert spoken["ja"] == []
