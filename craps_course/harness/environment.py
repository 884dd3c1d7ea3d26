"""The built-ins, modules and streams that student code sees during a run."""

import builtins
import sys
from contextlib import AbstractContextManager
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from craps_course.harness.guards import ENTRY_GUARD, GUARD, PREPAID, TURN
from craps_course.harness.recorder import Recorder
from craps_course.harness.scripted_random import ScriptedRandom
from craps_course.harness.streams import redirected


def _nothing(*args: object, **keywords: object) -> None:
    """Takes the place of sleeping and of clearing the screen."""


def _leave(code: object = None) -> NoReturn:
    raise SystemExit(code)


def _import_module(name: str, package: str | None = None) -> Any:
    """Imports as a statement in the caller would, so that the student's own modules are found."""
    caller = sys._getframe(1)
    call = compile("__import__(name, {}, {}, ['__name__'])", caller.f_code.co_filename, "eval")
    return eval(call, {"__builtins__": caller.f_builtins, "name": name})


INSTRUCTOR_MODULES = ("unit", "extra_exercises")
"""These lie beside the lessons, where a notebook's Python would otherwise find them."""
_REPLACED: dict[str, dict[str, Any]] = {
    "time": {"sleep": _nothing},
    "importlib": {"reload": lambda module: module, "import_module": _import_module},
    "os": {"system": _nothing, "_exit": _leave},
}


def make_builtins(recorder: Recorder, chance: ScriptedRandom) -> dict[str, Any]:
    """Built-ins whose input, output and imports all lead to the recorder."""

    def scripted_print(
        *values: object, sep: str | None = " ", end: str | None = "\n", **options: Any
    ) -> None:
        if options.keys() - {"flush"}:
            print(*values, sep=sep, end=end, **options)
        else:
            text = (" " if sep is None else sep).join(map(str, values))
            recorder.write(text + ("\n" if end is None else end))

    def scripted_import(
        name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if level:
            raise ModuleNotFoundError(f"No module named {'.' * level + name!r}", name=name)
        if name in INSTRUCTOR_MODULES:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        recorder.imported.add(name.partition(".")[0])
        # Courses hand out stand-ins with names like `cse231_random`.
        if name == "secrets" or ("random" in name and "." not in name):
            return chance
        if name == "IPython.display" and set(fromlist or "*") <= {"clear_output", "display"}:
            return SimpleNamespace(clear_output=_nothing, display=scripted_print)
        module = builtins.__import__(name, globals, locals, fromlist, level)
        if module.__name__ not in _REPLACED:
            return module
        copy = ModuleType(module.__name__)
        vars(copy).update(vars(module), **_REPLACED[module.__name__])
        return copy

    return {
        **vars(builtins),
        "__import__": scripted_import,
        "print": scripted_print,
        "display": scripted_print,
        "input": recorder.ask,
        "exit": _leave,
        "quit": _leave,
        "breakpoint": _nothing,
        TURN: recorder.last_loop.append,
        PREPAID: recorder.prepaid.readline,
        GUARD: recorder.step,
        ENTRY_GUARD: recorder.enter_main,
    }


def captured_streams(recorder: Recorder) -> AbstractContextManager[None]:
    """Send `sys.stdin`, `sys.stdout` and `sys.stderr` to the recorder too."""

    def write(text: str) -> int:
        return recorder.write(str.__str__(text))

    stream: Any = SimpleNamespace(
        write=write,
        readline=lambda: recorder.ask() + "\n",
        flush=_nothing,
        close=_nothing,
        reconfigure=_nothing,
        isatty=lambda: False,
        encoding="utf-8",
    )
    return redirected(stream, typed=stream)
