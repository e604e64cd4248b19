"""Players who answer a timer truthfully get the result that the referee would have given."""

import random
import re
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.engine.staged_game import StagedGame, own_card
from tests.parties import HOST, STRANGER, after, attempt, random_setup, view_of
from tests.party.test_unrefereed import (
    choose,
    interview,
    next_command,
    one_phone,
    timer,
    to_the_end,
)
from tests.verdicts import worded
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.dealing import deal
from tworooms.decks.groups import group
from tworooms.decks.one_phone import why_not_on_one_phone
from tworooms.decks.own_cards import cards_of
from tworooms.decks.planning import plan
from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.decide import decide, open_game
from tworooms.engine.objectives import Met, Not
from tworooms.engine.rules import calls
from tworooms.engine.terms import Refusal
from tworooms.engine.traits import EndsGame, WinsAtOnce
from tworooms.engine.unrefereed import decide as unrefereed
from tworooms.engine.unrefereed import prompts
from tworooms.engine.unrefereed.commands import EndEarly, Ready, Reply, TakeBack
from tworooms.party import commands as ask
from tworooms.text.language import ENGLISH
from tworooms.text.message import Message

SUDDEN = ("tuesday_knight", "dr_boom")
DECISIVE = {
    "standard": ("nuclear_tyrant", "zombie", "dr_boom", "doctor", "nurse", "drunk", "cupid"),
    "parlour": ("zombie", "spouse", "doctor", "hot_potato", "agoraphobe"),
}


def random_plan(rng, allowed=lambda edition, card: True):
    """A random deck, with many of the cards that bear on the outcome."""
    while True:
        people, choice = random_setup(rng)
        edition = EDITIONS[choice.settings.edition]
        picks = [card for card in DECISIVE[edition.id] if rng.random() < 0.45]
        cards = [*choice.cards, *(card for pick in picks for card in group(edition, pick))]
        kept = tuple(id for id in dict.fromkeys(cards) if allowed(edition, edition.cards[id]))
        variations = ("premature_loss",) * (rng.random() < 0.5)
        settings = replace(choice.settings, timing="classic", variations=variations)
        planned = plan(replace(choice, settings=settings, cards=kept), people)
        if not planned.problems:
            return planned


def refereed(planned, rng):
    """A game with random shares, powers, hostages and calls; and its events."""
    names = {id: f"P{id}" for id in range(1, planned.players + 1)}
    game, events = open_game(deal(planned, names, rng))
    history, talk = list(events), rng.choice([0, 3, 10, 40])

    def play(by, command):
        nonlocal game
        if not isinstance(decision := decide(game, by, command, 0), Refusal):
            game = decision.game
            history.extend(decision.events)

    play(None, do.Begin())
    for _ in planned.schedule:
        for _ in range(talk):
            one, two, three = rng.choices(game.rooms[rng.choice("AB")].members, k=3)
            play(one, do.UsePower((two, three)))
            play(one, do.Ask(two, "card"))
            play(two, do.Accept(one))
        play(None, do.Bell())
        for room in [*game.rooms.values()]:
            leader = room.leader or room.members[0]
            play(room.members[1], do.Appoint(leader))
            others = [id for id in room.members if id != leader]
            play(leader, do.Send(tuple(rng.sample(others, game.hostages))))
    while game.phase == "calls":
        caller = calls.next_caller(game)
        play(caller.id, do.MakeCall(rng.choice(calls.accepted_answers(game, caller)).answer))
    assert game.verdict
    return game, history


def tell(game, *commands):
    for command in commands:
        decision = unrefereed.decide(game, command, 0)
        assert not isinstance(decision, Refusal), (command, decision)
        game = decision.game
    return game


def followed(real, history, dealt):
    """The same exchanges, in a game that the players referee."""
    game = tell(open_game(dealt).game, do.Begin())
    for event in history:
        if isinstance(event, ev.Exchanged):
            sent = (event.from_a, event.from_b) if dealt.seats else ((), ())
            game = tell(game, do.Bell(), *map(Ready, "AB", ["choosing"] * 2, sent))
    return game


def last_share(real, history):
    shared = [event for event in history if isinstance(event, ev.Shared)][-1]
    pair = [real.players[id] for id in shared.players]
    kind = WinsAtOnce if worded(real).at_once else EndsGame
    (ender,) = (p for p in pair if any(type(e) is kind for e in real.card_of(p).on_share))
    return EndEarly(ender.card, ender.room)


