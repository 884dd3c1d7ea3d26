"""An exercise's steps in plain words, as comments to write code under."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

OUTLINES_FILE = "outlines.toml"


@dataclass(frozen=True)
class Section:
    name: str
    """The function or method that it belongs in, if the exercise has several."""
    comments: str


def outline_of(exercise_id: str, texts: Mapping[str, str]) -> list[Section]:
    """Empty if the exercise has no outline."""
    return [
        Section(key.removeprefix(exercise_id).lstrip("."), _commented(text))
        for key, text in texts.items()
        if f"{key}.".startswith(f"{exercise_id}.") and text
    ]


def _commented(text: str) -> str:
    """Each line keeps its indent, which shows where its code goes."""
    return re.sub(r"(?m)^([ \t]*)(?=[^#\s])", r"\1# ", text)
