import secrets
from collections.abc import Sequence

from tests.browser.harness.phone import Phone
from tests.browser.harness.server import Guest, Server

NAMES = (
    "Ada",
    "Bruno",
    "Cleo",
    "Dev",
    "Elif",
    "Femi",
    "Greta",
    "Hugo",
    "Ines",
    "Jun",
    "Kofi",
    "Lena",
)


class Party:
    """A party set up over HTTP. Any of its players can be handed a phone, with `seat`."""

    def __init__(
        self, server: Server, players: int = 7, opened: tuple[str, str] | None = None
    ) -> None:
        """`opened` is the code and the host's token of a party that nobody has joined yet."""
        self._server = server
        self._tokens: dict[Guest, str] = {}
        code, token = opened or ("", secrets.token_urlsafe(32))
        self.code = code or server.http.post("/api/parties", json={"token": token}).json()["code"]
        self.host = self.join(NAMES[0], token)
        for number in range(1, players):
            self.join(NAMES[number] if number < len(NAMES) else f"Guest {number}")

    @property
    def guests(self) -> list[Guest]:
        return list(self._tokens)

    def join(self, name: str, token: str | None = None) -> Guest:
        guest = self.adopt(token or secrets.token_urlsafe(32))
        guest.act("join", name=name)
        return guest

    def adopt(self, token: str) -> Guest:
        """Takes in a player who joined by themselves."""
        guest = Guest(self._server, self.code, token)
        self._tokens[guest] = token
        return guest

    def choose(self, *cards: str, own_cards: Sequence[dict] = (), **settings: object) -> None:
        choice = {"cards": cards, "settings": settings, "own_cards": own_cards}
        self.host.act("choose", choice=choice)

    def start(self) -> None:
        self.host.act("deal")
        self.host.act("begin")

    def room(self, name: str) -> list[Guest]:
        return [guest for guest in self.guests if guest.room == name]

    def holder(self, card: str) -> Guest:
        return next(guest for guest in self.guests if guest.card == card)

    def roommates(self, guest: Guest) -> list[Guest]:
        return [other for other in self.room(guest.room) if other is not guest]

    def exchange(self) -> list[Guest]:
        """Rings the bell and swaps hostages, with new leaders if need be. Returns who was sent."""
        self.host.act("bell")
        orders = []
        for members in (self.room("A"), self.room("B")):
            if "leader" not in members[0].view()["room"]:
                members[1].act("appoint", player=members[0].id)
            leader = next(guest for guest in members if "send" in guest.view()["can"])
            count = leader.view()["can"]["send"]["count"]
            orders.append((leader, [guest for guest in members if guest is not leader][-count:]))
        for leader, hostages in orders:
            leader.act("send", players=[hostage.id for hostage in hostages])
        return [hostage for _, hostages in orders for hostage in hostages]

    def seat(self, guest: Guest, phone: Phone) -> Phone:
        phone.open_as(self.code, self._tokens[guest])
        phone.name = guest.name
        return phone
