"""Hypothesis strategies for what clients send and people save, sound or spoiled."""

import json

import msgspec
from hypothesis import strategies as st

from tworooms.cards.catalogue import EDITIONS
from tworooms.decks.own_cards import Goal

TELLING_TEXTS = [
    *("", " ", "A", "C", "card", "red", "Ann", "P2", "1", "1. Ann, Bo", "P3 is the bomber"),
    *("send me", "1234", "\x00", "\u202e<b>", "{ $name }", "x" * 300, *EDITIONS["parlour"].cards),
]
texts = st.sampled_from(TELLING_TEXTS) | st.text(max_size=8)
integers = st.integers(-1, 12) | st.sampled_from([2**31, 10**15])
scalars = st.one_of(
    st.none(), st.booleans(), integers, st.integers(), st.floats(), texts, st.just("\ud800")
)
json_values = scalars | st.lists(scalars, max_size=2) | st.dictionaries(texts, scalars, max_size=1)


def well_formed(kind):
    """The JSON values that fit one of msgspec's inspected types."""
    info = msgspec.inspect
    match kind:
        case info.UnionType():
            return st.sampled_from([well_formed(each) for each in kind.types]).flatmap(lambda s: s)
        case info.StructType(cls=cls) if cls is Goal:
            # It holds itself, and is of use with one field only.
            return st.sampled_from(kind.fields).flatmap(
                lambda field: st.fixed_dictionaries({field.encode_name: well_formed(field.type)})
            )
        case info.TupleType():
            return st.tuples(*map(well_formed, kind.item_types)).map(list)
        case info.StructType():
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag else {}
            fields = {field.encode_name: well_formed(field.type) for field in kind.fields}
            return st.fixed_dictionaries(tag | fields)
        case info.LiteralType():
            return st.sampled_from(kind.values)
        case info.VarTupleType() | info.ListType():
            return st.lists(well_formed(kind.item_type), max_size=3)
        case info.DictType():
            keys, values = well_formed(kind.key_type), well_formed(kind.value_type)
            return st.dictionaries(keys, values, max_size=2)
        case info.IntType():
            return integers
        case info.StrType(min_length=int(least)):
            return st.text("ab", min_size=least, max_size=least) | texts
        case info.StrType():
            return texts
        case info.BoolType():
            return st.booleans()
        case info.NoneType():
            return st.none()
    raise NotImplementedError(kind)


def _paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from _paths(value[key], (*path, key))


@st.composite
def changed(draw, document):
    """One value is replaced, removed or repeated."""
    copy = json.loads(json.dumps(document))
    *way, key = draw(st.sampled_from(list(_paths(copy))))
    parent = copy
    for step in way:
        parent = parent[step]
    change = draw(st.sampled_from(["replace", "replace", "remove", "repeat"]))
    if change == "replace":
        parent[key] = draw(json_values)
    elif change == "remove":
        del parent[key]
    elif isinstance(parent, list):
        parent.insert(key, parent[key])
    else:
        parent[draw(st.sampled_from(["by", "player", "t", key.upper()]))] = parent[key]
    return copy


@st.composite
def damaged(draw, document):
    """The document's bytes after a change or two, and sometimes cut or spoiled as well."""
    for _ in range(draw(st.integers(1, 2))):
        document = draw(changed(document))
    data = json.dumps(document).encode()
    if draw(st.integers(0, 6)) < 6:
        return data
    cut = draw(st.integers(0, len(data)))
    middle = draw(st.binary(max_size=3) | st.just(b"[" * 3000))
    return data[:cut] + middle + (data[cut:] if draw(st.booleans()) else b"")
