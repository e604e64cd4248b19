"""The pages that teach a game: the rulebook's sentences that this deck and this mode need."""

from collections.abc import Iterator
from typing import Literal

from tworooms.decks.plan import Plan
from tworooms.decks.rulebook import rulebook
from tworooms.engine.terms import CardId, Value
from tworooms.party.kinds import Kind, kinds_in, subject_of
from tworooms.party.state import Mode
from tworooms.text.message import Message

Picture = Literal["teams", "rooms", "talk", "leaders", "exchange", "victory", "rules", "cards"]
_RULES_TO_A_PAGE = 3
_KINDS_TO_A_PAGE = 2


class Page(Value, frozen=True):
    """`pictured` cards are in its picture, and its `kinds` are explained after its `lines`."""

    picture: Picture
    title: Message
    lines: tuple[Message, ...] = ()
    kinds: tuple[Kind, ...] = ()
    pictured: tuple[CardId, ...] = ()


class Lesson(Value, frozen=True):
    """The `short` form is for someone who missed the `pages`."""

    pages: tuple[Page, ...]
    short: Page


def lesson_for(plan: Plan, mode: Mode) -> Lesson:
    cards = [plan.edition.cards[id] for id in plan.deck]
    principals = [card for card in cards if card.deck.basic and (card.life or card.bomb)]
    explained = {card.id for card in cards if card.deck.basic and card.team in ("blue", "red")}
    kinds = tuple(kind for kind in kinds_in(plan).values() if kind.cards[0] not in explained)
    others = tuple(rule for rule in plan.rules if subject_of(rule) is None)
    pictured = tuple(card.id for card in principals)
    pages = (
        *_every_game(plan, mode, pictured),
        *(
            Page("rules", Message("rules_heading_in_force"), others[at : at + _RULES_TO_A_PAGE])
            for at in range(0, len(others), _RULES_TO_A_PAGE)
        ),
        *(
            Page("cards", Message("rules_page_cards"), kinds=kinds[at : at + _KINDS_TO_A_PAGE])
            for at in range(0, len(kinds), _KINDS_TO_A_PAGE)
        ),
    )
    gist = (
        _teams(plan),
        Message("rules_exchange"),
        plan.victory[0],
        *_about(plan, "showing"),
        *others,
    )
    return Lesson(pages, Page("teams", Message("rules_page_short"), gist, kinds, pictured))


def _teams(plan: Plan) -> Message:
    all_on_teams = all(plan.edition.cards[id].team in ("blue", "red") for id in plan.deck)
    return Message("rules_two_teams" if all_on_teams else "rules_teams")


def _about(plan: Plan, subject: str) -> list[Message]:
    return [rule for rule in plan.rules if subject_of(rule) == subject]


def _every_game(plan: Plan, mode: Mode, principals: tuple[CardId, ...]) -> Iterator[Page]:
    refereed = mode == "phones"
    by_hand = {topic.heading.key: topic.details for topic in rulebook(plan)}
    teams = (
        _teams(plan),
        Message("rules_principals", edition=plan.choice.settings.edition),
        Message("rules_your_card", mode=mode),
    )
    yield Page("teams", Message("rules_page_teams"), teams, pictured=principals)
    rooms = (Message("rules_rooms"), *_about(plan, "rounds"))
    yield Page("rooms", Message("rules_page_rooms"), rooms)
    talk = [Message("rules_talk"), *_about(plan, "showing")]
    if plan.showing != "none" and refereed:
        talk += Message("rules_share"), Message("rules_tap_to_share")
    elif plan.showing != "none":
        talk += by_hand["rules_heading_showing"] if mode == "timer" else [Message("rules_share")]
    yield Page("talk", Message("rules_page_talk", showing=plan.showing), tuple(talk))
    voting = Message("rules_tap_to_vote" if refereed else "rules_pointing")
    yield Page("leaders", Message("rules_page_leaders"), (Message("rules_leaders"), voting))
    crossing = Message("rules_tick_to_send" if refereed else "rules_crossing")
    exchange = (*_about(plan, "hostage"), Message("rules_who_goes"), crossing)
    yield Page("exchange", Message("rules_page_exchange"), exchange)
    ending = by_hand["rules_heading_end"] if mode == "timer" else ()
    yield Page("victory", Message("rules_page_victory"), (*plan.victory, *ending))
