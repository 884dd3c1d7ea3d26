"""One question on a student's own code. It is plain data, so a worker process can send it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Kind = Literal["returns", "scripted", "prints", "leaves", "variable", "lines", "count", "change"]
FAMILIES: dict[str, tuple[Kind, ...]] = {
    "variable": ("variable",),
    "path": ("count", "lines"),
    "change": ("change",),
    "result": ("prints", "leaves", "returns", "scripted"),
}
Sentence = tuple[str, ...]
"""Prose and code by turns, starting with prose."""
Told = tuple[tuple[str, tuple[Any, ...]], ...]
"""Helpers that are not shown, each with the values that its calls give in turn."""


class Script(NamedTuple):
    """A whole small program, and the call to make once it has run."""

    code: str
    call: str
    typed: tuple[str, ...]
    seed: int
    told: Told = ()


@dataclass(frozen=True)
class Question:
    kind: Kind
    exercise: str
    script: Script
    """As it is shown."""
    sentences: tuple[Sentence, ...]
    """What is given, and last of all what is asked."""
    answer: str
    reason: Sentence
    """Where the answer comes from, if that is worth saying in the key and after a reply."""
    step: int
    """The step of the run that settles it."""
    typed: tuple[str, ...] = ()
    draws: tuple[tuple[str, str], ...] = ()
    """For each call of `random` or of a hidden helper: its name, and what it gives."""
    changed: Script | None = None
    """What was run for the answer, if that is not what is shown."""

    @property
    def family(self) -> str:
        return next(family for family, kinds in FAMILIES.items() if self.kind in kinds)

    @property
    def prompt(self) -> str:
        return "\n".join("".join(sentence) for sentence in self.sentences)

    @property
    def lines(self) -> list[str]:
        return self.script.code.split("\n")


def sentence(template: str, *code: str) -> Sentence:
    """The template, with a piece of code in place of each `{}`."""
    first, *rest = template.split("{}")
    return (first, *(part for pair in zip(code, rest, strict=True) for part in pair))
