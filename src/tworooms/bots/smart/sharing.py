"""Whom a bot shows what, and whose requests it accepts."""

from collections.abc import Iterator

from tworooms.bots.legal import possible
from tworooms.bots.smart.mind import Mind
from tworooms.engine import commands as do
from tworooms.engine.terms import PlayerId, What

_PATIENCE_WITH_A_BOT_MS = 8000
_PATIENCE_WITH_A_PERSON_MS = 20_000
_SURE = 0.9
_BEARABLE_RISK = 0.3
_COVER = 0.25
"""How often an ordinary player turns a stranger down, so that a refusal marks no principal."""
_SMALL_ROOM = 12
_CANDIDATES = 6
"""How many in a room may stand for leader, however large it is."""
_LULLED = 0.6
_HOLDING_BACK = 0.4
"""For how much of a round a bot lets strangers show their cards first."""


def take_opening_turn(mind: Mind) -> do.Command | None:
    can, aim = mind.view.can, mind.aim
    if not possible(can.pass_turn):
        return None
    secretive = aim.guarded or aim.sly or aim.hides or aim.spreads
    if possible(can.reveal_card_to_room) and not secretive and mind.whim("opening") < 0.5:
        return do.Reveal(None, "card")
    return do.Pass()


def stand_for_leader(mind: Mind) -> do.Command | None:
    """Shows the room its side, so that a friend can appoint it before the other team finds one.

    With a person in the room there is no such race.
    """
    if not mind.wits.cunning or mind.room.leader is not None or mind.people or not mind.aim.team:
        return None
    can, holding = mind.view.can, mind.memory.holding
    if possible(can.reveal_colour_to_room):
        command, shown = do.Reveal(None, "colour"), holding.colour_shown_to
    elif possible(can.reveal_card_to_room) and _has_nothing_to_hide(mind):
        command, shown = do.Reveal(None, "card"), holding.shown_to
    else:
        return None
    if not mind.is_new(command) or mind.whim("standing") * (len(mind.others) + 1) > _CANDIDATES:
        return None
    shown.update(mind.others)
    return command


def _has_nothing_to_hide(mind: Mind) -> bool:
    """A story that has not been told yet may still be dropped."""
    if mind.aim.sly or mind.hand.card in mind.lore.notable:
        return False
    untold = mind.bluffs and mind.game.round == 1 and not mind.memory.round.introduced
    return untold or not mind.aim.guarded


def answer_request(mind: Mind) -> do.Command | None:
    requests = mind.hand.asked_by
    if not requests or not possible(mind.view.can.decline):
        return None
    asker = max(requests, key=mind.is_person)
    what = requests[asker].what
    if requests[asker].why or not _willing(mind, asker, what) or _covers(mind, asker, what):
        return do.Decline(asker)
    mind.memory.last_asked[asker] = what
    return do.Accept(asker)


def withdraw_stale_request(mind: Mind) -> do.Command | None:
    request = mind.hand.asking
    waited = mind.memory.age("request", request, mind.now)
    if request is None or not possible(mind.view.can.withdraw):
        return None
    person = mind.is_person(request.player)
    patience = _PATIENCE_WITH_A_PERSON_MS if person else _PATIENCE_WITH_A_BOT_MS
    stale = waited >= patience or not _willing(mind, request.player, request.what)
    return do.Withdraw() if stale else None


def approach_someone(mind: Mind) -> do.Command | None:
    if mind.aim.hides or mind.hand.asking or not mind.rested("approach"):
        return None
    room, seats, options = mind.room, mind.game.seats, []
    for id in mind.others:
        if seats[id].away or id in room.face_up or id in mind.hand.asked_by:
            continue
        for worth, command in _approaches(mind, id):
            if mind.is_new(command) and _is_offered(mind, id, command):
                if mind.may_approach(id):
                    options.append((worth + _prominence(mind, id), id, command))
                break
    if not options:
        return None
    _, id, command = max(options, key=lambda option: option[0])
    mind.rest("approach", 4, 9)
    mind.approached(id)
    if isinstance(command, do.Ask):
        mind.memory.last_asked[id] = command.what
    elif command.what == "card":
        mind.memory.holding.shown_to.add(id)
    else:
        mind.memory.holding.colour_shown_to.add(id)
    return command


def _prominence(mind: Mind, id: PlayerId) -> float:
    """In a crowd, a leader whom everyone asked first would do nothing but answer."""
    leads = id == mind.room.leader and (len(mind.others) < _SMALL_ROOM or mind.aim.guarded)
    candidate = id in mind.room.votes.values()
    return 2 * leads + candidate + 3 * mind.is_person(id) + mind.whim(id)


def _is_offered(mind: Mind, id: PlayerId, command: do.Ask | do.Reveal) -> bool:
    can, whole = mind.view.can, command.what == "card"
    if isinstance(command, do.Ask):
        return mind.may_aim(can.ask_card if whole else can.ask_colour, id)
    return mind.may_aim(can.reveal_card if whole else can.reveal_colour, id)


