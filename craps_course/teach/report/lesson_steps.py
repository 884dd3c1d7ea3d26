"""Finds the step of a lesson that teaches what a mistake got wrong."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from craps_course.checking import Lesson, Unit
from craps_course.workbook.decoding import decode

OPENING = "The opening"
_HEADING = re.compile(r"^##+ (?!Your turn|Play\b|So far)(.+)", re.MULTILINE)
_FENCED = re.compile(r"```.*?```", re.DOTALL)


class Step(NamedTuple):
    lesson: Lesson
    headings: tuple[str, ...]


class Steps:
    """A unit's `taught_in` may name a mistake's step, or else those before its exercise do."""

    def __init__(self, unit: Unit, solutions: Path) -> None:
        self._unit, self._folder = unit, solutions / unit.name
        self._outlines: dict[Lesson, list[tuple[str, str]]] = {}

    def for_mistake(self, exercise_id: str, mistake: str | None) -> Step:
        lesson = self._unit.lesson(self._unit.exercise(exercise_id).lesson)
        if mistake and mistake in self._unit.taught_in:
            number, heading = self._unit.taught_in[mistake]
            taught = self._unit.lesson(number)
            # An instructor may have reworded the lesson.
            if number <= lesson.number and ("heading", heading) in self._outline(taught):
                return Step(taught, (heading,))
        return Step(lesson, self._leading_to(exercise_id, lesson))

    def _leading_to(self, exercise_id: str, lesson: Lesson) -> tuple[str, ...]:
        """The last unbroken run of headings above the exercise's test cell."""
        run: list[str] = []
        broken = False
        for kind, name in self._outline(lesson):
            if kind == "heading":
                run = [name] if broken else [*run, name]
            elif name == exercise_id:
                break
            broken = kind == "check"
        return tuple(run) or (OPENING,)

    def _outline(self, lesson: Lesson) -> list[tuple[str, str]]:
        if lesson not in self._outlines:
            self._outlines[lesson] = list(_landmarks(self._folder / lesson.file))
        return self._outlines[lesson]


def _landmarks(path: Path) -> Iterator[tuple[str, str]]:
    for cell in json.loads(decode(path.read_bytes()))["cells"] if path.exists() else ():
        if cell["cell_type"] == "markdown":
            for heading in _HEADING.findall(_FENCED.sub("", "".join(cell["source"]))):
                yield "heading", heading.strip().replace("`", "")
        elif (name := cell.get("id", "")).startswith("check-"):
            yield "check", cell["metadata"].get("nbgrader", {}).get("grade_id", name[6:])
