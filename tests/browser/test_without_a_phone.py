"""A seat without a phone: any phone in the room is the guest's for a moment."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Guest, Party
from tests.browser.harness.lending import (
    SECRET,
    add_guest,
    band,
    borrowing,
    expect_to_be_given_back,
    hand_back,
    lend,
    listed,
    phones_near,
    room_of,
    tap_secret,
    type_secret,
)
from tests.browser.harness.plots import skip_to_verdict
from tests.browser.harness.webkit import eventually
from tests.browser.test_back import REFUSE_STORAGE

MOST_DEALS = 300
# The time of the owner's last visit moves on by itself.
STORED = """[
  Object.entries(localStorage).filter(([key]) => !/^tworooms.v1.(recent|holder)/.test(key)).sort(),
  { ...sessionStorage },
]"""
WATCH_FOR_THE_OWNERS_SCREEN = """new MutationObserver(() => {
  if (document.querySelector(".main-pane:not(.on-loan)")) window.ownerWasShown = true;
}).observe(document, { subtree: true, childList: true, attributes: true })"""
KEPT = """async () => JSON.stringify([
  { ...localStorage }, { ...sessionStorage }, history.state, location.href, document.cookie,
  await indexedDB.databases(), document.documentElement.outerHTML,
])"""


@pytest.fixture
def gus(party):
    """The eighth player of a game that has begun."""
    gus = add_guest(party, "Gus")
    party.start()
    return gus


def deal_for_two_guests(server, party, guests):
    """The Bomber and the Gambler have no phone, and are apart. Each has two phones at hand."""
    for _ in range(MOST_DEALS):
        party.host.act("deal")
        holders = {borrowing(server, party, party.host, id).card: id for id in guests}
        pair = [holders.get("bomber"), holders.get("gambler")]
        apart = all(pair) and len({room_of(party, id) for id in pair}) == 2
        if apart and all(len(phones_near(party, id)) >= 2 for id in pair):
            party.host.act("hand_back")
            return pair
        party.host.act("abandon")
    raise AssertionError("No deal fitted.")


def test_a_whole_game_in_which_a_leader_and_the_bomber_have_no_phone(server, new_phone):
    party = Party(server, players=5)
    names = {add_guest(party, name): name for name in ("Gus", "Hal", "Ivy", "Jo")}
    party.choose("gambler")
    bomber, leader = deal_for_two_guests(server, party, names)
    (owner, third, *_), (lender, voter, *_) = (phones_near(party, id) for id in (bomber, leader))
    near, far = party.seat(owner, new_phone()), party.seat(lender, new_phone())

    row = near.page.locator(".without-phones li", has_text=names[bomber])
    expect(row).to_contain_text(f"goes to room {owner.room}")
    near.audit("lending-deal", "must borrow one to see their cards")
    lend(near, names[bomber], row.get_by_role("button"))
    near.audit("lent-deal", f"Hand back to {owner.name}")
    assert near.read_card() == "Bomber"
    hand_back(near)
    party.host.act("begin")

    near.tap(near.player(names[bomber]), "Share cards")
    near.audit("lending-asking", "(no phone) to accept")
    lend(near, names[bomber], "Lend phone")
    near.tap("Accept")
    with near.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{owner.name} shared")
    owner.act("appoint", player=third.id)
    near.choose(near.player(owner.name), "Vote for them")
    near.choose(near.player(third.name), "Share cards")
    near.audit("lent-round", "to accept")
    hand_back(near)
    assert third.view()["room"]["votes"] == {str(bomber): owner.id}
    with near.holding("Hold to see") as peek:
        expect(peek).to_contain_text("Bomber")
    third.act("accept", player=bomber)
    lend(near, names[bomber])
    with near.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{third.name} shared")
        expect(peek).not_to_contain_text(owner.name)
    hand_back(near)

    voter.act("appoint", player=leader)
    # The Bomber and the voter change places in each exchange.
    for number in (1, 2, 3):
        expect(far.text(f"{number} of 3")).to_be_visible()
        party.host.act("bell")
        far.audit("lending-send", f"Waiting for {names[leader]} (no phone) to send hostages")
        lend(far, names[leader], "Lend phone")
        sent = names[bomber] if number == 2 else voter.name
        far.tap(far.page.get_by_role("button", name=f"Hostage: {sent}"), "Send")
        expect(far.button("Send")).to_have_count(0)
        hand_back(far)
        third.act("send", players=[voter.id if number == 2 else bomber])
        if number == 1:
            near.audit(
                "lending-walk", f"Tell {names[bomber]} (no phone) to go to room {lender.room}"
            )
            near.tap("Told")
        if number == 2:
            far.tap("Told")

    near.tap("Told")
    for phone in (near, far):
        phone.audit("lending-calls", "Anyone with no phone should borrow one to check")
        expect(phone.prompt).not_to_contain_text(names[leader])
    lend(far, names[leader], "Lend phone", listed(far, names[leader]))
    far.tap(far.page.get_by_role("radio", name="Red"), "Make the call")
    skip_to_verdict(near)
    verdict = party.host.view()["game"]["verdict"]
    red_won = verdict["winning_team"] == "red"
    assert [verdict["results"][str(id)]["won"] for id in (bomber, leader)] == [red_won] * 2
    lend(near, names[bomber], "Lend this phone", listed(near, names[bomber]))
    near.audit("lent-results", "Your card: Bomber")


def test_the_host_adds_a_guest_who_chooses_a_secret(party, phone):
    party.seat(party.host, phone).tap("Add a guest with no phone")
    phone.field("Their name").fill("Gus")
    phone.audit("add-guest", "They choose a short secret")
    phone.tap("Next")
    tap_secret(phone, "12")
    expect(phone.text("Type 4 to 8 digits")).to_be_visible()
    phone.tap("Erase", "Erase", *"7711")
    phone.audit("choose-secret", "choose a secret of 4 to 8 digits")
    expect(phone.page.locator(".readout")).to_have_text("●●●●4 digits typed")
    expect(phone.page.locator("dialog input")).to_have_count(0)
    phone.tap("OK")
    tap_secret(phone, "7712")
    expect(phone.text("Those two differed")).to_be_visible()
    type_secret_twice(phone)
    expect(phone.player("Gus")).to_contain_text("no phone")
    phone.audit("lobby-with-guest", "Lend this phone")
    lend(phone, "Gus", phone.player("Gus"), "Lend phone")
    phone.audit("lent-lobby", "You're in")
    expect(phone.button("Deal")).to_have_count(0)


def type_secret_twice(phone):
    tap_secret(phone, SECRET)
    expect(phone.text("Type it once more")).to_be_visible()
    tap_secret(phone, SECRET)


def watch_for_the_owners_screen(phone):
    phone.page.add_init_script(WATCH_FOR_THE_OWNERS_SCREEN)
    phone.page.evaluate(WATCH_FOR_THE_OWNERS_SCREEN)


def leave_alone(phone):
    phone.page.clock.run_for(21_000)
    expect(phone.text("about to go back")).to_be_visible()
    phone.page.clock.run_for(5_000)


ENDINGS = {
    "tap": hand_back,
    "idle": leave_alone,
    "hidden": lambda phone: (phone.sleep(), phone.wake()),
    "reload": lambda phone: phone.reload(),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_phone_returns_to_its_owner_with_nothing_left(server, party, gus, phone, ending):
    owner = phones_near(party, gus)[0]
    frames = []
    phone.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: frames.append(text))
    )
    if ending == "idle":
        phone.page.clock.install()
    card = party.seat(owner, phone).read_card()
    phone.tap("Menu", "Lend this phone", listed(phone, "Gus"))
    phone.audit("unlock", "type your secret")
    stored = phone.page.evaluate(STORED)
    type_secret(phone)
    expect(band(phone)).to_contain_text("Gus")
    (token,) = (json.loads(frame)["action"]["token"] for frame in frames if '"borrow"' in frame)
    borrower = Guest(server, party.code, token)
    assert borrower.id == gus
    assert not party.host.view()["party"]["members"][str(owner.id)].get("offline")
    owner.act("reveal", player=gus, what="card")
    with phone.holding("Hold to see"):
        pass
    if ending != "tap":
        phone.tap("Menu", "Read")
        expect(phone.page.locator("dialog .card-name").first).to_be_visible()

    watch_for_the_owners_screen(phone)
    ENDINGS[ending](phone)
    if ending != "tap":
        expect_to_be_given_back(phone, owner)
        assert not phone.page.evaluate("window.ownerWasShown")
        assert token not in phone.page.evaluate(KEPT)
        phone.tap(f"I'm {owner.name}")
    expect(phone.player(owner.name)).to_contain_text("you")
    expect(phone.page.locator(".loan-band, dialog, .card-name, .notice")).to_have_count(0)
    kept = phone.page.evaluate(KEPT)
    assert token not in kept
    assert SECRET not in kept
    assert phone.page.evaluate(STORED) == stored
    assert phone.read_card() == card
    eventually(lambda: "id" not in borrower.view()["me"], "the end of the loan")


@pytest.mark.parametrize("storage", ["allowed", "refused"])
def test_only_the_owners_word_uncovers_their_seat(party, gus, phone, storage):
    owner = phones_near(party, gus)[0]
    lend(party.seat(owner, phone), "Gus")
    if storage == "refused":
        phone.page.add_init_script(REFUSE_STORAGE)
    watch_for_the_owners_screen(phone)
    for _ in range(2):
        phone.reload()
        expect_to_be_given_back(phone, owner)
        phone.page.wait_for_function("history.state.dialogs === 1")
    phone.audit("give-back", "I'm still Gus")
    for _ in range(3):
        phone.page.keyboard.press("Escape")
    phone.page.go_back()
    expect_to_be_given_back(phone, owner)
    with phone.lingering():
        party.host.act("bell")
        expect(phone.page.locator(".bell")).to_be_visible()
        phone.photograph("give-back-bell")
    lend(phone, "Gus", "I'm still Gus")
    phone.audit("last-used", f"last used just now, on {owner.name}'s phone")
    assert not phone.page.evaluate("window.ownerWasShown")
    hand_back(phone)
    phone.page.wait_for_function("history.state.dialogs === 0")
    phone.reload()
    expect(phone.player(owner.name)).to_contain_text("you")


@pytest.mark.parametrize("cause", ["deal", "server", "back"])
def test_a_loan_that_is_cut_short_does_not_show_the_owners_seat(party, phone, cause):
    add_guest(party, "Gus")
    owner = party.guests[1]
    party.seat(owner, phone)
    lend(phone, "Gus", phone.player("Gus"), "Lend phone")
    watch_for_the_owners_screen(phone)
    if cause == "back":
        phone.page.go_back()
    else:
        party.host.act("deal") if cause == "deal" else owner.act("hand_back")
    expect_to_be_given_back(phone, owner)
    assert not phone.page.evaluate("window.ownerWasShown")
    phone.tap(f"I'm {owner.name}")
    expect(phone.button("Menu")).to_be_visible()


def test_two_guests_share_on_one_phone_and_the_asker_is_not_forgotten(server, phone):
    party = Party(server, players=9)
    names = {add_guest(party, name): name for name in ("Gus", "Hal", "Ivy")}
    party.start()
    pair = max(([id for id in names if room_of(party, id) == room] for room in "AB"), key=len)
    asker, asked = (names[id] for id in pair[:2])
    owner = phones_near(party, pair[0])[0]
    lend(party.seat(owner, phone), asker)
    phone.choose(phone.player(asked), "Share cards")
    phone.tap("Lend phone", "Close")
    expect_to_be_given_back(phone, owner)
    lend(phone, asker, f"I'm still {asker}")
    lend(phone, asked, "Lend phone")
    phone.tap("Accept", "Dismiss")
    expect(phone.prompt).to_contain_text(f"{asker} has yet to see the answer")
    hand_back(phone)
    lend(phone, asked)
    hand_back(phone)
    expect(phone.prompt).to_contain_text(f"{asker} has yet to see the answer")
    lend(phone, asker, "Lend phone")
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{asked} shared")
    hand_back(phone)
    expect(phone.prompt).to_contain_text("needs a leader")


def test_a_guest_asks_the_owner_and_later_finds_only_what_is_new(party, gus, phone):
    owner = phones_near(party, gus)[0]
    lend(party.seat(owner, phone), "Gus")
    phone.choose(phone.player(owner.name), "Share cards")
    phone.tap(phone.prompt.get_by_role("button", name="Hand back"), "Accept")
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text("Gus shared")
    phone.tap("Dismiss")
    phone.audit("answer-owed", "Gus has yet to see the answer")
    lend(phone, "Gus", "Lend phone")
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{owner.name} shared")
    hand_back(phone)
    expect(phone.text("yet to see")).to_have_count(0)
    lend(phone, "Gus")
    expect(phone.prompt).to_contain_text("needs a leader")
    expect(phone.button("Hold to see")).to_have_count(0)


def test_a_hostage_is_brought_along_and_an_owner_who_is_sent_gets_the_phone_back(server, phone):
    party = Party(server, players=21)
    gus = add_guest(party, "Gus")
    party.start()
    owner, leader, *_ = phones_near(party, gus)
    stayer, other_leader, *others = party.room("B" if owner.room == "A" else "A")
    owner.act("appoint", player=leader.id)
    stayer.act("appoint", player=other_leader.id)
    count = leader.view()["can"]["pick"]["count"]
    company = [guest.id for guest in party.roommates(owner) if guest is not leader]
    lend(party.seat(owner, phone), "Gus")
    party.host.act("bell")
    leader.act("send", players=[owner.id, gus, *company][:count])
    other_leader.act("send", players=[guest.id for guest in others[:count]])
    phone.audit("give-back-sent", f"{owner.name} must go to room {owner.room}")
    expect_to_be_given_back(phone, owner)
    phone.tap(f"I'm {owner.name}")
    phone.audit("bring-along", "Bring Gus (no phone) with you")
    expect(band(phone)).to_have_count(0)
    phone.tap("I'm in room")
    lend(phone, "Gus")
    expect(phone.page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("wait", ["to take the lead", "to reveal or pass"])
def test_a_wait_for_a_guest_says_so_and_offers_the_phone(server, phone, wait):
    party = Party(server, players=11)
    gus = add_guest(party, "Gus")
    party.choose(variations=["opening_reveal"] if wait == "to reveal or pass" else [])
    party.start()
    owner, leader, *_ = near = phones_near(party, gus)
    if wait == "to take the lead":
        owner.act("appoint", player=leader.id)
        leader.act("offer_lead", player=gus)
    else:
        by_id = {guest.id: guest for guest in near}
        while (turn := owner.view()["room"]["turn"]) != gus:
            by_id[turn].act("pass")
    party.seat(owner, phone).audit(
        f"lending-{wait.split()[1]}", f"Waiting for Gus (no phone) {wait}"
    )
    lend(phone, "Gus", "Lend phone")
    expect(phone.page.locator(".panel.urgent")).to_be_visible()


def test_wrong_guesses_run_out_and_the_guest_hears_of_them(party, gus, new_phone):
    prankster, friend = (party.seat(guest, new_phone()) for guest in phones_near(party, gus)[:2])
    prankster.tap("Menu", "Lend this phone", listed(prankster, "Gus"))
    for left in ("4 tries", "3 tries", "2 tries", "1 try", "the last try"):
        type_secret(prankster, "0000")
        expect(prankster.text(left)).to_be_visible()
    type_secret(prankster)
    prankster.audit("no-tries", "no tries left on this phone")
    expect(band(prankster)).to_have_count(0)
    lend(friend, "Gus")
    friend.audit(
        "wrong-guesses", f"5 wrong secrets were typed for you on the phone of {prankster.name}"
    )


@pytest.mark.parametrize("trouble", ["battery", "forgotten"])
def test_a_new_secret_mid_game_needs_the_hosts_approval(server, party, gus, new_phone, trouble):
    if trouble == "battery":
        far = party.room("B" if party.host.room == "A" else "A")
        owner, id, name, card = far[0], far[1].id, far[1].name, far[1].card
        eventually(
            lambda: party.host.view()["party"]["members"][str(id)].get("offline"), "an absence"
        )
        way = (
            ("Someone whose battery is dead", name)
            if owner.room == room_of(party, gus)
            else (name,)
        )
    else:
        owner = next(guest for guest in phones_near(party, gus) if guest is not party.host)
        name, card = "Gus", borrowing(server, party, owner, gus).card
        way = ("Gus", "I forgot my secret")
    host, phone = party.seat(party.host, new_phone()), party.seat(owner, new_phone())
    phone.tap("Menu", "Lend this phone", *(listed(phone, s) if s == name else s for s in way))
    for _ in range(2):
        tap_secret(phone, "5150")
    expect(phone.text("Show this number to the host")).to_be_visible()
    host.audit("secret-claim", f"Someone on {owner.name}'s phone has chosen a new secret")
    host.tap("Approve")
    expect(phone.page.locator("dialog")).to_have_count(0)
    phone.tap("Menu", "Lend this phone", listed(phone, name))
    type_secret(phone, "5150")
    expect(band(phone)).to_contain_text(name)
    assert phone.read_card().lower().replace(" ", "_") == card
