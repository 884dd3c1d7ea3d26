"""The class report, as one page that needs no other file, no script and no network."""

import statistics
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from craps_course.checking import Answers, Exercise, Unit
from craps_course.teach.feedback import load_template
from craps_course.teach.grade.record import Record
from craps_course.teach.grade.summary import Summary
from craps_course.teach.grade.task import Task
from craps_course.teach.marking.questions import NO_LESSON
from craps_course.teach.report import redaction
from craps_course.teach.report.findings import Findings, Group, largest_first
from craps_course.teach.report.lesson_steps import Steps

if TYPE_CHECKING:
    from craps_course.teach.report.similarity import Similarity

BANDS = 10
MISTAKES_SHOWN = 10
GROUPS_SHOWN = 6
PAIRS_SHOWN = 30


class Listing(NamedTuple):
    rows: list[redaction.Row]
    left_out: int


class ClassReport:
    """Takes the final records one at a time, and never changes them."""

    def __init__(self, task: Task, unit: Unit, exercises: Sequence[Exercise]) -> None:
        self._unit, self._findings = unit, Findings(exercises)
        self._steps = Steps(unit, task.solutions)
        self._similarity: Similarity | None = None

    def look_for_copies(self, answers: Answers) -> None:
        from craps_course.teach.report.similarity import Similarity

        self._similarity = Similarity(self._unit, answers)

    def add(self, record: Record) -> None:
        self._findings.add(record)
        if self._similarity is not None:
            self._similarity.add(record)

    def page(self, run: Summary) -> str:
        findings, similarity = self._findings, self._similarity
        return load_template("report.html", "feedback.css", "report.css").render(
            run=run,
            size=len(run.totals),
            mean=statistics.fmean(run.totals),
            median=statistics.median(run.totals),
            spread=_spread(run.totals, run.max_total),
            tallies=[
                (tally, largest_first([*tally.behaviours.values()]))
                for tally in findings.tallies.values()
            ],
            mistakes=findings.mistakes[:MISTAKES_SHOWN],
            doubts=findings.doubts,
            waiting=findings.waiting,
            pairs=None if similarity is None else similarity.pairs(similarity.most_sharing),
            most_sharing=similarity and similarity.most_sharing,
            no_lesson=NO_LESSON,
            groups_shown=GROUPS_SHOWN,
            pairs_shown=PAIRS_SHOWN,
            step_for=self._steps.for_mistake,
            example_of=_example,
            redacted=redaction.redacted,
            rows=redaction.rows,
        )


def _spread(totals: Sequence[float], most: float) -> Markup:
    """Tenths of the marks, with full marks apart."""
    from craps_course.ui.charts import bar_chart  # Slow, and grading processes import this module.

    counts = Counter(min(int(round(BANDS * total / most, 6)), BANDS) for total in totals)
    width = 100 // BANDS
    labels = [*(f"{low}-{low + width - 1}%" for low in range(0, 100, width)), "100%"]
    bars = {label: counts[band] for band, label in enumerate(labels)}
    words = ", ".join(f"{count} at {label}" for label, count in bars.items() if count)
    description = f"Students by their share of the marks: {words}."
    return Markup(bar_chart(bars, description, y_title="Students", size=(1000, 260)))


def _example(group: Group) -> Listing:
    """The definition in which the problem showed, or else the answer itself."""
    mark = group.example
    origin, line = mark.place or ("", 0)
    holding = [
        excerpt
        for excerpt in mark.code
        if excerpt.origin == origin and 0 <= line - excerpt.first_line <= excerpt.source.count("\n")
    ]
    named = [
        excerpt
        for excerpt in mark.code
        if f" {mark.exercise}(" in excerpt.source.partition("\n")[0]
    ]
    for _, first, source in holding or named or reversed(mark.code):
        rows = redaction.rows(source, first, group.author, {line} if holding else set())
        return Listing(rows, source.count("\n") + 1 - len(rows))
    return Listing([], 0)
