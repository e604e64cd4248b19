"""The JSON merge patch (RFC 7386) from one view to the next."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress
from operator import is_not
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

T = TypeVar("T")


@cache
def _omitted(kind: type[msgspec.Struct]) -> tuple[tuple[str, Any], ...]:
    """Each field's name on the wire, and the value at which the encoder leaves it out."""
    omits = kind.__struct_config__.omit_defaults
    fields = msgspec.structs.fields(kind)
    return tuple(
        (field.encode_name, field.default if omits else msgspec.NODEFAULT) for field in fields
    )


def replaced(
    labels: Iterable[T], old: msgspec.Struct, new: msgspec.Struct
) -> Iterator[tuple[T, Any, Any]]:
    """The label and both values of each field that no longer holds the very same object."""
    before, after = astuple(old), astuple(new)
    return compress(zip(labels, before, after, strict=True), map(is_not, before, after))


def merge_patch(old: Any, new: Any) -> Any:
    if isinstance(new, msgspec.Struct) and type(old) is type(new):
        patch = {}
        for (key, omitted), before, after in replaced(_omitted(type(new)), old, new):
            if before != after:
                patch[key] = None if after == omitted else merge_patch(before, after)
        return patch
    if type(new) is dict and type(old) is dict:
        # Sorted, since the order in `old` could tell when it was last built, and so of a secret.
        patch = dict.fromkeys(sorted(old.keys() - new.keys()))
        for key, after in new.items():
            before = old.get(key)
            if before is not after and before != after:
                patch[key] = merge_patch(before, after)
        return patch
    return new
