"""Copies a student's values into plain data, so that no check ever holds their objects."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

MAX_DEPTH = 20
MAX_ITEMS = 200_000
MAX_INT_BITS = 4096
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
        self.items = 0

    def copy(self, value: Any, parents: tuple[int, ...]) -> Any:
        kind = type(value)
        self.items += 1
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
        if id(value) in parents or len(parents) >= MAX_DEPTH or self.items > MAX_ITEMS:
            return Opaque(kind.__name__, "...")
        return self._container(value, (*parents, id(value)))

    def _container(self, value: Any, parents: tuple[int, ...]) -> Any:
        kind = type(value)
        base: Any = next((b for b in (dict, list, tuple, set, frozenset) if issubclass(kind, b)), 0)
        if base and base.__len__(value) > MAX_ITEMS:
            return Opaque(kind.__name__, f"<a {kind.__name__} too long to show>")
        if base is dict:
            pairs = list(dict.items(value))
            return {self.copy(key, parents): self.copy(item, parents) for key, item in pairs}
        if base:
            return base(self.copy(item, parents) for item in list(base.__iter__(value)))
        own = {} if callable(value) or kind.__name__ == "module" else getattr(value, "__dict__", {})
        fields = {str(name): self.copy(item, parents) for name, item in list(own.items())}
        return Opaque(kind.__name__, describe(value), fields)


def same(actual: Any, expected: Any) -> bool:
    """Whether two plain values are equal in type too, so that 7, 7.0 and '7' all differ."""
    if type(actual) is not type(expected):
        return False
    if isinstance(expected, list | tuple):
        return len(actual) == len(expected) and all(map(same, actual, expected))
    if isinstance(expected, dict):
        return actual.keys() == expected.keys() and all(
            same(actual[key], item) for key, item in expected.items()
        )
    return bool(actual == expected)
