"""A documented import: `tworooms.replay.report`, in English."""

import tworooms.replay.report
from tworooms.replay.replaying import Replay
from tworooms.text.language import ENGLISH


def report(replay: Replay) -> dict[str, object]:
    return dict(
        ENGLISH.naming(replay.game.deal.room_names).plain(tworooms.replay.report.report(replay))
    )
