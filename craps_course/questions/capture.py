"""Watches a check call the student's functions, and writes each call as Python that stands alone.

This whole file travels as a scenario's source, so `capture` must be the last name that it defines.
A call may be written loosely, as its key comes later from running what was written.
"""

import dis
import inspect
import re
import sys
from contextlib import suppress
from fractions import Fraction
from types import FrameType, FunctionType
from typing import Any

from craps_course.harness.local import load_scenario

MAX_CALLS = 30
MAX_ITEMS = 5
MAX_VALUES = 80
INLINE = 36

Call = tuple[str, str, list[str]]


class Enough(BaseException):
    """Ends the check's run early."""


class Writer:
    """Writes one call's arguments, with only the keys and attributes that its code mentions."""

    def __init__(self, watcher: "Watcher", mentioned: frozenset[str]) -> None:
        self.watcher, self.mentioned = watcher, mentioned
        self.lines: list[str] = []
        self.taken, self.values = set(watcher.names), 0

    def named(self, name: str, text: str) -> str:
        while name in self.taken:
            name = f"other_{name}" if name not in self.watcher.names else f"my_{name}"
        self.taken.add(name)
        self.lines.append(f"{name} = {text}")
        return name

    def write(self, value: Any) -> str:
        self.values += 1
        kind = type(value)
        if self.values > MAX_VALUES:
            raise ValueError("too much to show")
        if value is None or kind in (bool, int, float, str, Fraction):
            return repr(value)
        if kind is list:
            return f"[{', '.join(map(self.write, value[:MAX_ITEMS]))}]"
        if kind is tuple:
            return f"({''.join(f'{self.write(item)}, ' for item in value)})"
        if kind is dict:
            keys = [key for key in value if key in self.mentioned] or list(value)
            return "{" + ", ".join(f"{self.write(k)}: {self.write(value[k])}" for k in keys) + "}"
        if callable(value):
            # Any other function is not defined among the student's, so its case is dropped.
            is_ours = not self.watcher.is_theirs(value)
            return "input" if is_ours and value.__name__ == "ask" else str(value.__name__)
        if hasattr(value, "randint"):
            return "random"
        return self.built(value) if self._needs_its_class(kind) else self._plain_object(value)

    def built(self, value: Any, name: str = "") -> str:
        """The call that made it, then whatever has been changed since."""
        _, arguments, made = self.watcher.made[id(value)]
        kind = type(value)
        text = f"{kind.__name__}({', '.join(self.arguments(kind.__init__, arguments, 1))})"
        changes = {
            attribute: self.write(now)
            for attribute, now in vars(value).items()
            if attribute in self.mentioned and (attribute not in made or now != made[attribute])
        }
        if changes or name:
            text = self.named(name or _variable_for(kind), text)
            self.lines += [f"{text}.{attribute} = {now}" for attribute, now in changes.items()]
        return text

    def arguments(
        self, function: Any, given: dict[str, Any], skip: int, to_name: bool = False
    ) -> list[str]:
        written: list[str] = []
        by_keyword = False
        for name, parameter in list(inspect.signature(function).parameters.items())[skip:]:
            value = given[name]
            if parameter.kind is parameter.VAR_POSITIONAL:
                written += map(self.write, value)
            elif parameter.kind is parameter.VAR_KEYWORD:
                written += [f"{key}={self.write(item)}" for key, item in value.items()]
            elif value is parameter.default:
                by_keyword = True
            else:
                text = self.write(value)
                if to_name and self._needs_a_name(value, text):
                    text = self.named(name, text)
                by_keyword = by_keyword or parameter.default is not parameter.empty
                written.append(f"{name}={text}" if by_keyword else text)
        return written

    def _needs_a_name(self, value: Any, text: str) -> bool:
        """So that the call is short, and so that a question can ask what it did to the value."""
        if text.isidentifier() or isinstance(value, int | float | str | tuple | Fraction):
            return False
        changed = self.mentioned & {"append", "extend", "pop", "remove", "insert", "sort"}
        return type(value) is not list or len(text) > INLINE or bool(changed)

    def _needs_its_class(self, kind: type) -> bool:
        wanted = {*self.mentioned, "__eq__"}
        return any(
            parent.__name__ in wanted
            or any(isinstance(vars(parent).get(name), FunctionType | property) for name in wanted)
            for parent in kind.__mro__
            if self.watcher.is_theirs(parent)
        )

    def _plain_object(self, value: Any) -> str:
        fields = (name for name in vars(value) if name in self.mentioned)
        return f"Object({', '.join(f'{n}={self.write(getattr(value, n))}' for n in fields)})"


