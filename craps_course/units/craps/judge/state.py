"""Where a sitting stands according to the rules, whatever the program believes."""

from dataclasses import dataclass
from typing import Literal

from craps_course.harness import Place
from craps_course.units.craps.judge.settlement import Settlement
from craps_course.units.craps.rules import Ending

Phase = Literal[
    "opening",  # The starting balance is next.
    "betting",
    "rolling",
    "decided",  # "Continue?" is next.
    "continuing",  # "Add to the balance?" is next.
    "topping_up",  # "How much?" is next.
    "broke",
    "done",
]


@dataclass
class SittingState:
    phase: Phase = "opening"
    start: int = 0
    """The starting balance."""
    balance: int = 0
    wager: int = 0
    wager_place: Place | None = None
    """The line that asked for the last wager."""
    refused: tuple[int, ...] = ()
    """This game's wagers that were above the balance."""
    totals: tuple[int, ...] = ()
    """This game's rolls."""
    die: int | None = None
    """The first die of a throw that is under way."""
    numbers_since_roll: frozenset[int] = frozenset()
    """What the program has printed since the last throw or, before the first, since it began."""
    ending: Ending | None = None
    """How the last game ended."""
    games: int = 0
    """How many games have been decided."""
    offered: bool = False
    """Whether a top-up has been offered since the last game."""
    added: int = 0
    """Money added since a balance was last seen to be right."""
    early_questions: int = 0
    """How often the program asked "shall we play?" before the first game."""
    settlement: Settlement | None = None
    """The last game, until the program has had its chance to show the new balance."""

    @property
    def phase_after_offer(self) -> Phase:
        return "betting" if self.balance else "broke"
