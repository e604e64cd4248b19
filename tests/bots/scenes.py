"""Games between bots, and small scenes in which the test plays some of the seats."""

from random import Random

from msgspec.structs import replace

from tworooms.bots.policies import POLICIES
from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.plan import Choice
from tworooms.decks.schedule import rounds_of
from tworooms.engine import commands as do
from tworooms.engine.decide import open_game
from tworooms.engine.settings import Seat, Settings
from tworooms.engine.terms import Refusal
from tworooms.party.bot_words import worded
from tworooms.party.commands import Tell
from tworooms.party.context import Context, Sender
from tworooms.party.decide import decide, ring_bell
from tworooms.party.events import Said
from tworooms.party.evolve import with_new_game
from tworooms.party.state import Member
from tworooms.party.view import Views
from tworooms.simulation.bot_game import BotGame, lobby_of_bots
from tworooms.text.language import ENGLISH

ALL_SMART = dict.fromkeys(("blue", "red", "grey", "green"), POLICIES["smart"])
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu")
ANN, BO, CY, DI, ED, FLO, GUS, HAL, IVY, JO, KIT, LU = range(2, 14)
HOST = Sender(1, "host")


def bot_game(players, choice=None, seed=0, chat=False, policies=ALL_SMART):
    return BotGame(lobby_of_bots(players, choice or Choice(), chat), policies, Random(seed))


def with_short_rounds(choice, seconds):
    settings = choice.settings
    if settings.timing == "untimed":
        return choice
    return replace(choice, settings=replace(settings, timing=(seconds,) * rounds_of(settings)))


class Scene:
    """Ann, Bo and so on hold these cards. Only `bots` think; `people` have phones."""

    def __init__(
        self, room_a, room_b, bots=(), people=(), chat=False, seed=0, policy="smart", **settings
    ):
        cards = [*room_a.split(), *room_b.split()]
        edition = EDITIONS[settings.get("edition", "standard")]
        special = tuple(card for card in cards if not edition.cards[card].deck.basic)
        lobby = lobby_of_bots(len(cards), Choice(Settings(**settings), special), chat)
        rooms = "A" * len(room_a.split()) + "B" * len(room_b.split())
        seats = tuple(map(Seat, range(ANN, 99), NAMES, cards, rooms))
        deal = replace(BotGame(lobby, ALL_SMART, Random(0)).game.deal, seats=seats)
        members = {s.id: Member(s.id, s.name, "phone" if s.id in people else None) for s in seats}
        lobby = replace(lobby, members={**lobby.members, **members})
        self.party = with_new_game(lobby, open_game(deal).game)
        self.now = 0
        self.moves = []
        self.bots = {id: POLICIES[policy](Random(f"{seed} {id}")) for id in bots}
        self.do(HOST, do.Begin())

    @property
    def game(self):
        return self.party.game

    def view(self, id):
        return Views(self.party, ()).of(Sender(id))

    def do(self, who, command):
        sender = who if isinstance(who, Sender) else Sender(who)
        decision = decide(self.party, sender, command, Context(self.now, Random(0)))
        assert not isinstance(decision, Refusal), (who, command, decision)
        self.party = decision.party

    def show(self, to, *ids):
        for id in ids:
            self.do(id, do.Reveal(to, "card"))

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1000
            if self.game.deadline is not None and self.game.deadline <= self.now:
                self.party = ring_bell(self.party, self.now).party
            for id, bot in self.bots.items():
                if bot.next_look <= self.now and (move := bot.look(self.view(id), self.now)):
                    self.moves.append((self.now, id, move))
                    self.do(id, move)

    def exchange(self, from_a, from_b):
        """Ends a round in which both rooms have leaders."""
        self.do(HOST, do.Bell())
        for room, id in (("A", from_a), ("B", from_b)):
            self.do(self.game.rooms[room].leader, do.Send((id,)))

    def made(self, kind, by=None):
        return [move for _, id, move in self.moves if isinstance(move, kind) and by in (None, id)]

    def said(self, to):
        return " ".join(
            self.english(id, move)
            for _, id, move in self.moves
            if isinstance(move, Tell) and move.to == to
        )

    def english(self, id, tell):
        said = Said(id, to=tell.to)
        return " ".join(ENGLISH.render(worded(self.party, said, each)) for each in tell.meanings)
