from random import Random

from tests.parties import HOST, after, lobby, sender, view_of
from tworooms.engine import commands as do
from tworooms.live.crew import Crew
from tworooms.live.party import LiveParty
from tworooms.party import commands as ask
from tworooms.text.language import ENGLISH, language_for


def in_the_first_round():
    party = after(after(lobby(10), HOST, ask.DealCards()), HOST, do.Begin())
    return LiveParty(party, Random(0), Crew(Random(0)))


def test_one_encoded_patch_serves_all_who_share_a_part_and_a_language():
    live = in_the_first_round()
    one, two, *_ = members = live.party.game.rooms["A"].members
    live.take(*live.decide(sender(one), do.Appoint(two), 0)[:2])
    sent = {ENGLISH: [], language_for("en-XA"): []}
    for id in live.party.members:
        for language, messages in sent.items():
            live.watchers.add(sender(id).device, language, messages.append)
    decision = live.decide(sender(one), do.Vote(one), 0)
    assert list(sent.values()) == [[], []]
    live.take(decision.party, decision.events)
    for messages in sent.values():
        assert len(messages) == len(members)
        assert all(message is messages[0] for message in messages)


def test_the_bell_is_due_at_the_deadline_unless_the_referee_had_stopped():
    live = in_the_first_round()
    deadline = live.deadline
    assert live.overdue(deadline - 1) is None
    for stopped in (None, deadline):
        rung, at = live.overdue(deadline + 5000, stopped)
        assert (at, rung.step) == (deadline, do.Bell())
    paused, at = live.overdue(deadline + 5000, stopped=1000)
    assert (at, paused.step) == (1000, do.Pause())


def test_a_big_party_is_told_in_turns_and_what_piles_up_is_merged():
    live, turns = LiveParty(lobby(100), Random(0), Crew(Random(0))), []
    live.watchers.later = turns.append
    sent = {id: [] for id in live.party.members}
    watchers = [live.watchers.add(sender(id).device, ENGLISH, sent[id].append) for id in sent]
    for id in 2, 3:
        live.take(*live.decide(sender(id), ask.SitOut(), 0)[:2])
    assert 0 < sum(map(len, sent.values())) < 10
    live.watchers.remove(watchers.pop())
    while turns:
        turns.pop()()
    assert [len(sent[id]) for id in (1, 99, 100)] == [2, 1, 0]
    assert all(each.view == view_of(live.party, id) for id, each in enumerate(watchers, 1))


def test_a_line_of_chat_rebuilds_nothing_else():
    live = in_the_first_round()
    live.take(*live.decide(sender(HOST), ask.SetRemote(True), 0)[:2])
    one, two, three, *_ = live.party.game.rooms["A"].members
    for line, hearers in (ask.Say("Psst", to=two), 2), (ask.Say("Hello", room="A"), 5):
        before = {id: live.views.of(id) for id in live.party.members}
        live.take(*live.decide(sender(one), line, 0)[:2])
        now = {id: live.views.of(id) for id in before}
        assert sum(now[id] is not before[id] for id in now) == hearers
        assert all(now[id] == view_of(live.party, id) for id in now)
        assert all(now[id].can is before[id].can for id in (one, two, three))


def test_more_time_reaches_everyone_and_rebuilds_only_what_is_public():
    live = in_the_first_round()
    members = live.party.members
    watchers = {id: live.watchers.add(sender(id).device, ENGLISH, len) for id in members}
    before = {id: watcher.view for id, watcher in watchers.items()}
    live.take(*live.decide(sender(HOST), do.AddTime(), 0)[:2])
    for id, watcher in watchers.items():
        assert watcher.view == view_of(live.party, id) != before[id]
        assert watcher.view.can is before[id].can
