"""Why a game cannot go on: a function is missing, or the program broke."""

from collections.abc import Iterable
from dataclasses import dataclass

from craps_course.checking import Lesson, Unit
from craps_course.checking.explain import explain_ending
from craps_course.checking.syntax import syntax_problem
from craps_course.checking.waiting import lending_offer
from craps_course.harness import Place, Run
from craps_course.workbook import Work

ORDINARY = ("returned", "exited", "wants_input", "wants_dice")
NO_LINE = (
    "It happened as the table used something that your code gave it. "
    "Run progress() to see which of your checks does not pass yet."
)
"""In place of a crash's usual advice, which speaks of a line."""


@dataclass(frozen=True)
class Blocker:
    """Why a game cannot go on, in words for the student."""

    title: str
    advice: str = ""
    error: str = ""
    place: Place | None = None
    code: str | None = None
    missing: tuple[tuple[str, Lesson], ...] = ()
    """Each function still to be written, with the lesson that teaches it."""

    def text(self) -> str:
        lines = [
            f"  {name}: lesson {lesson.number}, {lesson.file}" for name, lesson in self.missing
        ]
        if self.place is not None:
            lines += [f"  {self.place.origin}, line {self.place.line}"]
            lines += [f"    {(self.code or '').strip()}"]
        if self.error:
            lines += [f"  {self.error}"]
        return "\n".join([self.title, *lines, self.advice]).strip()


def unwritten(unit: Unit, work: Work, names: Iterable[str]) -> Blocker | None:
    """What stands in the way of calling these functions, if anything does."""
    absent = [name for name in names if not work.has(name)]
    for name in absent:
        if name in work.broken:
            problem = syntax_problem(name, *work.broken[name])
            error = work.broken[name][1].message
            return Blocker(problem.rule, problem.advice, error, problem.place, problem.code)
    # A name may come up again in a later exercise. The first is where it is taught.
    taught = {name: exercise for exercise in reversed(unit.exercises) for name in exercise.names}
    wanted = {name: taught[name] for name in absent if name in taught}
    missing = tuple((name, unit.lesson(exercise.lesson)) for name, exercise in wanted.items())
    if not missing:
        return None
    some, them = ("a function", "it") if len(missing) == 1 else ("some functions", "them")
    offer = lending_offer((exercise.id for exercise in wanted.values()), work.lendable)
    return Blocker(
        f"The game is waiting for {some} of yours.",
        f"Write {them}, run the cell and save the notebook. {offer}".strip(),
        missing=missing,
    )


def run_blocker(unit: Unit, work: Work, run: Run) -> Blocker | None:
    """What went wrong in this run, if it neither finished nor paused for the player."""
    if run.outcome in ORDINARY:
        return None
    if waiting := unwritten(unit, work, _not_found(work, run)):
        return waiting
    code = work.program.line(run.place)
    return Blocker(
        "Your program crashed." if run.crash else "We had to stop your program.",
        NO_LINE if run.crash and not code else explain_ending(run, work.program)[1],
        run.crash.text if run.crash else "",
        run.place,
        code,
    )


def _not_found(work: Work, run: Run) -> list[str]:
    """The name whose absence, or whose untouched placeholder, ended the run."""
    if run.crash is None or run.place is None:
        return []
    if run.crash.name:
        return [run.crash.name]
    origin, line = run.place
    return [
        name
        for piece in work.program.pieces
        if piece.origin == origin and 0 <= line - piece.first_line <= piece.source.count("\n")
        for name in piece.names
    ]
