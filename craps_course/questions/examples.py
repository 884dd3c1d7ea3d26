"""Runs a case twice: in the student's whole program, then as the lines that will be shown.

Every key is read from the second run. The case is dropped unless the two agree.
"""

import ast
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from craps_course.harness import Asked, Called, Event, Piece, Program, Request, Run, Runner, Stepped
from craps_course.questions.cases import Case, scenario
from craps_course.questions.listing import Source, imports_for, words_in
from craps_course.questions.perform import ORIGIN
from craps_course.questions.question import Script, Told

MAX_STEPS = 48
"""About as many lines as someone can follow by hand in a minute."""
MAX_TURNS = 50
"""Calls and turns of a loop, with those of the set-up. A changed loop is often endless."""
MAX_GIVEN = 14
BLANK = Program((Piece("pass", ORIGIN),))
"""A runner of this program runs any script, and traces it, with no need for a new process."""
_TELLABLE = (int, str, bool, type(None))
_DRAWS = {"randint", "randrange", "choice"}
# What these give cannot be worked out from the page.
_UNKNOWABLE = {"id", "hash", "open", "eval", "exec", "globals", "locals", "vars"}
_CLOCKS = {name for name in dir(time) if not name.startswith("_")} - {"sleep"}
_ORDERING = {"list", "tuple", "pop", "join", "next", "iter", "enumerate", "zip", "map", "str"}


class Step(NamedTuple):
    function: str
    line: int
    depth: int
    variables: dict[str, str]
    returns: bool


@dataclass(frozen=True)
class Example:
    """A script, and all that it did."""

    script: Script
    target: str
    variables: tuple[str, ...]
    """Those that its set-up makes."""
    run: Run

    @property
    def value(self) -> str:
        return str(self.run.value[0])

    @property
    def changes(self) -> dict[str, str]:
        """The new `repr` of each part of its variables that the call changed."""
        return dict(self.run.value[1])

    @cached_property
    def steps(self) -> list[Step]:
        return [
            Step(e.function, e.place.line, e.depth, e.variables, e.returning is not None)
            for e in self.run.events
            if isinstance(e, Stepped) and e.place
        ]

    @cached_property
    def length(self) -> int:
        return sum(not step.returns for step in self.steps)

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.script.code)

    @cached_property
    def function(self) -> ast.FunctionDef | None:
        """The target, as it stands in the listing."""
        found: ast.AST | None = self.tree
        for name in self.target.split("."):
            inside = reversed(getattr(found, "body", []))
            found = next((node for node in inside if getattr(node, "name", "") == name), None)
        return found if isinstance(found, ast.FunctionDef) else None


def request_for(script: Script, variables: tuple[str, ...] = ()) -> Request:
    """What to ask of `BLANK`, or of any program whose origin is the same."""
    args = (script.code, script.call, variables, (), script.told, MAX_TURNS)
    return Request(
        scenario=scenario("perform"), args=args, typed=script.typed, seed=script.seed, trace=True
    )


@dataclass(frozen=True)
class Bench:
    source: Source
    whole: Runner
    """Runs the student's program."""
    blank: Runner

    def example(
        self,
        case: Case,
        mentioned: frozenset[str],
        inputs: tuple[str, ...],
        seed: int,
        max_lines: int,
    ) -> Example | None:
        """None unless the call finishes, and can be followed from a short listing.

        If it is too long with every helper shown, what the `inputs` give is told instead.
        """
        set_up, _, call = case.source.rpartition("\n")
        tree = ast.parse(case.source)
        variables = tuple(_assigned(tree))
        code = "\n".join([*imports_for(words_in(tree)), set_up])
        constants = tuple(self.source.imported_names(mentioned))
        args = (code, call, variables, constants, None, MAX_TURNS * (4 if inputs else 1))
        request = Request(scenario=scenario("perform"), args=args, typed=case.typed, seed=seed)
        whole = self.whole.run(replace(request, watch=inputs, trace=True))
        if whole.outcome != "returned":
            return None
        for hidden in dict.fromkeys([(), inputs]):
            events, told = _outside(whole, hidden)
            ran = [event.place for event in events if isinstance(event, Stepped) and event.place]
            if len(ran) > 2 * MAX_STEPS:
                continue
            blocks = self.source.listing(case.source, set(ran), whole.value[2])
            typed = tuple(str(event.answer) for event in events if isinstance(event, Asked))
            script = Script(_joined([*blocks, set_up]), call, typed, seed, told)
            if script.code.count("\n") < max_lines:
                real = Example(script, case.target, variables, replace(whole, events=events))
                example = self.rerun(real, script)
                if example and _agree(example, real):
                    return example
        return None

    def rerun(self, example: Example, script: Script) -> Example | None:
        run = self.blank.run(request_for(script, example.variables))
        made = Example(script, example.target, example.variables, run)
        return made if run.outcome == "returned" and _can_be_followed(made) else None


