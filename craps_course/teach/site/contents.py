"""What of the course goes to students, and the gate that keeps answers out of it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import craps_course
from craps_course.catalog import BUILT_IN, load_unit, units_in
from craps_course.checking import Lesson, Unit
from craps_course.checking.answers import HIDDEN_REGION
from craps_course.edition import ANSWERS_FILE, read_edition
from craps_course.errors import CourseError
from craps_course.ladder.answers import read_answers
from craps_course.teach.build.leaks import SOLUTION_REGION, Secret, find_leaks, secrets_of
from craps_course.teach.bundling import files_under
from craps_course.teach.site.archives import fingerprint
from craps_course.updating.merge import read_notebook

_NEEDS_A_COMPUTER = ("cli/", "teach/", "harness/confined/", "launch.py", "__main__.py")
_NOTHING_WRITTEN = "Nothing was written, because anyone can read a site's files."
TITLE = "Learn Python by building games"
STAMP = "craps_course_version"
"""The key in a lesson's metadata by which any copy of it says which version it grew from."""


@dataclass(frozen=True)
class Course:
    title: str
    units: list[Unit]
    files: dict[str, bytes]
    """By a path such as `craps/02_dice.ipynb`."""

    @property
    def lessons(self) -> dict[str, tuple[Unit, Lesson]]:
        """By path, in teaching order."""
        paths = {f"{u.name}/{lesson.file}": (u, lesson) for u in self.units for lesson in u.lessons}
        return {path: pair for path, pair in paths.items() if path in self.files}

    def stamped(self) -> dict[str, bytes]:
        return self.files | {path: _stamped(path, self.files[path]) for path in self.lessons}


def read_course(lessons: Path, title: str = "") -> Course:
    """What is out in a folder of lessons or an edition, which may bring a title of its own."""
    names = [name for name in units_in(lessons) if any((lessons / name).glob("*.ipynb"))]
    units = [load_unit(name, lessons / name) for name in names]
    waiting = {
        f"{unit.name}/{lesson.file}"
        for unit in units
        for lesson in unit.lessons
        if not unit.is_out(lesson.number)
    }
    files = {name: data for name, data in lesson_files(lessons).items() if name not in waiting}
    for name in units_in(lessons):
        _refuse_unreleased(lessons / name)
    titles = [title, *(read_edition(lessons / name).title for name in names), TITLE]
    return Course(next(filter(None, titles)), units, files)


def _stamped(path: str, data: bytes) -> bytes:
    notebook = read_notebook(path, data)
    notebook.setdefault("metadata", {})[STAMP] = fingerprint(data)
    return json.dumps(notebook).encode()


def _refuse_unreleased(folder: Path) -> None:
    """A folder that was started for self-study holds every answer, and must not go online."""
    if answers := read_answers(folder):
        released = read_edition(folder).answers
        exercises = load_unit(folder.name, folder).exercises
        allowed = {exercise.id for exercise in exercises if exercise.lesson in released}
        if early := sorted(answers.keys() - allowed):
            cause = (
                f"{folder / ANSWERS_FILE} holds the answer to {early[0]}, which is not released."
            )
            raise CourseError(f"{_NOTHING_WRITTEN}\n  {cause}")


def lesson_files(lessons: Path) -> dict[str, bytes]:
    return {
        f"{unit}/{name}": data
        for unit in units_in(lessons)
        for name, data in files_under(lessons / unit).items()
    }


def package_files() -> dict[str, bytes]:
    """The part of this package that a notebook imports."""
    files = files_under(Path(craps_course.__file__).parent, ("lessons",))
    return {
        f"craps_course/{name}": data
        for name, data in files.items()
        if not name.startswith(_NEEDS_A_COMPUTER)
    }


def refuse_leaks(
    lessons: Mapping[str, bytes], package: Mapping[str, bytes], solutions: Path | None
) -> None:
    """Without the solutions, only their markers can be looked for."""
    leaks = [
        f"{name} holds a solution or a hidden test."
        for name, data in lessons.items()
        if any(region.search(_lines(data)) for region in (SOLUTION_REGION, HIDDEN_REGION))
    ]
    if solutions and not leaks:
        for unit in units_in(solutions):
            # An instructor's short answer may match a line of ours, which they could not change.
            files = {**lessons, **package} if unit in BUILT_IN else _of_unit(lessons, unit)
            secrets = secrets_of(solutions, unit)
            leaks += find_leaks(secrets, files) + _in_answers(secrets, lessons, unit)
    if leaks:
        more = [f"There are {len(leaks) - 5} more."] if len(leaks) > 5 else []
        raise CourseError("\n  ".join([_NOTHING_WRITTEN, *leaks[:5], *more]))


def _in_answers(secrets: list[Secret], lessons: Mapping[str, bytes], unit: str) -> list[str]:
    """`find_leaks` passes over any file of this name. Only the unit's own may hold its answers."""
    leaks = []
    for name, data in _of_unit(lessons, unit).items():
        if name.endswith(f"/{ANSWERS_FILE}"):
            released = name == f"{unit}/{ANSWERS_FILE}"
            barred = [secret for secret in secrets if not (released and secret.is_answer)]
            # JSON escapes the line ends and quotes of the code in it.
            code = data.decode("unicode_escape", "replace").encode(errors="replace")
            leaks += find_leaks(barred, {f"{name}, unescaped,": code})
    return leaks


def _lines(data: bytes) -> str:
    """A notebook may keep a whole cell on one line, with its line ends escaped."""
    return data.decode(errors="replace").replace("\\n", "\n")


def _of_unit(lessons: Mapping[str, bytes], unit: str) -> dict[str, bytes]:
    return {name: data for name, data in lessons.items() if name.startswith(f"{unit}/")}
