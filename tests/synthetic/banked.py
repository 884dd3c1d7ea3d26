"""Students of any unit, each with a program from its bank typed into a copy of the lessons."""

import ast
import random
import re
from collections import defaultdict
from functools import cache
from pathlib import Path

from craps_course.catalog import load_unit
from craps_course.teach.bank import right_programs, wrong_programs
from craps_course.workbook.statements import all_statements
from tests.synthetic.notebooks import Notebooks, text
from tests.synthetic.students import Student

BANKS = Path(__file__).parents[1] / "answers"
SLIPS = (0, 0, 1, 1, 2, 3)
"""Each student makes one of these numbers of slips, each in a different exercise."""
CANCELLING = {'player["hand"].append(', "return drawn[0] if count == 1 else drawn"}
"""Two blackjack slips that do not both cost marks when they are made together."""
_SIGNATURE = "By synthetic student NUMBER."
_FUTURE = re.compile(r"^from __future__ .*\n", re.MULTILINE)
_STUB = re.compile(r"^(def |class |@|raise |# YOUR CODE).*", re.MULTILINE | re.DOTALL)


def make_banked_student(unit_name, number, seed=0):
    unit, chance = load_unit(unit_name), random.Random(f"{seed} {number}")
    source, slips = _program(unit_name, chance)
    work, future = Notebooks(unit_name), "".join(_FUTURE.findall(source))
    for exercise, answer in _answers(unit_name, source).items():
        cell = work.answer(exercise)
        signed = answer.replace(_SIGNATURE, _SIGNATURE.replace("NUMBER", str(number)))
        cell["source"] = (future + _STUB.sub("", text(cell)) + signed).splitlines(keepends=True)
    scores = {exercise.id: exercise.points for exercise in unit.graded}
    for slip in slips:
        parts = unit.exercise(slip.exercise).parts
        scores[slip.exercise] -= sum(parts[name].points for name in slip.loses or parts)
    return Student(number, work.files(), scores, unit=unit_name)


@cache
def _bank(unit_name):
    graded = {exercise.id for exercise in load_unit(unit_name).graded}
    slips = [wrong for wrong in wrong_programs(BANKS / unit_name) if wrong.exercise in graded]
    return right_programs(BANKS / unit_name), slips


def _program(unit_name, chance):
    right, slips = _bank(unit_name)
    count = chance.choice(SLIPS)
    if not count:
        return chance.choice(list(right.values())), []
    first, *others = chance.sample(slips, len(slips))
    source, made = first.source, [first]
    for slip in others:
        is_apart = slip.base == first.base and all(slip.exercise != s.exercise for s in made)
        is_apart = is_apart and not CANCELLING.issubset(s.new for s in (*made, slip))
        if len(made) < count and is_apart and source.count(slip.old) == 1:
            source = source.replace(slip.old, slip.new)
            made.append(slip)
    return source, made


def _answers(unit_name, source):
    """By exercise, the code for its cell. A helper goes in the first cell that needs it."""
    exercises = [exercise for exercise in load_unit(unit_name).exercises if not exercise.extra]
    statements = _statements(source)
    binders = defaultdict(list)
    for statement in statements:
        for name in statement.names:
            binders[name].append(statement)
    homes = {
        statement: exercise.id
        for exercise in reversed(exercises)
        for name in exercise.names
        for statement in binders[name]
    }
    for exercise in exercises:
        waiting = [statement for statement, home in homes.items() if home == exercise.id]
        for statement in waiting:
            for helper in (helper for name in statement.needs for helper in binders[name]):
                if helper not in homes:
                    homes[helper] = exercise.id
                    waiting.append(helper)
    cells = defaultdict(list)
    for statement in statements:
        used = [homes[s] for name in statement.needs for s in binders[name] if s in homes]
        if statement.kind == "action" and used:
            # Such as a loop that fills a table, which belongs beside that table.
            homes.setdefault(statement, max(used, key=[e.id for e in exercises].index))
        elif "*" in statement.names:
            homes[statement] = exercises[0].id
        if statement in homes:
            cells[homes[statement]].append(_signed(statement.source))
    return {exercise: "\n\n\n".join(sources) for exercise, sources in cells.items()}


_statements = cache(all_statements)


@cache
def _signed(source):
    """No two students share a function or a class, so no cache can flatter a grader."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            if ast.get_docstring(node) is None:
                node.body.insert(0, ast.Expr(ast.Constant(_SIGNATURE)))
            else:
                node.body[0].value.value += f" {_SIGNATURE}"
    return ast.unparse(tree)
