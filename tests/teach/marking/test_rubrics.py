"""Rubrics, the names of markers, and their comments."""

import pytest

from craps_course.catalog import BUILT_IN, load_unit
from craps_course.errors import CourseError
from craps_course.settings import Settings, load_settings
from craps_course.teach.marking.page import parse_markers
from craps_course.teach.marking.questions import read_questions
from craps_course.teach.marking.rubrics import load_rubrics, rubric_of
from craps_course.teach.safe_markdown import markdown
from craps_course.teach.unit_settings import edition_of

WHY = "why_the_house_wins"


@pytest.fixture
def rubric(tmp_path, solutions, craps):
    def read(text):
        (tmp_path / "course.toml").write_text(f"[units.craps]\n{text}")
        settings = load_settings(tmp_path / "course.toml")
        points = edition_of(settings, "craps", solutions).by_hand
        questions = read_questions(solutions, craps, points)
        return rubric_of(questions[0], load_rubrics(settings, solutions, "craps", questions))

    return read


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_unit_has_a_question_whose_rubric_and_answer_stay_out_of_the_lessons(name, solutions):
    question, quiz = read_questions(solutions, load_unit(name), {})
    items = load_rubrics(Settings(), solutions, name, [question])[question.id]
    released = "".join(
        path.read_text("utf-8") for path in solutions.parent.glob(f"lessons/{name}/*.*")
    )
    assert (question.points, quiz.points, len(items)) == (0, 0, 3)
    assert question.id in released
    assert not [text for text in (question.guide[:60], *dict(items)) if text in released]


def test_a_rubric_is_scaled_to_the_points_and_the_settings_replace_it(rubric):
    assert [item.points for item in rubric(f"points.{WHY} = 10")] == [2, 4, 4]
    own = f"points.{WHY} = 2\nrubric.{WHY} = {{ Clear = 3, Right = 1 }}"
    assert rubric(own) == [("Clear", 1.5), ("Right", 0.5)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("points.why_the_house_win = 5", f'Did you mean "{WHY}"'),
        (f"points.{WHY} = -1", "must be a number from 0"),
        ("points.quiz = 'ten'", "must be a number from 0"),
        ("rubric.why_the_house = { Clear = 1 }", f"Did you mean {WHY}"),
        (f"rubric.{WHY} = {{ Clear = 0 }}", "each worth over 0"),
        (f"rubric.{WHY} = 3", "must be a table"),
    ],
)
def test_a_setting_that_cannot_be_used_is_refused(rubric, text, cause):
    with pytest.raises(CourseError, match=cause):
        rubric(text)


@pytest.mark.parametrize("text", ["", "Ann,ann", "../Ann", "Ann/Bo", "=Ann", "A" * 41])
def test_markers_need_names_that_can_each_be_a_file(text):
    assert parse_markers("Ann Lee, Zoë,") == ("Ann Lee", "Zoë")
    with pytest.raises(CourseError):
        parse_markers(text)


@pytest.mark.parametrize(
    ("comment", "html"),
    [
        ("`a < b`\n**so**", "<code>a &lt; b</code><br />\n<strong>so</strong>"),
        ("<script>x</script>", "&lt;script&gt;x&lt;/script&gt;"),
        (
            "[see](javascript:x) [this](https://example.org)",
            'see <a href="https://example.org">this</a>',
        ),
        ("![dice](https://example.org/a.png)", '<a href="https://example.org/a.png">dice</a>'),
    ],
)
def test_a_comment_can_run_nothing_and_fetch_nothing(comment, html):
    assert markdown(comment).strip() == f"<p>{html}</p>"
