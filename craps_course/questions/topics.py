"""What there is to ask about in a student's work: each exercise's functions, and their examples."""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NamedTuple

from craps_course.checking import Exercise, Unit
from craps_course.questions.cases import Case, Pools, pools_of, seen_cases, varied
from craps_course.questions.examples import Bench, Example
from craps_course.questions.listing import Reach, functions
from craps_course.workbook import Work

MAX_LINES = 46
CASES_TO_TRY = 4
MAX_FAILURES = 3
"""A function is given up on when this many more of its cases have failed than have not."""
SLIGHT, TRIVIAL = 28, 19
"""The sizes below which a function is only two or three plain lines, or just `return a + b`."""
_DECIDING = ast.If | ast.IfExp | ast.While | ast.For | ast.comprehension


class Target(NamedTuple):
    reach: Reach
    size: int

    @property
    def weight(self) -> float:
        """There is more to ask of a longer function."""
        return min(self.size, 150) / 30


@dataclass
class Topic:
    """Nothing is run until an example is needed."""

    exercise: Exercise
    targets: dict[str, Target]
    inputs: frozenset[str]
    """The exercises that take no arguments. Like a die, one may be told rather than shown."""
    bench: Bench
    chance: Random
    wanted: Callable[[Exercise], bool]
    _failures: Counter[str] = field(default_factory=Counter)

    @property
    def is_trivial(self) -> bool:
        return all(target.size < TRIVIAL for target in self.targets.values())

    @cached_property
    def _seen(self) -> tuple[list[Case], Pools]:
        if not self.wanted(self.exercise):
            return [], {}
        mentioned = {name: target.reach.mentioned for name, target in self.targets.items()}
        program, runner = self.bench.source.program, self.bench.whole
        cases = seen_cases(self.exercise, mentioned, program, runner, self.chance)
        return cases, pools_of(cases)

    def examples(self, lines: int, easy: bool) -> Iterator[Example]:
        """A few, of at most this many lines."""
        lines = min(lines, MAX_LINES)
        names = {
            n
            for n, t in self.targets.items()
            if t.reach.lines <= lines and (easy or t.size >= SLIGHT)
        }
        for _ in range(CASES_TO_TRY if names else 0):
            seen, pools = self._seen
            cases = [
                c for c in seen if c.target in names and self._failures[c.target] < MAX_FAILURES
            ]
            if not cases:
                return
            sharing = Counter(case.target for case in cases)
            weights = [self.targets[case.target].weight / sharing[case.target] for case in cases]
            case = varied(self.chance.choices(cases, weights)[0], pools, self.chance)
            mentioned = self.targets[case.target].reach.mentioned
            inputs = tuple(sorted(self.inputs & mentioned - {case.target}))
            example = self.bench.example(
                case, mentioned, inputs, self.chance.getrandbits(32), lines
            )
            self._failures[case.target] += -1 if example else 1
            if example:
                yield example


def topics_in(
    unit: Unit,
    work: Work,
    exercises: Sequence[Exercise],
    bench: Bench,
    chance: Random,
    wanted: Callable[[Exercise], bool],
) -> list[Topic]:
    """In a random order that favours longer functions."""
    inputs = frozenset(other.names[0] for other in unit.exercises if other.parameters == ())
    keyed = []
    for exercise, found in _functions_by_exercise(unit, work):
        if exercise in exercises:
            targets = {
                name: Target(reach, _size(function))
                for name, function in found.items()
                if (reach := bench.source.reach(name, function, inputs)).can_be_shown
            }
            targets = {name: t for name, t in targets.items() if t.reach.lines <= MAX_LINES}
            weight = max((target.weight for target in targets.values()), default=0.1)
            topic = Topic(exercise, targets, inputs, bench, chance, wanted)
            keyed.append((chance.random() ** (1 / weight), topic))
    return [topic for _, topic in sorted(keyed, key=lambda pair: -pair[0])]


def _functions_by_exercise(
    unit: Unit, work: Work
) -> Iterator[tuple[Exercise, dict[str, ast.FunctionDef]]]:
    """With any helper that the student wrote beside it, and that no earlier exercise uses."""
    taken = set(unit.names)
    for exercise in unit.exercises:
        if exercise.extra or not all(map(work.has, exercise.names)):
            continue
        homes = {piece.origin for piece in map(work.program.piece, exercise.names) if piece}
        others = frozenset(taken - set(exercise.names))
        pieces = work.program.needed_by(*exercise.names, without=others).pieces
        taken.update(name for piece in pieces for name in piece.names)
        found = (item for p in pieces if p.origin in homes for item in functions(p).items())
        yield exercise, {name: node for name, node in found if _can_be_asked(node)}


def _size(function: ast.FunctionDef) -> int:
    """In nodes. A choice or a loop counts for more than its length."""
    return sum(10 if isinstance(node, _DECIDING) else 1 for node in ast.walk(function))


def _can_be_asked(function: ast.FunctionDef) -> bool:
    """An `__init__` returns nothing to ask for, so it needs a path."""
    if function.name == "__init__":
        return any(isinstance(node, _DECIDING) for node in ast.walk(function))
    return not function.name.startswith("__")
