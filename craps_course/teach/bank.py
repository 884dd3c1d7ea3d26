"""Tries a unit's tests on its bank of other right programs and of wrong ones."""

import tomllib
from dataclasses import dataclass, replace
from pathlib import Path

from craps_course.checking import Answers, Marker, Result, Unit
from craps_course.errors import CourseError
from craps_course.workbook import Document, Work, resolve


@dataclass(frozen=True)
class Wrong:
    """A right program with one slip, and what that slip must cost."""

    name: str
    base: str
    old: str
    new: str
    source: str
    """The program `base`, with `old` replaced by `new`."""
    exercise: str
    mistake: str
    loses: tuple[str, ...] | None
    """The parts that it loses, or None for all of them."""


def right_programs(folder: Path) -> dict[str, str]:
    paths = sorted((folder / "right").glob("*.py"))
    return {path.stem: path.read_text(encoding="utf-8") for path in paths}


def wrong_programs(folder: Path) -> list[Wrong]:
    path, right = folder / "wrong.toml", right_programs(folder)
    entries = tomllib.loads(path.read_text(encoding="utf-8"))["wrong"] if path.exists() else []
    programs = []
    for number, entry in enumerate(entries, start=1):
        name = f"{number}-{entry['exercise']}-{entry['mistake']}"
        base = right.get(entry["base"], "")
        if base.count(entry["old"]) != 1:
            raise CourseError(f"In {path}, entry {name}: old must occur once in {entry['base']}.")
        loses = tuple(entry["loses"]) if "loses" in entry else None
        source = base.replace(entry["old"], entry["new"])
        slip = entry["base"], entry["old"], entry["new"]
        programs.append(Wrong(name, *slip, source, entry["exercise"], entry["mistake"], loses))
    return programs


def mark_source(unit: Unit, answers: Answers | None, source: str) -> dict[str, Result]:
    """The results of every graded exercise, and of any practice that the source attempts."""
    work = resolve([Document.of_source(source)], unit.names)
    tried = [
        exercise
        for exercise in unit.exercises
        if exercise.points or (not exercise.extra and all(map(work.has, exercise.names)))
    ]
    with Marker(unit, work, answers) as marker:
        return {exercise.id: marker.result(exercise.id) for exercise in tried}


def right_faults(unit: Unit, answers: Answers, source: str) -> list[str]:
    results = mark_source(unit, answers, source).values()
    return [result.message for result in results if result.max_score and result.status != "passed"]


def wrong_faults(unit: Unit, answers: Answers, wrong: Wrong) -> list[str]:
    results = mark_source(unit, answers, wrong.source)
    result = results.pop(wrong.exercise)
    lost = {part.id for part in result.parts if part.problem}
    expected = set(wrong.loses or (part.id for part in result.parts))
    faults = [
        f"It also costs {other.exercise}. {other.message}"
        for other in results.values()
        if other.score < other.max_score and result.max_score
    ]
    if result.mistake != wrong.mistake:
        faults.append(f"It is taken for {result.mistake}. {result.message}")
    if lost != expected:
        faults.append(f"It loses {sorted(lost)}, not {sorted(expected)}.")
    return faults


def bank_faults(unit: Unit, answers: Answers, folder: Path) -> list[str]:
    """Each way in which the tests misjudge a program of the bank in `folder`."""
    # The bank knows nothing of what an instructor has added.
    rights = right_programs(folder)
    known = [resolve([Document.of_source(source)], unit.names) for source in rights.values()]
    declared = [exercise.original or exercise for exercise in unit.exercises]
    covered = [
        exercise for exercise in declared if not exercise.points or _in_any(exercise.names, known)
    ]
    unit = replace(unit, exercises=covered or unit.exercises)
    faults = [
        f"right/{name}.py: {fault}"
        for name, source in rights.items()
        for fault in right_faults(unit, answers, source)
    ]
    return faults + [
        f"wrong.toml, {wrong.name}: {fault}"
        for wrong in wrong_programs(folder)
        for fault in wrong_faults(unit, answers, wrong)
    ]


def _in_any(names: tuple[str, ...], works: list[Work]) -> bool:
    return any(all(map(work.has, names)) for work in works)
