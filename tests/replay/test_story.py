from itertools import chain

from tests.files.small_games import LEADERS, RED_WINS, TWO_ROUNDS, game, play, share, step
from tworooms.files.story import Line, story, tell


def told(document, kind):
    return [line.text for line in story(play(document)) if line.kind == kind]


def test_a_game_is_told_round_by_round():
    steps = [*LEADERS, *share("Ann", "Lea"), step("Ann", "withdraw"), *RED_WINS]
    lines = story(play(game(steps)))
    assert lines[0] == Line(
        0, "deal", "Room A: Ann (President), Lea (Blue Team) and Pat (Red Team)."
    )
    assert lines[2] == Line(1, "leader", "Pat appointed Lea (Blue Team) to lead room A.")
    assert lines[4] == Line(1, "share", "Ann (President) and Lea (Blue Team) shared cards.")
    assert lines[5].text.startswith("Step 4 (withdraw, by Ann) was refused: ")
    assert Line(3, "move", "Room B sent Bo (Bomber).") in lines
    assert lines[-1] == Line(3, "ending", "Red wins.")


def test_events_alone_give_the_same_story():
    played = play(game([*LEADERS, *RED_WINS]))
    assert tell(played.file.deal, chain(played.opening, *played.events)) == story(played)


def test_players_are_named_with_the_card_they_held_at_the_time():
    document = game([*share("Ann", "hot_potato"), *share("Ann", "Pat")], "hot_potato")
    assert told(document, "share")[1] == "Ann (Hot Potato) and Pat (Red Team) shared cards."
    assert told(document, "change")[0] == "Ann got the Hot Potato card from hot_potato."


def test_changes_of_condition_are_told_but_starting_ones_are_not():
    steps = [
        step("cupid", "power", players=["Ann", "Pat"]),
        *share("Ann", "zombie"),
        *share("Ann", "red_medic"),
    ]
    assert told(game(steps, "cupid zombie red_medic", "eris blue_medic"), "change") == [
        "Ann (President) fell in love with Pat (Red Team).",
        "Pat (Red Team) fell in love with Ann (President).",
        "Ann (President) became a zombie.",
        "Ann (President) was no longer in love or a zombie.",
        "red_medic (Red Medic) became a zombie.",
    ]


def test_what_the_host_did_is_told():
    steps = [{"do": "pause"}, {"do": "resume"}, {"do": "add_time"}]
    steps += [{"do": "mark_away", "player": "Bo"}, {"do": "draw_leader", "room": "B"}]
    assert told(game(steps), "host") == [
        "The game was paused.",
        "The game went on.",
        "The host added 30 seconds.",
        "Bo (Bomber) was marked away.",
        "The host made sure that room B had a leader.",
    ]
    assert told(game(steps), "leader") == ["Lou (Red Team) was drawn by lot to lead room B."]


def test_a_pull_a_naming_and_a_loss_are_told():
    steps = [
        *LEADERS,
        step("blue_tentaclese", "power", players=["agoraphobe"]),
        *TWO_ROUNDS,
        step("telepath", "power", players=["Bo"]),
    ]
    document = game(
        steps,
        "blue_tentaclese telepath",
        "red_tentaclese agoraphobe intern",
        settings={"variations": ["premature_loss"], "hostages": [1, 1, 1]},
    )
    assert told(document, "move")[0] == "agoraphobe (Agoraphobe) was pulled out of room B."
    assert told(document, "change") == [
        "agoraphobe (Agoraphobe) had lost already, and was to call the outcome instead."
    ]
    assert (
        told(document, "power")[-1] == "telepath (Telepath) foresaw that Bo (Bomber) would be sent."
    )
