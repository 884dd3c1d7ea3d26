"""Slips in the files behind `hint`: the outlines, the accounts and the released answers."""

from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from craps_course.checking import Unit
from craps_course.edition import ANSWERS_FILE
from craps_course.errors import CourseError
from craps_course.ladder.outlines import OUTLINES_FILE
from craps_course.ladder.texts import read_texts
from craps_course.teach.released_answers import accounts_file


def help_file_faults(solutions: Path, unit: Unit, files: Mapping[str, bytes]) -> Iterator[str]:
    """`files` are those that students would get."""
    folder, accounts = solutions / unit.name, accounts_file(solutions, unit.name)
    for name in files:
        if PurePosixPath(name).name == ANSWERS_FILE:
            yield f"{folder / name} would reach students. Delete it, and use publish --answers."
        elif PurePosixPath(name).name in (accounts.name, "accounts.toml"):
            yield f"{folder / name} would reach students. Move it to {accounts}."
    ids = [exercise.id for exercise in unit.exercises]
    for path in (folder / OUTLINES_FILE, accounts):
        for key in read_texts(path):
            # An outline may have a section for each method, as in Duel.hit.
            is_section = path != accounts and any(key.startswith(f"{name}.") for name in ids)
            try:
                if not is_section:
                    unit.exercise(key)
            except CourseError as error:
                yield f"{path} names an unknown exercise. {error}"
