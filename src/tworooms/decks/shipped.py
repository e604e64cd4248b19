"""The playsets that come with the game, from a first game to an expert's."""

from msgspec.structs import replace

from tworooms.decks.plan import Choice
from tworooms.decks.playset import ShippedPlayset
from tworooms.engine.settings import Settings
from tworooms.engine.terms import CardId
from tworooms.text.message import Message


def _playset(
    id: str,
    *,
    difficulty: int,
    players: tuple[int, int],
    both: tuple[str, ...] = (),
    cards: tuple[CardId, ...] = (),
    copies: int = 1,
    settings: Settings | None = None,
) -> ShippedPlayset:
    """`both` names the kinds of card that enter in both colours, as so many `copies` of each."""
    pairs = (f"{team}_{kind}" for kind in both * copies for team in ("blue", "red"))
    choice = Choice(settings or Settings(), (*cards, *pairs))
    name, blurb = Message(f"playsets_{id}"), Message(f"playsets_{id}.blurb")
    return ShippedPlayset(name, blurb, choice, difficulty, *players)


# A crowd needs longer to talk, and more hostages than the usual table sends from any room.
_CROWD = Settings(timing=(300, 240, 180), hostages=(6, 4, 2))
_GREAT_CROWD = Settings(timing=(360, 300, 240, 120), hostages=(9, 7, 5, 3))

