"""Plain values as JSON that keeps their types. Each container is a list that opens with a tag."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import chain
from typing import Any

from craps_course.harness.values import MAX_DEPTH, MAX_INT_BITS, Opaque

MAX_COLLISIONS = 200
"""Keys that share a hash take quadratic time to put in a set, and that time would be ours."""
_BARE = frozenset({type(None), bool, int, float, str})
_PLAIN = _BARE - {int}
_TAGS = {tuple: "t", list: "l", set: "s", frozenset: "f"}


class Malformed(ValueError):
    """The data is not something that our side of the pipe writes."""


def pack(value: Any) -> Any:
    """What `json` can write. Raises `TypeError` for anything but plain data."""
    kind = type(value)
    if kind in _BARE:
        return value
    if isinstance(value, tuple):
        return _tagged("t", value)
    if isinstance(value, list):
        return _tagged("l", value)
    if kind is set or kind is frozenset:
        # Sorted, so that the child's set does not depend on the grader's hash seed.
        return [_TAGS[kind], *sorted(map(pack, value), key=repr)]
    if kind is dict or isinstance(value, Mapping):
        return _tagged("d", chain.from_iterable(value.items()))
    if kind is Opaque:
        return ["o", value.kind, value.text, pack(value.fields)]
    if kind is not Fraction:
        raise TypeError(f"a {kind.__name__} is not plain data, so it cannot be sent to a student")
    if max(map(int.bit_length, value.as_integer_ratio())) > MAX_INT_BITS:
        return pack(Opaque("Fraction", "<a huge number>"))
    return ["q", *value.as_integer_ratio()]


def _tagged(tag: str, items: Iterable[Any]) -> list[Any]:
    data = [tag, *items]
    if _BARE.issuperset(map(type, data)):
        return data
    return [item if type(item) in _BARE else pack(item) for item in data]


def unpack(data: Any, depth: int = 0) -> Any:
    """The value again. Data that `pack` could not have made raises an error."""
    kind = type(data)
    if kind is not list:
        if kind is dict or (kind is int and data.bit_length() > MAX_INT_BITS):
            raise Malformed
        return data
    # An object takes two levels here: itself and its fields.
    if depth > 2 * MAX_DEPTH + 4:
        raise Malformed
    items = data[1:]
    for at, item in () if _PLAIN.issuperset(map(type, items)) else enumerate(items):
        kind = type(item)
        if kind not in _PLAIN and (kind is not int or item.bit_length() > MAX_INT_BITS):
            items[at] = unpack(item, depth + 1)
    match data[0]:
        case "t":
            return tuple(items)
        case "l":
            return items
        case "d":
            return dict(zip(_keys(items[::2]), items[1::2], strict=True))
        case "s":
            return set(_keys(items))
        case "f":
            return frozenset(_keys(items))
    return _unpack_object(data[0], items)


def _unpack_object(tag: object, items: list[Any]) -> Fraction | Opaque:
    match tag, items:
        case "q", [int(numerator), int(denominator)]:
            return Fraction(numerator, denominator)
        case "o", [str(kind), str(text), dict(fields)] if all(type(key) is str for key in fields):
            return Opaque(kind, text, fields)
    raise Malformed


def _keys(keys: list[Any]) -> list[Any]:
    if len(keys) > MAX_COLLISIONS and len(keys) - len(set(map(hash, keys))) > MAX_COLLISIONS:
        raise Malformed
    return keys
