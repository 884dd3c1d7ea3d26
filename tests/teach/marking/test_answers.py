"""A written answer is found wherever near its question it was typed, and a blank is known."""

import pytest

from craps_course.limits import DEFAULT_LIMITS
from craps_course.teach.grade.submission import read_submission
from craps_course.teach.marking.answers import written_marks
from craps_course.teach.marking.questions import read_questions
from tests.synthetic.notebooks import Notebooks, text

WHY, ANSWER, LESSON = "why_the_house_wins", "The edge adds up.", "07_odds.ipynb"
ADDED = {"cell_type": "markdown", "id": "a1b2", "metadata": {}, "source": ANSWER}
PLACES = {
    "in its cell": lambda cells, at: cells[at].update(source=ANSWER),
    "under the stub": lambda cells, at: cells[at].update(source=f"YOUR ANSWER HERE\r\n{ANSWER}"),
    "as code": lambda cells, at: cells[at].update(source=ANSWER, cell_type="code"),
    "in a cell below": lambda cells, at: cells.insert(at + 1, dict(ADDED)),
    "in a cell above": lambda cells, at: cells.insert(at, dict(ADDED)),
    "in a new cell": lambda cells, at: cells.__setitem__(at, dict(ADDED)),
    "in the question": lambda cells, at: cells[at - 1]["source"].append(f"\n\n{ANSWER}"),
}


@pytest.fixture(scope="module")
def read(solutions, craps):
    questions = read_questions(solutions, craps, {WHY: 5})

    def status_and_answer(contents):
        files = [(name, data, 100 * at) for at, (name, data) in enumerate(contents.items())]
        submission = read_submission(files, craps, DEFAULT_LIMITS)
        (mark,) = written_marks(questions, craps, submission, files)
        return mark.status, mark.answer

    return status_and_answer


def lesson(change=lambda cells, at: None, stripped=False):
    _, cells, at = (notebooks := Notebooks()).find(WHY)
    change(cells, at)
    for number, cell in enumerate(cells if stripped else ()):
        cell.update(id=f"c{number}", metadata={})
    return notebooks.saved(LESSON)


@pytest.mark.parametrize("stripped", [False, True])
@pytest.mark.parametrize("place", PLACES)
def test_an_answer_is_found(read, place, stripped):
    assert read({LESSON: lesson(PLACES[place], stripped)}) == ("needs_review", ANSWER)


def test_a_blank_is_not_started_and_never_hides_an_answer(read):
    emptied, deleted = (lambda cells, at: cells[at].update(source=" \n")), list.pop
    for blank in lesson(), lesson(stripped=True), lesson(emptied), lesson(deleted):
        assert read({LESSON: blank}) == ("not_started", "")
    assert read({"work.py": b"x = 1"}) == ("not_started", "")
    copies = {LESSON: lesson(PLACES["in its cell"]), "07_odds (1).ipynb": lesson()}
    assert read(copies) == ("needs_review", ANSWER)


def test_an_answer_that_may_be_somewhere_unread_needs_review(read):
    assert read({LESSON: lesson()[:900], "work.py": b"x = 1"}) == ("needs_review", "")
    assert read({LESSON: lesson(), "02_dice.ipynb": b""}) == ("not_started", "")
    _, cells, at = Notebooks().find(WHY)
    script = "".join(f"# {line}\n" for line in [*text(cells[at - 1]).split("\n"), ANSWER])
    assert read({"07_odds.py": script.encode()}) == ("needs_review", "")
