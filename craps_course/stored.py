"""Opens the small JSON files that we write for ourselves, each of which names its format."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from craps_course.errors import CourseError

DELETE_IT = "It holds no work of yours, so delete it."


@contextmanager
def stored_json(path: Path, version: int, if_damaged: str = DELETE_IT) -> Iterator[Any]:
    """Take the data apart inside the block, where a wrong shape counts as damage too."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != version:
            raise CourseError(f"{path} is from a later release. Upgrade craps-course.")
        yield stored
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError, RecursionError):
        raise CourseError(f"{path} is damaged. {if_damaged}") from None
