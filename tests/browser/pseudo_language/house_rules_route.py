"""Routes through the house rules, the expansion and an own card in play."""

from tests.browser.harness import Party
from tests.browser.harness.phone import NARROW
from tests.browser.harness.plots import seat_in_place, share, start_together

POET = {"id": "poet", "name": "Zed", "colour": "grey", "text": "Zed!", "wins": "honour"}


def the_house_rules(walk):
    party = Party(walk.server)
    party.choose(hostages=[1] * 9, odd_card="traveler", variations=["premature_loss"])
    phone = party.seat(party.host, walk.phone(viewport=NARROW))
    phone.audit("nine-rounds", "Round 9")
    phone.tap("Cards & rules", "Settings")
    phone.text("The odd card").scroll_into_view_if_needed()
    phone.audit("house-rules", "Hostages from each room")


def a_win_at_once(walk):
    party = Party(walk.server)
    party.choose("the_black")
    holder, other = start_together(party, "the_black", "president")
    phone = party.seat(holder, walk.phone())
    with phone.holding("My card"):
        phone.audit("black", "The Black")
    with phone.lingering():
        share(holder, other, "colour")
        phone.audit("at-once", "nothing blows up")
    phone.audit("at-once-verdict", "Nobody dies")


def an_own_card_on_honour(walk):
    party = Party(walk.server)
    party.choose("poet", own_cards=[POET], hostages=[1])
    party.start()
    poet = party.holder("poet")
    phone = party.seat(poet, walk.phone())
    with phone.holding("My card"):
        phone.audit("own-card", "How the referee reads it")
    party.exchange()
    seat_in_place(party, poet, phone).audit("honour", "On your honour")


ROUTES = [the_house_rules, a_win_at_once, an_own_card_on_honour]