class Watcher:
    """A profile function. Unlike a trace function, it also sees what a check does to set up."""

    def __init__(self, names: dict[str, Any], targets: dict[str, frozenset[str]]) -> None:
        self.names, self.targets = names, targets
        self.calls: list[Call] = []
        self.made: dict[int, tuple[Any, dict[str, Any], dict[str, Any]]] = {}
        self._open: dict[FrameType, Call] = {}
        self._making: dict[FrameType, Any] = {}
        self._seen = 0

    def is_theirs(self, thing: Any) -> bool:
        home = getattr(thing, "__module__", None) or "builtins"
        return home not in sys.modules and self.names.get(getattr(thing, "__name__", "")) is thing

    def __call__(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "call" and frame.f_builtins is self.names["__builtins__"]:
            with suppress(Exception):
                self._called(frame)
        elif event == "return":
            if frame in self._making:
                thing = self._making.pop(frame)
                for name, held in getattr(thing, "__dict__", {}).items():
                    self.made[id(thing)][2][name] = held.copy() if type(held) is list else held
            elif frame.f_code.co_name == "ask" and type(value) is str:
                for _, _, typed in self._open.values():
                    typed.append(value)
            # A call that ends in an error is reported as a return too.
            call = self._open.pop(frame, None)
            if call and "RETURN" in dis.opname[frame.f_code.co_code[frame.f_lasti]]:
                self.calls.append(call)
            if self._seen >= MAX_CALLS and not self._open:
                raise Enough

    def _called(self, frame: FrameType) -> None:
        code = frame.f_code
        if code.co_name == "__init__":
            thing = frame.f_locals[code.co_varnames[0]]
            if id(thing) in self.made:
                return
            self.made[id(thing)] = thing, dict(frame.f_locals), {}
            self._making[frame] = thing
        if code.co_qualname in self.targets and self._seen < MAX_CALLS:
            self._seen += 1
            writer = Writer(self, self.targets[code.co_qualname])
            call = self._write(writer, code.co_qualname, dict(frame.f_locals))
            self._open[frame] = code.co_qualname, "\n".join([*writer.lines, call]), []

    def _write(self, writer: Writer, target: str, given: dict[str, Any]) -> str:
        owner, _, method = target.partition(".")
        function, skip = vars(self.names[owner])[method] if method else self.names[owner], 0
        if method and isinstance(function, FunctionType):
            thing, skip = given[function.__code__.co_varnames[0]], 1
            if method == "__init__":
                target = type(thing).__name__
            else:
                target = f"{writer.built(thing, _variable_for(type(thing)))}.{method}"
        return f"{target}({', '.join(writer.arguments(function, given, skip, to_name=True))})"


def _variable_for(kind: type) -> str:
    """`bet` for a `PlaceBet`."""
    return str(re.split(r"(?<=[a-z])(?=[A-Z])", kind.__name__)[-1].lower())


def capture(work: Any, targets: Any, function: str, scenario: str, args: Any) -> Any:
    """Each call of a target: its name, the lines that end in the call, and what was typed."""
    watcher, before = Watcher(vars(work), targets), sys.getprofile()
    run = load_scenario(scenario) if scenario else getattr(work, function)
    sys.setprofile(watcher)
    try:
        with suppress(Enough):
            run(work, *args) if scenario else run(*args)
    finally:
        sys.setprofile(before)
    return watcher.calls
