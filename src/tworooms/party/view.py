"""The one way out of a party. The parts that viewers share are built once for all of them."""

from collections.abc import Container
from typing import Any

from msgspec.structs import astuple, replace

from tworooms.decks.dealer_kit import kit
from tworooms.decks.plan import Plan
from tworooms.engine.offers import offers
from tworooms.engine.terms import ROOMS, PlayerId
from tworooms.engine.unrefereed import prompts
from tworooms.engine.view import hand_view, public_view, room_view
from tworooms.engine.view_types import HandView, Offers
from tworooms.party import chat
from tworooms.party.approval import standing
from tworooms.party.context import MOST_PLAYERS, Sender
from tworooms.party.forgetting import forgetful
from tworooms.party.lesson import latecomers, pages_of, yet_to_read
from tworooms.party.novelty import novelty_of
from tworooms.party.offers import party_offers, role_of
from tworooms.party.plans import plan_of
from tworooms.party.state import Claim, Device, Loan, Party
from tworooms.party.view_types import (
    AllOffers,
    ChatView,
    ClaimView,
    LessonView,
    MemberView,
    PartyView,
    SelfView,
    UnrefereedView,
    View,
)
from tworooms.party.voice import Circles
from tworooms.party.voice_view import voice_view
from tworooms.text.message import Message, listing

_NO_OFFERS = Offers()
_PARTY_OFFERS = AllOffers.__struct_fields__[len(Offers.__struct_fields__) :]


class Views:
    """Every viewer's view of one state of a party."""

    def __init__(
        self,
        party: Party,
        present: Container[Device],
        stalled: bool = False,
        most_players: int = MOST_PLAYERS,
    ) -> None:
        game = party.game
        self.party, self.most_players = party, most_players
        self.roster = party_view(party, present, stalled)
        self.plan = plan_of(party)
        self.unrefereed = None if party.mode == "phones" else unrefereed_view(party, self.plan)
        self.lesson, self.novelty = lesson_view(party), novelty_of(party)
        self.game = public_view(game) if game else None
        self.rooms = {name: room_view(game, name) for name in ROOMS} if game else {}
        self._earshots = chat.earshots(game) if game and party.remote else {}
        self._circles = Circles(party)
        self._party_offers: dict[object, tuple[object, ...]] = {}

    def of(self, viewer: Sender) -> View:
        party, game = self.party, self.party.game
        can, room, hand, talk, voice = _NO_OFFERS, None, None, None, None
        if game and viewer.id is not None and game.deal.unrefereed:
            holder = game.players[party.looking] if party.looking and party.running else None
            can = offers(game, None, hosting=True)
            hand = hand_view(game, holder) if holder else None
        elif game and viewer.id is not None:
            me = game.players.get(viewer.id)
            can = offers(game, me, hosting=viewer.id == party.host)
            room = self.rooms[me.room] if me and me.room else None
            hand = hand_of(party, me.id) if me else None
        if party.remote and viewer.id is not None:
            talk = self.chat_of(viewer.id)
            if party.members[viewer.id].device:
                voice = voice_view(party, viewer.id, self._circles)
        return View(
            party=self.roster,
            plan=self.plan,
            me=self_view(party, viewer, self.roster),
            can=AllOffers(*astuple(can), *self._offers_in_the_party(viewer)),
            game=self.game,
            room=room,
            hand=hand,
            unrefereed=self.unrefereed,
            chat=talk,
            lesson=self.lesson,
            novelty=self.novelty,
            yet_to_read=self._awake_and_yet_to_read() if viewer.id == party.host else (),
            voice=voice,
        )

    def chat_of(self, id: PlayerId) -> ChatView:
        return chat_view(self.party, id, self._earshots)

    def _awake_and_yet_to_read(self) -> tuple[PlayerId, ...]:
        return tuple(id for id in yet_to_read(self.party) if not self.roster.members[id].offline)

    def _offers_in_the_party(self, viewer: Sender) -> tuple[Any, ...]:
        role = role_of(self.party, viewer)
        if role not in self._party_offers:
            listed = party_offers(self.party, viewer, self.most_players)
            self._party_offers[role] = tuple(map(listed.get, _PARTY_OFFERS))
        return self._party_offers[role]


