"""Copies a student's values into plain data, so that no check ever holds their objects."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

MAX_DEPTH = 20
MAX_ITEMS = 200_000
MAX_INT_BITS = 4096
_SEQUENCES = (list, tuple)
_SCALARS = frozenset({type(None), bool, int, str})
_CONTAINERS = (dict, list, tuple, set, frozenset)
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


@dataclass(frozen=True)
class Opaque:
    """What could be seen of a value that is not plain data. It equals no plain value."""

    kind: str
    text: str
    fields: dict[str, Any] = field(default_factory=dict, hash=False)

    def __repr__(self) -> str:
        return self.text


def describe(value: object, width: int = 200) -> str:
    """A short `repr` that is the same on every run, even if the value's own is broken."""
    try:
        text = _ADDRESS.sub("", str.__str__(repr(value)))
    except Exception:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= width else text[: width - 3] + "..."


def snapshot(value: Any) -> Any:
    """A deep copy made of built-in types, `Fraction` and `Opaque` alone."""
    kind = type(value)
    if value is None or kind is str or kind is bool:
        return value
    if kind is int and value.bit_length() <= MAX_INT_BITS:
        return value
    return _Copier().copy(value)


class _Copier:
    def __init__(self) -> None:
        self.items = 1
        self.parents: set[int] = set()

    def copy(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind is bool or kind is Fraction:
            return value
        # A subclass gives up its plain content, and with it any `__eq__` of its own.
        if issubclass(kind, str):
            return str.__str__(value)
        if issubclass(kind, int):
            too_long = int.bit_length(value) > MAX_INT_BITS
            return Opaque("int", "<a huge number>") if too_long else int.__int__(value)
        if issubclass(kind, float):
            return float.__float__(value)
        base = next((base for base in _CONTAINERS if issubclass(kind, base)), None)
        return self._container(value, base)

    def _container(self, value: Any, base: Any) -> Any:
        key, parents = id(value), self.parents
        if key in parents or len(parents) >= MAX_DEPTH or self.items > MAX_ITEMS:
            return Opaque(type(value).__name__, "...")
        size = base.__len__(value) if base else -1
        if not size:
            return base()
        if size > MAX_ITEMS:
            return Opaque(type(value).__name__, f"<a {type(value).__name__} too long to show>")
        parents.add(key)
        if base is dict:
            keys, items = list(dict.keys(value)), list(dict.values(value))
            copy: Any = dict(zip(self._each(keys), self._each(items), strict=True))
        else:
            copy = base(self._each(list(base.__iter__(value)))) if base else self._object(value)
        parents.remove(key)
        return copy

    def _object(self, value: Any) -> Opaque:
        name = type(value).__name__
        own = {} if callable(value) or name == "module" else getattr(value, "__dict__", {})
        names = list(map(str, own))
        fields = dict(zip(names, self._each(list(own.values())), strict=False))
        return Opaque(name, describe(value), fields)

    def _each(self, items: list[Any]) -> list[Any]:
        self.items += len(items)
        for at, item in enumerate(items):
            kind = type(item)
            if kind is str or (kind is int and item.bit_length() <= MAX_INT_BITS):
                continue
            if kind is list or kind is dict or kind is tuple:
                items[at] = self._container(item, kind)
            elif kind is not bool and item is not None:
                items[at] = self.copy(item)
        return items


def same(actual: Any, expected: Any) -> bool:
    """Whether two plain values are equal in type too, so that 7, 7.0 and '7' all differ."""
    if type(actual) is not type(expected):
        return False
    if type(expected) in _SCALARS:
        return bool(actual == expected)
    if isinstance(expected, _SEQUENCES):
        if len(actual) != len(expected):
            return False
        kinds = list(map(type, expected))
        if _SCALARS.issuperset(kinds):
            return kinds == list(map(type, actual)) and bool(actual == expected)
        return all(map(same, actual, expected))
    if isinstance(expected, dict):
        if actual.keys() != expected.keys():
            return False
        return all(map(same, map(actual.__getitem__, expected), expected.values()))
    return bool(actual == expected)