def title(card):
    return ENGLISH.render(Message("server_card_definite", card=card.name))


def truth(real, question):
    """What the players of the refereed game would say, going by the question's words alone."""
    text, cards = ENGLISH.render(question.text), [real.edition.cards[id] for id in real.deck]
    titled = {title(card): card.id for card in cards}
    holders = {title(real.card_of(player)): player for player in real.players.values()}
    if match := re.search(r"\. ([^:]+): (if you had lost .*)?step forward\. Who", text):
        called = {ENGLISH.render(real.edition.cards[c.card].name): c.answer for c in real.calls}
        return called.get(match[1], "other")
    if "step forward, and" in text:
        return "other"
    if "Did a share end the game" in text:
        return "played_out"
    if text == "Which card was buried?":
        offered = {answer.answer for answer in question.answers}
        return real.deal.buried if real.deal.buried in offered else "other"
    if match := re.fullmatch(r"Which room is (.+) in\?", text):
        return holders[match[1]].room
    if match := re.fullmatch(r"Did (.+) share cards with (.+)\?", text):
        if match[1] not in holders:
            return "other"
        fact = holders[match[1]].tenure.met & {titled[each] for each in match[2].split(" or ")}
    elif match := re.fullmatch(r"Is (.+) still set aside for .+\?", text):
        fact = any(each not in holders for each in match[1].split(" or "))
    elif match := re.fullmatch(r"Is every (player|survivor) a zombie\?", text):
        fact = all(
            "zombie" in player.conditions
            for id, player in real.players.items()
            if player.room and (match[1] == "player" or not real.verdict.results[id].dead)
        )
    else:
        who, states = re.fullmatch(r"Is (.+?) ((?:a zombie|in ).*)\?", text).groups()
        named = {
            state.removeprefix("a ").replace(" ", "_") for state in re.split(", | or ", states)
        }
        fact = holders[who].conditions & named
    return "yes" if fact else "no"


def on_a_timer(real, history):
    dealt = replace(
        real.deal,
        seats=(),
        buried=None,
        set_aside=None,
        unrefereed=True,
        cards=tuple(sorted(real.deck)),
    )
    game = followed(real, history, dealt)
    if real.verdict.early:
        game = tell(game, last_share(real, history))
    while question := prompts.question(game):
        game = tell(game, Reply(question.number, truth(real, question)))
    return worded(game)


def gist(verdict):
    return verdict.headline, verdict.outcome, verdict.blasts, verdict.early, verdict.alone


def test_the_timer_agrees_with_the_referee_on_random_decks():
    endings, bets = Counter(), set()
    for seed in range(400):
        rng = random.Random(seed)
        real, history = refereed(random_plan(rng), rng)
        verdict = on_a_timer(real, history)
        assert gist(verdict) == gist(worded(real)), seed
        for step in verdict.steps:
            if bet := re.fullmatch(r"The (.+) called \w+, and (wins|loses)\.", step):
                card = bet[1].lower().replace(" ", "_")
                (caller,) = (r for r in worded(real).results.values() if r.card == card)
                assert caller.won == (bet[2] == "wins"), seed
                bets.add(card)
        endings["at once" if verdict.at_once else verdict.headline, verdict.early] += 1
    assert bets >= {"gambler", "agoraphobe"}
    headlines = {"Blue wins.", "Red wins.", "The Nuclear Tyrant wins alone."}
    assert {headline for headline, early in endings if early} >= {*headlines, "at once"}
    assert {headline for headline, early in endings if not early} == {
        *headlines,
        "The zombies win.",
        "Neither team wins.",
    }


def test_one_phone_agrees_with_the_referee_on_every_players_result():
    early = 0
    for seed in range(150):
        rng = random.Random(seed)
        planned = random_plan(rng, lambda edition, card: not why_not_on_one_phone(edition, card))
        real, history = refereed(planned, rng)
        game = followed(real, history, replace(real.deal, unrefereed=True))
        if real.verdict.early:
            game = tell(game, EndEarly(last_share(real, history).card))
            early += 1
        game = tell(game, *(Reply(number, call.answer) for number, call in enumerate(real.calls)))
        assert gist(worded(game)) == gist(worded(real)), seed
        assert worded(game).results == worded(real).results, seed
    assert early > 5


def test_zombies_can_win_an_early_ending_on_a_timer():
    staged = StagedGame("dr_boom", "zombie")
    for name in ("Bo", "Lou", "Pia"):
        staged.share("zombie", name)
    staged.share("dr_boom", "Ann")
    assert on_a_timer(staged.game, staged.events).headline == "The zombies win."