def hand_of(party: Party, id: PlayerId) -> HandView:
    game = party.game
    assert game is not None
    hand = hand_view(game, game.players[id])
    forgets = party.forgetful and not party.is_bot(party.members[id])
    return forgetful(game, game.players[id], hand) if forgets else hand


def chat_view(party: Party, id: PlayerId, earshots: chat.Earshots) -> ChatView:
    rooms = chat.rooms_of(party, id)
    no_talk, no_whisper = chat.why_not_say(party, id), chat.why_not_whisper(party, id)
    return ChatView(
        lines=dict(party.heard.get(id, {})),
        rooms=rooms,
        voice={
            room: link for room, link in party.voice.items() if room in rooms or id == party.host
        },
        why_not=no_talk.message if no_talk else None,
        why_not_whisper=no_whisper.message if no_whisper else None,
        lobby_voice=party.lobby_voice or None,
        emoji_only=chat.is_mute(party, id),
        earshot=() if no_whisper else earshots[rooms],
    )


def lesson_view(party: Party) -> LessonView | None:
    if party.lesson is None:
        return None
    pages = pages_of(party)
    # The deck can change during a lesson, and need fewer pages.
    return LessonView(party.lessons, min(party.lesson.page, len(pages)), pages, party.lesson.reader)


def unrefereed_view(party: Party, plan: Plan) -> UnrefereedView:
    game = party.game
    view = UnrefereedView({}, players=party.heads if party.mode == "timer" else None, kit=kit(plan))
    if game is None:
        return view
    return replace(
        view,
        looks=dict(party.looks),
        looking=party.looking if party.running else None,
        parley=prompts.parley(game),
        question=prompts.question(game),
        sudden_ends=prompts.sudden_ends(game),
        can_take_back=prompts.can_take_back(game),
        reminder=prompts.reminder(game),
        may_show_colour=prompts.may_show_colour(game),
        unjudged=prompts.unjudged(game),
    )


def party_view(party: Party, present: Container[Device], stalled: bool) -> PartyView:
    return PartyView(
        code=party.code,
        host=party.host,
        game=party.deals,
        members={
            id: MemberView(
                member.name,
                sits_out=member.sits_out,
                bot=party.is_bot(member),
                offline=member.device is not None and member.device not in present,
                wins=member.wins,
                no_phone=party.has_no_phone(id),
            )
            for id, member in party.members.items()
        },
        claims={n: claim_view(party, claim, present) for n, claim in party.claims.items()},
        notes=dict(party.notes),
        mode=party.mode,
        remote=party.remote,
        stalled=stalled,
        locked=party.locked,
        forgetful=party.forgetful,
        finished=len(party.evening.games),
        latecomers=latecomers(party),
        room_names=party.room_names,
        changeover=party.changeover,
    )


def claim_view(party: Party, claim: Claim, present: Container[Device]) -> ClaimView:
    stands = standing(party, claim, present)
    return ClaimView(
        claim.kind,
        claim.player,
        claim.pin,
        needs=max(1, stands.lacks),
        awaited=stands.awaited,
        approved=stands.approved,
        few=stands.stand_ins is not None,
        name=claim.name or None,
        asker=party.seats[claim.device] if claim.secret else None,
    )


def self_view(party: Party, viewer: Sender, roster: PartyView) -> SelfView:
    id, claims = viewer.id, party.claims.items()
    own = next((n for n, claim in claims if claim.device == viewer.device), None)
    if id is None:
        return SelfView(gone=party.farewells.get(viewer.device or ""), claim=own)
    if party.has_no_phone(id) and (loan := party.loans.get(viewer.device or "")):
        return _borrowers_view(loan, party.read.get(id))
    approves = tuple(n for n, claim in roster.claims.items() if id in claim.awaited)
    return SelfView(id, claim=own, approves=approves)


def _borrowers_view(loan: Loan, read: int | None) -> SelfView:
    view = SelfView(loan.player, lent_by=loan.lender, lent_until=loan.until, read=read)
    if last := loan.last:
        trace = Message("party_last_loan", name=last.owner, minutes=last.minutes)
        view = replace(view, last_loan=trace)
    if not (guesses := loan.wrong_guesses):
        return view
    warning = Message(
        "party_wrong_guesses",
        count=sum(guesses.values()),
        phones=len(guesses),
        names=listing(guesses),
    )
    return replace(view, wrong_guesses=warning)
