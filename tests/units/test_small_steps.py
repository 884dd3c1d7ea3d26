"""A student of our units never writes much before something passes.

A stage's length is measured on our answer. Lines are taken out for as long as the checks up to that
stage still pass, and what is left is what a student must have written by then.
"""

import ast
from itertools import pairwise

import pytest

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.checking import Marker
from craps_course.checking.stages import only, stage_reached
from craps_course.harness import Program
from craps_course.ladder.lending import lend, passes
from craps_course.teach.bank import right_programs
from craps_course.workbook import Document, Work, resolve

LONGEST_STAGE = 12
LONGEST_WITHOUT_STAGES = 20
STAGED_BY_ITS_PARTS = {("craps", "main")}
"""One judge follows a whole sitting, and the lesson names the parts that end each stage."""
STAGED = [
    (name, exercise.id)
    for name in BUILT_IN
    for exercise in load_unit(name).exercises
    if exercise.stages
]


class Draft:
    """Our answer, from which the lines that a student writes can be taken out."""

    def __init__(self, answer):
        self.tree, self.written = ast.Module([], []), set()
        for definition in answer.definitions:
            (node,) = ast.parse(definition.source).body
            self.tree.body.append(node)
            inside = (child for child in ast.walk(node) if isinstance(child, ast.stmt))
            self.written |= {child for child in inside if child.lineno in definition.written}

    @property
    def source(self):
        return ast.unparse(self.tree)

    @property
    def length(self):
        """A line for each statement, each `else` and each entry of a dictionary that is spread."""
        nodes = list(ast.walk(self.tree))
        typed = [node for node in nodes if node in self.written and not is_docstring(node)]
        elses = [node for node in typed if isinstance(node, ast.If) and has_else(node)]
        return len(typed) + len(elses) + sum(len(node.keys) for node in nodes if is_spread(node))

    def shrink(self, still_passes, node=None):
        node = node or self.tree
        if is_spread(getattr(node, "value", None)):
            self._try(node, "value", ast.Dict([], []), still_passes)
        for block in ("orelse", "body"):
            for child in reversed(getattr(node, block, [])):
                # Without its first branch, an if is what follows it.
                rest = child.orelse if isinstance(child, ast.If) else []
                if child not in self.written or not self._cut(node, block, child, [], still_passes):
                    self.shrink(still_passes, child)
                    if rest and child.orelse:
                        self._cut(node, block, child, child.orelse, still_passes)

    def _cut(self, node, block, child, left, still_passes):
        lines = getattr(node, block)
        at = lines.index(child)
        shorter = [*lines[:at], *left, *lines[at + 1 :]] or [ast.Pass()] * (block == "body")
        return self._try(node, block, shorter, still_passes)

    def _try(self, node, field, value, still_passes):
        before = getattr(node, field)
        setattr(node, field, value)
        if not (kept := still_passes(self.source)):
            setattr(node, field, before)
        return kept


def is_docstring(node):
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def has_else(node):
    return bool(node.orelse) and [type(child) for child in node.orelse] != [ast.If]


def is_spread(node):
    return isinstance(node, ast.Dict) and bool(node.keys) and node.end_lineno > node.lineno


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_long_answer_has_stages(name, released):
    unit, answers = released(name)
    unstaged = {
        exercise.id: Draft(answers[exercise.id]).length
        for exercise in unit.exercises
        if not exercise.stages and (name, exercise.id) not in STAGED_BY_ITS_PARTS
    }
    assert {id: lines for id, lines in unstaged.items() if lines > LONGEST_WITHOUT_STAGES} == {}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "exercise_id"), STAGED)
def test_each_stage_is_short_and_ends_in_a_pass(name, exercise_id, released):
    unit, answers = released(name)
    exercise, answer, work = unit.exercise(exercise_id), answers[exercise_id], Work(Program())
    for earlier in unit.exercises[: unit.exercises.index(exercise)]:
        work = lend(work, answers[earlier.id], earlier.id)
    draft = Draft(answer)
    lengths = [draft.length]
    for done in range(len(exercise.stages) - 1, 0, -1):
        so_far = [only(exercise, stage) for stage in reversed(exercise.stages[:done])]

        def still_passes(source, so_far=so_far):
            drafted = lend(work, answer, "the draft", source)
            return all(passes(unit, stage, drafted) for stage in so_far)

        draft.shrink(still_passes)
        lengths.insert(0, draft.length)
        with Marker(unit, lend(work, answer, "the draft", draft.source)) as marker:
            assert stage_reached(marker, exercise_id).stage == done + 1, draft.source
    steps = [after - before for before, after in pairwise([0, *lengths])]
    assert max(steps) <= LONGEST_STAGE, steps


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({name for name, _ in STAGED}))
def test_no_stage_holds_up_a_right_answer_in_another_style(name, solutions):
    unit = load_unit(name)
    for style, source in right_programs(solutions.parent / "tests/answers" / name).items():
        work = resolve([Document.of_source(source)], unit.names)
        for exercise in unit.exercises:
            if exercise.points or all(map(work.has, exercise.names)):
                for stage in exercise.stages[:-1]:
                    assert passes(unit, only(exercise, stage), work), (style, stage.title)


@pytest.mark.parametrize(("name", "exercise_id"), STAGED)
def test_the_lesson_names_each_stage_as_the_check_does(name, exercise_id, solutions):
    unit = load_unit(name)
    exercise = unit.exercise(exercise_id)
    text = (solutions / name / unit.lesson(exercise.lesson).file).read_text("utf-8")
    for number, stage in enumerate(exercise.stages, start=1):
        assert f"Stage {number}: {stage.title}" in text
