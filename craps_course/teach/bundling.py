"""Gathers what grading on another machine needs: the answers, or the package itself."""

from pathlib import Path

from craps_course.catalog import unit_names


def files_under(folder: Path, leave_out: tuple[str, ...] = ()) -> dict[str, bytes]:
    """Content by relative name, without caches, hidden files or these top-level folders."""
    names = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        name.as_posix(): (folder / name).read_bytes()
        for name in names
        if name.parts[0] not in leave_out
        and not any(part.startswith(".") or part == "__pycache__" for part in name.parts)
    }


def answer_files(solutions: Path, unit: str) -> dict[str, bytes]:
    """The unit's solution notebooks, with any private modules that lie beside the units."""
    return files_under(solutions, tuple(name for name in unit_names(solutions) if name != unit))
