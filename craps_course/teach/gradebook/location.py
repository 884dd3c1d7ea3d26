"""A course's nbgrader configuration, and the gradebook that it names."""

from contextlib import chdir
from pathlib import Path
from typing import TYPE_CHECKING

from craps_course.errors import CourseError

if TYPE_CHECKING:
    from traitlets.config import Config

GRADEBOOK, CONFIG_FILE = "gradebook.db", "nbgrader_config.py"


def find_gradebook(folder: Path) -> Path:
    """The file that Formgrader opens when it is started in this folder."""
    config = folder / CONFIG_FILE
    url = _db_url(config.resolve()) if config.is_file() else ""
    if not url:
        return folder / GRADEBOOK
    from sqlalchemy.engine import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        raise CourseError(f"The db_url in {config} is not a database's address.") from None
    # The address may hold a password, so no message repeats it.
    if parts.get_backend_name() != "sqlite" or parts.database in (None, "", ":memory:"):
        raise CourseError(
            f"The db_url in {config} is not an SQLite file, the only kind of gradebook that grade "
            "can write. Give --out a folder of its own, or use nbgrader autograde here."
        )
    path = folder / str(parts.database)
    if not path.parent.is_dir():
        raise CourseError(f"The db_url in {config} is in {path.parent}, which does not exist.")
    return path


def _db_url(config: Path) -> str:
    # Running a configuration usually imports nbgrader, which takes seconds.
    if not any(word in config.read_bytes() for word in (b"db_url", b"load_subconfig")):
        return ""
    with chdir(config.parent):  # As nbgrader does, for the sake of relative paths.
        return str(course_config(config.parent).CourseDirectory.get("db_url", ""))


def course_config(root: Path) -> "Config":
    from traitlets.config.loader import Config, PyFileConfigLoader

    if not (root / CONFIG_FILE).is_file():
        return Config()
    try:
        return PyFileConfigLoader(CONFIG_FILE, str(root)).load_config()
    except Exception as error:
        raise CourseError(f"{root / CONFIG_FILE} failed to load: {error!r}") from None
