"""Two games that differ only in what a viewer may not know send that viewer the same bytes.

Twin games are played in step. They start with other people's cards shuffled, and drift apart
through steps that only one of them takes. `perceived` says, from the rules and without the view
code, what the viewer would notice at a real table. Any step after which that is still the same in
both is kept, and then the bytes must be the same too.

Where phones are lent, one twin alone makes every loan and wrong guess that is not the viewer's.
"""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.inventing import invented_setup
from tests.parties import (
    EVERY_CARD,
    HOST,
    SECRET,
    STRANGER,
    WRONG,
    after,
    attempt,
    borrowing,
    card_name,
    lenders_to,
    lobby,
    random_setup,
    random_step,
    sender,
    simple_commands,
    with_seats,
    without_a_phone,
)
from tworooms.decks.own_cards import OwnCard
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.engine import events as ev
from tworooms.engine.burial import can_be_buried
from tworooms.engine.decide import open_game
from tworooms.engine.rules.showing import why_not_accept
from tworooms.engine.settings import Settings
from tworooms.engine.terms import Refusal
from tworooms.live import kept_views
from tworooms.live.crew import Crew
from tworooms.live.party import LiveParty
from tworooms.party import commands as ask
from tworooms.party import events as happened
from tworooms.party import view as party_view
from tworooms.party.context import Sender, device_of
from tworooms.party.decide import PartyDecision
from tworooms.party.events import Said
from tworooms.text.language import ENGLISH, languages

pytestmark = pytest.mark.slow
STEPS = 350
OTHER_LANGUAGES = [each for each in languages().values() if each is not ENGLISH]
PUBLIC = (
    *(ev.RoundOpened, ev.PhaseBegan, ev.ClockSet, ev.TimeAdded, ev.Paused, ev.Resumed),
    *(ev.BellRang, ev.Bounced, ev.Called, ev.WentAway, ev.CameBack, ev.MovedOn, ev.Ended),
)
IN_THE_ROOM = (
    *(ev.LeaderChanged, ev.LeadSecured, ev.LeadOffered, ev.LeadRefused, ev.Voted, ev.Held),
    *(ev.VoteDoubled, ev.Picked, ev.Committed, ev.TurnTaken),
)
PERSONAL = (ev.ConditionsChanged, ev.CardTaken, ev.PowerUsed, ev.Invited)


def noticed_of_voices(party, event, id):
    """A request is between two. A room sees who steps aside in it, and who walks in or out."""
    players = party.game.players

    def room_of(id):
        return players[id].room or party.voices.standing.get(id, "A")

    match event:
        case happened.AsideAsked(asker, other):
            seen = id in (asker, other, party.voices.asked.get(asker))
        case happened.AsideDropped(asker):
            seen = id in (asker, party.voices.asked[asker])
        case happened.Visited():
            seen = id in players
        case _:
            seen = id in players and room_of(id) == room_of(event.player)
    return [event] if seen else []


def perceived(party, decision, id):
    before, game = party.game, decision.party.game
    me = game.players.get(id)
    my_rooms = {before.players[id].room, me.room} if me else set()
    noticed = [
        [(room.committed, len(room.had_turn) == len(room.members)) for room in game.rooms.values()],
        [room.leader is None for room in game.rooms.values()] if game.phase == "leaders" else None,
    ]
    for event in decision.events:
        if isinstance(event, ev.Exchanged):
            noticed.append(sorted(event.from_a + event.from_b))
        elif isinstance(event, Said):
            if me and (
                id in (event.by, event.to) or (event.room and me.room in (event.room, None))
            ):
                noticed.append(event)
        elif isinstance(event, happened.VoiceEvent):
            noticed += noticed_of_voices(party, event, id)
        elif isinstance(event, ev.Shown) and id in event.to:
            face = None if id in event.blind else (event.card, event.colour)
            noticed.append((event.player, event.how, face))
        elif isinstance(event, ev.Shared) and id in event.players:
            noticed.append((set(event.players), event.what, event.forced))
        elif isinstance(event, ev.LostEarly):
            noticed.append(("lost early", id in event.players))
        elif isinstance(event, ev.Named) and id in event.hearers:
            noticed.append((event.player, event.target))
        elif (
            isinstance(event, PUBLIC)
            or (isinstance(event, IN_THE_ROOM) and event.room in my_rooms)
            or (isinstance(event, PERSONAL) and event.player == id)
            or (
                isinstance(event, ev.Asked | ev.RequestClosed)
                and id in (event.player, event.target)
            )
        ):
            noticed.append(event)
    if me and me.room:
        members = set(game.rooms[me.room].members)
        noticed += [game.rooms[me.room], game.face_up & members, game.held & members]
        # The rules let a player notice that a request can no longer be completed.
        noticed += [why_not_accept(game, me, asker) is None for asker in me.asked_by]
    return noticed


