import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness.builder import Builder
from tworooms.files.playsets import read_playset

NAME = "<b>Frïday</b> 🎉"
FILE = json.dumps({"name": "Friday", "cards": ["Doctor", "engineer"]}, indent=2)
FILL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }"


def save(builder, name):
    builder.tap("Save these cards and settings")
    builder.phone.page.get_by_label("Name").fill(name)
    builder.tap("Save")


def import_file(builder, data):
    with builder.phone.page.expect_file_chooser() as picker:
        builder.tap("Import a file")
    picker.value.set_files({"name": "friday.json", "mimeType": "text/plain", "buffer": data})


@pytest.fixture
def sharing(party, phone):
    """A builder that is about to share a saved playset."""
    party.choose("doctor", "engineer", timing=[60, 45, 30])
    builder = Builder.of(party, phone, "Saved")
    save(builder, NAME)
    phone.tap(builder.offers.first)
    builder.tap("Share")
    return builder


def test_playsets_that_fit_come_first_and_can_be_dealt(server, party, phone):
    shipped = server.http.get("/api/playsets").json()
    fitting = [each["name"] for each in shipped if each["fewest"] <= 7 <= each["most"]]
    others = [each["name"] for each in shipped if each["name"] not in fitting]
    builder = Builder.of(party, phone)
    phone.audit("builder-playsets", "Good for 7 players")

    party.join("Late")
    expect(phone.text("8 here now")).to_be_visible()
    expect(builder.offers).to_have_text(fitting + others)
    builder.tap("More players")
    expect(builder.offers.nth(2)).to_have_text("Hangers-On")

    phone.tap(phone.text("Second Fuse"))
    phone.audit("builder-playset", "Opening reveal")
    builder.tap("Use")
    expect(builder.button("Use Second Fuse")).to_have_attribute("aria-pressed", "true")
    phone.tap("Done", "Deal", "Deal anyway")
    expect(phone.button("Cards & rules")).to_have_count(0)
    assert {"spouse", "martyr"} <= {guest.card for guest in party.guests}


def test_a_surprise_is_legal_and_can_be_undone(party, phone):
    party.choose("doctor")
    builder = Builder.of(party, phone)
    builder.tap("Hard")
    expect(builder.problem).to_contain_text("Ready to deal")
    assert builder.choice["cards"]
    builder.tap("Undo")
    expect(builder.problem).to_contain_text("The Doctor needs the Engineer")


def test_a_surprise_keeps_the_clock_and_the_variations(party, phone):
    kept = {"timing": [60, 45, 30], "variations": ["public_talk"]}
    party.choose("doctor", **kept)
    builder = Builder.of(party, phone)
    builder.tap("Hard")
    expect(builder.problem).to_contain_text("Ready to deal")
    assert kept.items() <= builder.choice["settings"].items()


def test_saved_playsets_outlast_a_reload_and_go_only_when_confirmed(party, phone):
    party.choose("doctor", "engineer")
    builder = Builder.of(party, phone, "Saved")
    save(builder, NAME)
    party.choose("intern")
    builder.expect_places("4 places left")
    save(builder, f" {NAME.upper()}")
    phone.audit("builder-replace", "You already have a playset called")
    builder.tap("Close")

    phone.page.evaluate("localStorage.setItem('tworooms.v1.playset.torn', '{\"vers')")
    phone.reload()
    builder.open("Saved")
    expect(builder.offers).to_have_text([NAME])
    phone.audit("builder-saved", "Doctor, Engineer")
    save(builder, NAME)
    builder.tap("Replace the old one")
    party.choose()
    builder.expect_places("5 places left")
    builder.tap(f"Use {NAME}")
    builder.expect_places("4 places left")
    assert builder.choice["cards"] == ["intern"]

    phone.tap(builder.offers.first)
    builder.tap("Delete")
    phone.audit("builder-delete", "for good")
    builder.tap("Keep it", "Delete", "Delete it")
    expect(phone.text("Nothing is saved yet")).to_be_visible()


def test_a_browser_that_cannot_save_says_so(party, phone):
    builder = Builder.of(party, phone, "Saved")
    phone.page.evaluate(FILL_STORAGE)
    save(builder, "Friday")
    expect(phone.text("Not saved")).to_be_visible()
    expect(builder.offers).to_have_count(0)


def test_an_exported_file_reads_back(sharing):
    with sharing.phone.page.expect_download() as download:
        sharing.tap("Export as a file")
    expect(sharing.phone.text("If the browser blocked it as insecure")).to_be_visible()
    playset = read_playset(Path(download.value.path()).read_bytes())
    assert download.value.suggested_filename.endswith(".json")
    assert (playset.name, playset.choice.cards) == (NAME, ("doctor", "engineer"))
    assert playset.choice.settings.timing == (60, 45, 30)


def test_a_link_can_be_copied_saved_and_hosted(sharing, new_phone):
    page = sharing.phone.page
    assert page.evaluate("navigator.clipboard") is None
    sharing.phone.audit("builder-share", "Share this playset")
    link = page.get_by_label("Link", exact=True).input_value()
    sharing.tap("Copy link", "Close", "Close")
    page.get_by_label("Or paste").press("ControlOrMeta+v")
    expect(page.get_by_label("Or paste")).to_have_value(link)
    sharing.tap("Read it")
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()

    friend = new_phone().open(link)
    friend.audit("shared-playset", NAME)
    friend.tap("Save on this device", "Save")
    friend.page.get_by_role("dialog").get_by_label("Your name").fill("Zed")
    friend.tap("Host it")
    expect(friend.text("Three rounds, of 60, 45 and 30 seconds.")).to_be_visible()
    friend.tap("Cards & rules", "Saved")
    expect(friend.button(f"Use {NAME}")).to_have_attribute("aria-pressed", "true")


def test_a_damaged_link_says_so(sharing, new_phone):
    link = sharing.phone.page.get_by_label("Link", exact=True).input_value()
    friend = new_phone()
    friend.tolerate("status of 400")
    for damaged in (link[:-20], link[:-21], "/#playset=%%%", "/#playset"):
        friend.open(damaged).audit("shared-playset-damaged", "This link is cut short")
        friend.tap("Close")
        expect(friend.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_any_editor_is_imported(party, phone, encoding):
    builder = Builder.of(party, phone, "Saved")
    import_file(builder, FILE.replace("\n", "\r\n").encode(encoding))
    expect(phone.page.get_by_role("heading", name="Friday")).to_be_visible()
    builder.tap("Use")
    builder.expect_places("3 places left")
    assert builder.choice["cards"] == ["doctor", "engineer"]


def test_a_misspelt_card_is_named_with_the_right_one(party, phone):
    phone.tolerate("status of 400")
    builder = Builder.of(party, phone, "Saved")
    phone.page.locator("[type=file]").dispatch_event("cancel", {"bubbles": True})
    import_file(builder, FILE.replace("Doctor", "docter").encode())
    phone.audit("builder-bad-file", 'There is no card "docter". Did you mean "doctor"?')