@pytest.mark.parametrize("start", [timer, lambda choice: after(one_phone(choice), 1, do.Begin())])
def test_a_win_at_once_is_entered_without_a_room_and_ends_the_game_with_no_question(start):
    party = start(choose("the_black"))
    (share,) = view_of(party, HOST).unrefereed.sudden_ends
    assert (ENGLISH.render(share.label), share.at_once) == ("The Black shared colours", True)
    verdict = worded(after(party, HOST, EndEarly("the_black")).game)
    assert gist(verdict) == ("The Black wins alone.", "neither", (), True, "the_black")
    winners = [each.card for each in verdict.results.values() if each.won]
    assert (verdict.at_once, winners) == (True, ["the_black"] * bool(party.game.players))


def test_a_timer_says_what_stops_a_win_at_once_and_asks_about_one_after_the_last_exchange():
    party = to_the_end(timer(choose("yog_sothoth", "cupid", "eris", "nuclear_tyrant"), players=10))
    *_, share = view_of(party, HOST).unrefereed.question.answers
    assert ENGLISH.render(share.label) == (
        "Yog-Sothoth shared cards or colours, and was not already in love or in hate"
    )
    party, _ = interview(party, "yog_sothoth")
    assert worded(party.game).alone == "yog_sothoth"
    assert after(party, HOST, TakeBack()).game.verdict is None


def test_a_timer_hears_second_chances_after_the_gambler_and_a_tyrant_who_calls_is_not_alone():
    cards = ("gambler", "agoraphobe", "nuclear_tyrant")
    party = to_the_end(timer(choose(*cards, variations=("premature_loss",)), players=9))
    party, _ = interview(party, "red", "other", "blue", "A", "B")
    assert worded(party.game).steps[-3:] == (
        "Blue wins.",
        "The Gambler called Red, and loses.",
        "The Nuclear Tyrant called Blue, and wins.",
    )


def test_the_last_round_reminds_everyone_alike_of_premature_loss():
    choice = choose("agoraphobe", "traveler", variations=("premature_loss",))
    party, reminded = after(one_phone(choice), 1, do.Begin()), set()
    while party.game.phase not in ("calls", "over"):
        if reminder := view_of(party, HOST).unrefereed.reminder:
            reminded.add((party.game.round, ENGLISH.render(reminder)))
        party = after(party, HOST, next_command(party))
    text = "if you can no longer win, you will call the outcome at the end instead."
    assert reminded == {(3, f"Agoraphobe or Traveler: {text}")}


def test_honour_is_asked_by_name_on_one_phone_and_left_to_the_players_on_a_timer():
    pair = own_card("poet", "both", wins="honour")
    real = StagedGame("Po:blue_poet", "Et:red_poet", own=[pair]).finish().game
    phone = replace(real, deal=replace(real.deal, unrefereed=True))
    assert ENGLISH.render(prompts.question(phone).text).startswith("Po (Blue Poet), step forward.")
    results = worded(tell(phone, Reply(0, "no"), Reply(1, "yes"))).results.values()
    assert [(each.card, each.won) for each in results if "poet" in each.card] == [
        ("blue_poet", False),
        ("red_poet", True),
    ]
    party = to_the_end(
        timer(replace(choose("blue_poet", "red_poet"), own_cards=(pair,)), players=8)
    )
    party, _ = interview(party, "other", "other", "A", "B")
    assert prompts.unjudged(party.game) == ("blue_poet", "red_poet")


@pytest.mark.parametrize(
    ("traits", "playable"),
    [
        ({"wins": {"all": ["alive", "stayed", {"hostage": 1}, {"outcome": "red"}]}}, True),
        ({"wins": {"together": ["president", "bomber"]}, "starts": ["shy"]}, True),
        ({"wins": {"not": "leader"}}, False),
        ({"wins": {"shared": "bomber"}}, False),
        ({"gives": "coy"}, False),
        ({"cleanses": True}, False),
        ({"power": "tentaclese"}, False),
    ],
)
def test_one_phone_takes_the_own_cards_that_it_can_follow(traits, playable):
    (card,) = cards_of(own_card("mine", **traits))
    assert (why_not_on_one_phone(EDITIONS["standard"], card) is None) == playable


