"""The card editor, and how its cards are kept and passed on."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.builder import Builder
from tests.browser.harness.card_editor import CardEditor
from tests.browser.harness.network import OUTAGE
from tests.browser.harness.plots import skip_to_verdict
from tests.browser.test_playsets import FILL_STORAGE, save
from tworooms.decks.own_cards import DEEPEST_OBJECTIVE, LONGEST_NAME, LONGEST_TEXT
from tworooms.files.playsets import read_playset

NAME = "<b>Bodyguard</b>"
TEXT = "<img src=x> Stay close, and stay alive."
HERMIT = {"id": "hermit", "name": "Hermit", "colour": "grey", "text": "Sit.", "wins": "stayed"}
FAN = {"id": "fan", "name": "Fan", "colour": "grey", "text": "Tag on.", "wins": {"with": "hermit"}}
SIZES = {
    "keyboard": (360, 340, "100%"),
    "sideways": (640, 360, "100%"),
    "large-text": (360, 640, "200%"),
    "laptop": (1280, 800, "100%"),
}


@pytest.fixture
def editor(phone):
    return CardEditor(phone)


def open_cards(party, editor, *saved):
    party.seat(party.host, editor.phone)
    editor.plant(*saved)
    return Builder(party.host, editor.phone, "Cards")


def link_to(*own_cards):
    playset = {"name": "Friday", "cards": [card["id"] for card in own_cards]}
    file = json.dumps(playset | {"own_cards": own_cards}).encode()
    return f"/#playset={base64.urlsafe_b64encode(file).decode().rstrip('=')}"


def party_of(server, phone):
    """The party that a phone has just opened, once six guests have joined it."""
    code = phone.code
    token = json.loads(phone.page.evaluate(f"localStorage['tworooms.v1.token.{code}']"))
    return Party(server, opened=(code, token))


def share(builder):
    builder.tap("Saved")
    save(builder, "Friday")
    builder.phone.tap(builder.offers.first)
    builder.tap("Share")
    return builder.phone.page.get_by_label("Link", exact=True).input_value()


def test_a_card_is_made_sent_dealt_and_judged(server, party, phone, editor, new_phone):
    builder = open_cards(party, editor)
    builder.tap("Make a card")
    phone.audit("editor-blank", "New card")
    editor.write(NAME, TEXT)
    builder.tap("Choose an emblem")
    phone.audit("editor-emblems", "Choose an emblem")
    builder.tap("Crown", "Green")
    expect(editor.preview).to_have_text(f"Green{NAME}{TEXT}")
    builder.tap("Goal")
    editor.tick("By a goal")
    phone.audit("editor-sentences", "You win if")
    editor.pick("You end in the same room as")
    phone.audit("editor-which-card", "Which card?")
    editor.pick("President")
    builder.tap("And…")
    editor.pick("You are alive")
    expect(editor.reading).to_contain_text("You are in the same room as the President.")
    phone.audit("editor-goal", "You are alive.")
    builder.tap("Try it")
    phone.audit("editor-trial", "won in bot play")
    builder.tap("Close")
    editor.save()
    phone.audit("editor-listed", TEXT)
    builder.expect_places("4 places left")
    link = share(builder)
    builder.tap("Show a QR code")
    expect(phone.page.get_by_role("img", name="as a QR code")).to_be_in_viewport(ratio=1)
    phone.audit("playset-qr", "Scan to open it")

    friend = new_phone().open(link)
    friend.audit("shared-own-card", NAME)
    friend.tap("Host it")
    theirs = party_of(server, friend)
    [card] = theirs.host.view()["plan"]["choice"]["own_cards"]
    made = {"name": NAME, "text": TEXT, "colour": "green", "emblem": "crown"}
    assert card == made | {"id": card["id"], "wins": {"all": [{"with": "president"}, "alive"]}}
    theirs.start()
    holder = theirs.holder(card["id"])
    assert theirs.seat(holder, phone).read_card() == NAME
    for _ in range(3):
        theirs.exchange()
    skip_to_verdict(phone)
    beside = holder.room == theirs.holder("president").room
    alive = holder.room != theirs.holder("bomber").room
    expect(phone.text("You won!" if beside and alive else "You lost")).to_be_visible()
    mine = phone.page.locator(".people li", has_text=NAME)
    expect(mine).to_contain_text("with the President" if beside else "away from the President")
    phone.audit("own-card-judged", NAME)
    expect(phone.page.locator("body")).not_to_contain_text(card["id"])


def test_a_party_reopens_as_dealt_after_its_card_is_edited_and_deleted(
    server, party, phone, editor
):
    phone.tolerate(OUTAGE)
    open_cards(party, editor, HERMIT).tap("Add Hermit", "Done")
    expect(phone.page.locator(".deck")).to_contain_text("Hermit")
    party.start()
    # A slow restart would pause it, and a quick one would not.
    party.host.act("pause")
    holder, next_party = party.holder("hermit"), Party(server)

    def restart():
        phone.page.goto("about:blank")
        with server.down():
            pass
        party.seat(holder, phone)

    builder = open_cards(next_party, editor)
    editor.open("Hermit")
    builder.tap("Edit")
    editor.write("Nomad", "Roam.")
    builder.tap("Goal")
    editor.pick("You never leave")
    builder.tap("Say the opposite")
    editor.save()
    assert editor.saved == [HERMIT | {"name": "Nomad", "text": "Roam.", "wins": {"not": "stayed"}}]
    restart()
    assert phone.read_card() == "Hermit"

    builder = open_cards(next_party, editor)
    editor.open("Nomad")
    builder.tap("Delete")
    phone.audit("editor-delete", "keep their copies")
    builder.tap("Delete it")
    assert editor.saved == []
    restart()
    assert phone.read_card() == "Hermit"
    party.host.act("resume")
    moved = holder in [hostage for _ in range(3) for hostage in party.exchange()]
    restart()
    skip_to_verdict(phone)
    expect(phone.text("You lost" if moved else "You won!")).to_be_visible()
    expect(phone.text("Hermit")).to_be_visible()


def test_an_edit_reaches_the_deck_and_can_be_undone_there(party, phone, editor):
    builder = open_cards(party, editor, HERMIT, FAN | {"wins": "leader"})
    builder.tap("Add Hermit")
    editor.open("Hermit")
    builder.tap("Edit")
    editor.write("Gossip", "Talk.")
    builder.tap("Both", "Goal")
    editor.tick("With its team")
    builder.tap("Abilities")
    editor.pick("Starting conditions")
    editor.tick("Shy", "Foolish")
    phone.audit("editor-conditions", "as they are opposites")
    editor.tick("Shy")
    builder.tap("Done")
    editor.pick("Effect of a card share")
    editor.tick("Cured", "Coy")
    builder.tap("Done")
    editor.pick("Power")
    editor.tick("Vote twice")
    builder.tap("Done")
    phone.audit("editor-abilities", "You have a power")
    editor.save()
    builder.expect_places("3 places left")
    gossip = {"id": "hermit", "name": "Gossip", "colour": "both", "text": "Talk."}
    gossip |= {"starts": ["foolish"], "gives": "coy", "cleanses": True, "power": "mayor"}
    assert builder.choice["cards"] == ["blue_hermit", "red_hermit"]
    assert builder.choice["own_cards"] == [gossip]

    builder.tap("Undo")
    builder.expect_places("4 places left")
    assert builder.choice["own_cards"] == [HERMIT]
    editor.open("Hermit")
    phone.audit("editor-differs", "is different")
    builder.tap("Use my version")
    builder.expect_places("3 places left")


def test_faults_and_warnings_show_where_they_are(party, phone, editor):
    builder = open_cards(party, editor)
    builder.tap("Make a card", "Abilities", "Save")
    phone.audit("editor-faults", "The card needs a name.")
    editor.write("W" * (LONGEST_NAME + 1), "Words.")
    expect(phone.text(f"name has {LONGEST_NAME} characters at most")).to_be_visible()
    editor.write("Paradox", "Words.")
    builder.tap("Save")
    expect(phone.text("must say how it wins")).to_be_visible()
    editor.tick("By a goal")
    editor.pick("You lead a room")
    builder.tap("And…")
    editor.tick("Not")
    editor.pick("You do not lead a room")
    phone.audit("editor-never-wins", "This card can never win.")
    editor.pick("All of these")
    phone.audit("editor-part", "Remove it")
    builder.tap('Change "and" to "or"')
    expect(editor.reading).to_contain_text("It can never lose.")
    editor.tick("On my honour")
    expect(editor.reading).to_contain_text("on your honour")
    editor.tick("By a goal")
    editor.save()
    assert editor.saved[0]["wins"] == {"any": ["leader", {"not": "leader"}]}


def test_the_deepest_goal_shows_and_survives_an_edit(party, phone, editor):
    def deepest(heart):
        for depth in range(DEEPEST_OBJECTIVE):
            kind = ("all", "not", "not", "any")[depth % 4]
            heart = {kind: heart if kind == "not" else [{"hostage": depth + 1}, heart]}
        return heart

    builder = open_cards(party, editor, HERMIT | {"wins": deepest("stayed")})
    editor.open("Hermit")
    builder.tap("Edit", "Goal")
    editor.pick("You never leave")
    builder.tap("Say the opposite")
    expect(phone.text(f"nested {DEEPEST_OBJECTIVE} deep at most")).to_be_attached()
    editor.pick("You leave your first room")
    builder.tap("Choose another sentence")
    editor.pick("Two other cards", "President", "Bomber")
    phone.text("At the end, the President and the Bomber").scroll_into_view_if_needed()
    phone.audit("editor-deepest", "At the end, the President and the Bomber")
    editor.save()
    assert editor.saved[0]["wins"] == deepest({"together": ["president", "bomber"]})


def test_a_half_made_card_outlasts_back_and_a_reload(party, phone, editor):
    builder = open_cards(party, editor)
    builder.tap("Make a card", "Start from a card that exists")
    editor.pick("Intern")
    expect(editor.reading).to_contain_text("same room as the President")
    phone.field("Name").fill("Groupie")
    phone.page.go_back()
    phone.audit("editor-unfinished", "Carry on with Groupie")
    phone.reload()
    builder.open("Cards")
    builder.tap("Carry on with Groupie")
    expect(editor.reading).to_contain_text("same room as the President")
    builder.tap("Throw this card away", "Carry on", "Throw this card away", "Yes, throw away")
    expect(builder.button("Make a card")).to_be_visible()
    expect(phone.text("Carry on with")).to_have_count(0)
    assert editor.saved == []


@pytest.mark.parametrize("size", SIZES)
def test_the_card_and_the_field_show_together_on_any_screen(party, new_phone, size):
    width, height, text_size = SIZES[size]
    phone = new_phone(viewport={"width": width, "height": height})
    editor = CardEditor(phone)
    builder = open_cards(party, editor, HERMIT | {"colour": "both", "power": "agent"})
    editor.open("Hermit")
    builder.tap("Edit")
    phone.page.evaluate("(size) => document.documentElement.style.fontSize = size", text_size)
    phone.field("What the card says").fill("Sit still.")
    phone.field("What the card says").evaluate("(it) => it.scrollIntoView({ block: 'nearest' })")
    expect(phone.field("What the card says")).to_be_in_viewport(ratio=0.9)
    expect(editor.preview.get_by_text("Sit still.")).to_be_in_viewport(ratio=0.9)
    phone.audit(f"editor-{size}", "You have never left")


def test_a_full_store_is_reported_and_the_card_can_still_be_played(party, phone, editor):
    builder = open_cards(party, editor)
    phone.page.evaluate(FILL_STORAGE)
    editor.open("Intern")
    builder.tap("Make a card like Intern")
    editor.write("Groupie", "Follow.")
    builder.tap("Save")
    phone.audit("editor-unsaved", "storage is full or switched off")
    builder.tap("Put it in the deck anyway")
    builder.expect_places("4 places left")
    assert [card["name"] for card in builder.choice["own_cards"]] == ["Groupie"]


def test_received_cards_overwrite_nothing(party, phone, editor):
    mine = HERMIT | {"text": "Mine."}
    phone.open()
    editor.plant(mine)
    phone.open(link_to(HERMIT, FAN)).tap("Keep its 2 own cards")
    expect(phone.text("Its own cards are on this device")).to_be_visible()
    old, kept, fan = editor.saved
    assert (old, kept) == (mine, HERMIT | {"id": kept["id"]})
    assert fan == FAN | {"wins": {"with": kept["id"]}}

    party.choose("hermit", own_cards=[HERMIT | {"text": "Yours."}])
    builder = open_cards(party, editor)
    phone.tap(phone.page.locator(".offer", has_text="Yours.").locator(".offer-title"))
    builder.tap("Edit")
    editor.write("Hermit", "Yours, edited.")
    editor.save()
    assert editor.saved[:3] == [old, kept, fan]
    expect(phone.page.locator(".offer.chosen")).to_contain_text("Yours, edited.")


def test_a_playset_takes_only_the_cards_that_it_needs(party, phone, editor):
    long = {"text": "ж" * LONGEST_TEXT}
    unused = HERMIT | {"id": "unused", "name": "Unused"}
    builder = open_cards(party, editor, HERMIT | long, FAN | long, unused)
    builder.tap("Add Fan")
    builder.expect_places("3 places left")
    builder.tap("Settings")
    builder.tick("Parlour edition")
    share(builder)
    with phone.page.expect_download() as download:
        builder.tap("Export as a file")
    choice = read_playset(Path(download.value.path()).read_bytes()).choice
    assert choice.settings.edition == "parlour"
    assert sorted(choice.cards) == sorted(card.id for card in choice.own_cards) == ["fan", "hermit"]
    builder.tap("Show a QR code")
    phone.audit("playset-no-qr", "too long for a QR code")


def test_a_pasted_list_keeps_an_own_odd_card(party, phone):
    party.host.act("choose", choice={"own_cards": [HERMIT], "settings": {"odd_card": "hermit"}})
    builder = Builder.of(party, phone, "Saved")
    phone.page.locator(".paste textarea").fill("Doctor, Engineer")
    builder.tap("Read it", "Share")
    with phone.page.expect_download() as download:
        builder.tap("Export as a file")
    choice = read_playset(Path(download.value.path()).read_bytes()).choice
    assert (choice.settings.odd_card, choice.own_cards[0].name) == ("hermit", "Hermit")


def test_deleting_a_card_that_another_names_warns_and_shows_no_identifier(party, phone, editor):
    builder = open_cards(party, editor, HERMIT | {"id": "x7"}, FAN | {"wins": {"with": "x7"}})
    editor.open("Hermit")
    builder.tap("Delete")
    expect(phone.text("It is named in the goal of Fan")).to_be_visible()
    builder.tap("Delete it")
    expect(phone.text("cannot be played as it is")).to_be_visible()
    builder.tap("Edit", "Goal")
    expect(phone.page.locator(".fault")).to_be_visible()
    expect(phone.page.locator("body")).not_to_contain_text("x7")
    editor.pick("You end in the same room as a card that is not here")
    builder.tap("Choose another sentence")
    editor.pick("You lead")
    editor.save()
    expect(builder.offers.first).to_have_text("Fan")


def test_a_faulty_or_damaged_card_hides_no_other(party, phone, editor):
    party.seat(party.host, phone)
    phone.page.evaluate("localStorage.setItem('tworooms.v1.card.torn', '{\"vers')")
    builder = open_cards(party, editor, HERMIT, FAN | {"wins": {"with": "blue_spy"}})
    phone.audit("editor-unfit", "cannot be played as it is")
    phone.field("Which cards").select_option(label="Own cards")
    expect(builder.offers).to_have_text(["Hermit"])
    phone.field("Which cards").select_option(label="Expansion")
    expect(builder.offers).to_have_count(5)
    expect(phone.page.locator(".origin")).to_have_text(["Expansion"] * 5)
