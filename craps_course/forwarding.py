"""Keeps import paths working that lessons, and instructors' copies of the solutions, use.

Our own code imports each module by its current name.
"""

import importlib
import sys
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

SUPPLIED = {"campus": "units.monopoly.campus", "card_shapes": "units.blackjack.card_shapes"}
"""What a student's program imports. These need only the standard library."""
_MOVED = {
    **SUPPLIED,
    "labs": "ui.lab",
    "labs.blackjack": "units.blackjack.lab",
    "labs.casino": "units.casino.lab",
    "labs.craps": "units.craps.lab",
    "labs.monopoly": "units.monopoly.lab",
    "units.blackjack.cases": "units.blackjack.judge.call_cases",
    "units.blackjack.referee": "units.blackjack.judge.call_checks",
    "units.blackjack.seats": "units.blackjack.judge.seats",
    "units.casino.cases": "units.casino.judge.snippets",
    "units.craps.asking": "units.craps.judge.asking",
    "units.monopoly.judge.calls": "units.monopoly.judge.function_checks",
    "units.monopoly.judge.drawing": "units.monopoly.judge.picture_checks",
}
MOVED = {f"craps_course.{old}": f"craps_course.{new}" for old, new in _MOVED.items()}


class Forwarder:
    """An import hook that answers an old name with the very module of the new name."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = MOVED[module.__name__]
        if module.__name__.partition(".")[2] in SUPPLIED and name not in sys.modules:
            _load_without_its_unit(name)
        sys.modules[module.__name__] = importlib.import_module(name)


def _load_without_its_unit(name: str) -> None:
    """Importing the unit would load all its checks, in each process that runs a student's code."""
    path = Path(__file__).parent.parent.joinpath(*name.split(".")).with_suffix(".py")
    spec = spec_from_file_location(name, path)
    assert spec is not None and spec.loader is not None
    sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
