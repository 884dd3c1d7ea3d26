"""An answer's lines, shuffled among decoys. An arrangement is judged by running the checks."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from craps_course.checking import Exercise, Fact, Problem, Rank, Result, Unit
from craps_course.checking.attempt import nothing_for
from craps_course.ladder.answers import Answer
from craps_course.ladder.decoys import lookalikes
from craps_course.ladder.lending import lend, passes, tried_alone
from craps_course.ladder.lines import Line, Part, lines_of, parts_of, source_of
from craps_course.workbook import Work

MOST_TRIES = 8
"""Each line that might make a decoy costs a run of the checks."""
MANY_LINES = 8
"""A part with more than this gets one decoy, and a shorter one two."""
_ORIGIN = "the puzzle"
_INDENTING = (
    "The line under a colon goes one step further in. Any other line goes no further in than the "
    "one above it."
)
_BELONGING = "Does that line belong inside a block, or straight after one? Check its indent too."


class Verdict(NamedTuple):
    result: Result
    line: int | None = None
    """Which of the arranged lines went wrong, if that is known."""


class Puzzle:
    """It runs on the other released answers, so that a gap elsewhere does not spoil it."""

    def __init__(
        self, unit: Unit, exercise: Exercise, answers: Mapping[str, Answer], work: Work
    ) -> None:
        self.unit, self.exercise, self.answer = unit, exercise, answers[exercise.id]
        for earlier in unit.exercises[: unit.exercises.index(exercise)]:
            if earlier.id in answers and not earlier.extra:
                work = lend(work, answers[earlier.id], f"our {earlier.id}")
        self._work = work
        self.lines = lines_of(self.answer)
        self.parts = parts_of(self.lines)

    @property
    def solved_work(self) -> Work:
        return lend(self._work, self.answer, _ORIGIN)

    def shuffled(self, part: Part) -> list[Line]:
        """The same each time. A decoy lies next to the line that it imitates."""
        rng = random.Random(f"{self.exercise.id} {part.start}")
        positions = list(range(part.start, part.stop))
        groups = {at: [self.lines[at]] for at in positions}
        for at, decoy in self._decoys(part, rng):
            groups[at].append(decoy)
        while len(positions) > 1 and positions == sorted(positions):
            rng.shuffle(positions)
        return [line for at in positions for line in rng.sample(groups[at], len(groups[at]))]

    def judge(self, part: Part, arranged: Sequence[Line]) -> Verdict:
        """The other parts are taken as they are in the answer."""
        source = self._source(part, arranged)
        try:
            compile(source, "", "exec", dont_inherit=True)
        except SyntaxError as error:
            # Python may notice only on a later line, which the student cannot see.
            line = self._line_at(part, arranged, error.lineno or 0)
            advice = _INDENTING if isinstance(error, IndentationError) else _BELONGING
            said = (Fact("Python said", error.msg.partition(" on line")[0]),)
            problem = Problem("Python cannot read it in this order.", said, advice, rank=Rank.SHAPE)
            return Verdict(nothing_for(self.exercise, "failed", problem), line)
        work = lend(self._work, self.answer, _ORIGIN, source)
        result = tried_alone(self.unit, self.exercise, work)
        place = result.problem and result.problem.place
        if not (result.problem and place and place.origin == _ORIGIN):
            return Verdict(result)
        # The puzzle shows no line numbers, so the line is pointed out in place.
        result = replace(result, problem=replace(result.problem, place=None))
        return Verdict(result, self._line_at(part, arranged, place.line))

    def _decoys(self, part: Part, rng: random.Random) -> list[tuple[int, Line]]:
        real = self.lines[part.start : part.stop]
        wanted = 1 if len(real) > MANY_LINES else 2
        untried = lookalikes(self.lines, part)
        rng.shuffle(untried)
        found: list[tuple[int, Line]] = []
        for _ in range(min(MOST_TRIES, len(untried))):
            # Two decoys are best spread over two lines.
            untried.sort(key=lambda other: (other.far_fetched, other.position in dict(found)))
            decoy, at, _ = untried.pop(0)
            arranged = [decoy if i == at else line for i, line in enumerate(real, part.start)]
            found += [(at, decoy)] if self._fails(self._source(part, arranged)) else []
            if len(found) == wanted:
                break
        return found

    def _fails(self, source: str) -> bool:
        try:
            compile(source, "", "exec", dont_inherit=True)
        except SyntaxError:
            return False
        return not passes(self.unit, self.exercise, lend(self._work, self.answer, _ORIGIN, source))

    def _source(self, part: Part, arranged: Sequence[Line]) -> str:
        return source_of([*self.lines[: part.start], *arranged, *self.lines[part.stop :]])

    def _line_at(self, part: Part, arranged: Sequence[Line], row: int) -> int | None:
        lines = [*self.lines[: part.start], *arranged]
        owners = [at - part.start for at, line in enumerate(lines) for _ in line.text.split("\n")]
        return owners[row - 1] if 0 < row <= len(owners) and owners[row - 1] >= 0 else None
