"""Makes the students' `lessons/` from `solutions/`, behind gates that keep both honest."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.checking import load_answers
from craps_course.checking.adjustments import with_points
from craps_course.edition import EDITION_FILE, Edition
from craps_course.errors import CourseError
from craps_course.teach.bank import bank_faults
from craps_course.teach.build.help_files import help_file_faults
from craps_course.teach.build.leaks import find_leaks, secrets_of
from craps_course.teach.build.lint import check_questions, lint
from craps_course.teach.build.release import read_notebooks, release, released_files
from craps_course.teach.build.scores import blank_faults, solution_faults
from craps_course.teach.lesson_points import set_points
from craps_course.workbook.folder import EXTRA_EXERCISES, UNIT_FILE


@dataclass(frozen=True)
class Build:
    """One unit's lessons as they should be, and every reason not to release them."""

    folder: Path
    files: Mapping[str, bytes]
    faults: tuple[str, ...]

    def changed(self) -> list[str]:
        """The files that `folder` lacks, or holds in another form."""
        return [name for name, data in self.files.items() if not _holds(self.folder / name, data)]

    def write(self) -> list[str]:
        """Bring `folder` up to date, and name the files that this took."""
        changed = self.changed()
        for name in changed:
            path = self.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f".{path.name}.part")
            draft.write_bytes(self.files[name])
            draft.replace(path)
        return changed


def build_unit(solutions: Path, name: str, edition: Edition) -> Build:
    """Runs every gate and writes nothing. The lessons belong beside `solutions`."""
    source, folder = solutions / name, solutions.parent / "lessons" / name
    try:
        if name in BUILT_IN and (source / UNIT_FILE).exists():
            raise CourseError(
                f"{source / UNIT_FILE} is not used, as {name} is one of our units. Add exercises "
                f"and lessons to it in {EXTRA_EXERCISES}, or give your own unit another name."
            )
        unit = load_unit(name, source)
        notebooks = read_notebooks(source)
        # The later gates would only repeat these faults, less clearly.
        if faults := lint(unit, notebooks):
            return Build(folder, {}, tuple(faults))
        check_questions(solutions, unit)
        priced = with_points(unit, edition.points)
        for file, notebook in notebooks.items():
            set_points(notebook.cells, file, priced, edition.by_hand)
        files = release(source, notebooks)
        if edition != Edition() or (folder / EDITION_FILE).exists():
            files[EDITION_FILE] = edition.to_bytes()
        answers = load_answers(solutions, unit)
        faults = [
            *solution_faults(unit, answers),
            *blank_faults(unit, answers, files),
            *find_leaks(secrets_of(solutions, name), files),
            *help_file_faults(solutions, unit, files),
            *_strays(folder, files),
        ]
        # The bank is the slow gate, so it waits until the quick ones pass.
        bank = solutions.parent / "tests" / "answers" / name
        if not faults and bank.is_dir():
            faults = bank_faults(unit, answers, bank)
    except CourseError as error:
        return Build(folder, {}, (str(error),))
    return Build(folder, files, tuple(faults))


def _holds(path: Path, data: bytes) -> bool:
    # Git on Windows checks text out with other line ends.
    return path.is_file() and (
        path.read_bytes().replace(b"\r\n", b"\n") == data.replace(b"\r\n", b"\n")
    )


def _strays(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """These would ship unchecked. They are not deleted, as one may be somebody's only copy."""
    return [
        f"{folder / name} has no source in the solutions. Move it there, or delete it."
        for name in released_files(folder)
        if name not in files
    ]
