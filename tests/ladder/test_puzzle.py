from dataclasses import replace

import pytest

from craps_course.catalog import BUILT_IN
from craps_course.checking import Exercise, Lesson, Unit
from craps_course.harness import Program
from craps_course.ladder.answers import Answer, Definition
from craps_course.ladder.lines import LONGEST_PART
from craps_course.ladder.puzzle import Puzzle
from craps_course.workbook import Document, Work, resolve

NOTHING = Work(Program())


@pytest.fixture
def puzzle_of(released):
    def make(name, exercise, work=NOTHING):
        unit, answers = released(name)
        return Puzzle(unit, unit.exercise(exercise), answers, work)

    return make


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_every_part_can_be_solved_and_has_decoys_that_fail(name, released, puzzle_of):
    for exercise in released(name)[0].exercises:
        puzzle = puzzle_of(name, exercise.id)
        assert sum(line.written for line in puzzle.lines) == sum(
            part.stop - part.start for part in puzzle.parts
        )
        for part in puzzle.parts:
            where = f"{exercise.id}: {part.title}"
            real, shuffled = puzzle.lines[part.start : part.stop], puzzle.shuffled(part)
            assert len(real) <= LONGEST_PART, where
            assert len(shuffled) - len(real) in (1, 2), where
            assert min(line.depth for line in real) >= part.least_depth, where
            assert len(real) == 1 or [line for line in shuffled if line in real] != real, where
        assert puzzle.judge(part, real).result.status == "passed", where


def test_a_decoy_fails_in_the_place_of_any_line(puzzle_of):
    puzzle = puzzle_of("craps", "first_roll_result")
    (part,) = puzzle.parts
    real = puzzle.lines[part.start : part.stop]
    decoys = [line for line in puzzle.shuffled(part) if line not in real]
    assert len(decoys) == 2
    for decoy in decoys:
        assert "'" not in decoy.text, "its quotes would give it away"
        for at in range(len(real)):
            arranged = [*real[:at], decoy, *real[at + 1 :]]
            assert puzzle.judge(part, arranged).result.status == "failed"


def test_any_right_order_passes(puzzle_of):
    puzzle = puzzle_of("monopoly", "Player")
    assert [part.title for part in puzzle.parts] == [
        "__init__",
        "teleport",
        "update_position",
        "update_jail_count",
    ]
    part = puzzle.parts[0]
    real = puzzle.lines[part.start : part.stop]
    assert puzzle.judge(part, real[::-1]).result.status == "passed"
    assert puzzle.judge(part, real[1:]).result.status == "failed"


def test_a_wrong_indent_is_judged_by_what_it_does(puzzle_of):
    puzzle = puzzle_of("blackjack", "deck")
    (part,) = puzzle.parts
    *loops, last = puzzle.lines[part.start : part.stop]
    early = puzzle.judge(part, [*loops, replace(last, depth=2)])
    assert early.result.status == "failed"
    assert "cannot read" not in early.result.message
    unreadable = puzzle.judge(part, [*loops, replace(last, depth=5)])
    assert "Python cannot read it" in unreadable.result.message
    assert unreadable.line == len(loops)
    crashing = puzzle.judge(part, [loops[1], replace(last, depth=2)])
    assert crashing.line == 1


def test_the_students_own_code_does_not_fill_a_gap_in_an_arrangement(released, puzzle_of):
    unit, answers = released("casino")
    own = resolve([Document.of_source(answers["errors"].source)], unit.names)
    puzzle = puzzle_of("casino", "errors", own)
    part = puzzle.parts[-1]
    assert puzzle.judge(part, puzzle.lines[part.start : part.stop - 2]).result.status != "passed"


def test_an_instructors_answer_needs_no_particular_style():
    source = (
        "def greet(name):\n"
        "\t# A comment is no line of the puzzle.\n"
        "\tif name == 'Ann':  # Nor is this.\n"
        "\t\treturn '''Hello,\nAnn'''\n"
        "\treturn ('Hi, ' +\n\t\tname)"
    )
    exercise = Exercise("greet", 1, "Greets", ())
    cases = [(("Ann",), "Hello,\nAnn"), (("Bo",), "Hi, Bo")]
    exercise.check(lambda greet: greet.expect_returns(cases))
    unit = Unit("own", "Own", [Lesson(1, "1.ipynb", "One")], [exercise])
    answers = {"greet": Answer((Definition(source, tuple(range(2, 8))),))}
    puzzle = Puzzle(unit, exercise, answers, NOTHING)
    (part,) = puzzle.parts
    real = puzzle.lines[part.start : part.stop]
    assert [line.shown for line in real] == [
        "if name == 'Ann':",
        "return '''Hello,\nAnn'''",
        "return ('Hi, ' +\n\tname)",
    ]
    assert puzzle.judge(part, real).result.status == "passed"
    assert "if name != 'Ann':" in [line.text for line in puzzle.shuffled(part)]
