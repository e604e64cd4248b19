"""What a bot says unasked, where there is chat."""

from collections.abc import Iterable, Iterator, Sequence

from tworooms.bots.smart.bluffing import account_of_itself, false_lead, inverted_facts, objection
from tworooms.bots.smart.confiding import WORDINGS, confidence
from tworooms.bots.smart.hostages import stakes_in_sending
from tworooms.bots.smart.mind import Mind
from tworooms.engine.terms import PlayerId, Room
from tworooms.party.commands import Tell
from tworooms.party.meanings import (
    Holds,
    Inquiry,
    Meaning,
    Statement,
    VoteFor,
    WishToKeep,
    WishToSend,
)

MOST_SENTENCES = 2
_MOST_LISTENERS = 8
"""In a crowd a bot keeps to a few friends, and the word spreads through them."""
_STRANGERS_A_ROUND = 3
_VOICES_IN_A_ROOM = 4
_WORTH_ASKING = 0.2


def speak_up(mind: Mind) -> Tell | None:
    chat = mind.view.chat
    if chat is None or chat.why_not or chat.emoji_only:
        return None
    if mind.aim.hides and not mind.wits.cunning:
        return None
    if mind.game.phase != "round" or mind.game.paused or not mind.rested("talk"):
        return None
    mind.rest("talk", 3, 6)
    if call_out := objection(mind):
        mind.rest("talk", 12, 24)
        return say(mind, [call_out], None)
    for to in _listeners(mind):
        news = _news(mind, to)
        question = None if news else _question_for(mind, to)
        aside = None if news or question else confidence(mind, to)
        meanings: list[Meaning] = [each for each in (*news, question, aside) if each]
        if meanings and (to is None or mind.may_approach(to)):
            mind.rest("talk", 12, 24)
            if to is not None:
                mind.approached(to)
                mind.memory.questioned.update((to,) if question else ())
                if aside:
                    mind.memory.confided[to, aside] = mind.game.round
            mind.memory.round.said.update((to, statement) for statement in news)
            return say(mind, meanings, to)
    return _introduce_itself(mind)


def _introduce_itself(mind: Mind) -> Tell | None:
    """Whispers its story to a few who have not seen its card, whether the story is true or not."""
    assert mind.view.chat is not None
    memory = mind.memory
    if not mind.wits.cunning or mind.view.chat.why_not_whisper or mind.in_the_dark:
        return None
    audience = mind.others
    if len(memory.round.introduced) >= _STRANGERS_A_ROUND:
        # A person must be waited for, and would otherwise always be left out.
        audience = mind.people if mind.people and _is_a_voice(mind) else []
    strangers = [id for id in audience if not (mind.has_shown_card(id) or mind.is_friend(id))]
    strangers.sort(key=lambda id: (id != mind.room.leader, id not in mind.people, mind.whim(id)))
    for to in strangers:
        claims = _untold(mind, _pitch(mind, to), to)
        if claims and not mind.game.seats[to].away and mind.may_approach(to):
            mind.rest("talk", 12, 24)
            mind.approached(to)
            memory.round.introduced.add(to)
            return say(mind, _pitch(mind, to), to)
    return None


def _pitch(mind: Mind, to: PlayerId | None) -> list[Holds]:
    """Who the bot is, and what it knows of the other side. A false pitch has the same form."""
    account, tip = account_of_itself(mind, to), false_lead(mind, to)
    if not (mind.bluffs or mind.has("liar")):
        tip = next((fact for fact in facts(mind, None) if fact.player not in (mind.me, to)), None)
    return [account, tip] if tip else [account]


def _untold(mind: Mind, claims: Iterable[Holds], to: PlayerId | None) -> list[Holds]:
    return [claim for claim in claims if not {(to, claim), (None, claim)} & mind.memory.told]


def _question_for(mind: Mind, to: PlayerId | None) -> Inquiry | None:
    """One of a person's friends asks them, once, about a principal who is still missing."""
    if to not in mind.people or to in mind.memory.questioned or not mind.is_friend(to):
        return None
    earlier = (id for id in mind.others if id < mind.me and id not in mind.people)
    if mind.time_spent < mind.round_length / 3 or any(map(mind.is_friend, earlier)):
        return None
    missing = [card for card in mind.lore.principals if card not in mind.beliefs.cards.values()]
    return Inquiry(missing[0], mind.me % WORDINGS) if missing else None