def _approaches(mind: Mind, id: PlayerId) -> Iterator[tuple[float, do.Ask | do.Reveal]]:
    """What is worth doing with one player, the best first."""
    aim, beliefs, holding = mind.aim, mind.beliefs, mind.memory.holding
    if aim.spreads:
        if id not in (holding.bitten if aim.zombie else holding.shared):
            if _baits(mind, id):
                yield 4, do.Reveal(id, "card")
            yield from ((3, do.Ask(id, what)) for what in aim.spreads if _willing(mind, id, what))
        return
    stranger, shown = id not in beliefs.cards, id in holding.shown_to
    if shown and not stranger and not aim.seeks:
        return
    colours_first = id not in beliefs.colours and possible(mind.view.can.ask_colour)
    sought = beliefs.holds(id, aim.seeks) if id not in holding.card_shared else 0
    if sought and not colours_first and _willing(mind, id, "card"):
        yield 4 + 6 * sought, do.Ask(id, "card")
    if colours_first:
        if _willing(mind, id, "colour"):
            yield 3, do.Ask(id, "colour")
        yield 2, do.Reveal(id, "colour")
        return
    friend, enemy = mind.is_friend(id), mind.is_enemy(id)
    refused = id in mind.memory.refusers
    curious = stranger and (not enemy or mind.leading or aim.harmful)
    victim = enemy and aim.harmful and id not in holding.card_shared
    if ((curious and not refused) or victim) and _willing(mind, id, "card", asking=True):
        yield 3 + friend, do.Ask(id, "card")
    if not shown and _would_show(mind, id):
        yield 2.5 + friend + 3 * (aim.guarded and id == mind.room.leader), do.Reveal(id, "card")
    if friend and not shown and id not in holding.shared:
        yield 1, do.Ask(id, "colour")


def _baits(mind: Mind, id: PlayerId) -> bool:
    """The bitten still hold their old card, and show it to pass for a friend."""
    team = mind.lore.cards[mind.hand.card].team
    bitten = mind.wits.cunning and mind.aim.zombie and not mind.has_shown_card(id)
    return bitten and mind.beliefs.on_team(id, team) > 0


def _would_show(mind: Mind, id: PlayerId) -> bool:
    """A card shown one way is proof, and sets off no trap."""
    aim = mind.aim
    if _holds_back(mind, id):
        return False
    if aim.guarded:
        return mind.trusts(id) or _gives_up_the_act(mind, id)
    if mind.wits.cunning and aim.wants_the_lead:
        return True
    if aim.team is None:
        return id == mind.room.leader or id in mind.memory.refusers
    if mind.is_friend(id):
        return True
    return not aim.sly and id not in mind.beliefs.colours


def _holds_back(mind: Mind, id: PlayerId) -> bool:
    """Each card that the other team sees narrows its search. A person is not kept waiting."""
    aim = mind.aim
    if not mind.wits.cunning or aim.team is None or aim.harmful or aim.seeks or mind.is_person(id):
        return False
    return _is_early(mind) and id not in mind.beliefs.colours and not mind.has_shown_card(id)


def _gives_up_the_act(mind: Mind, id: PlayerId) -> bool:
    """A bluff is not worth being left without allies."""
    if not mind.bluffs or mind.hand.card in mind.lore.secret or mind.aim.team is None:
        return False
    audience = mind.is_person(id) or mind.view.chat is not None
    if audience and (_is_early(mind) or any(map(mind.is_friend, mind.others))):
        return False
    return id not in mind.beliefs.colours


def _is_early(mind: Mind) -> bool:
    return mind.time_spent < _HOLDING_BACK * mind.round_length


def _willing(mind: Mind, id: PlayerId, what: What, asking: bool = False) -> bool:
    aim, beliefs = mind.aim, mind.beliefs
    if could_be_fatal(mind, id, what):
        return False
    if aim.spreads or aim.hides:
        return not aim.hides
    sought = beliefs.holds(id, aim.seeks) if what == "card" else 0
    if sought > _SURE:
        return True
    careful = aim.guarded or mind.wary or mind.hand.card in mind.lore.helpers.values()
    risk = beliefs.holds(id, aim.shuns.get(what, ()))
    if risk > (0 if careful and not (sought and not aim.guarded) else _BEARABLE_RISK):
        return False
    if careful and not sought and _may_have_been_bitten(mind, what) and not _is_lulled(mind, id):
        return False
    if what == "colour":
        return True
    if not sought and _holds_back(mind, id):
        return False
    if aim.guarded:
        return _worth_the_secret(mind, id, sought)
    if aim.harmful:
        return not mind.is_friend(id)
    return bool(sought) or asking or not mind.is_enemy(id) or mind.leading


def could_be_fatal(mind: Mind, id: PlayerId, what: What) -> bool:
    """Whether there is any chance that this share would lose the bot its game."""
    fatal = mind.lore.fatal[what] | mind.aim.avoids if what == "card" else mind.lore.fatal[what]
    return bool(fatal) and mind.beliefs.holds(id, fatal) > 0


def _is_lulled(mind: Mind, id: PlayerId) -> bool:
    """In some rounds, a bot forgets that even a proven friend may have been bitten."""
    asked = id in mind.hand.asked_by
    return mind.wits.cunning and asked and mind.trusts(id) and mind.whim("lulled") < _LULLED


def _may_have_been_bitten(mind: Mind, what: What) -> bool:
    """The bitten look like anyone else."""
    lore = mind.lore
    return what in lore.edition.contagion.on and any(
        "zombie" in c.starts for c in lore.cards.values()
    )


def _worth_the_secret(mind: Mind, id: PlayerId, sought: float) -> bool:
    if mind.aim.team is None:
        return False
    if mind.trusts(id) or (mind.last_round and mind.leading):
        return True
    neutral = mind.beliefs.colours.get(id) == "grey"
    # A grey may sell the secret, so the bolder principals leave the hunt for a Tyrant until last.
    hunting = sought and (mind.wary or mind.last_round or not mind.wits.cunning)
    if neutral and (hunting or id in mind.beliefs.cards):
        return True
    return bool(sought) and mind.last_round and not mind.is_enemy(id)


def _covers(mind: Mind, asker: PlayerId, what: What) -> bool:
    aim = mind.aim
    ordinary = aim.team and not (aim.seeks or aim.harmful or mind.leading)
    unknown = what == "card" and asker not in mind.beliefs.colours and not mind.is_person(asker)
    return bool(ordinary and unknown) and mind.whim(("cover", asker)) < _COVER
