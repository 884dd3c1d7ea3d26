"""What the craps lessons tell a student is true."""

import ast
import re

import nbformat
import pytest

from craps_course.checking import Marker
from craps_course.harness import LocalRunner, Request
from craps_course.ui.notebook import predict
from craps_course.units.craps.pictures import PICTURES
from craps_course.workbook import Cell, Document, arrange, read_documents, resolve

LESSONS = (1, 2, 3, 4, 5, 6, 9)
# The text under each prediction explains this result.
EXPLAINED = {
    1: ["3 + 4", "NameError", "Goodbye Thanks"],
    2: ["12", "TypeError", "-6"],
    3: ["False False", "rest", "closed", "False"],
    4: ["16", "True", "3"],
    5: ["2222", "False True", "3", "milk"],
    6: ["490", "24"],
    9: ["1100", "False", "True False False"],
}


@pytest.fixture(params=LESSONS)
def lesson(request, craps):
    return craps.lesson(request.param)


@pytest.fixture
def cells(lesson, solutions):
    return nbformat.read(solutions / "craps" / lesson.file, 4).cells


def run_examples(cells):
    """Runs the examples in order, and yields each prediction's choices and outcome."""
    namespace = dict.fromkeys(("dashboard", "progress", "quiz", "hand_in"), lambda *table: None)
    namespace["picture"] = lambda name, *args: PICTURES[name](*args)
    for cell in cells:
        if cell.source.startswith("%%predict"):
            magic, _, code = cell.source.partition("\n")
            choices = [choice.strip() for choice in magic.removeprefix("%%predict").split("|")]
            yield list(filter(None, choices)), predict.run(code, namespace)
        elif cell.id.startswith(("example-", "scratch-")):
            exec(cell.source, namespace)


def test_examples_run_and_predictions_come_out_as_explained(lesson, cells):
    results = []
    for choices, outcome in run_examples(cells):
        results.append(outcome.error or " ".join(outcome.printed.split()))
        assert not choices or ("an error" if outcome.error else results[-1]) in choices
    assert results == EXPLAINED[lesson.number]


def test_each_exercise_offers_its_hint(lesson, cells, craps):
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    taught = {exercise.id for exercise in craps.exercises if exercise.lesson == lesson.number}
    assert set(re.findall(r'hint\("(\w+)"\)', text)) == taught


def test_links_lead_to_lessons_and_the_last_to_the_next(lesson, cells, craps):
    links = [link for cell in cells for link in re.findall(r"\]\((.+?)\)", cell.source)]
    assert set(links) <= {other.file for other in craps.lessons}
    if lesson != craps.lessons[-1]:
        assert links[-1] == craps.lesson(lesson.number + 1).file


def test_text_has_no_dollar_sign_for_jupyter_to_take_as_mathematics(cells):
    assert [cell.id for cell in cells if cell.cell_type == "markdown" and "$" in cell.source] == []


@pytest.fixture(scope="module")
def documents(solutions):
    return arrange(read_documents(solutions / "craps")[0], "craps")[0]


def main_at(stage, source):
    """Stage 1 has no loop, and each later stage adds one statement at the foot of the loop."""
    main = ast.parse(source).body[0]
    loop = main.body[-1]
    del loop.body[len(loop.body) - (4 - stage) :]
    if stage == 1:
        main.body[-1:] = loop.body
    return Document("stage", (Cell(ast.unparse(main), "stage", "work"),))


@pytest.mark.parametrize(
    ("stage", "left"),
    [(1, ["replay", "top_up", "broke"]), (2, ["top_up", "broke"]), (3, ["broke"]), (4, [])],
)
def test_each_stage_of_main_passes_what_lesson_6_promises(documents, craps, stage, left):
    draft = main_at(stage, resolve(documents, ["main"]).program.piece("main").source)
    with Marker(craps, resolve([*documents, draft], craps.names)) as marker:
        failing = [part.title for part in marker.result("main").parts if part.problem]
    assert failing == [craps.exercise("main").parts[name].title for name in left]


def checked(documents, craps, name, source):
    draft = Document("draft", (Cell(source, "draft", "work"),))
    with Marker(craps, resolve([*documents, draft], craps.names)) as marker:
        return marker.result(name)


@pytest.mark.parametrize(
    ("stage", "old", "new", "part"),
    [
        (2, "not continue_to()", "continue_to()", "replay"),
        (2, "if not continue_to():\n            return", "continue_to()", "replay"),
        (3, "balance = add_to", "add_to", "top_up"),
        (3, "if wants_to_add()", "if not wants_to_add()", "top_up"),
    ],
)
def test_a_slip_in_one_stage_is_shown_before_the_stages_still_to_come(
    documents, craps, stage, old, new, part
):
    source = main_at(stage, resolve(documents, ["main"]).program.piece("main").source).cells[0]
    assert old in source.source
    assert checked(documents, craps, "main", source.source.replace(old, new)).problem.part == part


def test_a_game_that_rolls_on_is_not_blamed_on_the_die(documents, craps):
    source = "def play_one_game():\n    while True:\n        roll_die()"
    result = checked(documents, craps, "play_one_game", source)
    assert result.problem.place is None
    assert "'win', with no more rolls" in result.message


def test_the_first_check_does_not_speak_of_returning(documents, craps):
    source = "def display_game_rules():\n    print('Seven or 11 wins. 2, 3 or 12 loses.')"
    message = checked(documents, craps, "display_game_rules", source).message
    assert "to see 7" in message
    assert "None" not in message


def play(documents, craps, typed, dice, *, extras):
    with LocalRunner(resolve(documents, craps.names, extras=extras).program) as runner:
        return runner.run(Request("main", typed=tuple(typed), dice=dice))


def test_the_three_tricks_break_the_unmended_game_as_lesson_9_says(documents, craps):
    def unmended(*typed):
        return play(documents, craps, typed, (1, 1), extras=False)

    assert "Balance: 1100" in unmended("100", "-1000", "no").printed
    assert unmended("100", "10", "Yes ").outcome == "returned"
    assert unmended("100", "ten").crash.kind == "ValueError"


def test_the_mended_game_survives_every_trick_at_every_question(documents, craps):
    not_money, not_yes_or_no = ["-1000", "ten", "Yes ", "", "²"], ["-1000", "ten", ""]
    typed = [
        *(*not_money, "0", "100"),
        *(*not_money, "0", " 30 "),
        *(*not_yes_or_no, "Yes "),
        *(*not_yes_or_no, "Yes "),
        *(*not_money, "5"),
        *("75", "NO"),
    ]
    run = play(documents, craps, typed, (1, 1, 3, 4), extras=True)
    assert (run.outcome, len(run.asked)) == ("returned", len(typed))
    assert re.findall(r"Balance: (\S+)", run.printed) == ["70", "75", "150"]
