"""The browser's Python against this one."""

import inspect
import json
import runpy
import sys
from random import Random

import pytest
import regex

from tests.games.test_examples import EXAMPLES
from tests.party.test_name_lists import LISTS, ODD_NAMES
from tests.site.harness import in_engine, visit
from tooling.site import plain_regex, unicode_classes

# One of each kind that Unicode's rules for clusters tell apart, and what the patterns name.
AWKWARD = (
    "aZ9#*_'- \t\r\n\x1c\x85\u00ad\u0301\u0600\u0903\u0915\u093c\u094d\u1100\u1161\u11a8\uac00"
    "\u200b\u200c\u200d\u202e\u20e3\u2764\u2800\ufe0f\u00b2\u738b\U0001f1e9\U0001f1ea\U0001f3fd"
    "\uac01\U0001f469\U0001f3f4\U000e0067"
)


def results_of(given):
    """This runs on both sides, so it imports for itself."""
    import json

    from tworooms.files.decoding import Unreadable
    from tworooms.files.games import read_game
    from tworooms.files.replaying import replay
    from tworooms.files.report import report
    from tworooms.files.story import story
    from tworooms.party.name_lists import read_names
    from tworooms.party.names import clean_name
    from tworooms.text.language import ENGLISH
    from tworooms.text.typed import likeness

    def played(text):
        try:
            game = replay(read_game(text.encode()))
        except Unreadable as error:
            return str(error)
        return [report(game), [line.text for line in story(game)]]

    def plain(value):
        return value if isinstance(value, str | list) else ENGLISH.render(value.message)

    games, lists, names = json.loads(given)
    return json.dumps(
        {name: played(text) for name, text in games.items()}
        | {f"list {kind}": plain(read_names(text)) for kind, text in lists.items()}
        | {f"name {name}": [plain(clean_name(name)), likeness(name)] for name in names}
    )


def awkward_texts(count, longest):
    luck = Random(14)
    return ["".join(luck.choices(AWKWARD, k=luck.randint(1, longest))) for _ in range(count)]


def test_the_shared_games_and_the_name_lists_give_the_same_results(phone):
    games = {name: data.decode() for name, data in EXAMPLES.items()}
    lists = {kind: text for kind, (text, _) in LISTS.items()}
    given = json.dumps([games, lists, ODD_NAMES + awkward_texts(300, 90)])
    source = f"{inspect.getsource(results_of)}\nresults_of"
    there = json.loads(in_engine(visit(phone), source, given))
    assert in_engine(phone, "import sys\nlambda: sys.platform") == "emscripten" != sys.platform
    assert there == json.loads(results_of(given))
    assert len(there) > len(EXAMPLES) > 100


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stand-in")
    unicode_classes.write_stand_in(folder)
    return runpy.run_path(str(folder / "regex.py"))["compile"]


@pytest.mark.parametrize("pattern", unicode_classes.patterns_in_source())
def test_the_stand_in_for_regex_matches_as_regex_does(stand_in, pattern):
    for text in [*awkward_texts(5000, 8), "\u0915\u094d\u200d\u0915", "a" + "\u0301" * 9]:
        assert stand_in(pattern).findall(text) == regex.findall(pattern, text), ascii(text)


def test_the_stand_in_has_the_functions_that_take_a_pattern():
    assert plain_regex.split(",+", "a,,b") == ["a", "b"]
    assert plain_regex.sub("a", "b", "aa") == "bb"
    assert plain_regex.findall("a", "aba") == ["a", "a"]
    assert not hasattr(plain_regex, "IGNORECASE")


def test_the_stand_in_refuses_what_it_would_read_differently(stand_in):
    with pytest.raises(NotImplementedError, match=r"\\b"):
        stand_in(r"\bAnn").findall("Ann")
