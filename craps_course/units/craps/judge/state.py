"""The state of a sitting as the rules have it, and the referee's notebook."""

import copy
from dataclasses import dataclass, field
from typing import Literal, Self

from craps_course.harness import Place
from craps_course.units.craps.judge.faults import KINDS, Fault, Rule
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
STORY_LINES = 200
MAX_FAULTS = 50


@dataclass
class Table:
    phase: Phase = "opening"
    start: int = 0
    balance: int = 0
    wager: int = 0
    refused: tuple[int, ...] = ()
    """This game's wagers that were above the balance."""
    totals: tuple[int, ...] = ()
    """This game's rolls."""
    die: int | None = None
    """The first die of a throw that is under way."""
    numbers_since_roll: frozenset[int] = frozenset()
    """What it has printed since the last throw or, before the first, since it began."""
    ending: Ending | None = None
    games: int = 0
    wins: int = 0
    offered: bool = False
    """Whether a top-up has been offered since the last game."""
    added: int = 0
    """Money added since a balance was last seen to be right."""
    early_questions: int = 0
    settlement: Settlement | None = None

    moves: int = 0
    place: Place | None = None
    story: tuple[str, ...] = ()
    faults: tuple[Fault, ...] = ()
    seen: frozenset[str] = frozenset()
    """What the program has been seen to do right. A rule needs evidence, not only no fault."""
    doubts: frozenset[Rule] = field(default_factory=frozenset)
    """Rules which, if broken, would leave the program's balance unlike ours by now."""
    lost: bool = False
    """Whether the program has strayed so far that nothing later can fairly be judged."""

    @property
    def point(self) -> int | None:
        return self.totals[0] if self.phase == "rolling" and self.totals else None

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.settlement = copy.deepcopy(self.settlement)
        return twin

    def tell(self, line: str) -> None:
        if len(self.story) < STORY_LINES:
            self.story += (line,)

    def saw(self, *evidence: str) -> None:
        if not self.lost:
            self.seen = self.seen.union(evidence)

    def fault(self, mistake: str, expected: str, *unless: Rule, rule: Rule | None = None) -> None:
        kind = KINDS[mistake]
        excuses = frozenset(unless) - {rule or kind.rule}
        self.note(
            Fault(
                mistake,
                rule or kind.rule,
                expected,
                self.place,
                self.moves,
                len(self.story),
                excuses,
            )
        )

    def note(self, fault: Fault) -> None:
        if not self.lost and len(self.faults) < MAX_FAULTS:
            self.faults += (fault,)
        self.lost = self.lost or fault.kind.derails
