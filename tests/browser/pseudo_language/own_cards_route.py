"""A route through the card editor, and through a playset that has a card from it."""

from tests.browser.harness import Party
from tests.browser.harness.card_editor import CardEditor

FAN = {"id": "fan", "name": "Fan", "colour": "grey", "text": "Fan", "wins": {"with": "blue_spy"}}


def the_card_editor(walk):
    walk.verbatim |= {"Fan", "Poet", "Friday"}
    party = Party(walk.server)
    phone = party.seat(party.host, walk.phone())
    editor = CardEditor(phone)
    editor.plant(FAN)
    phone.tap("Cards & rules")
    phone.text("Good for 7 players").wait_for()
    phone.tap("Cards")
    phone.audit("editor-unfit", "cannot be played as it is")
    phone.tap("Make a card", "Save")
    phone.audit("editor-look", "The card needs a name.")
    phone.visit("Choose an emblem", "editor-emblems", "Choose an emblem")
    phone.tap("Start from a card")
    phone.audit("editor-start", "Start from which card?")
    phone.field("Find a card").fill("123")
    phone.audit("editor-no-such-card", "No card here matches")
    phone.tap("Close")
    editor.write("Poet", "Poet")
    phone.visit("Throw this card away", "editor-discard", "Yes, throw away")
    phone.tap("Both", "Goal")
    editor.tick("By a goal")
    phone.audit("editor-sentences", "Not: say the opposite")
    editor.pick("You are a hostage")
    phone.audit("editor-how-often", "How often?")
    editor.pick("You are a hostage at least 2")
    phone.tap("And…")
    editor.pick("You never leave")
    phone.audit("editor-goal", "This card can never win.")
    editor.pick("All of these")
    phone.audit("editor-part", "Remove it")
    phone.tap("Say the opposite", "Abilities")
    for ability, option in (
        ("Starting conditions", "Honest"),
        ("Effect of a card share", "Cured"),
        ("Power", "Force a share"),
    ):
        editor.pick(ability)
        editor.tick(option)
        phone.audit(f"editor-{option}", option)
        phone.tap("Done")
    phone.audit("editor-abilities", "You have a power")
    phone.visit("Try it", "editor-trial", "won in bot play")
    editor.save()
    editor.open("Poet")
    phone.audit("editor-own-card", "Edit")
    phone.visit("Delete", "editor-delete", "Delete this card?")
    phone.tap("Close", "Saved", "Save these cards and settings")
    phone.field("Name").fill("Friday")
    phone.tap("Save", phone.page.locator(".offer-title").first)
    phone.audit("playset-own-card", "Its own card is on this device")
    phone.tap("Share", "Show a QR code")
    phone.page.locator(".link-code").wait_for()
    phone.audit("playset-qr", "Scan to open it")


ROUTES = [the_card_editor]