class World:
    """The viewer has a tab open in English, and one in another language."""

    def __init__(self, party, viewer, other):
        self.live = LiveParty(party, random.Random(0), Crew(random.Random(0)))
        self.sent = {language: [] for language in (ENGLISH, other)}
        self.now = 0
        self.watch(viewer)

    def watch(self, viewer):
        """The tabs of an earlier token stay open."""
        self.viewer = viewer
        for language, sent in self.sent.items():
            watcher = self.live.watchers.add(viewer.device, language, sent.append)
            sent.append(language.encode(watcher.view))

    def borrower(self, id):
        loans = self.party.loans.items()
        return next((Sender(id, device) for device, loan in loans if loan.player == id), None)

    @property
    def party(self):
        return self.live.party

    def attempt(self, step):
        if step is None:
            return PartyDecision(self.party, ())
        who, command = step
        result = attempt(self.party, self.borrower(who) or who, command, now=self.now)
        return None if isinstance(result, Refusal) else result

    def take(self, decision):
        self.live.take(decision.party, decision.events)

    def on_reconnect(self):
        view = party_view.Views(self.party, ()).of(self.viewer)
        return [language.encode(view) for language in self.sent]


def twin_of(party, id, rng):
    game, deal = party.game, party.game.deal
    others = [seat for seat in deal.seats if seat.id != id and seat.room]
    moved = rng.sample(others, len(others) // 2)
    cards = dict(
        zip([seat.id for seat in moved], [seat.card for seat in moved[1:] + moved[:1]], strict=True)
    )
    first = cards[moved[0].id]
    if deal.buried and can_be_buried(game.edition, game.edition.cards[first], game.deck):
        cards[moved[0].id], deal = deal.buried, replace(deal, buried=first)
    return replace(party, game=open_game(with_seats(deal, cards)).game)


def counterpart(step, one, two):
    """The same step in the twin, where a leader's step falls to whoever leads there."""
    who, command = step
    if isinstance(command, do.Send | do.Pick):
        return two.party.game.rooms[one.party.game.players[who].room].leader or who, command
    return step


def random_talk(world, rng):
    players = world.party.game.players
    speaker, listener = rng.choice(list(players)), rng.choice([*players, *[None] * len(players)])
    words = rng.choice(["Trust me", "\U0001f92b"])
    step = speaker, ask.Say(words, players[speaker].room or "A", listener)
    return step if rng.random() < 0.2 and world.attempt(step) else None


def random_move_in_a_call(world, rng):
    players, voices = list(world.party.game.players), world.party.voices
    one, two = rng.choice([*voices.asked.items(), *voices.asides.items(), rng.sample(players, 2)])
    moves = ask.StepAside(one), ask.StepAside(one), ask.StepBack(one), ask.Visit(rng.choice("AB"))
    step = two, rng.choice(moves)
    return step if rng.random() < 0.3 and world.attempt(step) else None


def lend_at_random(one, two, rng):
    """The viewer, if they have no phone, is left holding one. Nobody else is lent that one."""
    one.now = two.now = one.now + 100
    me, id = one.viewer.id, rng.choice(list(one.party.secrets))
    mine = one.borrower(me)
    if me in one.party.secrets and mine is None:
        id = me
    elif rng.random() < 0.7:
        return
    taken = one.party.loans[mine.device].lender if mine and id != me else None
    lenders = [lender for lender in lenders_to(one.party, id) if lender != taken]
    if not lenders:
        return
    lender, worlds = rng.choice(lenders), (one, two) if id == me else (one,)
    if rng.random() < 0.2:
        guess = ask.Borrow(id, WRONG, rng.randbytes(16).hex())
        for world in worlds:
            # The last try is kept for the right secret.
            decision = world.attempt((lender, guess))
            if decision and decision.events[0].tries_left:
                world.take(decision)
    if id != me and one.borrower(id) and rng.random() < 0.5:
        one.take(one.attempt((rng.choice([id, lender]), ask.HandBack(read=rng.randrange(9)))))
        return
    command = ask.Borrow(id, SECRET, rng.randbytes(16).hex())
    for world in worlds:
        world.take(world.attempt((lender, command)))
        if id == me:
            world.watch(Sender(me, device_of(command.token)))


def play_twins(rng, people, choice, viewer, phoneless=(), forgetful=False, reached=None):
    """Returns how many steps were taken by one twin alone, and the round that they reached.

    `reached` counts what happened in a step that was kept, and apart from that what one twin hid.
    """
    party = after(lobby(people, choice), HOST, ask.SetRemote(True))
    party = after(party, HOST, ask.SetForgetful(forgetful))
    party = after(party, HOST, ask.NameRooms({"A": "Kitchen"}))
    for id in phoneless:
        party = without_a_phone(party, id)
    # After a basic game and in the middle of a lesson, the deal has something new to tell.
    before = ask.Choose(Choice()), ask.DealCards(), do.Begin(), ask.Abandon()
    for command in (*before, ask.Choose(choice or Choice()), ask.Teach(aloud=True)):
        party = after(party, HOST, command)
    party = after(party, HOST, ask.DealCards(), seed=rng.random())
    other = random.Random(str(rng.getstate())).choice(OTHER_LANGUAGES)
    worlds = [World(each, viewer, other) for each in (party, twin_of(party, viewer.id, rng))]
    hidden = 0
    for _ in range(STEPS):
        rng.shuffle(worlds)
        one, two = worlds
        if phoneless:
            lend_at_random(one, two, rng)
        step = random_talk(one, rng) or random_move_in_a_call(one, rng)
        step = step or random_step(one.party, rng)
        first = one.attempt(step)
        if first.party.game.phase == "over":
            break
        noticed = perceived(one.party, first, viewer.id)
        for twin_step in [None] * (step[0] != viewer.id) + [counterpart(step, one, two)]:
            second = two.attempt(twin_step)
            assert second or step[0] != viewer.id, f"Only one twin refused {step}"
            if second and perceived(two.party, second, viewer.id) == noticed:
                one.take(first)
                two.take(second)
                hidden += twin_step is None
                if reached is not None:
                    reached.update(happenings(first, second))
                break
        assert one.sent == two.sent, "The twins' messages differ"
        assert one.on_reconnect() == two.on_reconnect(), "The twins' views differ"
        if rng.random() < 0.02:
            check_refusals(one, two)
    assert len(one.party.loan_tokens) >= bool(phoneless)
    english, translated = one.on_reconnect()
    assert english != translated
    return hidden, one.party.game.round


def happenings(first, second):
    for event in first.events:
        name = type(event).__name__
        match event:
            case ev.Bounced(pulled=True):
                name = "pulled"
            case ev.PowerUsed() if first.party.game.edition.cards[event.card].own:
                name = "own power"
            case ev.Called(call) if call.answer in ("yes", "no"):
                name = "honour"
        yield name if event in second.events else f"hidden {name}"


def check_refusals(one, two):
    game = one.party.game
    aimed = [kind((id,)) for kind in (do.UsePower, do.Pick, do.Send) for id in game.players]
    aimed += [ask.Say("Psst", to=id) for id in game.players]
    aimed += [ask.SayPhrase("is", id, "bomber", to=id) for id in game.players]
    aimed += [kind(id) for kind in (ask.StepAside, ask.StepBack) for id in game.players]
    aimed += map(ask.Visit, "AB")
    aimed += [borrowing(one.party, id, "no digits") for id in game.players]
    for command in [
        *simple_commands(game),
        do.UsePower(),
        *aimed,
        ask.Teach(),
        ask.EndLesson(),
        ask.NameRooms({}),
    ]:
        results = [attempt(world.party, world.viewer, command) for world in (one, two)]
        refusals = [result if isinstance(result, Refusal) else None for result in results]
        assert refusals[0] == refusals[1], command


VIEWERS = {"host": sender(HOST), "guest": sender(2), "room screen": STRANGER}


@pytest.mark.parametrize("viewer", VIEWERS)
def test_the_basic_game_keeps_its_secrets(viewer):
    runs = [play_twins(random.Random(seed), 7, Choice(), VIEWERS[viewer]) for seed in range(6)]
    assert sum(hidden for hidden, _ in runs) > 100
    assert any(round == 3 for _, round in runs)


@pytest.mark.parametrize("favourite", EVERY_CARD, ids=card_name)
def test_every_card_keeps_its_secrets(favourite):
    rng = random.Random(card_name(favourite))
    people, choice = random_setup(rng, favourite)
    viewer = rng.choices(list(VIEWERS.values()), [2, 3, 1])[0]
    hidden, _ = play_twins(rng, people, choice, viewer)
    assert hidden > 0


def test_own_cards_and_house_rules_keep_their_secrets():
    reached = Counter()
    for seed in range(24):
        rng, viewer = random.Random(seed), list(VIEWERS.values())[seed % 3]
        play_twins(rng, *invented_setup(rng), viewer, reached=reached)
    assert reached.keys() >= {"hidden own power", "hidden ConditionsChanged"}


SHORT = Settings(hostages=(2, 1), variations=("premature_loss",))
ONE_ROUND = Settings(hostages=(1,))
SWORN = OwnCard("sworn", "Sworn", "both", "Keep your word.", wins="honour")
LATE_SECRETS = {
    "hidden LostEarly": (9, Choice(SHORT, ("agoraphobe", "minion", "traveler"))),
    "hidden Named": (7, Choice(ONE_ROUND, ("telepath",))),
    "honour": (8, Choice(ONE_ROUND, (*SWORN.teams,) * 3, (SWORN,))),
    "pulled": (7, Choice(SHORT, ("blue_tentaclese", "red_tentaclese") * 2)),
}


@pytest.mark.parametrize("wanted", LATE_SECRETS)
def test_what_comes_late_or_seldom_keeps_its_secrets(wanted):
    reached = Counter()
    for seed, viewer in enumerate([*VIEWERS.values()] * 4):
        play_twins(random.Random(seed), *LATE_SECRETS[wanted], viewer, reached=reached)
    assert reached[wanted]


PHONELESS = 3, 4
WITH_LOANS = {"lender": sender(2), "borrower": sender(3), "host": sender(HOST), "screen": STRANGER}


@pytest.mark.parametrize("viewer", WITH_LOANS)
def test_lent_phones_keep_their_secrets(viewer):
    runs = [
        play_twins(random.Random(seed), 7, Choice(), WITH_LOANS[viewer], PHONELESS)
        for seed in range(4)
    ]
    assert sum(hidden for hidden, _ in runs) > 60
    assert any(round == 3 for _, round in runs)


@pytest.mark.parametrize("seed", range(24))
def test_lent_phones_keep_their_secrets_among_special_cards(seed):
    rng, viewer = random.Random(seed), list(WITH_LOANS.values())[seed % 3]
    hidden, _ = play_twins(rng, *random_setup(rng), viewer, PHONELESS, forgetful=seed % 2 == 1)
    assert hidden > 0


def the_borrowers_card(party, viewer):
    loans = party.loans.values()
    return [party.game.players[loan.player].card for loan in loans if loan.lender == viewer.id]


def who_holds_a_phone(party, viewer):
    return [loan.player for loan in party.loans.values()]


def the_lenders_card(party, viewer):
    loan = party.loans.get(viewer.device)
    return loan and party.game.players[loan.lender].card


@pytest.mark.parametrize(
    ("viewer", "secret"),
    [("lender", the_borrowers_card), ("screen", who_holds_a_phone), ("borrower", the_lenders_card)],
)
def test_a_loan_that_leaks_is_caught(viewer, secret, monkeypatch):
    honest = party_view.self_view

    def leaky(party, viewer, roster):
        return replace(honest(party, viewer, roster), gone=str(secret(party, viewer)))

    for module in (party_view, kept_views):
        monkeypatch.setattr(module, "self_view", leaky)
    with pytest.raises(AssertionError, match="twins"):
        test_lent_phones_keep_their_secrets(viewer)


def other_rooms_leader(game):
    return f"{game.rooms['A'].leader} {game.rooms['B'].leader}"


def the_bomber(game):
    return str([player.id for player in game.players.values() if player.card == "bomber"])


def number_of_shares(game):
    return str(sum(len(player.tenure.met) for player in game.players.values()))


@pytest.mark.parametrize("secret", [other_rooms_leader, the_bomber, number_of_shares])
def test_a_view_that_leaks_is_caught(secret, monkeypatch):
    honest = party_view.public_view
    monkeypatch.setattr(
        party_view, "public_view", lambda game: replace(honest(game), waiting=secret(game))
    )
    with pytest.raises(AssertionError, match="twins"):
        test_the_basic_game_keeps_its_secrets("guest")


@pytest.mark.parametrize(
    ("wanted", "field"), [("hidden LostEarly", "lost_early"), ("hidden Named", "named")]
)
def test_a_late_secret_that_leaks_is_caught(wanted, field, monkeypatch):
    def leaky(game):
        secret = [getattr(player.tenure, field) for player in game.players.values()]
        return replace(honest(game), waiting=str(secret))

    honest = party_view.public_view
    monkeypatch.setattr(party_view, "public_view", leaky)
    with pytest.raises(AssertionError, match="twins"):
        test_what_comes_late_or_seldom_keeps_its_secrets(wanted)


def test_calls_keep_their_secrets():
    reached = Counter()
    for seed in range(4):
        choice = Choice(cards=("blue_ambassador", "red_ambassador", "blue_mime", "red_mime"))
        play_twins(random.Random(seed), 14, choice, sender(2 + seed), reached=reached)
    assert reached.keys() >= {"hidden AsideAsked", "hidden SteppedAside", "SteppedBack", "Visited"}


@pytest.mark.parametrize("secret", ["asides", "asked"])
def test_a_call_that_leaks_is_caught(secret, monkeypatch):
    def leaky(party, id, circles):
        pairs = tuple(getattr(party.voices, secret).items())
        return replace(honest(party, id, circles), asides=pairs)

    honest = party_view.voice_view
    monkeypatch.setattr(party_view, "voice_view", leaky)
    with pytest.raises(AssertionError, match="twins"):
        test_calls_keep_their_secrets()


def test_a_chat_that_leaks_is_caught(monkeypatch):
    honest = party_view.chat_view
    monkeypatch.setattr(party_view, "chat_view", lambda party, _, near: honest(party, HOST, near))
    with pytest.raises(AssertionError, match="twins"):
        test_the_basic_game_keeps_its_secrets("guest")
