"""What the referee writes down about one sitting: its story, its faults and what went right."""

from dataclasses import dataclass

from craps_course.harness import Place
from craps_course.units.craps.judge.faults import KINDS, Fault, Rule
from craps_course.units.craps.rules import Ending

MAX_STORY_LINES = 200
MAX_FAULTS = 50


@dataclass
class Findings:
    moves: int = 0
    """The answers and dice used so far."""
    place: Place | None = None
    """The student's line that asked or rolled last."""
    story: tuple[str, ...] = ()
    """The sitting so far, as the student will read it."""
    faults: tuple[Fault, ...] = ()
    evidence: frozenset[str] = frozenset()
    """What the program has been seen to do right. Marks need this, since a program that does
    nothing has no faults either."""
    relied_on: frozenset[Rule] = frozenset()
    """The rules that our balance has relied on. If the program breaks one, its balance differs
    from ours, and what then looks like a new fault may only follow from that."""
    derailed: bool = False
    """Whether the program has strayed so far that nothing later can fairly be judged."""
    misannounced: Ending | None = None
    """An ending after which it announced the wrong winner."""

    def narrate(self, line: str) -> None:
        if len(self.story) < MAX_STORY_LINES:
            self.story += (line,)

    def credit(self, *evidence: str) -> None:
        if not self.derailed:
            self.evidence = self.evidence.union(evidence)

    def fault(
        self, mistake: str, expected: str, *excused_by: Rule, rule: Rule | None = None
    ) -> None:
        """Note a fault at the present move."""
        rule = rule or KINDS[mistake].rule
        excuses = frozenset(excused_by) - {rule}
        self.add(Fault(mistake, rule, expected, self.place, self.moves, len(self.story), excuses))

    def add(self, fault: Fault) -> None:
        if not self.derailed and len(self.faults) < MAX_FAULTS:
            self.faults += (fault,)
        self.derailed = self.derailed or fault.kind.derails
