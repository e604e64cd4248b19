"""Cards are found by the names that people know: in the search, and in a pasted list."""

from playwright.sync_api import expect

from tests.browser.harness.builder import Builder

LIST = "Friday:\n\u2022 President\u2019s Daughter\n\u2022 Martyr\n\u2022 Spies\n\u2022 Bomber"


def paste(builder, text):
    builder.phone.page.get_by_label("Or paste").fill(text)
    builder.tap("Read it")


def test_search_knows_plurals_colours_other_names_and_the_other_edition(party, phone):
    builder = Builder.of(party, phone, "Cards")
    search = phone.page.get_by_role("searchbox")
    for typed, first in {
        "spies": "Spy",
        "coy boys": "Coy Boy",
        "Doctor Boom": "Tuesday Knight + Dr. Boom",
        "traveller": "Traveler",
        "president\u2019s daughter": "Daughter + Martyr",
    }.items():
        search.fill(typed)
        expect(builder.offers.first).to_have_text(first)
    for typed, among, not_among in ("grey", "Intern", "Mime"), ("bury", "Private Eye", "Intern"):
        search.fill(typed)
        expect(builder.offers.filter(has_text=among)).to_have_count(1)
        expect(builder.offers.filter(has_text=not_among)).to_have_count(0)

    search.fill("spouse")
    phone.audit("builder-other-edition", "In the parlour edition")
    builder.tap("Switch edition and add Spouse + Martyr")
    expect(builder.button("Remove Spouse + Martyr")).to_be_enabled()
    phone.tap("Done")
    expect(phone.text("Spouse").first).to_be_visible()
    assert builder.choice["settings"]["edition"] == "parlour"
    assert sorted(builder.choice["cards"]) == ["martyr", "spouse"]


def test_a_pasted_list_is_used_with_the_hosts_own_clock(party, phone):
    party.choose(timing=[60, 45, 30])
    phone.tolerate("status of 400")
    builder = Builder.of(party, phone, "Saved")
    paste(builder, LIST.replace("Spies", "Spyes <b>"))
    phone.audit("builder-list-not-understood", 'no card "Spyes <b>". The nearest is Spy.')
    phone.page.keyboard.press("Escape")
    expect(phone.page.get_by_label("Or paste")).to_have_value(LIST.replace("Spies", "Spyes <b>"))
    phone.audit("builder-list-typed", "Read it")

    paste(builder, LIST)
    phone.audit("builder-list", "Friday")
    builder.tap("Use")
    builder.expect_places("1 place")
    assert sorted(builder.choice["cards"]) == ["blue_spy", "daughter", "martyr", "red_spy"]
    assert builder.choice["settings"]["timing"] == [60, 45, 30]
