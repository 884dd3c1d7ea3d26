"""Takes the answers of some lessons out of `solutions/`, as the file that releases them."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from craps_course.checking import Exercise, Unit
from craps_course.harness import Piece
from craps_course.ladder.answers import Answer, Definition, to_bytes
from craps_course.ladder.texts import read_texts
from craps_course.workbook import Cell, Document, read_document, resolve


def accounts_file(solutions: Path, unit: str) -> Path:
    """It is outside the unit's folder, since all of that folder reaches students."""
    return solutions / f"{unit}_accounts.toml"


def released_answers(solutions: Path, unit: Unit, lessons: Collection[int]) -> bytes:
    """What `ANSWERS_FILE` holds once these lessons' answers are out. Runs nothing."""
    found = _Solutions(solutions / unit.name, unit, lessons)
    accounts = read_texts(accounts_file(solutions, unit.name))
    answers = {
        exercise.id: replace(found.answer(exercise), account=accounts.get(exercise.id, ""))
        for exercise in unit.exercises
        if exercise.lesson in lessons
    }
    return to_bytes({name: answer for name, answer in answers.items() if answer.definitions})


class _Solutions:
    """The solution notebooks, without their hidden tests and nbgrader's markers."""

    def __init__(self, folder: Path, unit: Unit, released: Collection[int]) -> None:
        self.unit, self.released = unit, released
        self.documents: dict[int, Document] = {}
        self.lesson_of: dict[str, int] = {}
        self.written: dict[str, set[int]] = {}
        """By a cell's origin, the numbers of the lines that students do not get."""
        for lesson in unit.lessons:
            if lesson.number <= max(released, default=-1):
                self.documents[lesson.number] = self._read(folder / lesson.file, lesson.number)

    def answer(self, exercise: Exercise) -> Answer:
        definitions, given = [], []
        for piece in self._pieces(exercise):
            lesson, written = self.lesson_of[piece.origin], self._written_in(piece)
            if written and lesson == exercise.lesson:
                definitions.append(Definition(piece.source, written))
            elif not written or lesson in self.released:
                given.append(piece.source)
        return Answer(tuple(definitions), tuple(given))

    def _pieces(self, exercise: Exercise) -> list[Piece]:
        """Its definitions and what they need, apart from the answers to other exercises."""
        so_far = [self.documents[number] for number in self.documents if number <= exercise.lesson]
        program = resolve(so_far, self.unit.names, extras=exercise.extra).program
        if exercise.extra:
            # Its improvements may be to any function that the game calls.
            used = program.needed_by(*exercise.names).pieces
            return [piece for piece in used if self.lesson_of[piece.origin] == exercise.lesson]
        others = frozenset(self.unit.names).difference(exercise.names)
        return list(program.needed_by(*exercise.names, without=others).pieces)

    def _written_in(self, piece: Piece) -> tuple[int, ...]:
        numbers = range(1, piece.source.count("\n") + 2)
        written = self.written[piece.origin]
        return tuple(number for number in numbers if piece.first_line + number - 1 in written)

    def _read(self, path: Path, lesson: int) -> Document:
        document = read_document(path)
        answer_cells = {
            cell.get("id")
            for cell in json.loads(path.read_bytes())["cells"]
            if _is_answer_cell(cell)
        }
        cells = []
        for cell in document.cells:
            lines = list(_unmarked(cell, is_answer=cell.id in answer_cells))
            self.lesson_of[cell.origin] = lesson
            self.written[cell.origin] = {at for at, (_, ours) in enumerate(lines, 1) if ours}
            cells.append(replace(cell, source="\n".join(line for line, _ in lines)))
        return replace(document, cells=tuple(cells))


def _is_answer_cell(cell: Mapping[str, Mapping[str, Mapping[str, object]]]) -> bool:
    return bool(cell.get("metadata", {}).get("nbgrader", {}).get("solution"))


def _unmarked(cell: Cell, is_answer: bool) -> Iterator[tuple[str, bool]]:
    """Each line to keep, and whether nbgrader clears it. It clears all of an unmarked answer."""
    in_solution, in_tests = is_answer and "BEGIN SOLUTION" not in cell.source, False
    for line in cell.source.split("\n"):
        if "BEGIN HIDDEN TESTS" in line or "END HIDDEN TESTS" in line:
            in_tests = "BEGIN HIDDEN TESTS" in line
        elif "BEGIN SOLUTION" in line or "END SOLUTION" in line:
            in_solution = "BEGIN SOLUTION" in line
        elif not in_tests:
            yield line, in_solution
