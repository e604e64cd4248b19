"""Each kind of power, through the one control that serves them all."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Party
from tests.browser.harness.plots import deal_until, seat_in_place, use_power


def start_with(server, name):
    """Two rooms of four. Returns the party, the blue card's holder and their roommates."""
    party = Party(server, players=8)
    party.choose(f"blue_{name}", f"red_{name}")
    party.start()
    me = party.holder(f"blue_{name}")
    return party, me, party.roommates(me)


def test_the_agent_forces_one_share_a_round(server, phone):
    party, me, others = start_with(server, "agent")
    party.seat(me, phone).tap("Power")
    phone.audit("agent", "Force one player to share cards with you.")
    expect(phone.page.locator(".option bdi")).to_have_text([other.name for other in others])
    phone.tap("Close")
    use_power(phone, others[0])
    with phone.holding("Hold to see") as peek:
        expect(peek).to_contain_text(f"{others[0].name} shared")
    phone.tap("Power")
    phone.audit("power-spent", "You have used your power in this round.")
    party.seat(party.holder("bomber"), phone).tap("Power")
    phone.audit("no-power", "Your card has no power.")


def test_the_enforcer_makes_two_others_share(server, phone):
    party, me, (first, second, _) = start_with(server, "enforcer")
    use_power(party.seat(me, phone), first, second)
    with party.seat(first, phone).holding("Hold to see") as peek:
        phone.audit("enforced", f"{me.name} used a power")
        expect(peek).to_contain_text(f"{second.name} shared")


def test_the_bouncer_throws_a_player_out_of_the_larger_room(party, phone, new_phone):
    party.choose("blue_bouncer", "red_bouncer")
    deal_until(party, lambda: len(party.roommates(party.holder("blue_bouncer"))) == 3)
    party.host.act("begin")
    me = party.holder("blue_bouncer")
    target = party.roommates(me)[0]
    thrown = party.seat(target, new_phone())
    use_power(party.seat(me, phone), target)
    thrown.audit("bounced", f"Go to room {target.room}")
    expect(phone.player(target.name)).to_have_count(0)
    phone.tap("Power")
    expect(phone.text("Your room must be the larger one.")).to_be_visible()


@pytest.mark.parametrize(
    ("card", "where"), [("cupid", "same room as"), ("eris", "other room from")]
)
def test_cupid_and_eris_give_two_players_a_new_objective(party, phone, card, where):
    party.choose("cupid", "eris")
    party.start()
    me = party.holder(card)
    first, second, *_ = party.roommates(me)
    use_power(party.seat(me, phone), first, second)
    with party.seat(first, phone).holding("Hold to see") as peek:
        phone.audit(card, f"with {second.name}.")
        expect(peek.locator(".memo").last).to_be_in_viewport(ratio=1)
    with phone.holding("My card") as peek:
        expect(peek).to_contain_text(f"You win only if you end in the {where} {second.name}.")


def test_the_mayor_votes_twice(server, phone):
    party, me, (friend, *_) = start_with(server, "mayor")
    use_power(party.seat(me, phone))
    phone.choose(phone.player(friend.name), "Vote for them")
    expect(phone.player(friend.name)).to_contain_text("2/3 votes")
    phone.audit("mayor", "double vote")


def test_security_keeps_a_player_from_being_sent(server, phone):
    party, me, (leader, held, _) = start_with(server, "security")
    me.act("appoint", player=leader.id)
    use_power(party.seat(me, phone), held)
    party.seat(leader, phone).audit("held", "face up")
    expect(phone.player(held.name)).to_contain_text("held")
    expect(phone.button(f"Hostage: {held.name}")).to_be_disabled()


def test_the_usurper_seizes_the_lead(server, phone):
    party, me, (leader, *_) = start_with(server, "usurper")
    me.act("appoint", player=leader.id)
    use_power(party.seat(me, phone))
    party.seat(leader, phone).tap(phone.player(me.name))
    phone.audit("usurped", "The lead was seized")
    expect(phone.page.locator(".leader")).to_have_text(f"{me.name} leads")


def test_an_ambassador_is_in_no_room_and_known_to_all(server, phone):
    party = Party(server, players=13)
    party.choose("blue_ambassador", "red_ambassador")
    party.host.act("deal")
    ambassador = party.holder("blue_ambassador")
    party.seat(party.holder("bomber"), phone)
    phone.audit("ambassador-known", f"{ambassador.name}, the Blue Ambassador, may talk in both")
    party.host.act("begin")
    party.seat(ambassador, phone).audit("ambassador", "You are in no room")
    assert phone.read_card() == "Blue Ambassador"
    phone.tap("Show")
    expect(phone.text("Everyone knows your card already.")).to_be_visible()


def test_the_drunk_sobers_up_for_the_last_round(party, phone):
    party.choose("drunk")
    party.start()
    drunk = party.holder("drunk")
    party.exchange()
    party.exchange()
    with seat_in_place(party, drunk, phone).holding("Hold to see") as peek:
        phone.audit("sober", "You sobered up")
        expect(peek.locator(".card-name")).not_to_have_text("Drunk")
