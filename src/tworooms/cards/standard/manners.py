"""Team cards that change how their holder talks, or what they may show."""

from tworooms.cards import common
from tworooms.cards.pairs import both_colours

CARDS = (
    *both_colours(
        "angel",
        name="Angel",
        emblem="angel-wings",
        text="You are {team}, and honest: everything that you say must be true.",
        advice="You may not lie, but nothing makes you answer.",
        starts=frozenset({"honest"}),
    ),
    *both_colours(
        "demon",
        name="Demon",
        emblem="devil-mask",
        text="You are {team}, and a liar: everything that you say must be false.",
        advice="Once your team has seen your card, they can read you backwards.",
        starts=frozenset({"liar"}),
    ),
    *both_colours(
        "clown",
        name="Clown",
        emblem="clown",
        text="You are {team}. Keep a smile on your face for the whole game.",
        advice="Get others grinning too, and nobody can tell which of you has to.",
    ),
    *both_colours(
        "mime",
        name="Mime",
        emblem="silenced",
        text="You are {team}, and may not make a sound. Gestures will have to do.",
        advice="Your card speaks for you, so share it with those you need.",
        silent=True,
    ),
    *both_colours(
        "paparazzo",
        name="Paparazzo",
        emblem="photo-camera",
        text="You are {team}. Push into every private conversation that you can find.",
        advice="Notice who falls silent when you arrive.",
    ),
    *common.BLIND,
    *common.SPIES,
    *both_colours(
        "shy_guy",
        name="Shy Guy",
        emblem="snail",
        text="You are {team}, and shy: you may show neither your card nor your colour.",
        advice="People will take you for someone important. Draw their attention.",
        starts=frozenset({"shy"}),
    ),
    *both_colours(
        "coy_boy",
        name="Coy Boy",
        emblem="domino-mask",
        text="You are {team}, and coy: you may share colours, and show nothing else.",
        advice="You look just like a Spy, so prove yourself with your votes.",
        starts=frozenset({"coy"}),
    ),
    *both_colours(
        "negotiator",
        name="Negotiator",
        emblem="shaking-hands",
        text="You are {team}, and savvy: you may share whole cards, and show nothing else.",
        advice="Nobody sees your card for free. Ask those who have most to tell.",
        starts=frozenset({"savvy"}),
    ),
    *both_colours(
        "paranoid",
        name="Paranoid",
        emblem="paranoia",
        text="You are {team}, and paranoid: you may share cards once in the game, and show nothing "
        "else.",
        advice="Listen for a round before you spend your only share.",
        difficulty=2,
        starts=frozenset({"paranoid"}),
    ),
    *both_colours(
        "ambassador",
        name="Ambassador",
        emblem="passport",
        text="Everyone knows that you are {team}. You belong to no room, and may walk and talk in "
        "both, but you do nothing else and are shown no cards.",
        advice="Carry plans between your team's two halves, out of the other Ambassador's hearing.",
        difficulty=2,
        starts=frozenset({"immune"}),
        roams=True,
    ),
)
