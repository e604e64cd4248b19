"""The card editor's routes, with the referee running in the page."""

from playwright.sync_api import expect

from tests.browser.harness.card_editor import CardEditor
from tests.site.harness import ENGINE_PATIENCE_MS, visit


def test_a_card_is_read_and_tried_by_bots(phone):
    editor = CardEditor(visit(phone))
    phone.tap("Timer only", "Cards & rules")
    phone.tap(phone.page.get_by_role("button", name="Cards", exact=True), "Make a card")
    editor.write("Hermit", "Sit still.")
    phone.tap("Goal")
    editor.tick("By a goal")
    editor.pick("You are alive")
    expect(editor.reading).to_contain_text("You win if this is true at the end")
    phone.tap("Try it")
    expect(phone.text("Bot play: it won")).to_be_visible(timeout=ENGINE_PATIENCE_MS)
