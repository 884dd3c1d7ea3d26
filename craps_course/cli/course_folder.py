"""Fills a student's folder with lessons, and never loses what is already there."""

import itertools
from pathlib import Path

from craps_course.catalog import units_in
from craps_course.errors import CourseError
from craps_course.settings import CHECKOUT
from craps_course.workbook.folder import BACKUPS


def find_lessons(given: Path | None = None) -> Path:
    """The blank lessons: as given, or the wheel's, or the checkout's."""
    for folder in [given] if given else [CHECKOUT / "craps_course/lessons", CHECKOUT / "lessons"]:
        if _notebooks(folder):
            return folder
    if given:
        raise CourseError(f"{given} is not a lessons folder: it should hold UNIT/*.ipynb.")
    raise CourseError("The lessons are missing. In a checkout, run: craps-course build")


def first_lesson(lessons: Path) -> Path:
    return _notebooks(lessons)[0]


def copy_missing(lessons: Path, folder: Path) -> list[Path]:
    """Copy each file that the folder lacks, and return their relative names."""
    _refuse_as_folder(folder, lessons)
    names = [
        path.relative_to(lessons)
        for unit in units_in(lessons)
        for path in sorted((lessons / unit).rglob("*"))
        if path.is_file()
    ]
    wanted = [name for name in names if not any(map(_is_clutter, name.parts))]
    return [name for name in wanted if create(folder / name, (lessons / name).read_bytes())]


def refresh(asked: str, lessons: Path, folder: Path) -> tuple[Path, Path | None]:
    """Put a clean copy of one lesson in place. Returns its name, and where the old one went."""
    _refuse_as_folder(folder, lessons)
    name = _lesson_named(asked, lessons)
    path, clean, backup = folder / name, (lessons / name).read_bytes(), None
    if path.exists():
        numbered = (path.parent / BACKUPS / f"{path.stem}.{n}.ipynb" for n in itertools.count(1))
        old = path.read_bytes()
        backup = next(copy for copy in numbered if create(copy, old))
        path.unlink()
    create(path, clean)
    return name, backup


def _notebooks(lessons: Path) -> list[Path]:
    return [
        path.relative_to(lessons)
        for unit in units_in(lessons)
        for path in sorted((lessons / unit).glob("[!.]*.ipynb"))
    ]


def _lesson_named(asked: str, lessons: Path) -> Path:
    """A lesson from its number or file name, with its unit in front if need be."""
    path = Path(asked.replace("\\", "/"))
    unit, stem = path.parent.name, path.name.removesuffix(".ipynb")
    found = [
        name
        for name in _notebooks(lessons)
        if unit in ("", name.parent.name)
        and (stem == name.stem or stem.zfill(2) == name.stem.partition("_")[0])
    ]
    if len(found) == 1:
        return found[0]
    options = ", ".join(name.with_suffix("").as_posix() for name in found or _notebooks(lessons))
    trouble = f'"{asked}" could be several lessons' if found else f'There is no lesson "{asked}"'
    raise CourseError(f"{trouble}. Choose from: {options}.")


def _refuse_as_folder(folder: Path, lessons: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CourseError(f"{folder} is a file. Give the name of a folder for your work.")
    if folder.resolve().is_relative_to(lessons.resolve()):
        raise CourseError(f"{folder} holds the blank lessons. Keep your work in another folder.")


def _is_clutter(part: str) -> bool:
    return part.startswith(".") or part == "__pycache__"


def create(path: Path, content: bytes) -> bool:
    """Write a new file. Returns False, and changes nothing, if the name is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except OSError:
        # Half a lesson would be taken for the student's own, and never replaced.
        path.unlink()
        raise
    return True