def say(mind: Mind, meanings: Sequence[Meaning], to: PlayerId | None) -> Tell:
    assert mind.view.chat is not None
    rooms: tuple[Room, ...] = mind.view.chat.rooms
    return (
        Tell(tuple(meanings), to=to) if to else Tell(tuple(meanings), room=mind.rng.choice(rooms))
    )


def within_earshot(mind: Mind) -> list[PlayerId]:
    here = mind.game.seats[mind.me].room
    return [
        id
        for id, seat in mind.game.seats.items()
        if id != mind.me and not seat.away and (here is None or seat.room in (here, None))
    ]


def _listeners(mind: Mind) -> Iterator[PlayerId | None]:
    """None is the room. Only a few bots address it in a round, however large it is."""
    assert mind.view.chat is not None
    leader = mind.view.room.leader if mind.view.room else None
    if not mind.view.chat.why_not_whisper:
        friends = [
            id
            for id in within_earshot(mind)
            if mind.is_friend(id) or (id == leader and not mind.aim.team)
        ]
        friends.sort(key=lambda id: (id != leader, not mind.is_person(id), mind.whim(id)))
        yield from friends[:_MOST_LISTENERS]
    aloud = mind.view.chat.why_not_whisper or mind.in_the_dark
    if aloud and _is_a_voice(mind):
        yield None


def _is_a_voice(mind: Mind) -> bool:
    return mind.whim("voice") * (len(mind.others) + 1) < _VOICES_IN_A_ROOM


def _news(mind: Mind, to: PlayerId | None) -> list[Statement]:
    memory = mind.memory
    if mind.wits.cunning and to is None and _untold(mind, pitch := _pitch(mind, None), None):
        return [*pitch]
    untold = _untold(mind, facts(mind, to), to)
    statements: list[Statement] = [*untold, *_requests(mind, to)]
    return [s for s in statements if (to, s) not in memory.round.said][:MOST_SENTENCES]


def side_of(mind: Mind, id: PlayerId) -> str:
    card = mind.sure.cards.get(id)
    return mind.lore.cards[card].team if card else mind.sure.colours[id]


def facts(mind: Mind, to: PlayerId | None) -> Iterator[Holds]:
    """What this listener may hear. The team's own secrets go only to a proven friend."""
    lore, team = mind.lore, mind.aim.team
    if mind.has("liar"):
        yield from inverted_facts(mind, to) if mind.wits.cunning else ()
        return
    if team is None:
        return
    proven = to is not None and mind.trusts(to)
    cannot_show = mind.in_the_dark or (to is not None and mind.game.seats[to].room is None)
    if cannot_show and lore.cards[mind.hand.card].team == team:
        yield (
            account_of_itself(mind, to)
            if mind.wits.cunning and not proven
            else Holds(mind.me, team)
        )
    if to is None and (mind.aim.guarded or mind.aim.sly):
        return
    for id, card in mind.sure.cards.items():
        obvious = id == to or (id == mind.me and to in mind.memory.holding.shown_to)
        if card in lore.notable and not obvious and (proven or lore.cards[card].team != team):
            yield Holds(id, card)
    leader = mind.view.room.leader if mind.view.room else None
    if leader and leader != to and leader in mind.sure.colours and mind.is_enemy(leader):
        yield Holds(leader, side_of(mind, leader))


def _requests(mind: Mind, to: PlayerId | None) -> Iterator[Statement]:
    room, aim = mind.view.room, mind.aim
    if room is None or mind.leading:
        return
    backed = room.votes.get(mind.me)
    if backed is not None and to != room.leader and (to is None or to in mind.others):
        wavering = to is None or (room.votes.get(to) != backed and backed != to)
        if wavering and not any(
            isinstance(s, VoteFor) and to == t for t, s in mind.memory.round.said
        ):
            yield VoteFor(backed)
    # A team player who asked aloud for a hostage would mark a principal.
    heard_by_leader = to == room.leader or (to is None and aim.team is None)
    if room.leader is None or not heard_by_leader or mind.time_spent < mind.round_length / 3:
        return
    if aim.team is None:
        wish = aim.travel or stakes_in_sending(mind).get(mind.me, 0)
        if abs(wish) >= _WORTH_ASKING / 2:
            yield WishToSend(mind.me) if wish > 0 else WishToKeep(mind.me)
    elif mind.trusts(room.leader):
        stakes = stakes_in_sending(mind)
        movable = [id for id in (mind.me, *mind.others) if id != room.leader]
        best = max(movable, key=lambda id: stakes.get(id, 0))
        if stakes.get(best, 0) >= _WORTH_ASKING:
            yield WishToSend(best)
