from tests.parties import HOST, STRANGER, after, attempt, dealt, view_of
from tworooms.party import commands as ask
from tworooms.party.events import SeatMoved
from tworooms.party.evolve import evolve
from tworooms.party.occasion import Sender, device_of

YES, NO = ask.AnswerClaim(1, True), ask.AnswerClaim(1, False)


def approvers(party, present=()):
    return [id for id in party.members if view_of(party, id, present).me.approves]


def test_the_host_approves_a_seat_and_the_old_device_loses_it():
    party = after(dealt(), STRANGER, ask.ClaimSeat(3))
    assert approvers(party) == [HOST]
    assert view_of(party, STRANGER).hand is None
    assert attempt(party, 2, YES).code == attempt(party, STRANGER, YES).code == "not_yours"

    party = after(party, HOST, YES)
    assert (party.seats["stranger"], party.seats.get("device3")) == (3, None)
    assert "another device" in view_of(party, Sender(None, "device3")).me.gone
    assert [note.text for note in party.notes.values()] == ["P3 is now on another device."]
    assert attempt(party, HOST, YES).code == "no_claim"


def test_a_denied_claim_is_told_so():
    party = after(after(dealt(), STRANGER, ask.ClaimSeat(3)), HOST, NO)
    assert view_of(party, STRANGER).me.gone == "The answer was no."
    assert party.seats["device3"] == 3


def test_a_claim_can_be_taken_back_and_a_new_one_replaces_it():
    party = after(dealt(), STRANGER, ask.ClaimSeat(3))
    assert not after(party, STRANGER, NO).claims
    assert [c.player for c in after(party, STRANGER, ask.ClaimSeat(4)).claims.values()] == [4]


def test_another_player_approves_the_hosts_seat():
    party = after(after(dealt(), STRANGER, ask.ClaimSeat(HOST)), 2, YES)
    assert party.seats["stranger"] == party.host


def test_the_host_cannot_approve_a_claim_from_their_own_device():
    party = evolve(dealt(), SeatMoved(HOST, device_of("the host's token")))
    decision = attempt(party, STRANGER, ask.ClaimSeat(3, beside="the host's token"))
    assert approvers(decision.party) == [2, 3, 4, 5, 6]
    assert "the host's token" not in repr(decision[1:])


def test_a_bots_seat_cannot_be_claimed_and_a_bot_cannot_host():
    party = after(dealt(), HOST, ask.AddBots())
    assert attempt(party, STRANGER, ask.ClaimSeat(7)).code == "is_bot"
    assert attempt(party, HOST, ask.PassHosting(7)).code == "is_bot"


def test_hosting_can_be_passed_on():
    party = after(dealt(), HOST, ask.PassHosting(2))
    assert view_of(party, 2).can.begin
    assert view_of(party, HOST).can.begin is None


def test_others_approve_a_new_host_only_while_the_old_one_is_gone():
    party = after(dealt(), 2, ask.ClaimHosting())
    assert approvers(party, present={"device1"}) == [HOST]
    assert attempt(party, 3, YES, present={"device1"}).code == "not_yours"
    assert attempt(party, 2, YES).code == "not_yours"
    assert after(party, 3, YES).host == 2


def test_open_claims_are_few():
    party = dealt()
    for number in range(40):
        party = after(party, Sender(None, f"other{number}"), ask.ClaimSeat(3))
    assert len(party.claims) == 16