def _assigned(tree: ast.Module) -> Iterator[str]:
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            yield statement.targets[0].id


def _joined(blocks: list[str]) -> str:
    """With a blank line on each side of a definition."""
    spaced = (f"\n{b}\n" if b.startswith(("def ", "class ", "@")) else b for b in blocks if b)
    text = ""
    for block in spaced:
        text += block if text.endswith("\n") and block.startswith("\n") else f"\n{block}"
    return text.strip("\n")


def _outside(run: Run, helpers: tuple[str, ...]) -> tuple[tuple[Event, ...], Told]:
    """The events outside these helpers, and what the helpers gave."""
    events: list[Event] = []
    told: dict[str, list[Any]] = defaultdict(list)
    inside = ""
    for event in run.events:
        if not inside and isinstance(event, Stepped) and event.function in helpers:
            inside = event.function
        elif isinstance(event, Called) and event.name == inside:
            told[inside].append(event.value if type(event.value) in _TELLABLE else ...)
            inside = ""
        elif not inside and not isinstance(event, Called):
            events.append(event)
    # A helper that gives anything else is left undefined, so the case is dropped.
    return tuple(events), tuple((n, tuple(v)) for n, v in told.items() if ... not in v)


def _agree(shown: Example, real: Example) -> bool:
    """The real run's steps start earlier, in the set-up, and lack the set-up's variables."""
    steps = zip(shown.steps, real.steps[-len(shown.steps) :], strict=False)
    return (
        (shown.run.value[:2], shown.run.printed) == (real.run.value[:2], real.run.printed)
        and len(shown.steps) <= len(real.steps)
        and all(
            a.function == b.function and a.variables.items() >= b.variables.items()
            for a, b in steps
        )
    )


def _can_be_followed(example: Example) -> bool:
    run = example.run
    if not example.steps or not isinstance(run.events[0], Stepped):
        return False  # The set-up printed, asked or drew.
    told = [repr(value) for _, values in example.script.told for value in values]
    given = [*told, *(repr(draw.value) for draw in run.draws), *map(repr, example.script.typed)]
    if example.length > MAX_STEPS or len(given) > MAX_GIVEN or any(len(v) > 16 for v in given):
        return False
    words = words_in(example.tree, strings=False)
    if words & _UNKNOWABLE or _reads_a_clock(example.tree) or _may_order_a_set(example.tree):
        return False
    draws = {draw.call.partition("(")[0] for draw in run.draws}
    return example.function is not None and draws <= _DRAWS & words


def _reads_a_clock(tree: ast.Module) -> bool:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(attr=name) | ast.Call(func=ast.Name(id=name)) if name in _CLOCKS:
                return True
            case ast.ImportFrom(module="time", names=names) if any(n.asname for n in names):
                return True
    return False


def _may_order_a_set(tree: ast.Module) -> bool:
    words, nodes = words_in(tree, strings=False), set(map(type, ast.walk(tree)))
    has_set = nodes & {ast.Set, ast.SetComp} or words & {"set", "frozenset"}
    orders = nodes & {ast.For, ast.comprehension, ast.Starred} or words & _ORDERING
    return bool(has_set and orders)