PLAYSETS = (
    _playset(
        "first_night",
        difficulty=1,
        players=(6, 17),
    ),
    _playset(
        "village_hall",
        difficulty=1,
        players=(18, 40),
        settings=Settings(showing="colour", timing="equal"),
    ),
    _playset(
        "kitchen_table",
        difficulty=1,
        players=(6, 10),
        both=("negotiator",),
        settings=Settings(edition="parlour"),
    ),
    _playset(
        "hangers_on",
        difficulty=1,
        players=(8, 16),
        cards=("intern", "victim"),
    ),
    _playset(
        "open_floor",
        difficulty=1,
        players=(8, 20),
        cards=("agoraphobe", "traveler"),
        settings=Settings(timing="equal", variations=("public_talk", "new_leader")),
    ),
    _playset(
        "amateur_dramatics",
        difficulty=1,
        players=(14, 40),
        both=("angel", "demon", "clown", "mime"),
    ),
    _playset(
        "town_square",
        difficulty=1,
        players=(41, 100),
        settings=replace(_CROWD, showing="colour"),
    ),
    _playset(
        "carnival",
        difficulty=1,
        players=(41, 70),
        both=("angel", "demon", "clown", "mime"),
        copies=2,
        settings=_CROWD,
    ),
    _playset(
        "wedding_party",
        difficulty=1,
        players=(41, 100),
        both=("coy_boy", "negotiator"),
        copies=3,
        cards=("intern", "victim", "rival", "survivor"),
        settings=_CROWD,
    ),
    _playset(
        "festival_field",
        difficulty=1,
        players=(71, 100),
        both=("angel", "demon", "paparazzo"),
        copies=4,
        cards=("agoraphobe", "traveler"),
        settings=_GREAT_CROWD,
    ),
    _playset(
        "running_repairs",
        difficulty=2,
        players=(6, 16),
        cards=("doctor", "engineer"),
    ),
    _playset(
        "second_fuse",
        difficulty=2,
        players=(6, 14),
        cards=("spouse", "martyr"),
        settings=Settings(edition="parlour", timing="untimed", variations=("opening_reveal",)),
    ),
    _playset(
        "hung_parliament",
        difficulty=2,
        players=(11, 13),
        both=("mayor",),
        cards=("anarchist", "minion"),
        settings=Settings(timing="equal"),
    ),
    _playset(
        "false_colours",
        difficulty=2,
        players=(12, 24),
        both=("spy", "coy_boy", "conman"),
    ),
    _playset(
        "duck_season",
        difficulty=2,
        players=(17, 32),
        both=("shy_guy", "agent"),
        cards=("sniper", "target", "decoy", "ahab", "moby"),
    ),
    _playset(
        "the_long_weekend",
        difficulty=2,
        players=(22, 40),
        both=("paparazzo", "spy"),
        cards=("butler", "maid", "romeo", "juliet", "wife", "mistress"),
        settings=Settings(rounds=5),
    ),
    _playset(
        "grand_parlour",
        difficulty=2,
        players=(16, 40),
        both=("spy", "blind"),
        cards=("spouse", "martyr", "doctor", "engineer", "agoraphobe", "hot_potato"),
        settings=Settings(edition="parlour", rounds=5),
    ),
    _playset(
        "back_channels",
        difficulty=2,
        players=(20, 40),
        both=("ambassador", "spy", "negotiator", "enforcer"),
        cards=("doctor", "engineer", "mi6", "rival"),
        settings=Settings(rounds=5),
    ),
    _playset(
        "embassy_ball",
        difficulty=2,
        players=(41, 70),
        both=("spy", "coy_boy", "ambassador"),
        copies=2,
        cards=("doctor", "engineer"),
        settings=_CROWD,
    ),
    _playset(
        "county_fair",
        difficulty=2,
        players=(41, 100),
        both=("spy",),
        copies=4,
        cards=("spouse", "martyr", "agoraphobe", "hot_potato"),
        settings=replace(_CROWD, edition="parlour"),
    ),
    _playset(
        "grand_hotel",
        difficulty=2,
        players=(41, 100),
        both=("spy", "shy_guy"),
        copies=3,
        cards=("butler", "maid", "romeo", "juliet", "ahab", "moby", "wife", "mistress"),
        settings=_CROWD,
    ),
    _playset(
        "party_conference",
        difficulty=2,
        players=(71, 100),
        both=("spy", "ambassador", "agent", "usurper"),
        copies=3,
        cards=("doctor", "engineer"),
        settings=_GREAT_CROWD,
    ),
    _playset(
        "one_wrong_handshake",
        difficulty=3,
        players=(8, 18),
        cards=("doctor", "engineer", "tuesday_knight", "dr_boom"),
    ),
    _playset(
        "the_empty_chair",
        difficulty=3,
        players=(6, 13),
        cards=("daughter", "martyr", "private_eye"),
        settings=Settings(bury=True),
    ),
    _playset(
        "something_in_the_punch",
        difficulty=3,
        players=(9, 18),
        cards=("doctor", "engineer", "zombie"),
        settings=Settings(edition="parlour", timing="equal"),
    ),
    _playset(
        "trust_no_one",
        difficulty=3,
        players=(11, 18),
        both=("spy",),
        cards=("doctor", "engineer", "illuminati", "telepath"),
    ),
    _playset(
        "the_stars_are_wrong",
        difficulty=3,
        players=(9, 16),
        cards=("the_black", "telepath", "traveler", "agoraphobe"),
        settings=Settings(hostages=(2, 2, 1, 1), variations=("premature_loss",)),
    ),
    _playset(
        "quarantine",
        difficulty=3,
        players=(14, 30),
        both=("medic", "paranoid"),
        cards=("doctor", "engineer", "zombie", "survivor"),
    ),
    _playset(
        "palace_coup",
        difficulty=3,
        players=(16, 32),
        both=("usurper", "security", "spy"),
        cards=("mastermind", "anarchist"),
        settings=Settings(rounds=5),
    ),
    _playset(
        "lost_property",
        difficulty=3,
        players=(16, 30),
        both=("dealer",),
        cards=("invincible", "immunologist", "hot_potato", "leprechaun", "drunk", "clone", "robot"),
    ),
    _playset(
        "rough_neighbourhood",
        difficulty=3,
        players=(20, 40),
        both=("criminal", "thug", "mummy", "psychologist", "medic"),
        cards=("doctor", "engineer"),
        settings=Settings(rounds=5),
    ),
    _playset(
        "last_days_of_the_republic",
        difficulty=3,
        players=(22, 40),
        both=("agent", "spy"),
        cards=(
            *("doctor", "engineer", "daughter", "martyr", "nurse", "tinkerer", "eris", "cupid"),
            *("nuclear_tyrant", "queen", "bomb_bot"),
        ),
        settings=Settings(rounds=5, bury=True),
    ),
    _playset(
        "outbreak",
        difficulty=3,
        players=(41, 100),
        both=("medic", "paranoid"),
        copies=3,
        cards=("doctor", "engineer", "zombie", "survivor"),
        settings=_CROWD,
    ),
    _playset(
        "gangland",
        difficulty=3,
        players=(41, 70),
        both=("criminal", "thug", "psychologist", "enforcer"),
        copies=2,
        cards=("doctor", "engineer"),
        settings=_CROWD,
    ),
    _playset(
        "state_of_emergency",
        difficulty=3,
        players=(41, 100),
        both=("spy", "security", "agent"),
        copies=2,
        cards=("doctor", "engineer", "tuesday_knight", "dr_boom"),
        settings=_CROWD,
    ),
    _playset(
        "fall_of_the_capital",
        difficulty=3,
        players=(71, 100),
        both=("spy", "usurper", "security", "conman"),
        copies=3,
        cards=("daughter", "martyr", "eris", "cupid", "mastermind"),
        settings=replace(_GREAT_CROWD, bury=True),
    ),
)
