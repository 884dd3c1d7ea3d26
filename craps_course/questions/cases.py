"""Calls to ask about: those that an exercise's visible checks make, with their values varied.

That is why a unit needs no more authoring, and why no hidden test can reach a question.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from itertools import islice
from math import gcd
from random import Random
from typing import Any, NamedTuple

from craps_course.checking import Exercise
from craps_course.checking.chance import subject_for
from craps_course.harness import Program, Request, Run, Runner

RUNS_OF_A_CHECK = 100
FINISHED_RUNS = 6
REQUESTS_TO_WATCH = 6
ENOUGH_CASES = 9
"""From one request. Each request that is watched lowers it, as watching is slow."""
MAX_LENGTH = 400
WIDTH = 48
_RUNAWAY = ("endless", "flooded", "out_of_time", "out_of_memory", "lost")
_TYPED = "typed answers"

Pools = Mapping[str, list[Any]]
"""The values that have been seen in each place, such as a parameter or a dictionary's key."""


class Case(NamedTuple):
    target: str
    """The function called, such as `calc_score` or `Player.teleport`."""
    source: str
    """Any lines that set it up, and then the call."""
    typed: tuple[str, ...]


@cache
def scenario(name: str) -> str:
    return files(__package__).joinpath(f"{name}.py").read_text(encoding="utf-8")


@dataclass
class _Noting:
    """A runner that notes the requests that finish, and cuts a long check short."""

    runner: Runner
    names: tuple[str, ...]
    finished: list[Request] = field(default_factory=list)
    runs: int = 0
    ran_away: bool = False

    def run(self, request: Request) -> Run:
        self.runs += 1
        if self.runs > RUNS_OF_A_CHECK or len(self.finished) == FINISHED_RUNS or self.ran_away:
            raise TimeoutError("The check has had its share of runs.")
        run = self.runner.run(request)
        self.ran_away = run.outcome in _RUNAWAY
        # A check may try the exercise's helpers first.
        if run.outcome == "returned" and (request.scenario or request.function in self.names):
            self.finished.append(request)
        return run


def seen_cases(
    exercise: Exercise,
    targets: Mapping[str, frozenset[str]],
    program: Program,
    runner: Runner,
    chance: Random,
) -> list[Case]:
    """The calls of the targets, each of which comes with the words that its code mentions."""
    cases: dict[Case, None] = {}
    requests = islice(_requests(exercise, program, runner, chance), REQUESTS_TO_WATCH)
    for watched, request in enumerate(requests, start=1):
        args = (dict(targets), request.function, request.scenario, request.args)
        watching = replace(
            request, function="", scenario=scenario("capture"), reaches=(), args=args, watch=()
        )
        run = runner.run(watching)
        found = (Case(name, source, tuple(typed)) for name, source, typed in run.value or ())
        cases |= dict.fromkeys(filter(_is_readable, found))
        if len(cases) * watched >= ENOUGH_CASES:
            break
    return list(cases)


def _requests(
    exercise: Exercise, program: Program, runner: Runner, chance: Random
) -> Iterator[Request]:
    """A few from each check, which is run only once they are wanted."""
    noting = _Noting(runner, exercise.names)
    subject = subject_for(exercise, program, noting)
    for check in chance.sample(exercise.checks, len(exercise.checks)):
        noting.finished, noting.runs = [], 0
        # A wrong program fails its checks, and has made its calls all the same.
        with suppress(Exception):
            check.function(subject)
        yield from chance.sample(noting.finished, min(len(noting.finished), 3))
        if noting.ran_away:
            return


def _is_readable(case: Case) -> bool:
    with suppress(SyntaxError):
        return len(case.source + "".join(case.typed)) <= MAX_LENGTH and bool(ast.parse(case.source))
    return False


def pools_of(cases: list[Case]) -> Pools:
    pools: dict[str, list[Any]] = defaultdict(list)
    for case in cases:
        pools[_TYPED] += case.typed
        for place, constant in _constants(ast.parse(case.source)):
            pools[place].append(constant.value)
    return pools


def varied(case: Case, pools: Pools, chance: Random) -> Case:
    """About half of its values are changed, so a boundary that the check tried may survive."""
    tree = ast.parse(case.source)
    for place, constant in _constants(tree):
        if chance.random() < 0.5:
            constant.value = _another(constant.value, pools[place], chance)
    numbers = [int(text) for text in pools[_TYPED] if text.isdecimal()]
    typed = [
        str(_another(int(text), numbers, chance)) if text.isdecimal() else text
        for text in case.typed
    ]
    return Case(case.target, "\n".join(map(_laid_out, tree.body)), tuple(typed))


def _another(value: Any, seen: list[Any], chance: Random) -> Any:
    alike = [other for other in seen if type(other) is type(value)]
    if type(value) is str:
        return chance.choice(alike)
    low, high, unit = min(alike), max(alike), 5 if gcd(*alike) % 5 == 0 else 1
    if low == high and value > 2:
        low, high = max(unit, low - 3 * unit), high + 3 * unit
    # Near a value that was seen, so that one outlier does not make every number large.
    return min(high, max(low, chance.choice(alike) + unit * chance.randint(-2, 2)))


def _constants(node: ast.AST, place: str = "") -> Iterator[tuple[str, ast.Constant]]:
    """Each number and string that may be varied, with a name for the place where it stands."""
    inside: list[tuple[Any, str]]
    match node:
        case ast.Constant(value=value) if type(value) in (int, str):
            yield place, node
            return
        case ast.Call(func=ast.Name(id="Fraction")):
            return
        case ast.Call(func=function, args=args, keywords=keywords):
            inside = [(arg, f"{ast.unparse(function)} {at}") for at, arg in enumerate(args)]
            inside += [(keyword.value, str(keyword.arg)) for keyword in keywords]
        case ast.Assign(targets=[target], value=held):
            inside = [(held, ast.unparse(target).rpartition(".")[2])]
        case ast.Dict(keys=keys, values=values):
            inside = [(v, ast.unparse(k)) for k, v in zip(keys, values, strict=True) if k]
        case ast.Tuple(elts=items):
            inside = [(item, f"{place} {at}") for at, item in enumerate(items)]
        case ast.UnaryOp(operand=operand):
            inside = [(operand, f"-{place}")]
        case _:
            inside = [(child, place) for child in ast.iter_child_nodes(node)]
    for child, name in inside:
        yield from _constants(child, name)


def _laid_out(statement: ast.stmt) -> str:
    """A long collection of records gets a line for each."""
    text = ast.unparse(statement)
    if len(text) <= WIDTH or not isinstance(statement, ast.Assign):
        return text
    return f"{ast.unparse(statement.targets[0])} = {_broken(statement.value, '')}"


def _broken(node: ast.expr, indent: str) -> str:
    text = ast.unparse(node)
    match node:
        case ast.Dict(keys=keys, values=values):
            start, labels = "{", [f"{ast.unparse(key)}: " for key in keys if key]
        case ast.List(elts=values):
            start, labels = "[", [""] * len(values)
        case ast.Call(func=ast.Name(id=name), args=[], keywords=keywords):
            start, labels = f"{name}(", [f"{keyword.arg}=" for keyword in keywords]
            values = [keyword.value for keyword in keywords]
        case _:
            return text
    if len(indent + text) <= WIDTH - 10 or all(isinstance(v, ast.Constant) for v in values):
        return text
    indent += "  "
    items = (
        f"\n{indent}{label}{_broken(value, indent)}"
        for label, value in zip(labels, values, strict=True)
    )
    return f"{start}{','.join(items)}{text[-1]}"
