"""Finds a student's written answers, wherever near the question they were typed."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from craps_course.checking import Status, Unit
from craps_course.checking.result import STATUS_WORDS, after_colon
from craps_course.teach.grade.record import Mark, tidy
from craps_course.teach.grade.submission import ASK_A_PERSON, File, ReadSubmission
from craps_course.teach.marking.questions import Cell, Question, grading_of, squeezed, text_of
from craps_course.workbook.decoding import decode

MAX_ANSWER = 20_000
OPENING_WORDS = 8
"""A cell that has lost its id is known by this many of its first words."""
STUBS = ("YOUR ANSWER HERE", "# YOUR CODE HERE", "raise NotImplementedError()")


def written_marks(
    questions: Sequence[Question], unit: Unit, submission: ReadSubmission, files: Sequence[File]
) -> tuple[Mark, ...]:
    contents = {name: data for name, data, _ in files}
    return tuple(
        _mark(question, unit, submission, contents)
        for question in questions
        if question.kind != "quiz"
    )


def unread_mark(question: Question) -> Mark:
    """For the quiz, and for work that was not read when the question had points."""
    if question.kind == "quiz":
        return _unscored(question, "needs_review", "The quiz has not been scored yet.")
    return _unscored(question, "needs_review", "This answer has not been read from the work.")


def _mark(
    question: Question, unit: Unit, submission: ReadSubmission, contents: Mapping[str, bytes]
) -> Mark:
    found, script = False, ""
    for document in reversed(submission.documents):
        if document.lesson not in (None, question.lesson) or document.name not in contents:
            continue
        text = decode(contents[document.name])
        if not text.lstrip().startswith("{"):
            script = script or (document.name if _may_answer(question, text) else "")
        elif pieces := list(_pieces(question, _cells(text))):
            found = True
            if answer := "\n\n".join(filter(None, pieces)):
                return _unscored(question, "needs_review", "A person marks this.", _cut(answer))
    lesson = PurePosixPath(unit.lesson(question.lesson).file).stem
    if script:
        rule = f"The answer may be in {script}, which is not a notebook."
    elif submission.unreadable and (
        not found or any(name is None or lesson in name for name in submission.unreadable_names)
    ):
        rule = "We found no answer, but some of the work could not be read."
    elif question.kind == "task":
        rule = "A person marks this."
    else:
        rule = "Nothing is written in the answer's cell." if found else "We found no answer."
        return _unscored(question, "not_started", rule)
    return _unscored(question, "needs_review", rule)


def _cells(text: str) -> list[Cell]:
    cells = json.loads(text, strict=False).get("cells")
    return [cell for cell in cells if isinstance(cell, dict)] if isinstance(cells, list) else []


def _pieces(question: Question, cells: list[Cell]) -> Iterator[str]:
    """What was typed in the question's cells, and in any that were added just below them."""
    read = 0
    for at, cell in enumerate(cells):
        if at < read or not (_is_own(question, cell) or _is_introduction(question, cell)):
            continue
        below = takewhile(lambda cell: not _is_another(question, cell), cells[at + 1 :])
        run = [cell, *below]
        yield from (_typed(question, cell) for cell in run)
        read = at + len(run)


def _is_own(question: Question, cell: Cell) -> bool:
    named = _id(cell) == question.cell_id != "" or grading_of(cell).get("grade_id") == question.id
    return named or (question.kind == "task" and _opens_with(cell, question.given))


def _is_introduction(question: Question, cell: Cell) -> bool:
    return _id(cell) == question.introduction_id != "" or _opens_with(cell, question.introduction)


def _opens_with(cell: Cell, text: str) -> bool:
    return bool(text) and text_of(cell).split()[:OPENING_WORDS] == text.split()[:OPENING_WORDS]


def _is_another(question: Question, cell: Cell) -> bool:
    known = not {_id(cell), squeezed(text_of(cell))}.isdisjoint(question.lesson_cells)
    return (known or bool(grading_of(cell).get("grade_id"))) and not _is_own(question, cell)


def _id(cell: Cell) -> str:
    metadata = cell.get("metadata")
    return str(cell.get("id") or (metadata.get("id") if isinstance(metadata, dict) else "") or "")


def _typed(question: Question, cell: Cell) -> str:
    """Nothing if it is untouched. An answer cell keeps the lines that frame the answer."""
    lines = [line for line in text_of(cell).split("\n") if line.strip() not in STUBS]
    ours = set(map(squeezed, f"{question.introduction}\n{question.given}".split("\n")))
    theirs = [line for line in lines if not line.strip() or squeezed(line) not in ours]
    if not "".join(theirs).strip():
        return ""
    framed = question.kind == "answer" and not _is_introduction(question, cell)
    return "\n".join(lines if framed else theirs).strip("\n").rstrip()


def _may_answer(question: Question, script: str) -> bool:
    """A lesson that was saved as a script keeps its Markdown as comments."""
    opening = re.findall(r"\w+", question.introduction or question.given)[:OPENING_WORDS]
    asked = " ".join(opening) in " ".join(re.findall(r"\w+", script))
    return bool(opening) and asked and (question.is_code or STUBS[0] not in script)


def _cut(answer: str) -> str:
    answer = answer.replace("\0", "").encode(errors="replace").decode()
    if (rest := len(answer) - MAX_ANSWER) > 0:
        return f"{answer[:MAX_ANSWER]}\n\n[{rest:,} more characters are in the notebook.]"
    return answer


def _unscored(question: Question, status: Status, rule: str, answer: str = "") -> Mark:
    headline = f"{STATUS_WORDS[status]}: {after_colon(rule)}"
    advice = ASK_A_PERSON if status == "needs_review" else ""
    return Mark(
        question.id,
        question.summary,
        question.lesson,
        status,
        0,
        tidy(question.points),
        f"{headline}\n{advice}".strip(),
        headline,
        advice=advice,
        rule=rule,
        kind=question.kind,
        answer=answer,
    )
