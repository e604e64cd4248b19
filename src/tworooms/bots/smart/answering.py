"""What a bot says when a person speaks to it."""

from collections.abc import Sequence

from tworooms.bots.smart.bluffing import account_of_itself, false_lead, inverted_facts
from tworooms.bots.smart.chatter import remark_on
from tworooms.bots.smart.hostages import stakes_in_sending
from tworooms.bots.smart.leading import favourite
from tworooms.bots.smart.memory import Address
from tworooms.bots.smart.mind import Mind
from tworooms.bots.smart.phrases import Dilemma, Question
from tworooms.bots.smart.talking import MOST_SENTENCES, facts, say, side_of, within_earshot
from tworooms.engine.terms import PlayerId
from tworooms.party.commands import Tell
from tworooms.party.meanings import Holds, Inquiry, Meaning, Remark, VoteFor, WishToKeep, WishToSend


def reply(mind: Mind) -> Tell | None:
    """Answers people, in turn. Bots do not answer one another, so they never talk in circles."""
    chat, waiting = mind.view.chat, mind.memory.unanswered
    if chat is None or chat.why_not or not mind.rested("reply"):
        return None
    while waiting:
        address = waiting.popleft()
        if (address.direct or _speaks_for_the_room(mind)) and address.by in within_earshot(mind):
            mind.rest("reply", 3, 5)
            to = None if chat.why_not_whisper else address.by
            if chat.emoji_only:
                agrees = address.understood and mind.trusts(address.by)
                return say(mind, [Remark("thumbs_up" if agrees else "sealed_lips")], to)
            return say(mind, _answers(mind, address, to), to)
    return None


def _speaks_for_the_room(mind: Mind) -> bool:
    bots = [id for id in (mind.me, *mind.others) if not mind.is_person(id)]
    return mind.view.room is not None and mind.me == min(bots)


def _answers(mind: Mind, address: Address, to: PlayerId | None) -> Sequence[Meaning]:
    if mind.has("liar"):
        lies = [lie for question in address.questions for lie in _lies(mind, question, to)]
        return list(dict.fromkeys(lies)) or [Remark("upside_down")]
    if not address.understood:
        return [Remark("puzzled")]
    brush_off = _brush_off(mind, address.by, to)
    answers: list[Meaning] = []
    for question in address.questions:
        if question == Inquiry(mind.me):
            confides = to is not None and mind.trusts(to) and not brush_off
            answers.append(
                Holds(mind.me, mind.hand.card) if confides else account_of_itself(mind, to)
            )
        else:
            answers += [brush_off] if brush_off else _answer(mind, question, to)
    agreed = remark_on(mind.view, "agreed", mind.me, mind.me)
    return list(dict.fromkeys(answers)) or [brush_off or agreed]


def _brush_off(mind: Mind, asker: PlayerId, to: PlayerId | None) -> Remark | None:
    if asker in mind.findings.liars:
        return Remark("disbelief")
    if mind.is_enemy(asker):
        return remark_on(mind.view, "rebuff", mind.me, mind.me) if to else Remark("no_comment")
    if not mind.believes(asker):
        return Remark("team_first" if mind.in_the_dark else "card_first")
    return None


def _answer(mind: Mind, question: Question, to: PlayerId | None) -> Sequence[Meaning]:
    nothing = [Remark("no_news" if to else "not_aloud")]
    if isinstance(question, Dilemma):
        advice = _advice(mind, question, to) if mind.view.room else None
        return [advice] if advice else nothing
    about, known = question.about, list(facts(mind, to))
    if isinstance(about, int) and about in mind.sure.colours and to and mind.trusts(to):
        known.append(Holds(about, side_of(mind, about)))
    return _on_topic(known, question) or nothing


def _on_topic(claims: list[Holds], question: Inquiry) -> list[Holds]:
    fitting = [each for each in claims if question.about in (None, each.player, each.face)]
    return fitting[:MOST_SENTENCES]


def _lies(mind: Mind, question: Question, to: PlayerId | None) -> list[Holds]:
    if isinstance(question, Dilemma):
        return []
    lies = [account_of_itself(mind, to), false_lead(mind, to), *inverted_facts(mind, to)]
    return _on_topic([lie for lie in lies if lie], question)


def _advice(mind: Mind, dilemma: Dilemma, to: PlayerId | None) -> Meaning | None:
    room, player = mind.room, dilemma.player
    if dilemma.about == "lead":
        if best := favourite(mind):
            return VoteFor(best)
        if room.leader is not None and mind.is_friend(room.leader):
            return Remark("keep_leader", about=room.leader)
        return VoteFor(player if player in mind.others and mind.is_friend(player) else mind.me)
    movable = [id for id in (mind.me, *mind.others) if id != room.leader]
    # A team player who spoke aloud of hostages would mark a principal.
    if (to is None and mind.aim.team) or player not in (None, *movable):
        return None
    stakes = stakes_in_sending(mind)
    ranked = sorted(movable, key=lambda id: (stakes.get(id, 0), -mind.friendliness(id)))
    if player is None:
        return WishToSend(ranked[-1]) if dilemma.about == "send" else WishToKeep(ranked[0])
    going = mind.view.plan.schedule[mind.game.round - 1].hostages
    return WishToSend(player) if player in ranked[-going:] else WishToKeep(player)