def test_a_tyrant_cannot_win_while_the_bomber_waits_for_the_drunk():
    staged = StagedGame("dr_boom", "nuclear_tyrant drunk", sober="bomber").share("dr_boom", "Ann")
    assert on_a_timer(staged.game, staged.events).headline == "Red wins."
    assert worded(staged.game).headline == "Red wins."


def test_every_card_that_wins_alone_does_so_as_the_timer_asks():
    cards = [c for edition in EDITIONS.values() for c in edition.cards.values() if c.wins_alone]
    assert cards
    assert all(card.objective == Not(Met(card.watches, "any")) for card in cards)


@pytest.mark.parametrize("start", [timer, lambda choice: after(one_phone(choice), 1, do.Begin())])
@pytest.mark.parametrize("moment", ["paused", "bell", "bell and pause", "one room ready"])
def test_a_share_that_ends_the_game_can_be_entered_until_the_exchange(start, moment):
    party = start(choose(*SUDDEN))
    if moment != "paused":
        party = after(party, HOST, do.Bell())
    if "pause" in moment:
        party = after(party, HOST, do.Pause())
    if "ready" in moment:
        party = after(party, HOST, next_command(party))
    assert [end.answer for end in view_of(party, HOST).unrefereed.sudden_ends] == list(SUDDEN)
    party = after(party, HOST, EndEarly("dr_boom", "B"))
    game = view_of(party, HOST).game
    assert (game.verdict.outcome, len(game.verdict.blasts), game.exchanges) == ("red", 1, 0)
    assert (game.paused, game.clock) == (False, None)
    assert attempt(party, HOST, TakeBack()).code == "no_answer"


def test_after_the_last_exchange_the_timer_asks_about_such_a_share():
    party = to_the_end(timer(choose(*SUDDEN), players=9))
    assert attempt(party, HOST, EndEarly("dr_boom")).code == "not_now"
    ended, _ = interview(party, "tuesday_knight", "B")
    assert gist(worded(ended.game)) == ("Blue wins.", "blue", ("B",), True, None)
    party = after(after(ended, HOST, TakeBack()), HOST, TakeBack())
    party, _ = interview(party, "played_out", "red", "A", "A")
    assert gist(worded(party.game)) == ("Red wins.", "red", ("A",), False, None)


def test_questions_after_a_sudden_end_stop_the_clock_and_can_be_taken_back():
    party = timer(choose(*SUDDEN, "nuclear_tyrant"), players=9)
    party = after(party, HOST, EndEarly("dr_boom", "A"))
    assert (party.game.deadline, view_of(party, HOST).unrefereed.can_take_back) == (None, False)
    party, _ = interview(party, "no")
    assert worded(party.game).alone == "nuclear_tyrant"
    party, _ = interview(after(party, HOST, TakeBack()), "yes")
    assert gist(worded(party.game)) == ("Red wins.", "red", ("A",), True, None)


def test_a_question_says_what_counts():
    choice = choose(
        "doctor", "engineer", "hot_potato", "zombie", "blue_ambassador", "red_ambassador"
    )
    party = to_the_end(timer(choice, players=14))
    hint = ENGLISH.render(view_of(party, HOST).unrefereed.question.hint)
    assert hint == "Count only shares made since the President last changed hands."
    party, _ = interview(party, "no", "yes", "A", "B")
    assert ENGLISH.render(view_of(party, HOST).unrefereed.question.hint) == (
        "Everyone in room A died. Do not count the President, who died. "
        "Do not count those in no room."
    )


def test_the_drunk_is_reminded_once_the_last_round_has_begun():
    party, reminded = timer(choose("drunk", variations=("opening_reveal",))), set()
    while party.game.phase != "calls":
        if reminder := view_of(party, STRANGER).unrefereed.reminder:
            reminded.add((party.game.round, party.game.phase, ENGLISH.render(reminder)))
        party = after(party, HOST, next_command(party))
    assert reminded == {(3, "round", "Drunk: swap your card for the one that was set aside.")}


def test_a_second_timer_starts_the_next_game_but_does_not_change_the_set_up():
    party, _ = interview(to_the_end(after(timer(), STRANGER, ask.Join(""))), "A", "B")
    party = after(party, 2, ask.DealCards())
    assert (party.deals, party.game.phase) == (2, "dealt")
    party = after(party, 2, ask.Abandon())
    assert attempt(party, 2, ask.SetPlayers(12)).code == "host_only"
    assert attempt(party, STRANGER, ask.DealCards()).code == "no_seat"
