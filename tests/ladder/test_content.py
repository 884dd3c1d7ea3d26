"""The outlines, the accounts and the file of answers."""

import json
import shutil
from pathlib import Path

import nbformat
import pytest

import craps_course
from craps_course.catalog import BUILT_IN, load_unit, outline_for
from craps_course.checking import Exercise, Lesson, Unit
from craps_course.checking.answers import HIDDEN_REGION
from craps_course.errors import CourseError
from craps_course.ladder.answers import read_answers
from craps_course.ladder.lines import lines_of
from craps_course.ladder.outlines import Section
from craps_course.ladder.texts import read_texts
from craps_course.teach.build.help_files import help_file_faults
from craps_course.teach.build.leaks import find_leaks, secrets_of
from craps_course.teach.released_answers import released_answers
from craps_course.workbook import read_document
from craps_course.workbook.statements import statements


def outlines_file(name):
    return Path(craps_course.__file__).parent / "units" / name / "outlines.toml"


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_exercise_has_an_outline_an_answer_and_an_account(name, released, tmp_path):
    unit, answers = released(name)
    for exercise in unit.exercises:
        sections = outline_for(unit, exercise, tmp_path)
        assert sections, f"{exercise.id} needs an outline in {outlines_file(name)}"
        assert answers[exercise.id].account, f"{exercise.id} needs an account"
        defined = {line.defines for line in lines_of(answers[exercise.id])}
        assert {section.name for section in sections} <= {"", *defined}
    ids = {exercise.id for exercise in unit.exercises}
    assert {key.partition(".")[0] for key in read_texts(outlines_file(name))} == ids


@pytest.mark.parametrize("name", BUILT_IN)
def test_our_outlines_pass_the_leak_gate(name, solutions):
    files = {"outlines.toml": outlines_file(name).read_bytes()}
    assert find_leaks(secrets_of(solutions, name), files) == []


@pytest.mark.parametrize("text", ['"return wager <= balance"', "'''\n# return wager <= balance'''"])
def test_an_outline_that_spells_out_the_answer_is_a_leak(text, solutions):
    files = {"outlines.toml": f"is_valid_wager_amount = {text}".encode()}
    (leak,) = find_leaks(secrets_of(solutions, "craps"), files)
    assert leak.startswith("The outline of is_valid_wager_amount in outlines.toml gives away")


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_answers_hold_no_hidden_test(name, released, solutions):
    _, answers = released(name)
    code = [text for answer in answers.values() for text in (answer.source, *answer.given)]
    hidden = [
        statement.source
        for path in (solutions / name).glob("*.ipynb")
        for cell in read_document(path).cells
        for region in HIDDEN_REGION.findall(cell.source)
        for statement in statements(region)
        if statement.kind == "definition"
    ]
    assert hidden
    assert [source for source in hidden if any(source in text for text in code)] == []
    assert not any("SOLUTION" in text for text in code)


def test_only_the_lessons_asked_for_are_released(solutions, craps):
    data = released_answers(solutions, craps, [6])
    assert list(json.loads(data)["answers"]) == ["get_valid_wager", "main"]
    assert b"randint" not in data
    assert b"def play_one_game" not in data
    assert json.loads(released_answers(solutions, craps, []))["answers"] == {}


def test_solutions_without_accounts_still_give_answers(solutions, craps, tmp_path):
    shutil.copytree(solutions / "craps", tmp_path / "craps")
    answer = json.loads(released_answers(tmp_path, craps, [2]))["answers"]["roll_die"]
    assert answer["account"] == ""
    assert answer["definitions"][0]["source"].endswith("return randint(1, 6)")


def test_a_helper_from_a_lesson_that_is_not_released_stays_back(tmp_path):
    """The helper's cell has no markers, so nbgrader clears the whole of it."""
    whole = {"nbgrader": {"solution": True}}
    marked = "def twice(n):\n    ### BEGIN SOLUTION\n    return secret(n)\n    ### END SOLUTION"
    shadow = "### BEGIN HIDDEN TESTS\ndef twice(n):\n    return 'hidden'\n### END HIDDEN TESTS"
    lessons = {"1.ipynb": ["def secret(n):\n    return n * 2"], "2.ipynb": [marked, shadow]}
    (tmp_path / "own").mkdir()
    for file, sources in lessons.items():
        cells = [nbformat.v4.new_code_cell(source, metadata=whole) for source in sources]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "own" / file)
    listed = [Lesson(1, "1.ipynb", "One"), Lesson(2, "2.ipynb", "Two")]
    unit = Unit("own", "Own", listed, [Exercise("twice", 2, "Doubles", ())])
    alone, both = (released_answers(tmp_path, unit, numbers) for numbers in ([2], [1, 2]))
    assert b"return secret(n)" in alone
    assert b"n * 2" not in alone
    assert b"n * 2" in both
    assert b"hidden" not in both


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 1, "answ', "damaged"),
        ("[]", "damaged"),
        ('{"format": 1, "answers": {"a": {"definitions": [{"source": "def"}]}}}', "damaged"),
        ('{"format": 2}', "later release"),
    ],
)
def test_a_file_of_answers_that_cannot_be_read_is_named(text, said, tmp_path):
    (tmp_path / "answers.json").write_text(text)
    with pytest.raises(CourseError, match=rf"answers\.json is .*{said}"):
        read_answers(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_instructors_outline_takes_the_place_of_ours(encoding, craps, tmp_path):
    text = "roll_die = '''\r\n    Throw it.\r\n\r\n        # Hand it back.\r\n'''\r\n"
    (tmp_path / "outlines.toml").write_bytes(text.encode(encoding))
    outline = outline_for(craps, craps.exercise("roll_die"), tmp_path)
    assert outline == [Section("", "    # Throw it.\n\n        # Hand it back.")]
    assert outline_for(craps, craps.exercise("main"), tmp_path)[1].name == "wants_to_add"


def test_an_exercise_that_replaces_ours_does_not_get_our_outline(tmp_path):
    (tmp_path / "extra_exercises.py").write_text(
        "from craps_course.authoring import Exercise, add_to\n"
        "die = Exercise('roll_die', 2, 'Rolls twenty sides', ())\n"
        "add_to('main', hints='Breathe.')"
    )
    unit = load_unit("craps", tmp_path)
    assert outline_for(unit, unit.exercise("roll_die"), tmp_path) == []
    assert outline_for(unit, unit.exercise("main"), tmp_path)


def test_the_build_refuses_help_files_that_are_misplaced_or_misspelt(craps, tmp_path):
    (tmp_path / "craps").mkdir()
    (tmp_path / "craps" / "outlines.toml").write_text("main.main = 'Play.'\nrol_die = 'Roll.'")
    (tmp_path / "craps_accounts.toml").write_text("mane = 'It loops.'")
    files = {"answers.json": b"", "craps_accounts.toml": b"", "outlines.toml": b""}
    answers, accounts, outline, account = help_file_faults(tmp_path, craps, files)
    assert "use publish --answers" in answers
    assert f"Move it to {tmp_path / 'craps_accounts.toml'}" in accounts
    assert 'Did you mean "roll_die"' in outline
    assert 'Did you mean "main"' in account
