"""Tells whether a call has changed anything that a loaded program holds.

If it has not, the next call cannot tell that program from one that is loaded afresh.
"""

import gc
import re
import sys
import types
from collections import Counter, defaultdict, deque
from functools import cache, partial
from importlib.machinery import ModuleSpec
from itertools import chain
from operator import is_
from typing import Any

from craps_course.harness.program import Place

MAX_OBJECTS = 20_000
"""With more than this, looking would take longer than loading."""
_FIXED = {
    *(type(None), bool, int, float, complex, str, bytes, range, object, re.Pattern, ModuleSpec),
    *(types.CodeType, types.EllipsisType, types.NotImplementedType, types.GetSetDescriptorType),
    *(types.MemberDescriptorType, types.MethodDescriptorType, types.WrapperDescriptorType),
    type(vars(Place)["line"]),  # A named tuple's field.
}
_CACHE = type(cache(len))
_SIZED = (dict, list, set, deque)
_TRANSPARENT = {
    *(*_FIXED, *_SIZED, tuple, frozenset, Counter, defaultdict, partial, _CACHE),
    *(type, property, classmethod, staticmethod, types.SimpleNamespace, types.ModuleType),
    *(types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.CellType),
    *(types.MappingProxyType, types.GenericAlias, types.UnionType),
}
"""All that one of these holds is other objects. An iterator, say, also holds a position."""
_IN_PYTHON = {"work", "__main__", "__future__", "craps_course", "dataclasses", "fractions"}
_IN_PYTHON |= {"abc", "enum", "numbers", "typing"}
"""Where classes are written in Python, so that an object's state is its attributes."""


class Imprint:
    """What each of these objects refers to, in order."""

    def __init__(self, holders: list[Any], built_in: object) -> None:
        self._functions = [built_in, *(one for one in holders if type(one) is types.FunctionType)]
        self._others = [one for one in holders if type(one) not in (types.FunctionType, tuple)]
        self._sized = [one for one in holders if issubclass(type(one), _SIZED)]
        self._dicts = [one for one in self._sized if issubclass(type(one), dict)]
        caches = (one for one in holders if type(one) is _CACHE)
        self._empty_caches = [one for one in caches if not one.cache_info().currsize]
        self._held, self._outline = gc.get_referents(*self._others), self._outline_now()

    def fits(self) -> bool:
        """Whether all is as it was, once each `functools.cache` that was empty is emptied."""
        for one in self._empty_caches:
            one.cache_clear()
        held = gc.get_referents(*self._others)
        # Not by equality, which is the student's to define, and takes 1.0 for 1.
        if len(held) != len(self._held) or not all(map(is_, held, self._held)):
            return False
        try:
            return self._outline_now() == self._outline
        except BaseException:
            return False

    def _outline_now(self) -> tuple[list[Any], ...]:
        """What equality will do for, being far quicker: keys, sizes, and each function's parts."""
        keys = list(chain.from_iterable(self._dicts))
        return keys, list(map(len, self._sized)), gc.get_referents(*self._functions)


def take_imprint(names: object, built_in: object, ignored: object) -> Imprint | None:
    """Of all that a namespace leads to. None if any of that could change unseen."""
    seen = {id(built_in), id(ignored)}
    holders: list[Any] = []
    waiting, kinds = [names], set(_TRANSPARENT)
    while waiting:
        found = []
        for each in waiting:
            kind = type(each)
            if kind in _FIXED or id(each) in seen:
                continue
            seen.add(id(each))
            if _outlives_loading(each):
                continue
            if kind not in kinds and not _is_transparent(kind):
                return None
            kinds.add(kind)
            found.append(each)
        holders += found
        waiting = gc.get_referents(*found)
        # An object is given a dictionary only when that is asked for.
        waiting += [vars(each) for each in found if _has_attributes(type(each))]
        if len(seen) + len(waiting) > MAX_OBJECTS:
            return None
    return Imprint(holders, built_in)


def _has_attributes(kind: type) -> bool:
    return kind not in _TRANSPARENT and bool(kind.__dictoffset__) and not issubclass(kind, type)


def _is_transparent(kind: type) -> bool:
    # A container of the student's could give any length.
    return not issubclass(kind, _SIZED) and all(
        base in _TRANSPARENT
        or (base.__module__ == "builtins" and issubclass(base, BaseException))
        or base.__module__.partition(".")[0] in _IN_PYTHON
        for base in kind.__mro__
    )


def _outlives_loading(each: Any) -> bool:
    """Whether it is an imported module or part of one, which a fresh load would not renew."""
    kind = type(each)
    if kind is dict or kind is types.ModuleType:
        names = each if kind is dict else vars(each)
        name = names.get("__name__")
        return type(name) is str and getattr(sys.modules.get(name), "__dict__", None) is names
    if issubclass(kind, type):
        home = getattr(sys.modules.get(each.__module__), "__dict__", {})
        return home.get(each.__name__) is each
    return False
