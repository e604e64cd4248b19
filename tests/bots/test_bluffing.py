"""The lies that bots tell, and those that they catch."""

from collections import defaultdict
from random import Random

import pytest

from tests.bots.scenes import ANN, BO, CY, DI, ED, FLO, GUS, Scene, bot_game, with_short_rounds
from tworooms.bots.smart.bot import SmartBot
from tworooms.decks.plan import Choice
from tworooms.engine import commands as do
from tworooms.party.commands import Say, Tell
from tworooms.party.meanings import Challenge, Clash, Holds

OTHER_ROOM = "red_team " * 3 + "blue_team " * 2
ROOMS = "blue_team blue_team president bomber red_team", OTHER_ROOM


def meanings(scene, kind):
    return [each for tell in scene.made(Tell) for each in tell.meanings if isinstance(each, kind)]


def stories(scene):
    return {claim.face for claim in meanings(scene, Holds) if claim.player == BO}


def bomber_asked(seed, **options):
    rooms = "blue_team bomber president blue_team red_team", OTHER_ROOM
    scene = Scene(*rooms, bots=[BO], people=[ANN], chat=True, seed=seed, **options)
    scene.do(ANN, Say("are you red?", to=BO))
    scene.wait(60)
    return scene


def test_a_bomber_has_several_stories_and_tells_everyone_the_same_one():
    scenes = [bomber_asked(seed) for seed in range(30)]
    assert all(len({tell.to for tell in scene.made(Tell) if tell.to}) > 1 for scene in scenes)
    assert all(len(stories(scene)) == 1 for scene in scenes)
    assert set().union(*map(stories, scenes)) == {"blue", "red", "bomber"}


@pytest.mark.parametrize("seed", range(6))
def test_a_story_outlasts_a_restart(seed):
    scene = bomber_asked(seed)
    scene.bots[BO] = SmartBot(Random(f"restarted {seed}"))
    told = len(meanings(scene, Holds))
    scene.do(ANN, Say("are you red?", to=BO))
    scene.wait(30)
    assert len(meanings(scene, Holds)) > told
    assert len(stories(scene)) == 1


def test_a_story_fits_the_colour_that_can_be_seen():
    told = set().union(*(stories(bomber_asked(seed, showing="colour")) for seed in range(8)))
    assert "red" in told
    assert "blue" not in told


def test_a_mole_names_a_false_principal():
    scenes = [bomber_asked(seed) for seed in range(8)]
    moles = [scene for scene in scenes if stories(scene) == {"blue"}]
    assert moles
    for scene in moles:
        named = {claim.player for claim in meanings(scene, Holds) if claim.face == "bomber"}
        assert len(named) == 1
        assert BO not in named


def truths_by_card(choice, players, seed):
    bots = bot_game(players, with_short_rounds(choice, 60), seed, chat=True)
    game, truths = bots.play(), defaultdict(set)
    cards = {id: game.card_of(player) for id, player in game.players.items()}
    for line in (line for lines in bots.party.heard.values() for line in lines.values()):
        for claim in (each for each in line.meanings if isinstance(each, Holds)):
            card = cards[claim.player]
            truths[cards[line.by].id].add(claim.face in (card.id, card.team, card.colour))
    return truths


@pytest.mark.parametrize("seed", range(3))
def test_an_angel_tells_only_truths_and_a_demon_only_lies(seed):
    choice = Choice(cards=("blue_angel", "red_angel", "blue_demon", "red_demon"))
    truths = truths_by_card(choice, 10, seed)
    assert truths["blue_angel"] | truths["red_angel"] == {True}
    assert truths["blue_demon"] | truths["red_demon"] == {False}


def listening(*lines, shown=(), policy="smart"):
    """Bo has seen the cards of those `shown`, and hears each speaker's line."""
    scene = Scene(*ROOMS, bots=[BO], people=[ANN, CY, DI, ED], chat=True, policy=policy)
    scene.show(BO, *shown)
    for speaker, text in lines:
        scene.do(speaker, Say(text, "A"))
    scene.wait(40)
    return scene


@pytest.mark.parametrize(
    ("lines", "shown", "objection"),
    [
        ([(ED, "I am blue")], [ED], Challenge(ED)),
        ([(ED, "Di is blue")], [DI], Challenge(ED)),
        ([(ED, "I am blue"), (ED, "I am red")], [], Challenge(ED, changed=True)),
        ([(DI, "I am the Bomber"), (ED, "I am the Bomber")], [], Clash("bomber", DI, ED)),
    ],
)
def test_a_contradiction_is_called_out_once(lines, shown, objection):
    assert meanings(listening(*lines, shown=shown), Challenge | Clash) == [objection]


@pytest.mark.parametrize(
    ("lines", "shown"),
    [
        ([(ED, "I am red"), (ED, "I am the Bomber")], []),
        ([(ANN, "I am red")], [ANN]),
        ([(ED, "I am the President")], [CY]),
    ],
    ids=["a story that fits", "a friend's bluff", "it would give the President away"],
)
def test_what_is_better_left_unsaid(lines, shown):
    assert meanings(listening(*lines, shown=shown), Challenge | Clash) == []


def test_a_liar_is_not_listened_to_again():
    scene = listening((ED, "Di is blue"), shown=[DI])
    scene.do(ED, Say("who is the President?", to=BO))
    scene.wait(8)
    assert "Your story doesn't add up." in scene.said(ED)


def test_a_strangers_word_is_a_lead_and_a_friends_is_taken():
    def odds(*lines, **options):
        return listening(*lines, **options).bots[BO]._mind.beliefs.holders("bomber")[DI]

    claim = ANN, "Di is the Bomber"
    assert odds() < odds(claim) < 0.3
    assert odds(claim, shown=[ANN]) == odds(claim, policy="trusting") == 1
    assert odds(claim, (ANN, "Ed is blue"), shown=[ED]) == odds(shown=[ED])


def test_whoever_sees_a_bots_card_and_hides_their_own_is_no_friend():
    scene = Scene(*ROOMS, bots=[BO], people=[DI])
    scene.wait(1)
    while not scene.game.players[DI].asked_by:
        scene.wait(1)
        assert scene.now < 100_000
    scene.do(DI, do.Decline(BO))
    scene.wait(2)
    assert not scene.bots[BO]._mind.is_enemy(DI)
    scene.wait(70)
    assert do.Reveal(DI, "card") in scene.made(do.Reveal)
    assert scene.bots[BO]._mind.is_enemy(DI)


def test_a_hostage_of_the_enemys_choosing_is_probably_not_their_principal():
    rooms = "blue_team " * 2 + "red_team " * 3, "president bomber red_team blue_team blue_team"
    scene = Scene(*rooms, bots=[BO])
    scene.do(ANN, do.Appoint(CY))
    scene.do(FLO, do.Appoint(GUS))
    scene.show(BO, CY)
    scene.wait(4)
    scene.exchange(DI, FLO)
    scene.wait(4)
    odds = scene.bots[BO]._mind.beliefs.holders("bomber")
    assert odds[DI] < odds[ED] / 5
