"""What of the course goes to students, and the gate that keeps answers out of it."""

from collections.abc import Mapping
from pathlib import Path

import craps_course
from craps_course.catalog import BUILT_IN, units_in
from craps_course.checking.answers import HIDDEN_REGION
from craps_course.errors import CourseError
from craps_course.teach.build.leaks import SOLUTION_REGION, find_leaks, secrets_of
from craps_course.teach.bundling import files_under

_NEEDS_A_COMPUTER = ("cli/", "teach/", "harness/confined/", "launch.py", "__main__.py")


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
            leaks += find_leaks(secrets_of(solutions, unit), files)
    if leaks:
        more = [f"There are {len(leaks) - 5} more."] if len(leaks) > 5 else []
        opening = "Nothing was written, because anyone can read a site's files."
        raise CourseError("\n  ".join([opening, *leaks[:5], *more]))


def _lines(data: bytes) -> str:
    """A notebook may keep a whole cell on one line, with its line ends escaped."""
    return data.decode(errors="replace").replace("\\n", "\n")


def _of_unit(lessons: Mapping[str, bytes], unit: str) -> dict[str, bytes]:
    return {name: data for name, data in lessons.items() if name.startswith(f"{unit}/")}
