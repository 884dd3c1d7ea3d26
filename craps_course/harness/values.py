"""Copies a student's values into plain data, so that no check ever holds their objects."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import chain
from typing import Any

MAX_DEPTH = 20
MAX_ITEMS = 200_000
MAX_INT_BITS = 4096
_TEXT = frozenset({str})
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
    return _Copier().copy(value, ())


class _Copier:
    def __init__(self) -> None:
        self.items = 1

    def copy(self, value: Any, parents: tuple[int, ...]) -> Any:
        kind = type(value)
        if value is None or kind is bool or kind is Fraction:
            return value
        if kind is list or kind is tuple or kind is dict:
            return self._container(value, kind, parents)
        # A subclass gives up its plain content, and with it any `__eq__` of its own.
        if issubclass(kind, str):
            return str.__str__(value)
        if issubclass(kind, int):
            too_long = int.bit_length(value) > MAX_INT_BITS
            return Opaque("int", "<a huge number>") if too_long else int.__int__(value)
        if issubclass(kind, float):
            return float.__float__(value)
        base = next((base for base in _CONTAINERS if issubclass(kind, base)), None)
        return self._container(value, base, parents)

    def _container(self, value: Any, base: Any, parents: tuple[int, ...]) -> Any:
        kind = type(value)
        if id(value) in parents or len(parents) >= MAX_DEPTH or self.items > MAX_ITEMS:
            return Opaque(kind.__name__, "...")
        parents = (*parents, id(value))
        if base and base.__len__(value) > MAX_ITEMS:
            return Opaque(kind.__name__, f"<a {kind.__name__} too long to show>")
        if base is dict:
            items = self._each(chain.from_iterable(dict.items(value)), parents)
            return dict(zip(items[::2], items[1::2], strict=True))
        if base:
            return base(self._each(base.__iter__(value), parents))
        own = {} if callable(value) or kind.__name__ == "module" else getattr(value, "__dict__", {})
        names = list(map(str, own))
        fields = dict(zip(names, self._each(own.values(), parents), strict=False))
        return Opaque(kind.__name__, describe(value), fields)

    def _each(self, values: Iterable[Any], parents: tuple[int, ...]) -> list[Any]:
        items = list(values)
        if _TEXT.issuperset(map(type, items)):
            self.items += len(items)
            return items
        for at, item in enumerate(items):
            self.items += 1
            kind = type(item)
            if kind is not str and (kind is not int or item.bit_length() > MAX_INT_BITS):
                items[at] = self.copy(item, parents)
        return items


def same(actual: Any, expected: Any) -> bool:
    """Whether two plain values are equal in type too, so that 7, 7.0 and '7' all differ."""
    if type(actual) is not type(expected):
        return False
    if isinstance(expected, _SEQUENCES):
        if len(actual) != len(expected):
            return False
        kinds = list(map(type, expected))
        if _SCALARS.issuperset(kinds):
            return kinds == list(map(type, actual)) and bool(actual == expected)
        return all(map(same, actual, expected))
    if isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            same(actual[key], item) for key, item in expected.items()
        )
    return bool(actual == expected)
